"""Shuffling many decks at once."""

import numpy as np
from numpy.typing import NDArray

from trash_lessons.engine.cards import Pile, Rank

Decks = NDArray[np.uint8]
"""The ranks of many decks. Each column is a deck, and row 0 holds every deck's first card."""


def shuffled_decks(cards: Pile, count: int, random: np.random.Generator) -> Decks:
    """So many independent shuffles of these cards, with every order equally likely.

    Each card is picked from those that remain, as if they lay sorted by rank. Only the places
    where the ranks begin are kept, which NumPy updates far faster than it can swap cards.
    """
    lower_cards = [sum(card.rank < rank for card in cards) for rank in Rank]
    begins = np.repeat(np.array(lower_cards, np.uint8)[:, np.newaxis], count, axis=1)
    is_higher = np.empty(begins.shape, np.bool_)
    decks = np.empty((len(cards), count), np.uint8)
    for dealt, ranks in enumerate(decks):
        np.greater(begins, random_below(len(cards) - dealt, count, random), out=is_higher)
        higher = is_higher.view(np.uint8)
        begins -= higher
        np.subtract(len(Rank), higher.sum(axis=0, dtype=np.uint8), out=ranks)
    return decks


def random_below(bound: int, count: int, random: np.random.Generator) -> NDArray[np.uint8]:
    """So many fair whole numbers from 0, below a bound of 256 at most.

    This takes half the time of `random.integers`, which gets only the few that are left over
    when 16 random bits are split into equal shares.
    """
    bits = random.bit_generator.random_raw((count + 3) // 4).view(np.uint16)[:count]
    share = 0xFFFF // bound
    numbers: NDArray[np.uint8] = (bits // share).astype(np.uint8)
    left_over = np.flatnonzero(bits >= share * bound)
    numbers[left_over] = random.integers(bound, size=len(left_over))
    return numbers
