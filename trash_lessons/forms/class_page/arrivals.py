"""Tries that come in from tablets: each to its class, less what was erased, and in a true order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from trash_lessons.classroom.class_file import ClassFile, is_same_class, read_class_file, too_large
from trash_lessons.classroom.clocks import WEEK, is_possible
from trash_lessons.classroom.tablets import Tablets, badge_ranges, tablet_of
from trash_lessons.classroom.tries import badge_of, time_of
from trash_lessons.forms.class_page.shown import Shown, as_stamped, now
from trash_lessons.forms.session import Event
from trash_lessons.forms.sheet import Sheet, alert, hint, status
from trash_lessons.frames.form_protocol import ChosenFile, Erasure, FormPart, Records, Sitting
from trash_lessons.notation.errors import quoted


def parts(sheet: Sheet, shown: Shown) -> list[FormPart]:
    told = [*sheet.told("refused"), *sheet.told("opened"), *_wrong_clocks(shown)]
    if held := [badge_of(line) for one in sheet.withheld for line in one["lines"]]:
        told += (
            alert(shown.report.say("erase.withheld", count=len(held), badges=badge_ranges(held))),
            sheet.button("class.bring_back"),
        )
    if shown.label and sheet.records and (count := sheet.records["unlabeled"]):
        offer = shown.report.say("unlabeled", count=count)
        told += (
            hint(offer),
            sheet.button("class.move", sheet.say("class.move", label=shown.label), shown.label),
        )
    return told


def answer(sheet: Sheet, shown: Shown, event: Event) -> Sheet:
    match event:
        case {"do": "records"} if sheet.records:
            return _noting_clocks(sheet, sheet.records)
        case {"do": "files", "files": list(files)}:
            return _opened(replace(sheet, news={}), shown, files)
        case {"do": "press", "button": "class.bring_back"}:
            sheet = sheet.sending(
                {"do": "add", "label": shown.label, "sittings": [*sheet.withheld]}
            )
            return replace(sheet, withheld=())
        case {"do": "press", "button": "class.move", "value": str(label)}:
            return sheet.sending({"do": "move", "label": label})
        case {"do": "press", "button": "class.erase_now"}:
            return replace(sheet, withheld=())
    return sheet


def _noting_clocks(sheet: Sheet, records: Records) -> Sheet:
    at = now()
    odd = {
        str(one.time): at for one in as_stamped(records["lines"]) if not is_possible(one.time, at)
    }
    if odd.keys() <= records["came"].keys():
        return sheet
    came = odd | records["came"]
    noted = replace(sheet, records=records | {"came": came})
    return noted.sending({"do": "note", "label": records["label"], "came": came})


def _wrong_clocks(shown: Shown) -> list[FormPart]:
    """A warning of tries with impossible times, for two weeks after the last of them came."""
    lately = {int(time) for time, met in shown.came if met > now() - 2 * WEEK}
    tries = [one for one in as_stamped(shown.lines) if one.time in lately] if lately else []
    if not tries:
        return []
    badges, report = {one.badge for one in tries}, shown.report
    who = ", ".join(report.who(child) for child in shown.children if child.badge in badges)
    return [alert(report.say("wrong_clock", who=who, day=report.day(tries[-1].time)))]


def _opened(sheet: Sheet, shown: Shown, files: list[ChosenFile]) -> Sheet:
    read, refusals, say = [], [], shown.report.say
    for file in files:
        try:
            if file["text"] is None:
                raise ValueError(too_large(sheet.language))
            read.append(read_class_file(file["text"], sheet.language))
        except ValueError as problem:
            refusals.append(say("refused", file=quoted(file["name"]), problem=problem))
    if refusals:
        sheet = sheet.telling("refused", alert("\n".join(refusals)))
    if not read:
        return sheet
    classes = _by_class(sheet, read)
    named = ", ".join(map(shown.named, sorted(classes)))
    news = say("opened", opened=len(read), chosen=len(files), classes=named)
    badges = [[badge_of(line) for line in file.lines] for file in read]
    return added(sheet, shown, read, badges).telling("opened", status(news))


def _by_class(sheet: Sheet, files: Iterable[ClassFile]) -> dict[str, set[str]]:
    """The files' lines by class. A class that this device knows keeps the spelling it has here."""
    labels = sheet.records["labels"] if sheet.records else []
    classes: dict[str, set[str]] = {}
    for file in sorted(files, key=lambda file: file.label):
        known = (one for one in (*labels, *classes) if is_same_class(one, file.label))
        classes.setdefault(next(known, file.label), set()).update(file.lines)
    return classes


def added(sheet: Sheet, shown: Shown, files: Sequence[ClassFile], badges: Tablets) -> Sheet:
    """Each file's `badges` tell its tablet. A blank page turns to the class that came."""
    classes = _by_class(sheet, files)
    taken, withheld = list[Sitting](), list[Sitting]()
    for label, lines in classes.items():
        erased = _erased_of(lines, erasures_of(sheet, label))
        # Erased tries that the teacher has since brought back are not withheld again.
        erased -= {*shown.lines.split("\n")} if label == shown.label else set()
        taken += [Sitting(label=label, lines=sorted(lines - erased))] * bool(lines - erased)
        withheld += [Sitting(label=label, lines=sorted(erased))] * bool(erased)
    label = shown.label if not shown.is_blank or shown.label in classes else min(classes)
    own = (
        its
        for file, its in zip(files, badges, strict=True)
        if is_same_class(file.label, shown.label)
    )
    handed = {str(at): now() for its in own if (at := tablet_of(its, shown.tablets)) is not None}
    if handed and sheet.records:
        sheet = sheet.sending(
            {"do": "note", "label": label, "handed": sheet.records["handed"] | handed}
        )
    sheet = sheet.with_entries({"class.is_new": None}).sending(
        {"do": "add", "label": label, "sittings": taken}
    )
    return replace(sheet, withheld=tuple(withheld))


def erasures_of(sheet: Sheet, label: str) -> list[Erasure]:
    every = sheet.records["erased"] if sheet.records else []
    return [one for one in every if one["label"] is None or is_same_class(one["label"], label)]


def _erased_of(lines: set[str], erasures: Iterable[Erasure]) -> set[str]:
    """The lines that an erasing covers: all made before it, even if this device never had them."""
    erased = set()
    for one in erasures:
        times = set(one["times"])
        for line in lines:
            time = time_of(line)
            is_before = time in times or (time <= one["at"] and is_possible(time, one["at"]))
            if is_before and one["badge"] in (None, badge_of(line)):
                erased.add(line)
    return erased
