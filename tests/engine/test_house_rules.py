"""Each house rule changes one thing."""

from collections import Counter

import pytest

from tests.engine.tables import all_cards, position, ranks, story
from trash_lessons import Game


def sizes(text):
    return Game.from_text(text).steps[-1].sizes


def cards(text):
    return Counter(map(str, all_cards(position(Game.from_text(text)))))


@pytest.mark.parametrize("rules", ["classroom", "party"])
def test_spots_sets_the_starting_size_and_keeps_the_whole_deck(rules):
    text = f"players: Ana, Ben\nrules: {rules}\nspots: 5"
    assert sizes(text) == (5, 5)
    assert cards(text).total() == 52


def test_cards_keeps_only_those_ranks_and_spots_follows_the_highest_number():
    assert set(cards("players: Ana, Ben\ncards: A to 5")) == {
        r + s for r in "A2345" for s in "CDHS"
    }
    assert sizes("players: Ana, Ben\ncards: A to 5") == (5, 5)
    assert sizes("players: Ana, Ben\ncards: A to 4, J, K") == (4, 4)
    assert sizes("players: Ana, Ben\nspots: 3\ncards: A to 5") == (3, 3)


def test_decks_lets_four_players_share_one():
    assert cards("players: Ana, Ben, Cy, Di\ndecks: 1").total() == 52


def test_missing_takes_out_one_copy_an_entry():
    left = cards("players: Ana, Ben, Cy\nmissing: 7H KS KS")
    assert (left["7H"], left["KS"], left.total()) == (1, 0, 101)


@pytest.mark.parametrize("wild", ["none", "J", "Q", "K", "J K", "J Q K"])
@pytest.mark.parametrize("card", "JQK")
def test_a_picture_card_that_is_not_wild_is_a_stop_card(wild, card):
    game = Game.from_text(f"wild: {wild}\nplayer Ana: ? ?\ndraw pile: {card}\nmoves: draw")
    if card in wild:
        assert game.legal_moves == ["place 1", "place 2", "stop"]
    else:
        assert story(game.play("discard"))[-1] == f"Ana discard {card} stop_card"


def test_when_wilds_stay_a_duplicate_is_still_a_duplicate():
    game = Game.from_text("wilds move: no\nplayer Ana: A J ?\ndraw pile: A 2")
    assert story(game.play("draw").play("discard").play("draw").play("discard"))[1::2] == [
        "Ana discard A duplicate",
        "Ana discard 2 wild_stays",
    ]


LAST_CHANCE = """
    last chance: yes
    player Ana: (K) 2
    player Ben: A (QS)
    player Cy: ? ?
    draw pile: 2 K A
    discard pile: K
    turn: Ben
    moves: draw, place 2
"""


def test_a_last_chance_is_one_turn_for_every_other_player():
    game = Game.from_text(LAST_CHANCE + "moves: draw, discard, take, discard")
    assert story(game)[2:] == [
        "Ben round_won",
        "Cy draw K",
        "Cy discard K stop_card",
        "Ana take K",
        "Ana discard K stop_card",
    ]
    assert story(game.play("next round"))[-1] == "Cy deal [2, 1, 2]"


def test_a_second_winner_gives_nobody_a_further_chance():
    game = Game.from_text(LAST_CHANCE + "moves: draw, discard, draw, place 1")
    assert story(game.play("next round"))[-2:] == ["Ana round_won", "Cy deal [1, 1, 2]"]


def test_a_winners_last_card_goes_under_the_draw_pile():
    won = position(Game.from_text(LAST_CHANCE))
    assert str(won.draw_pile[-1]) == "QS"
    assert ranks(won.discard_pile) == "K"


def test_stopping_during_the_last_chances_counts_the_win():
    assert story(Game.from_text(LAST_CHANCE + "moves: stop"))[-1] == "stopped [1]"


def test_a_won_round_is_never_stuck():
    game = Game.from_text("""
        last chance: yes
        cards: A 2 K
        decks: 1
        player Ana: A (K)
        player Ben: (A) 2
        player Cy: (A) 2
        missing: A 2
        draw pile: 2 K K
        moves: draw, place 2, draw, discard, draw, discard
    """)
    assert "stuck" not in story(game)
    assert game.legal_moves == ["next round", "stop"]


def test_winning_the_game_leaves_no_last_chance():
    game = Game.from_text("last chance: yes\nplayer Ana: ?\nplayer Ben: ?\ndraw pile: A")
    assert game.play("draw").play("place 1").legal_moves == []


def test_the_game_can_be_won_in_a_last_chance():
    game = Game.from_text("""
        last chance: yes
        player Ana: A (K)
        player Ben: (K)
        player Cy: ? ?
        draw pile: 2 A
        moves: draw, place 2, draw, place 1
    """)
    assert story(game)[-1] == "Ben game_won"
    assert game.legal_moves == []


def test_a_player_alone_has_no_last_chance():
    game = Game.from_text("last chance: yes\nplayer Ana: A ?\ndraw pile: 2\nmoves: draw, place 2")
    assert game.legal_moves == ["next round", "stop"]


def test_next_starter_winner_gives_the_start_to_the_first_winner():
    moves = "moves: draw, discard, draw, place 1, next round"
    game = Game.from_text(f"next starter: winner\n{LAST_CHANCE}{moves}")
    assert story(game)[-1] == "Ben deal [1, 1, 2]"


def test_next_starter_winner_passes_left_after_a_stuck_round():
    game = Game.from_text("""
        next starter: winner
        missing: J J J J A A
        player Ana: (A) 2
        player Ben: (A) 2
        moves: next round
    """)
    assert story(game)[:2] == ["stuck", "Ben deal [2, 2]"]


@pytest.mark.parametrize(
    ("numbers", "first", "last"),
    [("0 to 9", 0, 9), ("11 to 20", 11, 20), ("100 to 1000 by 100", 100, 1000)],
)
def test_numbers_changes_what_is_shown_and_nothing_in_play(numbers, first, last):
    game = Game.from_text(f"players: Ana, Ben\nnumbers: {numbers}").play_round()
    shown = position(game).rules.numbers
    assert (shown.of(1), shown.of(10)) == (first, last)
    assert story(game) == story(Game.from_text("players: Ana, Ben").play_round())
