"""The table at one moment."""

from dataclasses import dataclass
from enum import Enum, auto

from trash_lessons.engine.cards import Card, Pile
from trash_lessons.engine.layout import Layout
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.engine.setup import Setup


class Phase(Enum):
    """How far the game has come."""

    PLAYING = auto()
    ROUND_OVER = auto()
    GAME_OVER = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """Where every card is and whose turn it is. Players count from 0, rounds from 1."""

    setup: Setup
    round: int
    starter: int
    turn: int
    layouts: tuple[Layout, ...]
    draw_pile: Pile
    discard_pile: Pile
    hand: Card | None = None
    phase: Phase = Phase.PLAYING
    winners: tuple[int, ...] = ()
    """Who has filled a layout in this round, the first to do so first."""
    reshuffles: int = 0
    """How often this round's draw pile has been made again."""
    stuck_rounds: int = 0
    """How many rounds in a row have been stuck."""

    @property
    def rules(self) -> Rulebook:
        return self.setup.rules

    @property
    def layout(self) -> Layout:
        """The layout of the player whose turn it is."""
        return self.layouts[self.turn]

    @property
    def top_discard(self) -> Card | None:
        return self.discard_pile[0] if self.discard_pile else None

    @property
    def next_sizes(self) -> tuple[int, ...]:
        """Each player's number of spots, counting the wins of this round."""
        return tuple(
            len(layout) - (player in self.winners) for player, layout in enumerate(self.layouts)
        )

    @property
    def leaders(self) -> tuple[int, ...]:
        """The players with the fewest spots, counting the wins of this round."""
        sizes = self.next_sizes
        return tuple(player for player, size in enumerate(sizes) if size == min(sizes))

    def left_of(self, player: int) -> int:
        return (player + 1) % len(self.layouts)
