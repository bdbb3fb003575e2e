"""A player's layout in many rounds at once: the rules stated a second time, for speed.

Each usable card turns up exactly one spot: its own, or the one that the wild it frees moves to.
So all that is stored of a layout is the ranks that it can use, and how many spots are face down.

Masks are multiplied in, since `np.where` and indexing by a mask are many times slower.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trash_lessons.chance.experiment import Experiment
from trash_lessons.engine.rulebook import MOST_SPOTS, Rulebook

Mask = NDArray[np.bool_]
Rounds = NDArray[np.intp]
"""Some of the rounds, by number."""
Bits = NDArray[np.uint16]
"""A set of ranks for each round, in which rank r is bit r. A card is a set of one."""


def as_cards(ranks: NDArray[np.uint8]) -> Bits:
    return np.left_shift(1, ranks, dtype=np.uint16)


def _bits(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in ranks)


_NUMBERS = _bits(range(1, MOST_SPOTS + 1))
# No rank is 0, so that bit is free to carry the player's strategy.
_TAKES = 1


@dataclass(slots=True)
class Layouts:
    """One layout a round."""

    wanted: Bits
    face_down: NDArray[np.uint8]

    @classmethod
    def dealt(cls, experiment: Experiment, rounds: int) -> list["Layouts"]:
        """Every player's, from the starter."""
        wild = _bits(experiment.rules.wild)
        takers = [strategy == "take" for strategy in experiment.strategies]
        return [
            cls(
                np.full(rounds, _bits(range(1, size + 1)) | wild | _TAKES * takes, np.uint16),
                np.full(rounds, size, np.uint8),
            )
            for size, takes in zip(experiment.sizes, takers, strict=True)
        ]

    def __getitem__(self, rounds: Rounds) -> "Layouts":
        return Layouts(self.wanted.take(rounds), self.face_down.take(rounds))

    def __setitem__(self, rounds: Rounds, layouts: "Layouts") -> None:
        self.wanted[rounds], self.face_down[rounds] = layouts.wanted, layouts.face_down

    def can_use(self, cards: Bits | int) -> Mask:
        usable: Mask = (self.wanted & cards) != 0
        return usable

    def takes(self, discard: Bits) -> Mask:
        return self.can_use(discard) & self.can_use(_TAKES)

    def filled(self) -> Mask:
        filled: Mask = self.face_down == 0
        return filled

    def place(self, card: Bits, placing: Mask, rules: Rulebook) -> None:
        closed = card & _NUMBERS
        if not rules.wilds_move:
            closed = closed | self._highest_face_down() * (closed == 0)
        self.wanted ^= closed * placing
        self.face_down -= placing

    def _highest_face_down(self) -> Bits:
        """The highest number still wanted, as a card. The computer puts a wild in that spot."""
        numbers = self.wanted & _NUMBERS
        for shift in (1, 2, 4, 8):
            numbers |= numbers >> shift
        return (numbers ^ numbers >> 1).astype(np.uint16, copy=False)


def pass_left(seats: list[Layouts], passing: Mask) -> None:
    """Move each player up a seat, and the first to the last, in the rounds whose turn passes."""
    _move_up([seat.wanted for seat in seats], passing)
    _move_up([seat.face_down for seat in seats], passing)


def _move_up(rows: list[NDArray[Any]], passing: Mask) -> None:
    moving = passing.astype(rows[0].dtype)
    for row, below in pairwise(rows):
        difference = (row ^ below) * moving
        row ^= difference
        below ^= difference
