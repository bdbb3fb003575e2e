"""Playing cards."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Rank(IntEnum):
    """A card's rank. Up to ten, its value is the spot that the card belongs in."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def is_number(self) -> bool:
        """Whether the rank has a spot of its own: Ace to 10."""
        return self <= Rank.TEN

    @property
    def symbol(self) -> str:
        """What the corner of a real card shows: A, 2 to 10, J, Q or K."""
        return self.name[0] if self is Rank.ACE or not self.is_number else str(self.value)


class Suit(StrEnum):
    """Suits never matter to play. Their order here is part of every deal number."""

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


@dataclass(frozen=True, slots=True, order=True)
class Card:
    """One card. It prints as its rank and its suit's letter.

    >>> print(Card(Rank.TEN, Suit.HEARTS), Card(Rank.ACE, Suit.SPADES))
    10H AS
    """

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return self.rank.symbol + self.suit.value


Pile = tuple[Card, ...]
"""Cards lying on one another, top first."""

DECK: Pile = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
