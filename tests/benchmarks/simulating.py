"""The speed and memory of `simulate`.

Times are processor time, and each is the median of a few runs that take turns with the others.
"""

import tracemalloc
from functools import partial
from statistics import median
from time import process_time

from tests.benchmarks.plain_loops import dealing_loop, short_cut_loop
from trash_lessons import Rules
from trash_lessons.chance import simulate

MILLION = 1_000_000
LOOP_ROUNDS = 100_000
OTHER_TABLES = {
    "one player": (MILLION, {"players": 1}),
    "six players": (MILLION, {"players": 6}),
    "the starter never takes": (MILLION, {"strategies": ["never_take", "take"]}),
    "neither of two takes": (200_000, {"strategies": ["never_take"] * 2}),
    "four players, one deck": (2_000, {"players": 4, "rules": Rules(decks=1)}),
}


def seconds_a_million(trials, runs=5):
    """Time each named `(play, rounds)`, and scale that time to a million rounds."""
    times = {name: [] for name in trials}
    for seed in range(runs):
        for name, (play, rounds) in trials.items():
            start = process_time()
            play(rounds, seed=seed)
            times[name].append((process_time() - start) * MILLION / rounds)
    return {name: median(seconds) for name, seconds in times.items()}


def against_plain_loops():
    loops = {loop.__name__: (loop, LOOP_ROUNDS) for loop in (dealing_loop, short_cut_loop)}
    return seconds_a_million({"simulate": (simulate, MILLION), **loops})


def by_count():
    counts = (100_000, MILLION, 10 * MILLION)
    return seconds_a_million({rounds: (simulate, rounds) for rounds in counts}, runs=3)


def by_table():
    trials = {
        name: (partial(simulate, **options), rounds)
        for name, (rounds, options) in OTHER_TABLES.items()
    }
    return seconds_a_million(trials, runs=3)


def megabytes_beyond_results(rounds, **options):
    tracemalloc.start()
    try:
        outcomes = simulate(rounds, seed=1, **options)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    return (peak - outcomes.turns.nbytes - outcomes.winners.nbytes) / 1e6


def report():
    times = against_plain_loops()
    fast = times.pop("simulate")
    yield f"A million two-player rounds: {fast:.2f} s"
    for name, seconds in times.items():
        yield f"  {name}, scaled from {LOOP_ROUNDS:,}: {seconds:.1f} s, {seconds / fast:.0f} times"
    for rounds, seconds in by_count().items():
        peak = megabytes_beyond_results(rounds)
        yield f"{rounds:>10,} rounds: {seconds:.2f} s a million, {peak:.0f} MB beyond the results"
    yield f"Six players: {megabytes_beyond_results(MILLION, players=6):.0f} MB beyond the results"
    for name, seconds in by_table().items():
        yield f"{name.capitalize()}: {seconds:.2f} s a million"
