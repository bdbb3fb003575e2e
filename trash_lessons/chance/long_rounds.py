"""Playing many rounds at once to their very end: through reshuffles and last chances, or stuck.

All the rounds play a turn together, and those that are over drop out.
"""

from functools import reduce

import numpy as np

from trash_lessons.chance.experiment import Experiment
from trash_lessons.chance.layouts import Bits, Layouts, Rounds
from trash_lessons.chance.outcomes import MOST_TURNS, NOBODY, Outcomes
from trash_lessons.chance.piles import Piles, Shuffle
from trash_lessons.chance.shuffling import Picks


def play_long_rounds(experiment: Experiment, picks: Picks, shuffle: Shuffle) -> Outcomes:
    """Play a round with each deck, from its deal."""
    tables = _Tables(experiment, picks, shuffle)
    rounds = np.arange(picks.shape[1])
    while len(rounds):
        tables.play_turn(rounds)
        tables.end_if_stuck(rounds)
        rounds = tables.still_playing(rounds)
    return tables.outcomes


class _Tables:
    """Rounds played in step. Until one ends, its outcome reads "nobody won in 1,000 turns"."""

    def __init__(self, experiment: Experiment, picks: Picks, shuffle: Shuffle) -> None:
        count = picks.shape[1]
        self.experiment = experiment
        self.layouts = Layouts.dealt(experiment, count)
        self.piles = Piles(experiment, picks, shuffle)
        self.turn = 0
        self.last_placing = np.zeros(count, np.int16)
        self.outcomes = Outcomes(
            np.full(count, MOST_TURNS, np.int32), np.full(count, NOBODY, np.int8)
        )

    def play_turn(self, rounds: Rounds) -> None:
        """Draw or take a card, place cards for as long as the chain lasts, then discard or win."""
        player = self.turn % self.experiment.players
        self.turn += 1
        layouts = self.layouts[player][rounds]
        hand = self._draw_or_take(rounds, layouts)
        placing = layouts.can_use(hand)
        self.last_placing[rounds.compress(placing)] = self.turn
        while placing.any():
            layouts.place(hand, placing, self.experiment.rules)
            placing &= ~layouts.filled()
            picking_up = np.flatnonzero(placing)
            hand[picking_up] = self.piles.unseen.turn_up(rounds.take(picking_up))
            placing &= layouts.can_use(hand)
        self.layouts[player][rounds] = layouts
        won = layouts.filled()
        self.piles.discards.add(rounds.compress(~won), hand.compress(~won))
        self._win(rounds.compress(won), player)

    def end_if_stuck(self, rounds: Rounds) -> None:
        """End the rounds in which nobody could use any card of either pile.

        We can tell only once the draw pile is used up, or at the limit of turns. The round is then
        dated back to its last placing, since nothing else changes the layouts or the piles' cards.
        """
        if self.turn < MOST_TURNS:
            rounds = self.piles.without_draw_pile(rounds)
        if not len(rounds := self._unwon(rounds)):
            return
        ranks = self.piles.ranks(rounds)
        wanted = reduce(np.bitwise_or, (layouts.wanted.take(rounds) for layouts in self.layouts))
        stuck = rounds.compress(ranks & wanted == 0)
        self.outcomes.turns[stuck] = self.last_placing.take(stuck)

    def still_playing(self, rounds: Rounds) -> Rounds:
        playing = self.outcomes.turns.take(rounds) > self.turn
        # With only two cards in the piles, play repeats after two turns each. If nobody has placed
        # one by then, nobody will, so the round is not played on to the limit.
        if self.piles.size == 2:
            playing &= self.turn - self.last_placing.take(rounds) <= 2 * self.experiment.players
        return rounds.compress(playing)

    def _draw_or_take(self, rounds: Rounds, layouts: Layouts) -> Bits:
        hand = self.piles.discards.top(rounds)
        taking = layouts.takes(hand)
        self.piles.discards.remove(rounds.compress(taking))
        drawing = np.flatnonzero(~taking)
        hand[drawing] = self.piles.draw(rounds.take(drawing))
        return hand

    def _win(self, rounds: Rounds, player: int) -> None:
        """The first win starts any last chances. Filling a layout of one spot wins the game."""
        experiment, first = self.experiment, self._unwon(rounds)
        self.outcomes.winners[first] = player
        if experiment.rules.last_chance and experiment.sizes[player] > 1:
            self.outcomes.turns[first] = self.turn + experiment.players - 1
        else:
            self.outcomes.turns[rounds] = self.turn

    def _unwon(self, rounds: Rounds) -> Rounds:
        return rounds.compress(self.outcomes.winners.take(rounds) == NOBODY)
