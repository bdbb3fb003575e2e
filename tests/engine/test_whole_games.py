"""The rules that join rounds into a game."""

from itertools import pairwise

import pytest

from tests.engine.tables import all_cards, position, story
from trash_lessons import Game

ENDINGS = ("stuck", "round_won", "game_won", "stopped")


def deals(game):
    return [step for step in game.steps if step.kind == "deal"]


def test_every_card_is_collected_and_shuffled_for_each_round():
    first, second = deals(Game.from_text("players: Ana, Ben").play_round().play("next round"))
    assert all_cards(second.after) == all_cards(first.after)
    assert second.after.layouts[1] != first.after.layouts[1]
    assert not any(spot.face_up for layout in second.after.layouts for spot in layout)


def test_a_spot_once_lost_stays_lost():
    for before, after in pairwise(deals(Game.from_text("players: Ana, Ben, Cy").play_game())):
        [winner] = after.before.winners
        assert [old - new for old, new in zip(before.sizes, after.sizes, strict=True)] == [
            int(player == winner) for player in range(3)
        ]


def test_the_highest_spot_is_the_one_that_goes():
    game = Game.from_text("player Ana: A 2 (K)\ndraw pile: 3\nmoves: draw, place 3").play_game()
    second_round = [step for step in game.steps if step.before.round == 2]
    assert {step.spot for step in second_round if step.spot} == {1, 2}


def test_the_start_passes_left_each_round():
    game = Game.from_text("players: Ana, Ben, Cy\nrules: party\nspots: 4").play_game()
    starters = [deal.player for deal in deals(game)]
    assert len(starters) > 3
    assert all(after == (before + 1) % 3 for before, after in pairwise(starters))


@pytest.mark.parametrize("card", ["A", "J"])
def test_filling_a_layout_of_one_wins_the_game(card):
    game = Game.from_text(f"player Ana: ?\nplayer Ben: ?\ndraw pile: {card}\nmoves: draw, place 1")
    assert story(game)[2:] == ["Ana game_won"]
    assert game.legal_moves == []


@pytest.mark.parametrize("moves", ["stop", "draw, stop", "draw, place 2, stop"])
def test_the_players_may_stop_at_any_time_and_those_with_fewest_spots_lead(moves):
    game = Game.from_text(f"""
        player Ana: A ? ? ?
        player Ben: ? ? ?
        player Cy: A 2 ?
        draw pile: 2
        moves: {moves}
    """)
    assert story(game)[-1] == "stopped [1, 2]"
    assert game.legal_moves == []


def endings(text):
    return [step.kind for step in Game.from_text(text).play_game().steps if step.kind in ENDINGS]


def test_ten_stuck_rounds_in_a_row_stop_the_game_and_nine_do_not():
    # Three deals in four bury the only Ace in a layout, where nobody can reach it.
    one_ace = "players: A, B, C, D, E, F\ndecks: 1\ncards: A Q K\nmissing: A A A Q\n"
    assert endings(one_ace + "deal: 16") == ["stuck"] * 10 + ["stopped"]
    assert endings(one_ace + "deal: 100") == ["stuck"] * 9 + ["game_won"]


def test_a_won_round_starts_the_count_of_stuck_rounds_again():
    ends = endings("players: Ana\ncards: A to 7\nspots: 6\ndeal: 22\nmissing:" + " A 2 3 4 5 6" * 3)
    assert (ends.count("stuck"), ends[-1]) == (11, "game_won")


def test_a_stuck_round_changes_no_size():
    game = Game.from_text("missing: J J J J A A\nplayer Ana: (A) 2 3\nplayer Ben: (A) 2")
    assert position(game).winners == ()
    assert story(game.play("next round"))[:2] == ["stuck", "Ben deal [3, 2]"]
