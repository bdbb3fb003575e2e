"""The mistakes that show how a child thinks. One is named only when guessing cannot explain it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from trash_lessons.classroom.tries import FirstTry
from trash_lessons.engine.rulebook import ROW

REMEMBERED = 40
"""So many of a skill's latest tries are read. Older ones show how a child used to think."""
CHANCES = 20
"""A pattern is looked for in so many of the latest questions that could have shown it."""
FEWEST = 3

_LATELY = 10
# A class is looked at many times, for several patterns, so each look must seldom be fooled.
_FLUKE = 0.001
_BUTTONS = 4
_USUAL_NUMBERS = "1+1"

Judge = Callable[[FirstTry], bool | None]
"""Whether a try shows a mistake, or None if it could not have."""


@dataclass(frozen=True, slots=True)
class Pattern:
    key: str
    """A catalog has its name, and what to try with real cards, under `class.pattern`."""
    judges: tuple[Judge, ...]
    """Two judges are opposites, and a child who often does both is guessing."""


GUESSING = Pattern("guessing", ())


@dataclass(frozen=True, slots=True)
class Finding:
    """`shown` holds the tries that show the pattern, of the `chances` that could have."""

    pattern: Pattern
    shown: tuple[FirstTry, ...]
    chances: int

    @property
    def skill(self) -> str:
        return self.shown[-1].skill


@dataclass(frozen=True, slots=True)
class Evidence:
    """The latest tries that could have shown one mistake, oldest first."""

    pattern: Pattern
    judge: Judge
    chances: Sequence[FirstTry]

    @property
    def shown(self) -> tuple[FirstTry, ...]:
        return tuple(filter(self.judge, self.chances))

    def share(self, latest: int) -> float:
        verdicts = [bool(self.judge(one)) for one in self.chances[-latest:]]
        return sum(verdicts) / max(1, len(verdicts))

    @property
    def is_beyond_guessing(self) -> bool:
        by_luck = (_luck(self.judge, one) for one in self.chances)
        return len(self.shown) >= FEWEST and _at_least(len(self.shown), by_luck) <= _FLUKE


def evidence(tries: Sequence[FirstTry]) -> Iterator[Evidence]:
    """Of each mistake, in one child's tries of one skill, oldest first."""
    unhinted = _unhinted(tries)
    for pattern in PATTERNS.values():
        for judge in pattern.judges:
            chances = [one for one in unhinted if judge(one) is not None]
            yield Evidence(pattern, judge, chances[-CHANCES:])


def findings(tries: Sequence[FirstTry]) -> list[Finding]:
    """In one child's tries of one skill, oldest first."""
    unhinted = _unhinted(tries)
    if sum(not one.is_right for one in unhinted) < FEWEST:
        return []
    ways = list(evidence(tries))
    found = [
        Finding(way.pattern, way.shown, len(way.chances))
        for way in ways
        if way.share(_LATELY) >= 1 / 2
        and all(o.share(_LATELY) <= 1 / 4 for o in ways if o.pattern is way.pattern and o != way)
        and way.is_beyond_guessing
    ]
    # A habit that is not yet beyond doubt is no sign of guessing.
    if found or any(len(way.shown) >= FEWEST and way.share(CHANCES) > 3 / 4 for way in ways):
        return found
    latest = unhinted[-CHANCES:]
    missed = tuple(one for one in latest if not one.is_right)
    return [Finding(GUESSING, missed, len(latest))] if _looks_like_guessing(latest) else []


def _looks_like_guessing(tries: Sequence[FirstTry]) -> bool:
    """Luck would do as well, and a child who knows three in four would hardly do as badly."""
    right = sum(one.is_right for one in tries)
    by_luck = [_luck(lambda tried: tried.is_right, one) for one in tries]
    return (
        len(tries) >= 8
        and _at_least(right, by_luck) >= 0.05
        # Nor would luck do far better, as it would than a child who always picks the wrong pile.
        and _at_least(right + 1, by_luck) <= 0.99
        and _at_least(len(tries) - right, [1 / 4] * len(tries)) <= 0.01
        # Nor is it a child who has just caught on.
        and not all(one.is_right for one in tries[-4:])
    )


def _unhinted(tries: Sequence[FirstTry]) -> list[FirstTry]:
    return [one for one in tries[-REMEMBERED:] if "h" not in one.help]


def _luck(judge: Judge, one: FirstTry) -> float:
    """The chance that a guess at this very question would satisfy the judge."""
    if one.asks in ("where", "mistake"):
        taps = [*map(str, range(1, len(one.table) + 1)), *["trash"] * (one.asks == "where")]
    elif one.asks in ("pile", "leads"):
        taps = ["draw", "trash"] if one.asks == "pile" else ["0", "1"]
    else:
        # A line does not list the buttons. At worst, all that would satisfy the judge were there.
        numbers = {one.right, *map(str, range(len(one.table) + 2))}
        return sum(bool(judge(one._replace(tapped=number))) for number in numbers) / _BUTTONS
    verdicts = [judge(one._replace(tapped=tap)) for tap in taps]
    return verdicts.count(True) / max(1, len(verdicts) - verdicts.count(None))


def _at_least(times: int, chances: Iterable[float]) -> float:
    """The chance that so many of some independent events happen, each with its own chance.

    >>> _at_least(2, [0.5, 0.5, 0.5])
    0.5
    """
    exactly = [1.0]
    for chance in chances:
        pairs = zip([*exactly, 0.0], [0.0, *exactly], strict=True)
        exactly = [stays * (1 - chance) + rises * chance for stays, rises in pairs]
    return sum(exactly[times:])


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
    """A Jack read as 11 is trashed, and as 10 goes in spot 10. A right tap there tells nothing."""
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
