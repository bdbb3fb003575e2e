"""The charts that the cells of "Is it fair?" show, each of an experiment that its cell defines."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import partial
from typing import Any
from zlib import crc32

import numpy as np
from ipywidgets import Text
from numpy.typing import ArrayLike

from trash_lessons.chance import exact_solo_turns, simulate
from trash_lessons.teaching.chance.fair_charts import comparison_chart, dot_plots, solo_chart
from trash_lessons.teaching.chance.parts import BadEntry, Trial, part, read_count
from trash_lessons.teaching.chance.variation import Score
from trash_lessons.ui.action_button import ActionButton
from trash_lessons.ui.forms import Notice, Panel, row
from trash_lessons.ui.tab_entries import TabEntries

Won = Callable[[int, int, int], ArrayLike]
"""Takes `rounds`, `seat` and `seed`, and says of each round whether that seat's player won it."""

_ROUNDS, _SAMPLES, _SAMPLE_SIZES = 100_000, 20, (10, 100, 10_000)
_STORED_AS = {"Going first": "first", "Taking discards": "discards", "A spot ahead": "ahead"}


def chart_wins(
    question: str,
    player: str,
    won: Won,
    *,
    players: int = 2,
    seats: Sequence[int] = (),
    wait: bool = False,
) -> Panel:
    """One player's wins in 100,000 rounds, beside the results that the class types in.

    The rounds are shared equally among `seats`, or else among all. Seat 0 goes first.
    """
    comparison = _Comparison(question, player, won, players, seats or range(players))
    comparison.trial.start(wait)
    return comparison.part


def chart_samples(player: str, won: Won, *, players: int = 2, wait: bool = False) -> Panel:
    """Dot plots of seat 0's wins in 20 samples each of 10, 100 and 10,000 rounds."""

    def sample(size: int, seed: int) -> list[Score]:
        rounds = won(_SAMPLES * size, 0, _own_seed("samples", size, seed))
        return [Score(int(one.sum()), size) for one in np.reshape(rounds, (_SAMPLES, size))]

    def chart(seed: int) -> str:
        return dot_plots(player, players, {size: sample(size, seed) for size in _SAMPLE_SIZES})

    return Trial("Take samples", chart).alone(wait)


def chart_turns(
    turns: Callable[[int, int], ArrayLike], exact: Mapping[int, Fraction], *, wait: bool = False
) -> Panel:
    """The lengths of a million rounds, from `turns(rounds, seed)`, over their exact chances."""

    def chart(seed: int) -> str:
        return solo_chart(Counter(np.ravel(turns(1_000_000, seed)).tolist()), exact)

    return Trial("Play a million rounds", chart).alone(wait)


class IsItFair:
    """The lesson's five parts, ready made, for the older notebooks whose cells only show them."""

    def __init__(self) -> None:
        def won(rounds: int, seat: int, seed: int, **pairs: Any) -> ArrayLike:
            seated = {name: pair[::-1] if seat else pair for name, pair in pairs.items()}
            return np.equal(simulate(rounds, seed=seed, **seated).winners, seat)

        def turns(rounds: int, seed: int) -> ArrayLike:
            return simulate(rounds, players=1, rules="party", seed=seed).turns

        first, wins = "the player who goes first", partial(chart_wins, wait=True)
        takes, ahead = partial(won, strategies=("take", "never_take")), partial(won, sizes=(9, 10))
        self.going_first = wins("Going first", first, won, seats=[0])
        self.taking_discards = wins("Taking discards", "the player who may take", takes)
        self.a_spot_ahead = wins("A spot ahead", "the player with 9 spots", ahead)
        self.samples = chart_samples(first, won, wait=True)
        self.million = chart_turns(turns, exact_solo_turns(), wait=True)


class _Comparison:
    """The class's score beside the computer's. A chart is drawn from the fields as they stand."""

    def __init__(
        self, question: str, player: str, won: Won, players: int, seats: Sequence[int]
    ) -> None:
        self._question, self._player, self._won, self._seats = question, player, won, seats
        self._chart = partial(comparison_chart, player, players)
        self._ours: Score | None = None
        self._computer: Score | None = None
        self._rounds = Text(description="Rounds we played")
        self._wins = Text(description=f"Rounds won by {player}")
        self.trial, self._notice = Trial(f"Play {_ROUNDS:,} rounds", self._play), Notice()
        fields = {"rounds": self._rounds, "wins": self._wins}
        self.part = part(
            f"{question}: {self._wins.description.lower()}",
            row("entry", *fields.values()),
            row("buttons", ActionButton("Compare our results", self._compare), self.trial.button),
            self._notice,
            self.trial.chart,
            TabEntries(f"fair-{_STORED_AS.get(question, question)}", fields),
        )
        for field in fields.values():
            field.observe(lambda _: self._note_change(), "value")

    def _note_change(self) -> None:
        self._notice.clear()
        if self._ours:
            self._notice.tell("Our numbers have changed. Compare them again.")

    def _compare(self) -> None:
        with self._notice.catching(BadEntry):
            self._ours = self._typed()
            self._notice.clear()
            if self._computer:
                self.trial.chart.value = self._chart(self._computer, self._ours)
            else:
                self.trial.run()

    def _typed(self) -> Score:
        rounds, wins = read_count(self._rounds), read_count(self._wins)
        if not rounds:
            raise BadEntry("Type how many rounds the class played: 1 or more.")
        if wins is None:
            raise BadEntry(f"Type how many rounds {self._player} won, even if it is 0.")
        if wins > rounds:
            raise BadEntry(f"There cannot be more wins ({wins:,}) than rounds ({rounds:,}).")
        return Score(wins, rounds)

    def _play(self, seed: int) -> str:
        self._ours = None
        self._notice.clear()
        if self._rounds.value.strip() or self._wins.value.strip():
            with self._notice.catching(BadEntry):
                self._ours = self._typed()
        shares = np.array_split(np.arange(_ROUNDS), len(self._seats))
        won = np.hstack(
            [
                self._won(len(share), seat, _own_seed(self._question, seat, seed))
                for seat, share in zip(self._seats, shares, strict=True)
            ]
        )
        self._computer = Score(int(won.sum()), len(won))
        return self._chart(self._computer, self._ours)


def _own_seed(*names: str | int) -> int:
    """Two runs with one seed would share their shuffles, and so would not be two samples."""
    return crc32(repr(names).encode())
