"""The things that happen in a game, one fact at a time."""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import TYPE_CHECKING

from trash_lessons.engine.cards import Card
from trash_lessons.engine.layout import Unusable
from trash_lessons.engine.position import Position


class Kind(StrEnum):
    """What a step is."""

    CUT = "cut"
    DEAL = "deal"
    DRAW = "draw"
    TAKE = "take"
    RESHUFFLE = "reshuffle"
    PLACE = "place"
    PLACE_WILD = "place_wild"
    SWAP_WILD = "swap_wild"
    DISCARD = "discard"
    ROUND_WON = "round_won"
    GAME_WON = "game_won"
    STUCK = "stuck"
    STOPPED = "stopped"


_FACTS = {"player", "card", "spot", "picked_up", "reason", "cards", "sizes", "leaders"}


@dataclass(frozen=True, slots=True, repr=False)
class Step:
    """One fact, with the position that it happened in and the position that it left.

    A reshuffle and a stuck round are plain `Step`s. Each other kind has a subclass below.
    """

    kind: Kind
    before: Position
    after: Position

    def to_dict(self) -> dict[str, object]:
        """The step as plain JSON, with only the keys that apply to its kind."""
        names = (field.name for field in fields(self) if field.type is not Position)
        return {name: _plain(getattr(self, name)) for name in names}

    def __repr__(self) -> str:
        return f"Step({', '.join(f'{key}={value!r}' for key, value in self.to_dict().items())})"

    if not TYPE_CHECKING:
        # To users, a fact that a step lacks is None. Hidden from mypy, which checks our own reads.
        def __getattr__(self, name: str) -> None:
            if name not in _FACTS:
                raise AttributeError(f"A step has no {name!r}.")


@dataclass(frozen=True, slots=True, repr=False)
class Cut(Step):
    player: int
    """Who deals."""
    cards: tuple[tuple[int, Card], ...]


@dataclass(frozen=True, slots=True, repr=False)
class Deal(Step):
    player: int
    """Who starts."""
    sizes: tuple[int, ...]


@dataclass(frozen=True, slots=True, repr=False)
class Draw(Step):
    """A card comes to hand: it is drawn, or taken from the discard pile."""

    player: int
    card: Card


@dataclass(frozen=True, slots=True, repr=False)
class Placing(Step):
    player: int
    card: Card
    spot: int
    picked_up: Card


@dataclass(frozen=True, slots=True, repr=False)
class Discard(Step):
    player: int
    card: Card
    reason: Unusable


@dataclass(frozen=True, slots=True, repr=False)
class Win(Step):
    """Of a round, or of the game."""

    player: int


@dataclass(frozen=True, slots=True, repr=False)
class Stop(Step):
    leaders: tuple[int, ...]


Steps = tuple[Step, ...]
"""What one move caused, in order. The last step's `after` is the new position."""


def _plain(fact: object) -> object:
    if isinstance(fact, tuple):
        return [_plain(part) for part in fact]
    return fact if isinstance(fact, int) else str(fact)
