"""The things that happen in a game, one fact at a time."""

from dataclasses import dataclass, field
from enum import StrEnum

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


PLACINGS = frozenset({Kind.PLACE, Kind.PLACE_WILD, Kind.SWAP_WILD})


@dataclass(frozen=True, slots=True)
class Step:
    """One fact, with the position that it happened in and the position that it left.

    A field that does not apply to the step's kind is None.
    """

    kind: Kind
    before: Position = field(repr=False)
    after: Position = field(repr=False)
    player: int | None = None
    card: Card | None = None
    spot: int | None = None
    picked_up: Card | None = None
    reason: Unusable | None = None
    cards: tuple[tuple[int, Card], ...] | None = None
    sizes: tuple[int, ...] | None = None
    leaders: tuple[int, ...] | None = None

    def to_dict(self) -> dict[str, object]:
        """The step as plain JSON, with only the keys that apply to its kind."""
        facts = {
            "kind": self.kind.value,
            "player": self.player,
            "card": self.card and str(self.card),
            "spot": self.spot,
            "picked_up": self.picked_up and str(self.picked_up),
            "reason": self.reason and self.reason.value,
            "cards": self.cards and [[player, str(card)] for player, card in self.cards],
            "sizes": self.sizes and list(self.sizes),
            "leaders": self.leaders and list(self.leaders),
        }
        return {key: value for key, value in facts.items() if value is not None}

    def __repr__(self) -> str:
        return f"Step({', '.join(f'{key}={value!r}' for key, value in self.to_dict().items())})"


Steps = tuple[Step, ...]
"""What one move caused, in order. The last step's `after` is the new position."""
