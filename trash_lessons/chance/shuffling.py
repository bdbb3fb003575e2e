"""Shuffling many decks at once."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from trash_lessons.engine.cards import Pile, Rank

Picks = NDArray[np.uint8]
"""Many shuffled decks, one a column. Each row says which of the cards that remain comes next,
counting from 0 as if they lay sorted by rank."""


def random_picks(cards: int, decks: int, random: np.random.Generator) -> Picks:
    """Independent shuffles of so many cards, with every order equally likely."""
    picks = np.empty((cards, decks), np.uint8)
    for dealt in range(cards):
        picks[dealt] = random_below(cards - dealt, decks, random)
    return picks


def picked_ranks(cards: Pile, picks: Picks) -> Iterator[NDArray[np.uint8]]:
    """The rank of every deck's first card, then of its second, for as long as more are wanted.

    No deck is stored, only where each rank begins among the cards that remain. NumPy updates that
    far faster than it can swap cards.
    """
    lower_cards = [sum(card.rank < rank for card in cards) for rank in Rank]
    begins = np.repeat(np.array(lower_cards, np.uint8)[:, np.newaxis], picks.shape[1], axis=1)
    is_higher = np.empty(begins.shape, np.bool_)
    for pick in picks:
        higher = np.greater(begins, pick, out=is_higher).view(np.uint8)
        begins -= higher
        yield len(Rank) - higher.sum(axis=0, dtype=np.uint8)


def random_below(bound: int, count: int, random: np.random.Generator) -> NDArray[np.uint8]:
    """So many fair whole numbers from 0, below a bound of 256 at most.

    Dividing 16 random bits into equal shares is twice as fast as `random.integers`. The few draws
    that fall past the last whole share would be unfair, so those are drawn again the slow way.
    """
    bits = random.bit_generator.random_raw((count + 3) // 4).view(np.uint16)[:count]
    share = 0xFFFF // bound
    numbers: NDArray[np.uint8] = (bits // share).astype(np.uint8)
    left_over = np.flatnonzero(bits >= share * bound)
    numbers[left_over] = random.integers(bound, size=len(left_over))
    return numbers
