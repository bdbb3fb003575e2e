"""The rules of a round. test_worked_tables.py holds more of them, step by step."""

import pytest

from tests.engine.tables import position, ranks, story
from trash_lessons import Game
from trash_lessons.engine.moves import Refusal
from trash_lessons.engine.turn import play
from trash_lessons.notation import read_move


def test_a_draw_and_a_take_each_get_the_top_of_their_pile():
    game = Game.from_text("player Ana: ? ? ? ? ?\ndraw pile: 2 3\ndiscard pile: 4 5")
    assert story(game.play("draw")) == ["Ana draw 2"]
    assert story(game.play("take")) == ["Ana take 4"]
    assert ranks(position(game.play("take")).discard_pile) == "5"


def test_suits_never_matter():
    game = Game.from_text("player Ana: AH ? ?\ndraw pile: AS\nmoves: draw, discard")
    assert story(game)[-1] == "Ana discard A duplicate"


@pytest.mark.parametrize(
    ("card", "reason"),
    [("Q", "stop_card"), ("K", "stop_card"), ("4", "no_spot"), ("A", "duplicate")],
)
def test_an_unusable_card_is_discarded_face_up_with_its_reason(card, reason):
    game = Game.from_text(f"player Ana: A ? ?\ndraw pile: {card}\nmoves: draw")
    assert game.legal_moves == ["discard", "stop"]
    assert story(game.play("discard"))[-1] == f"Ana discard {card} {reason}"
    assert position(game.play("discard")).top_discard.rank.symbol == card


def test_the_turn_passes_left_and_comes_round_again():
    game = Game.from_text("""
        player Ana: ? ?
        player Ben: ? ?
        player Cy: ? ?
        discard pile: K
        turn: Ben
        moves: take, discard, take, discard, take, discard, take
    """)
    assert story(game)[::2] == ["Ben take K", "Cy take K", "Ana take K", "Ben take K"]


def test_a_player_alone_has_every_turn():
    game = Game.from_text("player Ana: ? ?\ndraw pile: K Q\nmoves: draw, discard, draw")
    assert story(game)[-1] == "Ana draw Q"


def test_a_freed_jack_goes_on_with_the_chain_and_can_be_freed_again():
    game = Game.from_text("""
        player Ana: J (2) (K) ?
        draw pile: A
        moves: draw, place 1, place 2, place 2, place 3, discard
    """)
    assert story(game)[1:] == [
        "Ana swap_wild A in 1 for J",
        "Ana place_wild J in 2 for 2",
        "Ana swap_wild 2 in 2 for J",
        "Ana place_wild J in 3 for K",
        "Ana discard K stop_card",
    ]


def test_a_face_down_jack_is_picked_up_like_any_card():
    game = Game.from_text("player Ana: (J) ? ?\ndraw pile: A\nmoves: draw, place 1")
    assert story(game)[-1] == "Ana place A in 1 for J"


@pytest.mark.parametrize("beneath", ["A", "J", "K"])
def test_the_card_under_the_last_spot_has_no_effect(beneath):
    game = Game.from_text(f"player Ana: J ({beneath})\ndraw pile: 2\nmoves: draw, place 2")
    assert story(game)[-1] == "Ana round_won"
    assert game.legal_moves == ["next round", "stop"]


def test_a_reshuffle_leaves_the_top_discard_and_mixes_the_rest():
    game = Game.from_text("player Ana: ? ?\ndraw pile: empty\ndiscard pile: K Q")
    reshuffle = game.play("draw").steps[1]
    top, *buried = reshuffle.before.discard_pile
    assert reshuffle.after.discard_pile == (top,)
    assert sorted(reshuffle.after.draw_pile) == sorted(buried)
    assert list(reshuffle.after.draw_pile) != buried


def test_a_take_needs_no_reshuffle():
    game = Game.from_text("player Ana: ? ?\ndraw pile: empty\ndiscard pile: K\nmoves: take")
    assert story(game) == ["Ana take K"]


def test_a_round_sticks_when_the_last_usable_card_leaves_the_piles():
    game = Game.from_text("""
        cards: A 2 K
        missing: A A 2 2 2
        player Ana: (K) (2)
        player Ben: A (K)
        draw pile: A
        moves: draw, place 1, discard
    """)
    assert story(game)[-2:] == ["Ana discard K stop_card", "stuck"]
    assert game.legal_moves == ["next round", "stop"]


@pytest.mark.parametrize("piles", ["draw pile: K K A", "discard pile: K K A"])
def test_a_round_is_not_stuck_while_any_player_could_use_a_buried_card(piles):
    only_ben_needs_an_ace = Game.from_text(f"""
        wild: none
        missing: A A 2
        player Ana: A (2) 3
        player Ben: (2) 2 3
        {piles}
    """)
    assert story(only_ben_needs_an_ace) == []


def test_a_round_is_not_stuck_while_a_card_could_free_a_wild():
    table = "missing: J J J A A A\nplayer Ana: (A) J\n"
    assert story(Game.from_text(table)) == []
    assert story(Game.from_text(table + "wilds move: no")) == ["stuck"]


@pytest.mark.parametrize(
    ("moves", "move", "refusal"),
    [
        ("", "discard", Refusal.HAND_EMPTY),
        ("", "place 2", Refusal.HAND_EMPTY),
        ("", "take", Refusal.NOTHING_TO_TAKE),
        ("", "next round", Refusal.ROUND_NOT_OVER),
        ("draw", "draw", Refusal.HAND_FULL),
        ("draw", "take", Refusal.HAND_FULL),
        ("draw", "discard", Refusal.MUST_PLACE),
        ("draw", "place 3", Refusal.WRONG_SPOT),
        ("draw", "place 4", Refusal.NO_SUCH_SPOT),
        ("draw", "place 0", Refusal.NO_SUCH_SPOT),
        ("draw, place 2", "place 1", Refusal.SPOT_FACE_UP),
        ("draw, place 2", "discard", Refusal.MUST_PLACE),
        ("draw, place 2, place 3", "draw", Refusal.ROUND_OVER),
        ("stop", "stop", Refusal.GAME_OVER),
    ],
)
def test_an_illegal_move_is_refused_with_its_reason(moves, move, refusal):
    game = Game.from_text(f"rules: party\nplayer Ana: A (J) ?\ndraw pile: 2\nmoves: {moves}")
    assert play(position(game), read_move(move)) is refusal


def test_an_unusable_card_cannot_be_placed():
    game = Game.from_text("player Ana: ? ?\ndraw pile: K\nmoves: draw")
    assert play(position(game), read_move("place 1")) is Refusal.UNUSABLE
