"""The mistakes that show how a child thinks. One is named only when it recurs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from trash_lessons.classroom.tries import FirstTry
from trash_lessons.engine.rulebook import ROW

CHANCES = 10
"""A pattern is looked for in so many of the latest questions that could have shown it."""
FEWEST = 3

_USUAL_NUMBERS = "1+1"

Judge = Callable[[FirstTry], bool | None]
"""Whether a try shows a mistake, or None if it could not have."""


@dataclass(frozen=True, slots=True)
class Pattern:
    key: str
    """A catalog has its name, and what to try with real cards, under `class.pattern`."""
    judges: tuple[Judge, ...]
    """Two judges are opposites, and a child who often does both is guessing."""


@dataclass(frozen=True, slots=True)
class Finding:
    """`shown` holds the tries that show the pattern, of the `chances` that could have."""

    pattern: Pattern
    shown: tuple[FirstTry, ...]
    chances: int


def findings(tries: Sequence[FirstTry]) -> list[Finding]:
    """In one child's tries of one skill, oldest first."""
    unhinted = [one for one in tries if "h" not in one.help]
    if sum(not one.is_right for one in unhinted) < FEWEST:
        return []
    found = []
    for pattern in PATTERNS.values():
        ways = (_evidence(pattern, judge, unhinted) for judge in pattern.judges)
        most, *others = sorted(ways, key=lambda way: -len(way.shown))
        recurs = len(most.shown) >= max(FEWEST, most.chances / 2)
        if recurs and all(len(other.shown) <= other.chances / 4 for other in others):
            found.append(most)
    return found


def _evidence(pattern: Pattern, judge: Judge, tries: Sequence[FirstTry]) -> Finding:
    chances = [(one, shows) for one in tries if (shows := judge(one)) is not None][-CHANCES:]
    return Finding(pattern, tuple(one for one, shows in chances if shows), len(chances))


def _own_spot(one: FirstTry) -> int:
    """The spot of the number card in hand, or 0 if the question has no such answer."""
    is_placing = one.asks == "where" and one.hand not in "JQK"
    return int(one.right) if is_placing and one.right.isdecimal() else 0


def _starts_again(one: FirstTry) -> bool | None:
    spot = _own_spot(one)
    return one.tapped == str(spot - ROW) if spot > ROW else None


def _one_off(one: FirstTry) -> bool | None:
    is_count = one.asks in ("filled", "to_go") and one.right.isdecimal()
    if not (is_count or _own_spot(one)):
        return None
    return one.tapped.isdecimal() and abs(int(one.tapped) - int(one.right)) == 1


def _six_and_nine(one: FirstTry) -> bool | None:
    shows_numeral = one.numbers == _USUAL_NUMBERS and one.faces in ("usual", "numerals")
    if not shows_numeral or _own_spot(one) not in (6, 9):
        return None
    return {one.tapped, one.right} == {"6", "9"}


def _jack_as_number(one: FirstTry) -> bool | None:
    """An 11 has no spot, and so is trashed. In an open spot 10, a Jack tells nothing."""
    holds_wild_jack = one.asks == "where" and one.hand == "J" and "J" in one.wild
    if not holds_wild_jack or (one.is_right and one.tapped in ("10", "trash")):
        return None
    return one.tapped in ("10", "trash")


def _leaves_jack(one: FirstTry) -> bool | None:
    spot = _own_spot(one)
    is_under_wild = 0 < spot <= len(one.table) and one.table[spot - 1] in one.wild
    return one.tapped == "trash" if is_under_wild else None


def _filled_for_to_go(one: FirstTry) -> bool | None:
    if one.asks != "to_go":
        return None
    filled = str(len(one.table) - one.table.count("."))
    return None if filled == one.right else one.tapped == filled


def _always(pile: str) -> Judge:
    return lambda one: one.tapped == pile if one.asks == "pile" and one.right != pile else None


_JUDGES: dict[str, tuple[Judge, ...]] = {
    "starts_again": (_starts_again,),
    "one_off": (_one_off,),
    "six_and_nine": (_six_and_nine,),
    "jack_as_number": (_jack_as_number,),
    "leaves_jack": (_leaves_jack,),
    "filled_for_to_go": (_filled_for_to_go,),
    "one_pile": (_always("draw"), _always("trash")),
}
PATTERNS = {key: Pattern(key, judges) for key, judges in _JUDGES.items()}
