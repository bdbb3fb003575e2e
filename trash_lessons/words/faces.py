"""What the number cards show. Play never reads it, so rules and deal numbers are the same."""

from enum import StrEnum

from trash_lessons.engine.cards import Card, Suit
from trash_lessons.engine.rulebook import MOST_SPOTS, Numbers

HIGHEST = 20
"""The highest number for dots, sums and differences. Past it a face is too crowded to read."""


class Faces(StrEnum):
    USUAL = "usual"
    NUMERALS = "numerals"
    DOTS = "dots"
    SUMS = "sums"
    DIFFERENCES = "differences"

    @property
    def skill(self) -> str | None:
        """What a child does to find a card's number, if it is not there to be read."""
        return _SKILLS.get(self)

    def suits(self, numbers: Numbers) -> bool:
        return not self.skill or numbers.of(MOST_SPOTS) <= HIGHEST


_SKILLS = {Faces.DOTS: "dots", Faces.SUMS: "add", Faces.DIFFERENCES: "subtract"}


def terms(card: Card, numbers: Numbers, faces: Faces) -> tuple[int, int]:
    """The two numbers of a sum or a difference. They vary by suit, so no face is learned by sight.

    Neither is the answer, except in the sums for 0 and 1.
    """
    number, suit = numbers.of(card.rank), list(Suit).index(card.suit)
    if faces is Faces.SUMS:
        added = [n for n in range(1, 11) if 1 <= number - n <= 10] or [0, number]
        second = added[(1, 0, 2, 4)[suit] % len(added)]
        return number - second, second
    most = 10 - number if number < 10 else min(5, HIGHEST - number)
    taken = [n for n in range(1, most + 1) if n != number] or [1]
    second = taken[(suit - 1) % len(taken)]
    return number + second, second


def skill_of(card: Card, numbers: Numbers, faces: Faces) -> str | None:
    """What a child must do to find this card's number. A sum such as 1 + 0 shows it."""
    is_sum = faces is Faces.SUMS and card.rank.is_number
    is_shown = is_sum and numbers.of(card.rank) in terms(card, numbers, faces)
    return faces.skill if card.rank.is_number and not is_shown else None


def expression(card: Card, numbers: Numbers, faces: Faces) -> str:
    """
    >>> from trash_lessons.engine.cards import Rank
    >>> [expression(Card(Rank.SEVEN, suit), Numbers(), Faces.SUMS) for suit in Suit]
    ['5 + 2', '6 + 1', '4 + 3', '2 + 5']
    """
    first, second = terms(card, numbers, faces)
    sign = "+" if faces is Faces.SUMS else "\N{MINUS SIGN}"
    return f"{first} {sign} {second}"
