"""Playing many rounds at once: a second statement of the rules, which tests hold to the engine.

Two facts make it short. Until a reshuffle, each card that comes to light is equally likely to be
any card not yet seen, whether it is drawn or picked up. So a deck is read here in the order that
its cards are *seen*, and every round uses one card at each beat. And each usable card turns up
exactly one spot: its own, or the one that the wild it frees moves to. So a layout is no more than
the ranks that it can use and a count of its face-down spots.

Masks are multiplied in, since `np.where` and indexing by a mask are many times slower.
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trash_lessons.chance.experiment import Experiment
from trash_lessons.chance.outcomes import Outcomes
from trash_lessons.chance.shuffling import Decks
from trash_lessons.engine.rulebook import MOST_SPOTS

Mask = NDArray[np.bool_]
Bits = NDArray[np.uint16]
"""A set of ranks for each round, in which rank r is bit r. A card is a set of one."""


def _bits(ranks: Iterable[int]) -> int:
    return sum(1 << rank for rank in ranks)


_NUMBERS = _bits(range(1, MOST_SPOTS + 1))
_HIGHEST = np.array([1 << bits.bit_length() >> 1 for bits in range(_NUMBERS + 1)], np.uint16)
# No rank is 0, so that bit is free to carry a player's strategy round the table.
_TAKES = 1


def play_at_once(experiment: Experiment, decks: Decks) -> tuple[Outcomes, Mask]:
    """Play a round with each deck. The mask marks those whose outcome only the engine can tell.

    They are the rounds that outlast the draw pile, as every stuck round would, and those whose
    last chances may be cut short.
    """
    tables = _Tables(experiment, rounds=decks.shape[1])
    cards = (np.left_shift(1, ranks, dtype=np.uint16) for ranks in decks)
    first_discard = next(cards) if experiment.opens_with_discard else np.zeros(1, np.uint16)
    tables.play(first_discard, discarded=tables.playing)
    for card in cards:
        tables.play(card, discarded=tables.playing & ~tables.can_use(card))
        if not tables.playing.any():
            break

    winners = ((tables.turns - 1) % experiment.players).astype(np.int8)
    outcomes = Outcomes(tables.turns.astype(np.int32), winners)
    unsettled = tables.playing | (tables.draws > experiment.draw_pile_size)
    if experiment.rules.last_chance:
        unsettled |= _add_last_chances(experiment, outcomes)
    return outcomes, unsettled


class _Tables:
    """Rounds in play, one a column. Row 0 is the player whose turn it is, row 1 the next."""

    def __init__(self, experiment: Experiment, rounds: int) -> None:
        self.rules = experiment.rules
        wanted = [
            _bits([*range(1, size + 1), *self.rules.wild]) | _TAKES * experiment.takes(player)
            for player, size in enumerate(experiment.sizes)
        ]
        # The last player is in row 0, so that the first discard passes the turn to the starter.
        self.wanted = np.tile(np.roll(wanted, 1).astype(np.uint16)[:, np.newaxis], rounds)
        self.face_down = np.tile(
            np.roll(experiment.sizes, 1).astype(np.uint8)[:, np.newaxis], rounds
        )
        self.playing = np.ones(rounds, np.bool_)
        # Three decks are over before either count could pass 255.
        self.turns = np.zeros(rounds, np.uint8)
        self.draws = np.zeros(rounds, np.uint8)

    def can_use(self, card: Bits | int) -> Mask:
        usable: Mask = (self.wanted[0] & card) != 0
        return usable

    def play(self, card: Bits, discarded: Mask) -> None:
        """Place the card, or discard it for the next player to take or to leave."""
        _pass_left(self.wanted, discarded)
        _pass_left(self.face_down, discarded)
        self.turns += discarded
        drawing = discarded & ~(self.can_use(card) & self.can_use(_TAKES))
        self.draws += drawing
        self._place(card, placed=self.playing & ~drawing)

    def _place(self, card: Bits, placed: Mask) -> None:
        closed = card & _NUMBERS
        if not self.rules.wilds_move:
            closed = closed | _HIGHEST.take(self.wanted[0] & _NUMBERS) * (closed == 0)
        self.wanted[0] ^= closed * placed
        self.face_down[0] -= placed
        self.playing = self.face_down[0] != 0


def _pass_left(seats: NDArray[np.unsignedinteger[Any]], passing: Mask) -> None:
    """Move each player up a row, and the first to the last, in the rounds whose turn passes."""
    moving = passing.astype(seats.dtype)
    for seat, left in pairwise(seats):
        difference = (seat ^ left) * moving
        seat ^= difference
        left ^= difference


def _add_last_chances(experiment: Experiment, outcomes: Outcomes) -> Mask:
    """Count the other players' last turns, and mark the rounds in which some may not be played.

    Filling a layout of one spot wins the game, which ends play at once.
    """
    sizes = experiment.sizes
    from_winner = np.array([np.roll(sizes, -winner) for winner in range(experiment.players)])
    goes_on = from_winner[:, 0] > 1
    may_end_early = goes_on & (from_winner[:, 1:-1] == 1).any(axis=1)
    outcomes.turns[goes_on[outcomes.winners]] += experiment.players - 1
    unsettled: Mask = may_end_early[outcomes.winners]
    return unsettled
