"""The Class page. The browser stores the records, and reports them afresh after each change."""

import os
from dataclasses import replace

from trash_lessons.classroom.class_file import (
    MOST_BYTES,
    class_label,
    is_same_class,
    write_class_file,
)
from trash_lessons.classroom.clocks import DAY
from trash_lessons.forms.class_page import arrivals, erasing, links, names
from trash_lessons.forms.class_page.shown import Shown, now, shown_in
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import Sheet, alert, buttons, columns, dialog, hint, markup, status
from trash_lessons.frames.form_protocol import FormPart, Records
from trash_lessons.notation import file_stem

# Safari may clear a site's storage after a week.
_LONG_UNSAVED = 5 * DAY


def _parts(sheet: Sheet) -> list[FormPart]:
    shown, records = shown_in(sheet), sheet.records
    known = records["labels"] if records else [sheet.typed("class.label")]
    labels = {label: shown.named(label) for label in known}
    new_label = sheet.line("class.new_label", example=sheet.say("class.label_example"))
    return [
        columns(
            "choosing",
            sheet.language_menu("class.page_language") | {"value": sheet.language},
            sheet.menu("class.label", labels) | {"value": shown.label if records else known[0]},
            new_label | {"enters": "class.make"},
            sheet.button("class.make"),
        ),
        buttons(
            "files",
            sheet.button("class.open") | {"kind": "files"},
            *map(sheet.button, ("class.save", "class.print", "class.save_csv")),
        ),
        *(_news(sheet, shown, records) if records else []),
        markup("class.cell", shown.grid),
        *_cell(sheet, shown),
        *erasing.question(sheet, shown),
        *names.question(sheet, shown),
        *(links.parts(sheet, shown.report, shown.label, shown.children) if records else []),
        *([sheet.fold("class.names", *names.parts(sheet, shown))] if records else []),
        sheet.fold("class.erasing", *erasing.parts(sheet, shown)),
        *(
            [hint(shown.report.say(f"storage.{records['storage']}"))]
            if records and records["storage"] in ("kept", "not_promised")
            else []
        ),
    ]


def _news(sheet: Sheet, shown: Shown, records: Records) -> list[FormPart]:
    say, tries, warnings = shown.report.say, shown.tries, list[str]()
    if records["storage"] in ("blocked", "full"):
        warnings.append(say(f"storage.{records['storage']}"))
    if "BINDER_LAUNCH_HOST" in os.environ:
        warnings.append(say("storage.on_binder"))
    unsaved = next((one.time for one in tries if one.time > records["saved"]), None)
    if unsaved and now() - unsaved > _LONG_UNSAVED:
        warnings.append(say("storage.unsaved", day=shown.report.day(unsaved)))
    counts = say("counts", children=len(shown.children), tries=len(tries))
    return [
        *map(alert, warnings),
        *arrivals.parts(sheet, shown),
        status(counts if tries else say("empty")),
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
    for part in arrivals, erasing, names:
        sheet = part.answer(sheet, shown_in(sheet), event)
    shown = shown_in(sheet)
    match event:
        case {"do": "change", "id": "class.page_language" as id}:
            return sheet.sending({"do": "language", "language": sheet.picked_language(id)})
        case {"do": "change", "id": "class.label" as id}:
            return _turning_to(sheet, sheet.typed(id))
        case {"do": "delivered", "button": "class.save", "how": "shared" | "saved"}:
            return sheet.sending({"do": "saved", "label": shown.label})
        case {"do": "press", "button": "class.make"}:
            return _made(sheet, shown)
        case {"do": "press", "button": "class.save" | "class.print" | "class.save_csv" as button}:
            return _written(sheet, shown, button)
        case {"do": "press", "button": "class.print_groups" | "class.print_link"}:
            return links.printed(sheet, shown.report, shown.label, shown.children)
    return sheet


def _turning_to(sheet: Sheet, label: str) -> Sheet:
    """No class is on show until the browser reports, so nothing is done to the wrong one."""
    turning = replace(
        sheet.with_entries({"class.label": label}), records=None, news={}, pressed=("", "")
    )
    return turning.sending({"do": "choose", "label": label})


def _made(sheet: Sheet, shown: Shown) -> Sheet:
    if not (label := class_label(sheet.typed("class.new_label"), sheet.language)):
        raise ValueError(shown.report.say("problem.no_label"))
    labels = sheet.records["labels"] if sheet.records else []
    label = next((one for one in labels if is_same_class(one, label)), label)
    made = sheet.with_entries({"class.new_label": None, "class.links": "yes"})
    return _turning_to(made, label)


def _written(sheet: Sheet, shown: Shown, button: str) -> Sheet:
    tries, report = shown.tries, shown.report
    stem = file_stem(f"trash {sheet.say('file.class')} {shown.label}")
    if not (tries if button == "class.save" else shown.children):
        raise ValueError(report.say("nothing_yet"))
    if button == "class.print":
        return sheet.sending(
            {"do": "print", "page": report.child_pages(shown.label, shown.children)}
        )
    if button == "class.save_csv":
        return sheet.downloading(f"{stem}.csv", report.csv(shown.children))
    text = write_class_file(shown.label, shown.lines.split("\n"), sheet.language)
    # Six tablets' files land in one folder, and no two tablets have the same last try.
    return sheet.downloading(f"{stem}-{tries[-1].time}.txt", text)


CLASS = Form(["class"], _parts, _answer, most_file_bytes=MOST_BYTES)
