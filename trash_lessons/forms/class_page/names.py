"""The class list: pasted, shown as badges beside names, corrected, and only then kept."""

from collections import Counter
from dataclasses import dataclass, replace

from trash_lessons.classroom.class_list import ClassList, Row, read_list
from trash_lessons.classroom.grid import Child
from trash_lessons.classroom.roster import give_badges, is_same_name, write_roster
from trash_lessons.forms.class_page.shown import Shown
from trash_lessons.forms.session import Event
from trash_lessons.forms.sheet import Sheet, alert, buttons, columns, dialog, hint, markup, status
from trash_lessons.frames.form_protocol import FormPart
from trash_lessons.notation.errors import quoted

DRAFT = "class.names:"
"""With a class's label after it, the id of names that are typed but not yet kept."""
_CORRECTIONS = dict.fromkeys(("class.column", "class.dropped", "class.own_numbers"))
_SAME, _NEW = "class.same_child", "class.new_child"
"""Each is a button, and the entry of the badges for which it has been pressed."""


@dataclass(frozen=True, slots=True)
class _Plan:
    rows: list[tuple[int, Row, int | None]]
    """Each with its place in the list, and its badge unless it has been dropped."""
    is_renumbered: bool
    """The list gives a known child another badge."""

    @property
    def names(self) -> dict[int, str]:
        return {badge: row.name for _, row, badge in self.rows if badge}


def parts(sheet: Sheet, shown: Shown) -> list[FormPart]:
    """Its box and its button name their class, since another may be on show when they arrive."""
    roster = write_roster(dict(shown.roster))
    box = sheet.lines(DRAFT + shown.label, sheet.say("class.roster"), rows=6, usual=roster)
    preview = _preview(sheet, shown) if box["value"] != roster else []
    keeping = [sheet.button("class.keep_names", value=shown.label)] * (not shown.is_blank)
    return [box, sheet.hint("class.about_names"), *preview, *keeping]


def question(sheet: Sheet, shown: Shown) -> list[FormPart]:
    """Before a badge that has been used goes to another name. It asks of one child at a time."""
    if sheet.pressed != ("class.whose", shown.label):
        return []
    say, names = shown.report.say, _plan(sheet, shown).names
    for child in _unanswered(sheet, shown, names):
        who, name = shown.report.who(child), names[child.badge]
        ask = say("names.whose", name=name, badge=child.badge)
        told = hint(say("names.used", who=who, count=child.count, name=name)), status(ask)
        answers = (sheet.button(id, value=f"{child.badge} {shown.label}") for id in (_SAME, _NEW))
        cancel = sheet.button("close", sheet.say("class.cancel"))
        return [dialog("whose", ask, *told, buttons("answers", cancel, *answers))]
    return []


def answer(sheet: Sheet, shown: Shown, event: Event) -> Sheet:
    match event:
        case {"do": "change", "id": str(id)} if id.startswith(DRAFT):
            return replace(sheet, pressed=("", "")).with_entries(_CORRECTIONS)
        case {"do": "press", "button": "class.drop", "value": str(row)}:
            dropped = {*sheet.typed("class.dropped").split()} ^ {row}
            return sheet.with_entries({"class.dropped": " ".join(sorted(dropped))})
        case {"do": "press", "button": "class.keep_names" | "class.print_cards"}:
            return sheet.with_entries({_SAME: None, _NEW: None})
        case {"do": "press", "button": str(id), "value": str(value)} if id in (_SAME, _NEW):
            badge, _, label = value.partition(" ")
            return sheet.with_entries(
                {id: f"{sheet.typed(id)} {badge}"} if label == shown.label else {}
            )
    return sheet


def planned(sheet: Sheet, shown: Shown) -> dict[int, str]:
    """The names as they stand in the box. Raises `ValueError`."""
    return _plan(sheet, shown).names if DRAFT + shown.label in sheet.entries else dict(shown.roster)


def _read(sheet: Sheet, shown: Shown) -> ClassList:
    picked = sheet.typed("class.column")
    column = int(picked) if picked.isdecimal() and len(picked) < 5 else None
    return read_list(sheet.typed(DRAFT + shown.label), sheet.language, column)


def _plan(sheet: Sheet, shown: Shown) -> _Plan:
    """Raises `ValueError`."""
    rows, dropped = _read(sheet, shown).rows, sheet.typed("class.dropped").split()
    staying = {at: row for at, row in enumerate(rows) if str(at) not in dropped}
    known = dict(shown.roster)
    # A class with no names yet was given its badges in the order of its list.
    used = {one.badge for one in shown.tries} if known else set()
    badges = give_badges([*staying.values()], known, used, sheet.language)
    moved = [
        row
        for row, its in zip(staying.values(), badges, strict=True)
        if row.badge not in (None, its)
    ]
    if moved and sheet.is_on("class.own_numbers"):
        badges = give_badges([*staying.values()], {}, used, sheet.language)
    given = dict(zip(staying, badges, strict=True))
    return _Plan([(at, row, given.get(at)) for at, row in enumerate(rows)], bool(moved))


def _preview(sheet: Sheet, shown: Shown) -> list[FormPart]:
    say, told = shown.report.say, list[FormPart]()
    try:
        read = _read(sheet, shown)
        if read.columns:
            named = {str(at): heading for at, heading in enumerate(read.columns)}
            options = {"": say("names.any_column")} | named
            told.append(columns("column", sheet.menu("class.column", options)))
        plan = _plan(sheet, shown)
    except ValueError as problem:
        return [*told, alert(str(problem))]
    told += map(alert, read.doubts)
    if read.left_out:
        told.append(hint(say("names.left_out", lines=", ".join(map(quoted, read.left_out)))))
    if plan.is_renumbered:
        told += sheet.hint("class.about_own_numbers"), sheet.check("class.own_numbers")
    told += (
        status(say("names.check", count=len(plan.names))),
        markup("class.drop", shown.report.screen.roster(plan.rows)),
    )
    gone = Counter(name.casefold() for n, name in shown.roster if n not in plan.names)
    gone -= Counter(name.casefold() for name in plan.names.values())
    if names := [name for _, name in shown.roster if name.casefold() in gone]:
        told.append(alert(say("names.gone", names=", ".join(names))))
    return told


def _unanswered(sheet: Sheet, shown: Shown, names: dict[int, str]) -> list[Child]:
    """Those whose badge would get another name, and has tries here or perhaps on a tablet."""
    answered = f"{sheet.typed(_SAME)} {sheet.typed(_NEW)}".split()
    return [
        child
        for child in shown.children
        if shown.roster
        and (child.count or shown.tablets)
        and str(child.badge) not in answered
        and not is_same_name(names.get(child.badge, child.name), child.name)
    ]


def keep(sheet: Sheet, shown: Shown, label: str) -> Sheet:
    """Stores the names under `label`, or first asks whose a used badge is.

    For a new class `label` is not yet `shown.label`.
    """
    names = planned(sheet, shown)
    if _unanswered(sheet, shown, names):
        return replace(sheet, pressed=("class.whose", label))
    for badge in (n for n in names if str(n) in sheet.typed(_NEW).split()):
        sheet = sheet.sending({"do": "erase", "label": label, "badge": badge})
    by_badge = {str(badge): name for badge, name in names.items()}
    if sheet.records and sheet.records["label"] == label:
        sheet = replace(sheet, records=sheet.records | {"names": by_badge})
    stored = sheet.with_entries(_CORRECTIONS | dict.fromkeys((DRAFT + shown.label, _SAME, _NEW)))
    return replace(stored, pressed=("", "")).sending(
        {"do": "note", "label": label, "names": by_badge}
    )
