"""A class in three steps: the names, how many tablets, and print."""

from trash_lessons.classroom.class_file import class_label, is_same_class
from trash_lessons.classroom.tablets import MOST_TABLETS, badge_ranges, share_out
from trash_lessons.classroom.tries import BADGES
from trash_lessons.forms.class_page import links, names
from trash_lessons.forms.class_page.shown import Shown
from trash_lessons.forms.session import Event
from trash_lessons.forms.sheet import Sheet, alert, columns, heading, numbered
from trash_lessons.frames.form_protocol import ChangeClass, FormPart
from trash_lessons.notation.errors import quoted

_USUAL_TABLETS = 6
_TO_A_TABLET = 4
_COUNTS = numbered(range(1, MOST_TABLETS + 1))


def parts(sheet: Sheet, shown: Shown) -> list[FormPart]:
    label = sheet.line("class.new_label", example=sheet.say("class.label_example"))
    return [
        heading(sheet.say("class.step_names")),
        *[columns("label", label)] * (shown.is_blank and not shown.label),
        *names.parts(sheet, shown),
        heading(sheet.say("class.step_tablets")),
        columns("tablets", sheet.menu("class.tablets", _COUNTS, usual=str(_count(sheet, shown)))),
        heading(sheet.say("class.step_print")),
        sheet.hint("class.about_cards"),
        *links.warnings(shown, "home"),
        sheet.button("class.print_cards", value=shown.label),
    ]


def answer(sheet: Sheet, shown: Shown, event: Event) -> Sheet:
    match event:
        case {"do": "press", "button": "class.print_cards", "value": shown.label} if sheet.records:
            return _printed(sheet, shown)
        case {"do": "press", "button": "class.keep_names", "value": shown.label}:
            return _kept(sheet, shown)
        case {"do": "press", "button": "class.same_child" | "class.new_child", "value": str(value)}:
            return _kept(sheet, shown) if value.partition(" ")[2] == shown.label else sheet
    return sheet


def _count(sheet: Sheet, shown: Shown) -> int:
    return int(sheet.picked("class.tablets", _COUNTS, str(len(shown.tablets) or _USUAL_TABLETS)))


def _label(sheet: Sheet, shown: Shown) -> str:
    say = shown.report.say
    if shown.label or not shown.is_blank:
        return shown.label
    if not (label := class_label(sheet.typed("class.new_label"), sheet.language)):
        raise ValueError(say("problem.no_label"))
    for other in sheet.records["labels"] if sheet.records else ():
        if is_same_class(other, label):
            raise ValueError(say("problem.same_label", label=quoted(other)))
    return label


def _kept(sheet: Sheet, shown: Shown) -> Sheet:
    """Stores the names. If the class has tablets, the badges are shared out among them again."""
    if not (sheet.records and sheet.entries.keys() & {names.DRAFT + shown.label, "class.tablets"}):
        return sheet
    tablets = _tablets(sheet, shown)
    if (sheet := names.keep(sheet, shown, shown.label)).pressed[0] == "class.whose":
        return sheet
    return _shared(sheet, shown, shown.label, tablets) if shown.tablets else sheet


def _printed(sheet: Sheet, shown: Shown) -> Sheet:
    """Stores the label, the names and the tablets, and prints the badges and the cards."""
    label, named = _label(sheet, shown), names.planned(sheet, shown)
    tablets = _tablets(sheet, shown)
    if (sheet := names.keep(sheet, shown, label)).pressed[0] == "class.whose":
        return sheet
    cards = [
        (its, *links.linked(sheet, label, "home", badges=badge_ranges(its))) for its in tablets
    ]
    done = sheet.with_entries(dict.fromkeys(("class.is_new", "class.new_label")))
    return _shared(done, shown, label, tablets).sending(
        {"do": "choose", "label": label},
        {"do": "print", "page": shown.report.cards(label, named, cards)},
    )


def _tablets(sheet: Sheet, shown: Shown) -> list[list[int]]:
    """Each tablet's badges. In a class with no names, each tablet gets four."""
    count = _count(sheet, shown)
    unnamed = {*BADGES[: count * _TO_A_TABLET], *(child.badge for child in shown.children)}
    return share_out(names.planned(sheet, shown) or unnamed, count, shown.tablets)


def _shared(sheet: Sheet, shown: Shown, label: str, tablets: list[list[int]]) -> Sheet:
    """Says which tablets need their new cards. With another count, none of them has handed in."""
    note: ChangeClass = {"do": "note", "label": label, "tablets": tablets}
    if shown.tablets and len(tablets) != len(shown.tablets):
        note["handed"] = {}
    changed = [str(at) for at, its in enumerate(tablets, 1) if tuple(its) not in shown.tablets]
    if shown.tablets and changed:
        key = "cards.all_changed" if "handed" in note else "cards.changed"
        sheet = sheet.telling("cards", alert(shown.report.say(key, tablets=", ".join(changed))))
    return sheet.with_entries({"class.tablets": None}).sending(note)
