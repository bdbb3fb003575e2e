"""Rules as Python gives them. They are read by the same code as a file's lines."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, fields
from itertools import islice
from numbers import Integral

from trash_lessons.engine.cards import DECK
from trash_lessons.engine.rulebook import MOST_DECKS, Rulebook
from trash_lessons.notation.characters import tidy
from trash_lessons.notation.errors import InvalidGame, described
from trash_lessons.notation.house_rules import read_rules
from trash_lessons.notation.limits import MOST_DIGITS, check_size
from trash_lessons.notation.lines import Line

_LONGEST_LIST = MOST_DECKS * len(DECK)
_LISTS = ("cards", "missing", "wild")


@dataclass(frozen=True, slots=True, repr=False)
class Rules:
    """A rule set and house rules, named and written as in a `.trash` file.

    Nothing is checked until a game receives them. `spots` and `decks`, if None, follow from
    the cards kept and the number of players.

    >>> Rules("party", spots=5, wild="K", wilds_move=False)
    Rules('party', spots=5, wild='K', wilds_move=False)
    """

    rules: str = "classroom"
    _: KW_ONLY
    spots: int | None = None
    cards: str | Collection[str | int] = "A to K"
    decks: int | None = None
    missing: str | Collection[str | int] = "none"
    wild: str | Collection[str] = "J"
    wilds_move: bool | str = True
    last_chance: bool | str = False
    next_starter: str = "left"
    numbers: str = "1 to 10"

    def __post_init__(self) -> None:
        # Copy the lists, which the caller could change later.
        for name in _LISTS:
            if isinstance(value := getattr(self, name), list | set):
                frozen = tuple(value) if isinstance(value, list) else frozenset(value)
                object.__setattr__(self, name, frozen)

    def __repr__(self) -> str:
        changed = (
            f", {option.name}={getattr(self, option.name)!r}"
            for option in fields(self)
            if option.kw_only and getattr(self, option.name) != option.default
        )
        return f"Rules({self.rules!r}{''.join(changed)})"


def settle_rules(rules: str | Rules, players: int) -> Rulebook:
    """Check every value and fill in the defaults for this many players, or raise `InvalidGame`.

    Whether the cards are enough for the layouts is `check_playable`'s question.
    """
    if isinstance(rules, str):
        rules = Rules(rules)
    if not isinstance(rules, Rules):
        raise InvalidGame(
            f'"rules" cannot be {described(rules)}. Use "classroom", "party" or Rules(...).'
        )
    rulebook, _ = read_rules({line.key: line for line in as_lines(rules)}, players, on_table=[])
    return rulebook


def as_lines(rules: Rules) -> list[Line]:
    """A line for each value that was given."""
    return [
        _line(option.name.replace("_", " "), value)
        for option in fields(rules)
        if (value := getattr(rules, option.name)) is not option.default
    ]


def _line(key: str, value: object) -> Line:
    if key in _LISTS and isinstance(value, tuple | frozenset | range):
        items = [_written(key, item) for item in islice(value, _LONGEST_LIST + 1)]
        if len(items) > _LONGEST_LIST:
            raise InvalidGame(f'"{key}" lists too many cards. Three decks hold {_LONGEST_LIST}.')
        value = ", ".join(items if isinstance(value, tuple) else sorted(items)) or "none"
    return Line(key, _written(key, value))


def _written(key: str, value: object) -> str:
    """One value as a file would have it."""
    match value:
        case str():
            check_size(len(value))
            return tidy(value)
        case bool():
            return "yes" if value else "no"
        case Integral() if abs(int(value)) < 10**MOST_DIGITS:
            return str(int(value))
        case _:
            raise InvalidGame(
                f'"{key}" cannot be {described(value)}. Give it as in a file, '
                'such as spots=5, cards="A to 5", wild="none" or wilds_move=False.'
            )
