"""The computer's choices, and the known odds that they lead to."""

from fractions import Fraction
from math import sqrt
from statistics import fmean, stdev

import pytest

from tests.engine.tables import story
from trash_lessons import Game, Rules

STANDARD_ERRORS = 3


@pytest.mark.parametrize(
    ("top", "first_step"),
    [("3", "take 3"), ("J", "take J"), ("2", "take 2"), *((top, "draw Q") for top in "A5K")],
)
def test_the_computer_takes_only_a_discard_that_it_can_use(top, first_step):
    game = Game.from_text(f"player Ana: A J ? ?\ndraw pile: Q\ndiscard pile: {top}")
    assert story(game.play_turn())[0] == f"Ana {first_step}"


@pytest.mark.parametrize("hidden", ["(2) (K)", "(K) (2)"])
def test_the_computer_puts_a_wild_in_its_highest_face_down_spot_whatever_lies_there(hidden):
    game = Game.from_text(f"player Ana: ? {hidden} 4\ndiscard pile: J")
    assert game.play_turn().steps[2].spot == 3


def turns(steps):
    return sum(step.kind in ("draw", "take") for step in steps)


def first_rounds(players, rules, count):
    return (Game.new(players, rules=rules, deal=deal).play_round().steps for deal in range(count))


def assert_mean(sample, known):
    assert fmean(sample) == pytest.approx(
        known, abs=STANDARD_ERRORS * stdev(sample) / sqrt(len(sample))
    )


def assert_share(sample, known):
    assert fmean(sample) == pytest.approx(
        known, abs=STANDARD_ERRORS * sqrt(known * (1 - known) / len(sample))
    )


@pytest.mark.parametrize(
    ("spots", "mean_turns", "in_one_turn"),
    [(10, 9.369150819923, Fraction(9488384, 3955006055)), (1, 53 / 9, Fraction(2, 13))],
)
def test_a_player_alone_needs_the_known_number_of_turns(spots, mean_turns, in_one_turn):
    sample = [turns(steps) for steps in first_rounds(["Ana"], Rules("party", spots=spots), 1500)]
    assert_mean(sample, mean_turns)
    assert_share([count == 1 for count in sample], float(in_one_turn))


@pytest.mark.parametrize(
    ("rules", "starter_wins", "mean_turns"),
    [("party", 0.5324, 10.855), ("classroom", 0.5429, 10.701)],
)
def test_the_starter_has_the_known_advantage(rules, starter_wins, mean_turns):
    sample = [
        (steps[-1].player == steps[-1].before.starter, turns(steps))
        for steps in first_rounds(["Ana", "Ben"], rules, 2000)
    ]
    assert_share([won for won, _ in sample], starter_wins)
    assert_mean([count for _, count in sample], mean_turns)


def test_a_whole_game_for_two_is_about_16_rounds_and_170_turns():
    games = (Game.new(["Ana", "Ben"], deal=deal).play_game().steps for deal in range(60))
    sample = [(steps[-1].after.round, turns(steps)) for steps in games]
    assert fmean(rounds for rounds, _ in sample) == pytest.approx(16, abs=1)
    assert fmean(count for _, count in sample) == pytest.approx(170, abs=12)
