"""What `simulate` gives, and what it costs."""

import math
import subprocess
import sys

import numpy as np
import pytest

from tests.benchmarks.plain_loops import dealing_loop, short_cut_loop
from tests.benchmarks.simulating import megabytes_beyond_results
from trash_lessons import Rules
from trash_lessons.chance import simulate, simulation
from trash_lessons.chance.simulation import DECKS_AT_ONCE, simulate_in_chunks

THIN_DECK = {"players": 4, "rules": Rules(decks=1)}


def is_about(known, samples, rounding):
    """Within four standard errors of a value that is itself rounded."""
    return abs(np.mean(samples) - known) < 4 * np.std(samples) / len(samples) ** 0.5 + rounding


def rounds_of(*chunks):
    return [pair for chunk in chunks for pair in zip(chunk.turns, chunk.winners, strict=True)]


@pytest.mark.parametrize(
    ("options", "starter_wins", "mean_turns"),
    [({"rules": "party"}, 0.5324, 10.855), ({}, 0.5429, 10.701)],
    ids=["party", "classroom"],
)
def test_two_players_give_the_known_values(options, starter_wins, mean_turns):
    outcomes = simulate(1_000_000, seed=1, **options)
    assert is_about(starter_wins, outcomes.winners == 0, rounding=0.00005)
    assert is_about(mean_turns, outcomes.turns, rounding=0.0005)


def test_a_starter_who_never_takes_wins_as_seldom_as_is_known():
    outcomes = simulate(1_000_000, rules="party", strategies=["never_take", "take"], seed=1)
    assert is_about(0.367, outcomes.winners == 0, rounding=0.0005)


@pytest.mark.parametrize("loop", [dealing_loop, short_cut_loop])
def test_the_benchmarks_baselines_give_the_known_values(loop):
    turns, winners = loop(40_000, seed=1)
    assert is_about(0.5429, np.equal(winners, 0), rounding=0.00005)
    assert is_about(10.701, turns, rounding=0.0005)


@pytest.mark.parametrize("options", [{}, THIN_DECK], ids=["full deck", "thin deck"])
def test_a_seed_gives_the_same_rounds_and_no_other_does(options):
    first, again, other = (rounds_of(simulate(100, seed=seed, **options)) for seed in (0, 0, 1))
    assert first == again != other


@pytest.mark.parametrize(
    ("options", "turns", "winners"),
    [
        ({}, 1_497_502, 63_880),
        ({"players": 6}, 3_518_364, 311_644),
        ({"rules": Rules(wild="none", missing="7H 7S")}, 2_664_857, 67_068),
    ],
    ids=["default", "six players", "some stuck"],
)
def test_a_seed_gives_the_totals_that_the_first_release_gave(options, turns, winners):
    outcomes = simulate(140_000, seed=1, **options)
    assert (outcomes.turns.sum(), outcomes.winners.sum()) == (turns, winners)


def test_without_a_seed_each_run_is_new():
    assert rounds_of(simulate(100)) != rounds_of(simulate(100))


def test_a_long_run_does_not_repeat_its_decks():
    first, second = simulate(2 * DECKS_AT_ONCE, seed=1).turns.reshape(2, -1)
    assert abs(np.corrcoef(first, second)[0, 1]) < 0.02


@pytest.mark.parametrize("rounds", [0, 1, DECKS_AT_ONCE, DECKS_AT_ONCE + 1])
def test_there_is_one_entry_a_round(rounds):
    outcomes = simulate(rounds, players=3, seed=1)
    assert outcomes.turns.shape == outcomes.winners.shape == (rounds,)
    assert (outcomes.turns > 0).all()
    assert (outcomes.winners == (outcomes.turns - 1) % 3).all()


def test_everyday_arithmetic_on_the_turns_does_not_overflow():
    turns = simulate(10_000, players=6, seed=1).turns
    assert sum(turns) == turns.sum() == sum(turns.tolist())
    assert turns @ turns == sum(count**2 for count in turns.tolist())


def test_outcomes_print_in_a_few_words():
    outcomes = simulate(2000, seed=1)
    outcomes.turns[:] = [10, 11] * 1000
    assert repr(outcomes) == "<Outcomes of 2,000 rounds, mean 10.50 turns>"
    assert repr(simulate(1)).startswith("<Outcomes of 1 round, ")
    assert repr(simulate(0)) == "<Outcomes of 0 rounds>"


def test_numpy_values_serve_as_arguments():
    plain = simulate(100, players=2, sizes=[9, 10], strategies=("take", "never_take"), seed=1)
    from_numpy = simulate(
        np.int8(100),
        players=np.int64(2),
        sizes=np.array([9, 10]),
        strategies=np.array(["take", "never_take"]),
        seed=np.uint8(1),
    )
    assert rounds_of(from_numpy) == rounds_of(plain)


def test_chunks_hold_the_same_rounds():
    rounds = 2 * DECKS_AT_ONCE + 1
    chunks = list(simulate_in_chunks(rounds, seed=1, **THIN_DECK))
    assert len(chunks) > 2
    assert rounds_of(*chunks) == rounds_of(simulate(rounds, seed=1, **THIN_DECK))


def test_the_largest_run_can_be_stopped_after_one_chunk():
    assert len(next(simulate_in_chunks(100_000_000))) == DECKS_AT_ONCE


@pytest.fixture(params=[math.inf, 0], ids=["no bar", "under a bar"])
def bar_or_none(request, monkeypatch):
    """Left to the clock, only the longer run would show a bar, and only on a busy machine."""
    monkeypatch.setattr(simulation, "QUIET_SECONDS", request.param)
    simulate(DECKS_AT_ONCE + 1)  # The first bar imports its library, which is no cost of a run.


def test_memory_beyond_the_results_is_small_and_does_not_grow(bar_or_none):
    assert megabytes_beyond_results(3 * DECKS_AT_ONCE, players=6) < 40
    few, many = (megabytes_beyond_results(n * DECKS_AT_ONCE, sizes=[2, 2]) for n in (3, 30))
    assert many < few + 1


def test_chunks_that_wait_for_their_long_rounds_take_little_memory(bar_or_none):
    options = {"sizes": [2, 2], "rules": Rules(cards="A 2 K"), "strategies": ["never_take"] * 2}
    few, many = (megabytes_beyond_results(n * DECKS_AT_ONCE, **options) for n in (8, 30))
    assert many < few + 1 < 40


@pytest.mark.parametrize(
    ("script", "unwanted"),
    [
        ("import trash_lessons", {"numpy", "matplotlib", "tqdm"}),
        (
            "from trash_lessons.chance import exact_solo_turns, simulate; simulate(10)",
            {"matplotlib", "ipywidgets", "anywidget", "tqdm"},
        ),
    ],
    ids=["the package", "chance"],
)
def test_an_import_loads_no_library_that_it_does_not_need(script, unwanted):
    command = [sys.executable, "-c", f"{script}; import sys; print(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert not unwanted & set(loaded)
