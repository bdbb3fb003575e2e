"""The numbers in the chance lessons: those that are computed, and those in the notebooks' words."""

from collections import Counter
from fractions import Fraction
from functools import cache
from math import comb
from unittest.mock import patch

import pytest

from tests.teaching.chance_cells import cells_of, served
from trash_lessons import Game
from trash_lessons.engine.cards import DECK, Rank
from trash_lessons.engine.odds import next_draw
from trash_lessons.game import history_of
from trash_lessons.teaching.chance import chart_samples, chart_turns, chart_wins, charts
from trash_lessons.teaching.chance.draw_charts import computer_chart, scale, tally_chart
from trash_lessons.teaching.chance.draws import Tally
from trash_lessons.teaching.chance.variation import Score, margin, usual_wins, verdict

WHAT_IFS = [{}, {"wild": "K"}, {"spots": 5}, {"players": 3}]


@cache
def names_in(lesson, **what_if):
    return served(lesson, **what_if)[0]


def words_of(lesson):
    return "\n".join("".join(cell["source"]) for cell in cells_of(lesson))


def plots_of(chart, *data, **options):
    with patch.object(charts, "as_html", return_value="") as as_html:
        chart(*data, **options)
    return as_html.call_args.args[0].axes


def span(wins):
    return f"{wins[0]} to {wins[-1]}"


def test_the_pile_that_children_shuffle_has_the_odds_that_the_page_shows():
    names = names_in("which-cards-help")
    laid_out = [card for card in (*names["layout"], names["trash"]) if card != "?"]
    pile = [card.rank for card in DECK if str(card) not in laid_out]
    odds = next_draw(history_of(Game.from_text(names["table"])).rounds[-1])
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


@pytest.mark.parametrize(
    ("what_if", "helpful", "unseen"),
    [*zip(WHAT_IFS, (15, 15, 8, 31), (43, 43, 47, 95), strict=True)],
)
def test_the_cells_count_and_draw_the_cards_that_the_engine_would(what_if, helpful, unseen):
    names = names_in("which-cards-help", **what_if)
    odds = next_draw(history_of(Game.from_text(names["table"])).rounds[-1])
    assert [card[:-1] for card in names["helpful"]] == [rank.symbol for rank in odds.helps]
    assert len(names["unseen"]) == len(odds.helps + odds.no_help) == unseen
    assert len(names["helpful"]) == helpful
    drawn = names["helped"](200_000, 1)
    assert len(drawn) == 200_000
    assert sum(drawn) / 200_000 == pytest.approx(helpful / unseen, abs=0.004)
    assert len(names["winning"]) == 8
    assert names["won_at_once"](50_000, 1).mean() == pytest.approx(8 / 52, abs=0.005)


def test_a_bar_of_nearly_all_the_cards_fits_its_graph():
    for axes in plots_of(computer_chart, "Ana", Tally(790, 4410), Tally(8, 44)):
        assert max(bar.get_height() for bar in axes.patches) < axes.get_ylim()[1]


def test_a_graphs_scale_holds_its_longest_bar_and_counts_by_ones_up_to_20():
    for longest in range(1, 1001):
        numbers = scale(longest)
        assert numbers[-1] >= longest
        assert len(numbers) <= 21
        assert (numbers.step == 1) == (longest <= 20)


def test_each_bar_is_as_long_as_its_tally():
    (axes,) = plots_of(tally_chart, Tally(7, 13))
    names = [name.get_text() for name in axes.get_yticklabels()]
    lengths = [bar.get_width() for bar in axes.patches]
    assert dict(zip(names, lengths, strict=True)) == {"Helps": 7, "Does not help": 13}


@pytest.mark.parametrize(
    ("won", "seats", "claim"),
    [
        ("won", [0], "The player who goes first wins about {:.0%}"),
        ("taker_won", [0, 1], "The player who may take wins about {:.0%}"),
        ("leader_won", [0, 1], "The player with 9 spots wins about {:.0%}: slightly *less*"),
    ],
)
def test_the_notes_give_the_simulations_answer(won, seats, claim):
    won = names_in("is-it-fair")[won]
    share = sum(won(400_000 // len(seats), seat, seat).mean() for seat in seats) / len(seats)
    assert claim.format(share) in words_of("is-it-fair")


@pytest.mark.parametrize(("players", "name"), [(2, "Half"), (3, "1 in 3")])
def test_trying_every_seat_leaves_equal_players_on_the_line_of_an_even_game(players, name):
    won = names_in("is-it-fair", players=players)["won"]
    (axes,) = plots_of(chart_wins, "Equal", "Ana", won, players=players)
    assert axes.patches[0].get_width() == pytest.approx(100 / players, abs=0.5)
    assert axes.get_yticklabels()[0].get_text().endswith("of 100,000")
    assert (axes.lines[0].get_xdata()[0], axes.texts[0].get_text()) == (100 / players, name)


@pytest.mark.parametrize("what_if", WHAT_IFS[1:], ids=repr)
def test_a_what_if_reaches_every_experiment_and_the_exact_chances(what_if):
    usual, names = names_in("is-it-fair"), names_in("is-it-fair", **what_if)
    for won in "won", "taker_won", "leader_won":
        last_seat = names["players"] - 1
        assert names[won](200, last_seat, 1).any()
        assert (names[won](200, 0, 1) != usual[won](200, 0, 1)).any()
    exact_mean = float(sum(turns * chance for turns, chance in names["exact"].items()))
    assert names["turns"](20_000, 1).mean() == pytest.approx(exact_mean, abs=0.1)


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
    first, second = verdict(Score(wins, 24), 0.5429, players=2)
    assert beside_computer in first
    assert beside_even in second


def test_among_three_players_an_even_game_is_one_win_in_three():
    assert "usually give 4 to 13." in verdict(Score(8, 24), 0.38, players=3)[1]


def test_the_dot_plots_have_a_dot_a_sample_and_narrow_on_one_axis():
    taken, ranges = {}, []

    def won(rounds, seat, seed):
        taken[rounds // 20] = names_in("is-it-fair")["won"](rounds, seat, seed)
        return taken[rounds // 20]

    plots = plots_of(chart_samples, "Ana", won)
    assert list(taken) == [10, 100, 10_000]
    for axes, (size, rounds) in zip(plots, taken.items(), strict=True):
        scores = [Score(rounds[at : at + size].sum(), size) for at in range(0, 20 * size, size)]
        dots = axes.collections[0].get_offsets().tolist()
        percents = sorted(percent for percent, _ in dots)
        assert percents == sorted(score.percent for score in scores)
        assert len(set(map(tuple, dots))) == 20
        assert axes.get_xlim() == (0, 100)
        ranges.append(percents[-1] - percents[0])
    assert ranges[0] > ranges[1] > ranges[2]
    assert set(percents) <= {53, 54, 55, 56}


def test_the_bars_are_the_exact_chances_and_a_million_rounds_land_on_them():
    names = names_in("is-it-fair")
    turns, exact = cache(names["turns"]), names["exact"]
    (axes,) = plots_of(chart_turns, turns, exact)
    played = Counter(turns(1_000_000, 1).tolist())
    bars, dots = [bar.get_height() for bar in axes.patches], list(axes.lines[0].get_ydata())
    assert bars == pytest.approx([100 * exact[turns] for turns in range(1, 26)])
    assert dots == pytest.approx([played[turns] / 10_000 for turns in range(1, 26)])
    assert dots == pytest.approx(bars, abs=0.1)
