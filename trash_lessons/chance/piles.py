"""The cards outside the layouts, in many rounds at once. Each column is a round."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trash_lessons.chance.experiment import Experiment
from trash_lessons.chance.layouts import Bits, Rounds, as_cards
from trash_lessons.chance.shuffling import Picks, picked_ranks
from trash_lessons.engine.cards import Pile

Shuffle = Callable[[Bits], Bits]
"""Gives each column of cards in a new order."""


class Unseen:
    """The cards that nobody has seen, in the order that they will come to light."""

    def __init__(self, cards: Pile, picks: Picks) -> None:
        self._to_come = picked_ranks(cards, picks)
        self._ranks = np.empty_like(picks)
        self._rows_ready = 0
        self._seen = np.zeros(picks.shape[1], np.uint8)

    def turn_up(self, rounds: Rounds) -> Bits:
        seen = self._seen.take(rounds)
        self._seen[rounds] = seen + 1
        if seen.max(initial=0) == self._rows_ready:
            self._ranks[self._rows_ready] = next(self._to_come)
            self._rows_ready += 1
        return as_cards(self._ranks.take(_places(self._ranks, seen, rounds)))


class _Stacks:
    """One pile a round. Row 1 is its bottom, so that an empty one shows row 0, which is no card."""

    def __init__(self, most: int, count: int) -> None:
        self.cards = np.zeros((most + 1, count), np.uint16)
        self.heights = np.zeros(count, np.uint8)

    def top(self, rounds: Rounds) -> Bits:
        return self.cards.take(_places(self.cards, self.heights.take(rounds), rounds))

    def ranks(self, rounds: Rounds) -> Bits:
        heights = self.heights.take(rounds)
        rows = np.arange(int(heights.max(initial=0)) + 1, dtype=np.uint8)[:, np.newaxis]
        cards = self.cards[: len(rows)].take(rounds, axis=1) * (rows <= heights)
        ranks: Bits = np.bitwise_or.reduce(cards)
        return ranks

    def add(self, rounds: Rounds, cards: Bits) -> None:
        heights = self.heights.take(rounds) + 1
        self.heights[rounds] = heights
        self.cards.ravel()[_places(self.cards, heights, rounds)] = cards

    def remove(self, rounds: Rounds) -> None:
        self.heights[rounds] = self.heights.take(rounds) - 1


class Piles:
    """The draw pile and the discard pile. Between turns they hold `size` cards in all.

    Of the draw pile, only reshuffled cards are stored. Its other cards, those of the deal and any
    that a winner puts under it, come from `unseen` as they are drawn.
    """

    def __init__(self, experiment: Experiment, picks: Picks, shuffle: Shuffle) -> None:
        count = picks.shape[1]
        self.size = experiment.pile_cards
        self.unseen = Unseen(experiment.rules.cards(), picks)
        self.discards = _Stacks(self.size, count)
        self._reshuffled = _Stacks(self.size - 1, count)
        self._shuffle = shuffle
        if experiment.opens_with_discard:
            rounds = np.arange(count)
            self.discards.add(rounds, self.unseen.turn_up(rounds))

    def ranks(self, rounds: Rounds) -> Bits:
        """Every rank in either pile, in rounds whose piles hold no unseen card."""
        return self.discards.ranks(rounds) | self._reshuffled.ranks(rounds)

    def without_draw_pile(self, rounds: Rounds) -> Rounds:
        return rounds.compress(self.discards.heights.take(rounds) == self.size)

    def draw(self, rounds: Rounds) -> Bits:
        if len(empty := self.without_draw_pile(rounds)):
            self._reshuffle(empty)
        cards = self._reshuffled.top(rounds)
        self._reshuffled.remove(rounds.compress(cards != 0))
        unseen = np.flatnonzero(cards == 0)
        cards[unseen] = self.unseen.turn_up(rounds.take(unseen))
        return cards

    def _reshuffle(self, rounds: Rounds) -> None:
        discards = self.discards.cards[1:].take(rounds, axis=1)
        buried, top = discards[:-1], discards[-1]
        self._reshuffled.cards[1:, rounds] = self._shuffle(buried)
        self._reshuffled.heights[rounds] = len(buried)
        self.discards.heights[rounds] = 0
        self.discards.add(rounds, top)


def _places(table: NDArray[Any], rows: NDArray[np.uint8], rounds: Rounds) -> NDArray[np.intp]:
    """Where `table[rows, rounds]` lies in the flattened table, which NumPy indexes faster."""
    places: NDArray[np.intp] = rows.astype(np.intp) * table.shape[1] + rounds
    return places
