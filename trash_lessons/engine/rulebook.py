"""The rules in force at one table: a rule set and its house rules."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from trash_lessons.engine.cards import DECK, Pile, Rank

ROW = 5
MOST_SPOTS = 2 * ROW
MOST_PLAYERS = 6
MOST_DECKS = 3
MOST_STUCK_ROUNDS = 10


class RuleSet(StrEnum):
    """The two published ways to set the game up."""

    CLASSROOM = "classroom"
    PARTY = "party"


class NextStarter(StrEnum):
    """Who starts the round after a won round."""

    LEFT = "left"
    WINNER = "winner"


@dataclass(frozen=True, slots=True)
class Numbers:
    """What the ten number cards and their spots show and are called. Play never reads it.

    >>> Numbers(first=10, by=10).of(3)
    30
    """

    first: int = 1
    by: int = 1

    def of(self, spot: int) -> int:
        """The number shown on a spot, 1 to 10, and on that spot's true card."""
        return self.first + (spot - 1) * self.by

    @property
    def are_usual(self) -> bool:
        """Whether these are the numbers on real cards, 1 to 10."""
        return self.first == 1 and self.by == 1


@dataclass(frozen=True, slots=True, kw_only=True)
class Rulebook:
    """Every rule with its final value. `Rules` is what a user gives, and may leave some open."""

    rule_set: RuleSet = RuleSet.CLASSROOM
    spots: int = MOST_SPOTS
    ranks: frozenset[Rank] = frozenset(Rank)
    decks: int = 1
    missing: Pile = ()
    wild: frozenset[Rank] = frozenset({Rank.JACK})
    wilds_move: bool = True
    last_chance: bool = False
    next_starter: NextStarter = NextStarter.LEFT
    numbers: Numbers = field(default_factory=Numbers)

    def cards(self) -> Pile:
        """All the cards in play, in the order that every shuffle starts from.

        The order is by rank, Ace to King, then by suit, with the copies of a card side by side.
        """
        return _cards(self.ranks, self.decks, self.missing)


@lru_cache(maxsize=32)
def _cards(ranks: frozenset[Rank], decks: int, missing: Pile) -> Pile:
    kept = (card for card in DECK if card.rank in ranks)
    return tuple(card for card in kept for _ in range(decks - missing.count(card)))


def usual_decks(players: int) -> int:
    """One deck for every two players."""
    return (players + 1) // 2


def usual_spots(ranks: frozenset[Rank]) -> int:
    """The layouts' size when no rule gives one: the highest number card kept."""
    return max((rank.value for rank in ranks if rank.is_number), default=MOST_SPOTS)
