"""The cards that a printable uses as examples: only ones that are in the chosen deck."""

from dataclasses import dataclass

from trash_lessons.engine.cards import Card, Pile, Rank
from trash_lessons.engine.layout import Spot, Unusable, why_unusable
from trash_lessons.engine.rulebook import Rulebook

# The best examples first. 3 and 5 share a row, and do not make a chain look like counting.
_FAVORITES = (3, 5, 2, 4, 1, 8, 6, 7, 9, 10)


@dataclass(frozen=True, slots=True)
class ExampleCards:
    """One card of each rank in play, by what it does at the start of a game."""

    numbers: Pile
    """The cards that have a spot, the best example first. There is at least one."""
    wild: Pile
    stop: Pile
    too_high: Pile

    @classmethod
    def of(cls, rules: Rulebook) -> "ExampleCards":
        cards = {card.rank: card for card in rules.cards()}
        fresh = (Spot(rules.cards()[0]),) * rules.spots

        def unusable(reason: Unusable) -> Pile:
            return tuple(c for c in cards.values() if why_unusable(c.rank, fresh, rules) is reason)

        return cls(
            numbers=tuple(cards[Rank(n)] for n in _FAVORITES if n in cards and n <= rules.spots),
            wild=tuple(card for card in cards.values() if card.rank in rules.wild),
            stop=unusable(Unusable.STOP_CARD),
            too_high=unusable(Unusable.NO_SPOT),
        )

    @property
    def first(self) -> Card:
        return self.numbers[0]

    @property
    def second(self) -> Card:
        """A card for another spot, if the deck has one."""
        return self.numbers[:2][-1]

    @property
    def ranks(self) -> list[Rank]:
        """Every rank in play, lowest first."""
        return sorted(card.rank for card in self.numbers + self.wild + self.stop + self.too_high)
