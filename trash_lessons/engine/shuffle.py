"""Shuffles that a deal number fixes for good. Any change here changes every saved game."""

from collections.abc import Iterable
from hashlib import sha256
from random import Random

from trash_lessons.engine.cards import Card, Pile


def shuffled(cards: Iterable[Card], *, deal: int, round: int, count: int) -> Pile:
    """The cards as the `count`th shuffle of a round leaves them, whatever order they came in.

    The cut is round 0. In any other round the deal is shuffle 0 and reshuffles count from 1.
    """
    seed = int.from_bytes(sha256(f"{deal}:{round}:{count}".encode()).digest(), "big")
    # Python promises the same numbers in every version for random(), but not for shuffle().
    chance = Random(seed).random
    pile = sorted(cards, key=lambda card: (card.rank, card.suit))
    for last in range(len(pile) - 1, 0, -1):
        other = int(chance() * (last + 1))
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile)
