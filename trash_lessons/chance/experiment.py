"""The table at which a simulation plays the same round again and again."""

from dataclasses import dataclass
from enum import StrEnum

from trash_lessons.engine.rulebook import Rulebook, RuleSet


class Strategy(StrEnum):
    """What a player does about a usable card on the discard pile."""

    TAKE = "take"
    NEVER_TAKE = "never_take"


@dataclass(frozen=True, slots=True, kw_only=True)
class Experiment:
    """The rules, and each player's layout size and strategy. Players count from the starter."""

    rules: Rulebook
    sizes: tuple[int, ...]
    strategies: tuple[Strategy, ...]

    @property
    def players(self) -> int:
        return len(self.sizes)

    @property
    def opens_with_discard(self) -> bool:
        return self.rules.rule_set is RuleSet.CLASSROOM

    @property
    def draw_pile_size(self) -> int:
        """How many draws can be made before a reshuffle."""
        return len(self.rules.cards()) - sum(self.sizes) - self.opens_with_discard

    def takes(self, player: int) -> bool:
        return self.strategies[player] is Strategy.TAKE
