"""The numbers in the chance lessons: those that are computed, and those in the notebooks' words."""

import json
from collections import Counter
from fractions import Fraction
from math import comb
from unittest.mock import patch

import pytest

from trash_lessons.chance import exact_solo_turns
from trash_lessons.course.notebooks import notebooks
from trash_lessons.engine.cards import DECK, Rank
from trash_lessons.engine.history import History
from trash_lessons.engine.odds import next_draw
from trash_lessons.teaching.chance import charts, draws, fair_charts, samples
from trash_lessons.teaching.chance.draw_charts import scale, tally_chart
from trash_lessons.teaching.chance.samples import Score
from trash_lessons.teaching.chance.variation import margin, usual_wins, verdict


def words_of(lesson):
    cells = json.loads(notebooks()[lesson].read_text(encoding="utf-8"))["cells"]
    return "\n".join("".join(cell["source"]) for cell in cells)


def quietly(_rounds):
    pass


def plots_of(chart, *data):
    with patch.object(charts, "as_html") as as_html:
        chart(*data)
    return as_html.call_args.args[0].axes


def span(wins):
    return f"{wins[0]} to {wins[-1]}"


def test_the_pile_that_children_shuffle_has_the_odds_that_the_page_shows():
    face_up = [spot.card for spot in draws.POSITION.layout if spot.face_up]
    laid_out = [*face_up, *draws.POSITION.discard_pile]
    pile = [card.rank for card in DECK if card not in laid_out]
    odds = next_draw(History.begin(draws.POSITION.setup).rounds[-1])
    assert odds.helps == tuple(filter(draws.helps, pile))
    assert sorted(odds.helps + odds.no_help) == pile
    assert Counter(odds.helps) == {3: 4, 8: 4, 6: 4, Rank.JACK: 3}

    words, helps = words_of("which-cards-help"), len(odds.helps)
    for claim in (
        f"Shuffle the other {len(pile)} cards",
        f"has seen {len(laid_out)} cards and has not seen {len(pile)}. Of those, {helps} help",
        f"four 3s, four 8s, four 6s and three Jacks. The other {len(odds.no_help)} do not",
        f"have {span(usual_wins(20, helps / len(pile)))} that help",
        f"about {100 * helps:,} draws help",
    ):
        assert claim in words


def test_the_computer_draws_from_that_pile():
    tally = draws.computer_draws(200_000, seed=1)
    assert tally.total == 200_000
    assert tally.helps / tally.total == pytest.approx(15 / 43, abs=0.004)


def test_a_graphs_scale_holds_its_longest_bar_and_counts_by_ones_up_to_20():
    for longest in range(1, 1001):
        numbers = scale(longest)
        assert numbers[-1] >= longest
        assert len(numbers) <= 21
        assert (numbers.step == 1) == (longest <= 20)


def test_each_bar_is_as_long_as_its_tally():
    (axes,) = plots_of(tally_chart, draws.Tally(7, 13))
    names = [name.get_text() for name in axes.get_yticklabels()]
    lengths = [bar.get_width() for bar in axes.patches]
    assert dict(zip(names, lengths, strict=True)) == {"Helps": 7, "Does not help": 13}


@pytest.mark.parametrize(
    ("matchup", "claim"),
    [
        (samples.GOING_FIRST, "The player who goes first wins about {}%"),
        (samples.TAKING_DISCARDS, "The player who may take wins about {}%"),
        (samples.A_SPOT_AHEAD, "The player with 9 spots wins about {}%: slightly *less*"),
    ],
    ids=["first", "discards", "ahead"],
)
def test_the_notes_give_the_simulations_answer(matchup, claim):
    score = samples.play(matchup, 1_000_000, seed=1, advance=quietly)
    assert score.rounds == 1_000_000
    assert claim.format(score.percent) in words_of("is-it-fair")


def test_swapping_who_starts_leaves_equal_players_even():
    equals = samples.Matchup("equal", "Equal", "Ana")
    score = samples.play(equals, 200_000, seed=1, advance=quietly)
    assert score.share == pytest.approx(0.5, abs=0.005)


def test_the_notes_say_how_much_24_rounds_vary():
    first, even = span(usual_wins(24, 0.5429)), span(usual_wins(24, 0.5))
    assert f"usually wins {first}; in an even game it would be {even}." in words_of("is-it-fair")


@pytest.mark.parametrize("rounds", [1, 2, 24, 1000])
@pytest.mark.parametrize("percent", [49, 67])
def test_the_usual_wins_leave_out_as_much_of_each_tail_as_1_in_40_allows(rounds, percent):
    chance = Fraction(percent, 100)
    exact = [comb(rounds, n) * chance**n * (1 - chance) ** (rounds - n) for n in range(rounds + 1)]
    usual = usual_wins(rounds, percent / 100)
    assert sum(exact[: usual[0]]) <= Fraction(1, 40) < sum(exact[: usual[0] + 1])
    assert sum(exact[usual[-1] + 1 :]) <= Fraction(1, 40) < sum(exact[usual[-1] :])


def test_a_poll_of_1000_has_the_familiar_margin():
    assert margin(Score(500, 1000)) == pytest.approx(0.031, abs=0.0001)


@pytest.mark.parametrize(
    ("wins", "beside_computer", "beside_even"),
    [
        (7, "outside that range", "cannot show"),
        (17, "is in that range", "cannot show"),
        (18, "is in that range", "a surprise"),
        (19, "outside that range", "a surprise"),
    ],
)
def test_a_class_is_told_what_its_rounds_can_show(wins, beside_computer, beside_even):
    first, second = verdict(Score(wins, 24), 0.5429)
    assert beside_computer in first
    assert beside_even in second


def test_the_dot_plots_have_a_dot_a_sample_and_narrow_on_one_axis():
    taken = samples.repeated_samples(seed=1, advance=quietly)
    assert list(taken) == [10, 100, 10_000]
    ranges = []
    for axes, scores in zip(plots_of(fair_charts.dot_plots, taken), taken.values(), strict=True):
        dots = axes.collections[0].get_offsets().tolist()
        percents = sorted(percent for percent, _ in dots)
        assert percents == sorted(score.percent for score in scores)
        assert len(set(map(tuple, dots))) == 20
        assert axes.get_xlim() == (0, 100)
        ranges.append(percents[-1] - percents[0])
    assert ranges[0] > ranges[1] > ranges[2]
    assert {score.percent for score in taken[10_000]} <= {53, 54, 55, 56}


def test_the_bars_are_the_exact_chances_and_a_million_rounds_land_on_them():
    played, exact = samples.solo_turns(1_000_000, seed=1, advance=quietly), exact_solo_turns()
    (axes,) = plots_of(fair_charts.solo_chart, played, exact)
    bars, dots = [bar.get_height() for bar in axes.patches], list(axes.lines[0].get_ydata())
    assert bars == pytest.approx([100 * exact[turns] for turns in range(1, 26)])
    assert dots == pytest.approx([played[turns] / 10_000 for turns in range(1, 26)])
    assert dots == pytest.approx(bars, abs=0.1)
