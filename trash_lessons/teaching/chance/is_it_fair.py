"""The page of "Is it fair?", for grades 5 to 7."""

from collections.abc import Callable
from itertools import count

from ipywidgets import HTML, Text

from trash_lessons.chance import exact_solo_turns
from trash_lessons.teaching.chance import samples
from trash_lessons.teaching.chance.fair_charts import comparison_chart, dot_plots, solo_chart
from trash_lessons.teaching.chance.parts import BadEntry, Progress, part, read_count, row
from trash_lessons.teaching.chance.samples import SAMPLE_SIZES, SAMPLES, Advance, Matchup, Score
from trash_lessons.ui.action_button import ActionButton
from trash_lessons.ui.forms import Notice, Panel, buttons
from trash_lessons.ui.tab_entries import TabEntries

_ROUNDS, _MILLION = 100_000, 1_000_000


class IsItFair:
    """The parts: `going_first`, `taking_discards`, `a_spot_ahead`, `samples` and `million`."""

    def __init__(self) -> None:
        self.going_first = _Comparison(samples.GOING_FIRST).part
        self.taking_discards = _Comparison(samples.TAKING_DISCARDS).part
        self.a_spot_ahead = _Comparison(samples.A_SPOT_AHEAD).part
        self.samples = _experiment("Take samples", SAMPLES * sum(SAMPLE_SIZES), _samples)
        self.million = _experiment("Play a million rounds", _MILLION, _million)


class _Comparison:
    """The class's score beside the computer's. A chart is drawn from the fields as they stand."""

    def __init__(self, matchup: Matchup) -> None:
        self._matchup, self._seeds = matchup, count(1)
        self._ours: Score | None = None
        self._computer: Score | None = None
        self._rounds = Text(description="Rounds we played")
        self._wins = Text(description=f"Rounds won by {matchup.player}")
        self._play_button = ActionButton(f"Play {_ROUNDS:,} rounds", self._play)
        self._progress, self._notice, self._chart = Progress(), Notice(), HTML()
        self.part = part(
            f"{matchup.name}: {self._wins.description.lower()}",
            row("entry", self._rounds, self._wins),
            buttons(ActionButton("Compare our results", self._compare), self._play_button),
            self._progress,
            self._notice,
            self._chart,
            TabEntries(f"fair-{matchup.id}", {"rounds": self._rounds, "wins": self._wins}),
        )
        for field in self._rounds, self._wins:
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
                self._chart.value = comparison_chart(self._matchup, self._computer, self._ours)
            else:
                self._play()

    def _typed(self) -> Score:
        rounds, wins = read_count(self._rounds), read_count(self._wins)
        if not rounds:
            raise BadEntry("Type how many rounds the class played: 1 or more.")
        if wins is None:
            raise BadEntry(f"Type how many rounds {self._matchup.player} won, even if it is 0.")
        if wins > rounds:
            raise BadEntry(f"There cannot be more wins ({wins:,}) than rounds ({rounds:,}).")
        return Score(wins, rounds)

    def _play(self) -> None:
        self._ours = None
        self._notice.clear()
        if self._rounds.value.strip() or self._wins.value.strip():
            with self._notice.catching(BadEntry):
                self._ours = self._typed()
        with self._progress.of(_ROUNDS, "rounds") as advance:
            seed = next(self._seeds)
            self._computer = samples.play(self._matchup, _ROUNDS, seed=seed, advance=advance)
            self._chart.value = comparison_chart(self._matchup, self._computer, self._ours)
        self._play_button.description = f"Play {_ROUNDS:,} rounds again"


def _experiment(label: str, rounds: int, run: Callable[[int, Advance], str]) -> Panel:
    """A button, and the chart that `run` makes from a new seed at each press."""
    seeds, progress, chart = count(1), Progress(), HTML()

    def show() -> None:
        with progress.of(rounds, "rounds") as advance:
            chart.value = run(next(seeds), advance)
        button.description = f"{label} again"

    button = ActionButton(label, show)
    return part(label, button, progress, chart)


def _samples(seed: int, advance: Advance) -> str:
    return dot_plots(samples.repeated_samples(seed=seed, advance=advance))


def _million(seed: int, advance: Advance) -> str:
    return solo_chart(samples.solo_turns(_MILLION, seed=seed, advance=advance), exact_solo_turns())
