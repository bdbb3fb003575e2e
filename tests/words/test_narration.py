import re

import pytest

from tests.support.random_games import random_games
from trash_lessons import Game, explain
from trash_lessons.engine.layout import Unusable
from trash_lessons.engine.steps import Kind
from trash_lessons.words import LANGUAGES, explain_pick_up

TEN = "? ? ? ? ? / ? ? ? ? ?"


def last_step(*lines):
    return Game.from_text("\n".join(lines)).steps[-1]


def said(*lines):
    told = explain(last_step(*lines))
    return told.what, told.why


@pytest.mark.parametrize(
    ("layout", "spot", "what", "why"),
    [
        (TEN, 1, "The Ace goes in spot 1.", "An Ace means 1. It comes first."),
        (TEN, 3, "The 3 goes in spot 3.", "Count: one, two, three."),
        (TEN, 7, "The 7 goes in spot 7.", "Five on top. Count on: six, seven."),
        ("? ? 3 ? ?", 4, "The 4 goes in spot 4.", "4 is one more than 3."),
        ("? ? ? ? 5", 4, "The 4 goes in spot 4.", "4 is one less than 5."),
        ("? ? J ? J", 4, "The 4 goes in spot 4.", "Count: one, two, three, four."),
        ("? ? (3) ? (5)", 4, "The 4 goes in spot 4.", "Count: one, two, three, four."),
        ("? ? ? J ?", 4, "The 4 goes in spot 4.", "The Jack was saving this spot."),
    ],
)
def test_a_placing_says_why_the_card_goes_there(layout, spot, what, why):
    table = (f"player Ana: {layout}", f"draw pile: {spot}", f"moves: draw, place {spot}")
    assert said(*table) == (what, why)


@pytest.mark.parametrize(
    ("numbers", "layout", "spot", "words"),
    [
        ("11 to 20", TEN, 1, "The 11 goes in spot 11. We start at 11. It comes first."),
        ("0 to 9", TEN, 3, "The 2 goes in spot 2. Count: 0, 1, 2."),
        ("11 to 20", TEN, 7, "The 17 goes in spot 17. The top row ends at 15. Count on: 16, 17."),
        ("10 to 100 by 10", TEN, 3, "The 30 goes in spot 30. Skip count: 10, 20, 30."),
        ("2 to 20 by 2", "? 2 ? ?", 3, "The 6 goes in spot 6. 6 is 2 more than 4."),
    ],
)
def test_other_numbers_rename_cards_and_spots(numbers, layout, spot, words):
    table = (f"player Ana: {layout}", f"draw pile: {spot}", f"moves: draw, place {spot}")
    assert str(explain(last_step(f"numbers: {numbers}", *table))) == words


@pytest.mark.parametrize(
    ("numbers", "card", "named"),
    [
        ("1 to 10", "8", "an 8"),
        ("1 to 10", "A", "an Ace"),
        ("11 to 20", "A", "an 11"),
        ("11 to 20", "8", "an 18"),
        ("0 to 9", "2", "a 1"),
        ("10 to 100 by 10", "8", "an 80"),
        ("110 to 200 by 10", "A", "a 110"),
    ],
)
def test_a_or_an_follows_the_sound_of_the_number(numbers, card, named):
    what, _ = said(f"numbers: {numbers}", f"player Ana: {TEN}", f"draw pile: {card}", "moves: draw")
    assert what == f"Ana draws {named}."


@pytest.mark.parametrize(
    ("rule", "layout", "card", "why"),
    [
        ("", TEN, "K", "A King is a stop card. It has no spot."),
        ("wild: none", TEN, "J", "A Jack is a stop card. It has no spot."),
        ("", "? ? ? 4", "4", "Ana already has a 4."),
        ("", "? ? ? ?", "10", "Ana's spots stop at 4."),
        ("", "?", "2", "Ana has just one spot: spot 1."),
        ("numbers: 11 to 20", "? ? ? ?", "10", "Ana's spots stop at 14."),
        ("wilds move: no", "? J ?", "2", "A Jack is in spot 2. It cannot move."),
    ],
)
def test_a_discard_says_why_the_card_is_no_use(rule, layout, card, why):
    table = (f"player Ana: {layout}", f"draw pile: {card}", "moves: draw, discard")
    assert said(rule, *table)[1] == why


def test_a_wild_king_is_not_called_a_stop_card():
    table = ("wild: K", f"player Ana: {TEN}", "draw pile: K", "moves: draw, place 6")
    assert said(*table) == ("Ana puts the King in spot 6.", "A King is wild. It can be any number.")


@pytest.mark.parametrize(
    ("top", "move", "why"),
    [
        ("empty", "draw", "The trash pile is empty."),
        ("K", "draw", "The King on the trash pile is no help."),
        ("3", "draw", "Ana leaves the 3 on the trash pile."),
        ("3", "take", "Ana needs a 3."),
        ("2", "take", "The 2 can go where the Jack is."),
        ("J", "take", "A Jack is wild. It always helps."),
        ("A", "take", "But Ana cannot use it."),
    ],
)
def test_the_why_of_a_draw_or_a_take_fits_the_top_discard(top, move, why):
    assert said("player Ana: A J ? ?", f"discard pile: {top}", f"moves: {move}")[1] == why


def test_the_card_beneath_is_turned_over_unless_the_round_is_won():
    game = Game.from_text("player Ana: (2) J (K)\ndraw pile: A\nmoves: draw, place 1, place 2")
    told = [explain_pick_up(step) for step in game.play("place 3").steps]
    assert [str(words) for words in told if words] == [
        "Look what was under it: a 2!",
        "The Jack pops out! Now it can move.",
    ]


ANA_WINS = ("player Ana: A ?", "player Ben: A ?", "draw pile: 2 2", "discard pile: K")


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["moves: draw, place 2"], "Ana wins the round! Every spot is filled."),
        (
            ["last chance: yes", "moves: draw, place 2"],
            "Ana wins the round! Every spot is filled. Ben gets one more turn.",
        ),
        (
            ["last chance: yes", "moves: draw, place 2, draw, place 2"],
            "Ben wins the round too! Every spot is filled.",
        ),
        (
            ["moves: draw, place 2, next round"],
            "Round 2. Ben goes first. A winner gets one spot fewer. Ana has 1 now.",
        ),
        (
            ["moves: draw, place 2, stop"],
            "The game stops here. Ana is ahead! Ana has the fewest spots: 1.",
        ),
        (["moves: stop"], "The game stops here. It is a tie! Everyone has 2 spots."),
        (
            ["player Cy: ? ? ?", "moves: stop"],
            "The game stops here. Ana and Ben are ahead! They have the fewest spots: 2.",
        ),
    ],
)
def test_an_ending_says_who_is_ahead_and_why(lines, words):
    assert str(explain(last_step(*ANA_WINS, *lines))) == words


def test_a_cut_names_the_card_that_settled_it():
    cuts = (Game.new(["Ana", "Ben", "Cy"], rules="party", deal=deal).steps[0] for deal in range(99))
    tied = next(cut for cut in cuts if len(cut.cards) == 5 and cut.cards[-1][1].rank.is_number)
    lowest = min(card.rank for _, card in tied.cards[3:])
    assert re.fullmatch(rf"After a tie, \w+'s {lowest.value} is the lowest\.", explain(tied).why)


def test_a_name_is_never_read_as_a_blank():
    lines = "format: 1", "players: {card.a} {0}", "deal: 7"
    assert said(*lines)[0] == "Round 1. Here are {card.a} {0}'s cards."


def test_a_language_that_there_is_not_is_refused_with_those_that_there_are():
    with pytest.raises(ValueError, match=r"no language 'xx'\. Use one of: en, ar, es"):
        explain(Game.new(["Ana"]).steps[0], language="xx")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_step_of_random_play_has_short_sentences(language):
    met = set()
    for game in random_games(150):
        for step in game.steps:
            told = explain(step, language=language)
            met |= {step.kind, step.reason}
            assert told.what, step
            assert told.why, step
            words = str(told).replace("Mary Ann", "Mary")
            assert not re.search(r"[{}]|None|\b(he|she|his|her)\b", words), words
            assert max(len(sentence.split()) for sentence in re.split("[.!?]", words)) <= 14, words
    assert met >= {*Kind, *Unusable}
