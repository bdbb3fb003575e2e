"""The Class page. The browser stores the records, and reports them afresh after each change."""

import os
from dataclasses import replace

from trash_lessons.classroom.class_file import MOST_BYTES, write_class_file
from trash_lessons.classroom.clocks import DAY
from trash_lessons.classroom.grid import Child
from trash_lessons.classroom.tablets import badge_ranges
from trash_lessons.forms.class_page import arrivals, erasing, friday, links, names, setting_up
from trash_lessons.forms.class_page.shown import Shown, now, shown_in
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import (
    Sheet,
    alert,
    buttons,
    columns,
    dialog,
    hint,
    markup,
    stack,
    status,
)
from trash_lessons.frames.form_protocol import FormPart, Records
from trash_lessons.notation import file_stem
from trash_lessons.words.catalogue import teachers_languages

# Safari may clear a site's storage after a week.
_LONG_UNSAVED = 5 * DAY
# The menu's value for "A new class". It is no class's label, since none starts with a space.
_NEW = " new"
_FOR_FAMILIES = "class.report_language"


def _parts(sheet: Sheet) -> list[FormPart]:
    shown, records = shown_in(sheet), sheet.records
    files = [sheet.button("class.open") | {"kind": "files"}]
    top = columns(
        "choosing",
        sheet.language_menu("class.page_language", among=teachers_languages())
        | {"value": sheet.language},
        *_menu(sheet, shown),
        *[sheet.language_menu(_FOR_FAMILIES, sheet.say(_FOR_FAMILIES))] * bool(shown.children),
    )
    if not records:
        return [top, buttons("files", *files)]
    asking = (
        *friday.camera(sheet, shown),
        *erasing.question(sheet, shown),
        *names.question(sheet, shown),
    )
    erase = sheet.fold("class.erasing", *erasing.parts(sheet, shown))
    if shown.is_blank:
        steps = stack("steps", *setting_up.parts(sheet, shown))
        return [top, *_news(sheet, shown, records), steps, buttons("files", *files), *asking, erase]
    is_promised = records["storage"] in ("kept", "not_promised")
    return [
        top,
        buttons("week", *map(sheet.button, ("class.scan", "class.print_groups", "class.print"))),
        *_news(sheet, shown, records),
        *friday.week(sheet, shown),
        markup("class.cell", shown.grid),
        *_cell(sheet, shown),
        *asking,
        buttons("files", *files, sheet.button("class.save"), sheet.button("class.save_csv")),
        *links.parts(sheet, shown),
        # Finding a card's link is slow, so the fold is filled only while it is open.
        sheet.fold(
            "class.names", *(setting_up.parts(sheet, shown) if sheet.is_on("class.names") else ())
        ),
        erase,
        *[hint(shown.report.say(f"storage.{records['storage']}"))] * is_promised,
    ]


def _menu(sheet: Sheet, shown: Shown) -> list[FormPart]:
    """The menu of the device's classes. There is none until it has a class."""
    records = sheet.records
    known = records["labels"] if records else [sheet.typed("class.label")]
    if known == [""] and shown.is_blank and not sheet.is_on("class.is_new"):
        return []
    labels = {label: shown.named(label) for label in known} | {_NEW: sheet.say("class.new")}
    chosen = _NEW if sheet.is_on("class.is_new") else shown.label if records else known[0]
    return [sheet.menu("class.label", labels) | {"value": chosen}]


def _news(sheet: Sheet, shown: Shown, records: Records) -> list[FormPart]:
    say, tries, warnings = shown.report.say, shown.tries, list[str]()
    if records["storage"] in ("blocked", "full"):
        warnings.append(say(f"storage.{records['storage']}"))
    if "BINDER_LAUNCH_HOST" in os.environ:
        warnings.append(say("storage.on_binder"))
    unsaved = next(
        (one.time for one in tries if one.has_date and one.time > records["saved"]), None
    )
    # A class with tablets needs no warning, since they still hold what they have handed in.
    if unsaved and not shown.tablets and now() - unsaved > _LONG_UNSAVED:
        warnings.append(say("storage.unsaved", day=shown.report.day(unsaved)))
    counts = say("counts", children=len(shown.enrolled), tries=len(tries))
    return [
        *map(alert, warnings),
        *sheet.told("erased"),
        *sheet.told("cards"),
        *(arrivals.parts(sheet, shown) if sheet.pressed[0] != "class.scan" else ()),
        status(say("empty") if shown.is_blank else counts),
    ]


def _cell(sheet: Sheet, shown: Shown) -> list[FormPart]:
    (button, value), say = sheet.pressed, shown.report.say
    badge, _, skill = value.partition(" ")
    for child in shown.children if button == "class.cell" else ():
        if str(child.badge) == badge and skill in child.cells:
            tries = markup("tries", shown.report.screen.cell(child, child.cells[skill]))
            return [dialog("cell", say("grid.tries"), sheet.button("close"), tries)]
    return []


def _answer(sheet: Sheet, event: Event) -> Sheet:
    if event["do"] == "records":
        sheet = replace(sheet.with_entries({"class.label": None}), records=event)
    for part in arrivals, erasing, friday, names, setting_up:
        sheet = part.answer(sheet, shown_in(sheet), event)
    shown = shown_in(sheet)
    match event:
        case {"do": "change", "id": "class.page_language" as id}:
            return sheet.sending({"do": "language", "language": sheet.picked_language(id)})
        case {"do": "change", "id": "class.label" as id} if sheet.typed(id) == _NEW:
            return replace(sheet.with_entries({id: None, "class.is_new": "yes"}), news={})
        case {"do": "change", "id": "class.label" as id}:
            return _turning_to(sheet, sheet.typed(id))
        case {"do": "delivered", "button": "class.save", "how": "shared" | "saved"}:
            return sheet.sending({"do": "saved", "label": shown.label})
        case {"do": "press", "button": "class.cell", "value": str(badge)} if badge.isdecimal():
            child = [one for one in shown.children if str(one.badge) == badge]
            return _printing(sheet, shown, child)
        case {"do": "press", "button": "class.save" | "class.print" | "class.save_csv" as button}:
            return _written(sheet, shown, button)
        case {"do": "press", "button": "class.print_groups" | "class.print_link"}:
            return links.printed(sheet, shown)
    return sheet


def _turning_to(sheet: Sheet, label: str) -> Sheet:
    """No class is on show until the browser reports, so nothing is done to the wrong one."""
    turning = replace(
        sheet.with_entries({"class.label": label, "class.is_new": None}),
        records=None,
        news={},
        pressed=("", ""),
    )
    return turning.sending({"do": "choose", "label": label})


def _printing(sheet: Sheet, shown: Shown, children: list[Child]) -> Sheet:
    report = replace(shown.report, language=sheet.picked_language(_FOR_FAMILIES))
    return sheet.sending({"do": "print", "page": report.child_pages(shown.label, children, now())})


def _written(sheet: Sheet, shown: Shown, button: str) -> Sheet:
    tries, report = shown.tries, shown.report
    stem = file_stem(f"trash {sheet.say('file.class')} {shown.label}") + f"-{report.date_of(now())}"
    if not (tries if button == "class.save" else shown.children):
        raise ValueError(report.say("nothing_yet"))
    if button == "class.print":
        return _printing(sheet, shown, shown.enrolled)
    if button == "class.save_csv":
        return sheet.downloading(f"{stem}.csv", report.csv(shown.children))
    text = write_class_file(shown.label, shown.lines.split("\n"), sheet.language)
    # Several tablets' files land in one folder.
    badges = badge_ranges(one.badge for one in tries)[:30].replace(",", "+")
    return sheet.downloading(f"{stem}-{sheet.say('file.badges')}-{badges}.txt", text)


CLASS = Form(["class"], _parts, _answer, most_file_bytes=MOST_BYTES)
