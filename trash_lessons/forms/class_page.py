"""The Class page. The browser stores the records, and reports them afresh after each change."""

import os
import time
from collections import defaultdict
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from trash_lessons.classroom.class_file import (
    MOST_BYTES,
    class_label,
    read_class_file,
    too_large,
    write_class_file,
)
from trash_lessons.classroom.grid import Child, grid
from trash_lessons.classroom.roster import read_roster, write_roster
from trash_lessons.classroom.tries import BADGES, FirstTry, read_tries
from trash_lessons.forms import class_links
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import Sheet, alert, buttons, columns, dialog, hint, markup, status
from trash_lessons.frames.form_protocol import ChangeClass, ChosenFile, FormPart, Records, Sitting
from trash_lessons.notation import file_stem
from trash_lessons.notation.errors import quoted
from trash_lessons.paper.class_report import Report

# Safari may clear a site's storage after a week.
_LONG_UNSAVED = 5 * 24 * 60 * 60 * 1000
_NAMES = "class.names:"
"""With a class's label after it, the id of names that are typed but not yet stored."""


@dataclass(frozen=True)
class _Class:
    """The class on show. A year's tries are slow to read, so each thing is worked out once."""

    label: str
    lines: str
    roster: tuple[tuple[int, str], ...]
    report: Report

    @cached_property
    def children(self) -> list[Child]:
        return grid(_tries(self.lines), dict(self.roster))

    @cached_property
    def grid(self) -> str:
        return str(self.report.screen.grid(self.children)) if self.children else ""

    def named(self, label: str) -> str:
        return label or self.report.say("no_label")


_same_class = lru_cache(maxsize=1)(_Class)


@lru_cache(maxsize=1)
def _tries(lines: str) -> list[FirstTry]:
    return read_tries(lines.split("\n"))


def _shown(sheet: Sheet) -> _Class:
    if not (records := sheet.records):
        return _Class("", "", (), Report(sheet.language))
    roster = tuple((n, records["names"][str(n)]) for n in BADGES if str(n) in records["names"])
    report = Report(sheet.language, records["minutes_ahead"])
    return _same_class(records["label"], records["lines"], roster, report)


def _parts(sheet: Sheet) -> list[FormPart]:
    shown, records = _shown(sheet), sheet.records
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
        *_dialog(sheet, shown),
        *(class_links.parts(sheet, shown.report, shown.label, shown.children) if records else []),
        *([_names(sheet, shown)] if records else []),
        sheet.fold(
            "class.erasing",
            columns("erasable", sheet.menu("class.to_erase", _erasable(shown))),
            sheet.button("class.erase"),
        ),
        *(
            [hint(shown.report.say(f"storage.{records['storage']}"))]
            if records and records["storage"] in ("kept", "not_promised")
            else []
        ),
    ]


def _names(sheet: Sheet, shown: _Class) -> FormPart:
    """Its box and its button name their class, since another may be on show when they arrive."""
    roster = write_roster(dict(shown.roster))
    return sheet.fold(
        "class.names",
        sheet.hint("class.about_names"),
        sheet.lines(_NAMES + shown.label, sheet.say("class.roster"), rows=8, usual=roster),
        sheet.button("class.keep_names", value=shown.label),
    )


def _news(sheet: Sheet, shown: _Class, records: Records) -> list[FormPart]:
    say, tries, warnings = shown.report.say, _tries(shown.lines), list[str]()
    if records["storage"] in ("blocked", "full"):
        warnings.append(say(f"storage.{records['storage']}"))
    if "BINDER_LAUNCH_HOST" in os.environ:
        warnings.append(say("storage.on_binder"))
    unsaved = next((one.time for one in tries if one.time > records["saved"]), None)
    if unsaved and time.time() * 1000 - unsaved > _LONG_UNSAVED:
        warnings.append(say("storage.unsaved", day=shown.report.day(unsaved)))
    counts = say("counts", children=len(shown.children), tries=len(tries))
    return [
        *map(alert, warnings),
        *sheet.told("refused"),
        *sheet.told("opened"),
        status(counts if tries else say("empty")),
    ]


def _erasable(shown: _Class) -> dict[str, str]:
    children = {str(child.badge): shown.report.who(child) for child in shown.children}
    return children | {all: shown.report.say(f"erase.{all}") for all in ("class", "everything")}


def _dialog(sheet: Sheet, shown: _Class) -> list[FormPart]:
    """A cell's tries, or the question before erasing."""
    (button, value), say = sheet.pressed, shown.report.say
    if button == "class.erase":
        what = sheet.picked("class.to_erase", erasable := _erasable(shown))
        key = "erase.ask_child" if what.isdigit() else f"erase.ask_{what}"
        question = say(key, who=erasable[what], label=shown.named(shown.label))
        yes = sheet.button("class.erase_now", value=f"{what} {shown.label}")
        answers = buttons("answers", sheet.button("close", sheet.say("class.cancel")), yes)
        return [dialog("asking", question, status(question), hint(say("erase.copies")), answers)]
    badge, _, skill = value.partition(" ")
    for child in shown.children if button == "class.cell" else ():
        if str(child.badge) == badge and skill in child.cells:
            tries = markup("tries", shown.report.screen.cell(child, child.cells[skill]))
            return [dialog("cell", say("grid.tries"), sheet.button("close"), tries)]
    return []


def _answer(sheet: Sheet, event: Event) -> Sheet:
    if event["do"] == "records":
        return replace(sheet.with_entries({"class.label": None}), records=event)
    shown = _shown(sheet)
    match event:
        case {"do": "change", "id": "class.page_language" as id}:
            return sheet.sending({"do": "language", "language": sheet.picked_language(id)})
        case {"do": "change", "id": "class.label" as id}:
            return _turning_to(sheet, sheet.typed(id))
        case {"do": "delivered", "button": "class.save", "how": "shared" | "saved"}:
            return sheet.sending({"do": "saved", "label": shown.label})
        case {"do": "files", "files": list(files)}:
            return _opened(replace(sheet, news={}), shown, files)
        case {"do": "press", "button": "class.make"}:
            return _made(sheet, shown)
        case {"do": "press", "button": "class.keep_names", "value": str(label)}:
            return _named(sheet, label)
        case {"do": "press", "button": "class.erase_now", "value": str(value)}:
            return _erased(sheet, *value.partition(" ")[::2])
        case {"do": "press", "button": "class.save" | "class.print" | "class.save_csv" as button}:
            return _written(sheet, shown, button)
        case {"do": "press", "button": "class.print_groups" | "class.print_link"}:
            return class_links.printed(sheet, shown.report, shown.label, shown.children)
    return sheet


def _turning_to(sheet: Sheet, label: str) -> Sheet:
    """No class is on show until the browser reports, so nothing is done to the wrong one."""
    turning = replace(sheet.with_entries({"class.label": label}), records=None, news={})
    return turning.sending({"do": "choose", "label": label})


def _named(sheet: Sheet, label: str) -> Sheet:
    if (typed := sheet.entries.get(_NAMES + label)) is None:
        return sheet
    names = {str(badge): name for badge, name in read_roster(typed, sheet.language).items()}
    if sheet.records and sheet.records["label"] == label:
        sheet = replace(sheet, records=sheet.records | {"names": names})
    stored = sheet.with_entries({_NAMES + label: None})
    return stored.sending({"do": "names", "label": label, "names": names})


def _made(sheet: Sheet, shown: _Class) -> Sheet:
    if not (label := class_label(sheet.typed("class.new_label"), sheet.language)):
        raise ValueError(shown.report.say("problem.no_label"))
    # A tablet's keyboard picks its own capitals, and "room 4" is no second class.
    labels = sheet.records["labels"] if sheet.records else []
    label = next((one for one in labels if one.casefold() == label.casefold()), label)
    made = sheet.with_entries({"class.new_label": None, "class.links": "yes"})
    return _turning_to(made, label)


def _opened(sheet: Sheet, shown: _Class, files: list[ChosenFile]) -> Sheet:
    """Each file goes to the class that it names. An empty page turns to that class."""
    classes: dict[str, set[str]] = defaultdict(set)
    refusals, say = [], shown.report.say
    for file in files:
        try:
            if file["text"] is None:
                raise ValueError(too_large(sheet.language))
            read = read_class_file(file["text"], sheet.language)
            classes[read.label] |= read.lines
        except ValueError as problem:
            refusals.append(say("refused", file=quoted(file["name"]), problem=problem))
    if refusals:
        sheet = sheet.telling("refused", alert("\n".join(refusals)))
    if not classes:
        return sheet
    label = shown.label if _tries(shown.lines) or shown.label in classes else min(classes)
    sittings = [Sitting(label=its, lines=sorted(lines)) for its, lines in classes.items()]
    named = ", ".join(map(shown.named, sorted(classes)))
    news = say("opened", opened=len(files) - len(refusals), chosen=len(files), classes=named)
    added = sheet.sending({"do": "add", "label": label, "sittings": sittings})
    return added.telling("opened", status(news))


def _erased(sheet: Sheet, what: str, label: str) -> Sheet:
    """Names that were only typed go too."""
    erase: ChangeClass = {"do": "erase_all" if what == "everything" else "erase", "label": label}
    if what in map(str, BADGES):
        erase["badge"] = int(what)
    elif what not in ("class", "everything"):
        return sheet
    drafts = [id for id in sheet.entries if id.startswith(_NAMES)]
    gone = drafts if what == "everything" else [_NAMES + label]
    return sheet.with_entries(dict.fromkeys([*gone, "class.to_erase"])).sending(erase)


def _written(sheet: Sheet, shown: _Class, button: str) -> Sheet:
    tries, report = _tries(shown.lines), shown.report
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
