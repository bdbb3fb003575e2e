"""A simulation a chunk at a time, for a caller that shows its own progress or stops early."""

from collections.abc import Iterator, Sequence

import numpy as np

from trash_lessons.chance.arguments import MOST_ROUNDS, checked_experiment, whole_number
from trash_lessons.chance.experiment import Experiment
from trash_lessons.chance.fast_path import play_at_once
from trash_lessons.chance.outcomes import Outcomes
from trash_lessons.chance.shuffling import Decks, shuffled_decks
from trash_lessons.chance.slow_path import play_in_engine
from trash_lessons.notation import Rules

# Enough to hide the cost of each call to NumPy, and few enough to stay in the processor's cache.
# A change here changes what every seed gives.
DECKS_AT_ONCE = 65_536
ENGINE_ROUNDS_IN_A_CHUNK = 10


def simulate_in_chunks(
    rounds: int,
    *,
    players: int = 2,
    rules: str | Rules = "classroom",
    sizes: Sequence[int] | None = None,
    strategies: Sequence[str] | None = None,
    seed: int | None = None,
) -> Iterator[Outcomes]:
    """The rounds that `simulate` gives, in order, in chunks that each take a moment.

    Bad arguments are refused at once. Nothing is played until a chunk is asked for.

    >>> sum(len(chunk) for chunk in simulate_in_chunks(100_000))
    100000
    """
    rounds = whole_number('"rounds"', rounds, 0, MOST_ROUNDS)
    experiment = checked_experiment(players, rules, sizes, strategies)
    random = np.random.default_rng(None if seed is None else whole_number('"seed"', seed, 0))
    return _chunks(experiment, rounds, random)


def _chunks(experiment: Experiment, rounds: int, random: np.random.Generator) -> Iterator[Outcomes]:
    for done in range(0, rounds, DECKS_AT_ONCE):
        decks = shuffled_decks(experiment.rules.cards(), min(DECKS_AT_ONCE, rounds - done), random)
        yield from play_decks(experiment, decks, first_deal=int(random.integers(2**62)))


def play_decks(experiment: Experiment, decks: Decks, first_deal: int) -> Iterator[Outcomes]:
    """Play a round with each deck. Deal numbers, for any reshuffles, count up from the first."""
    outcomes, unsettled = play_at_once(experiment, decks)
    turns, winners = outcomes.turns, outcomes.winners
    given = 0
    for played, round in enumerate(np.flatnonzero(unsettled).tolist()):
        if played and played % ENGINE_ROUNDS_IN_A_CHUNK == 0:
            yield Outcomes(turns[given:round], winners[given:round])
            given = round
        seen = decks[:, round].tolist()
        turns[round], winners[round] = play_in_engine(experiment, seen, first_deal + round)
    yield Outcomes(turns[given:], winners[given:])
