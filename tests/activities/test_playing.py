import json
import re
from random import Random

import pytest

from tests.activities.requests import (
    choose,
    frames,
    moves,
    play,
    saved,
    scene,
    send,
    tap_right,
    whats,
)
from tests.support.random_games import random_deals
from trash_lessons import Game, Rules, Table
from trash_lessons.game import history_of

# Ana draws a King. Ben then draws a 2, finds a Queen under it, and the turn is Ana's again.
QUIET = "player Ana: ? ? ?\nplayer Ben: ? (Q) ?\ndraw pile: K 2\ndiscard pile: 9"
BEN_WINS_THE_ROUND = "player Ana: ? ? ?\nplayer Ben: A ?\ndraw pile: K 2\ndiscard pile: 9"
BEN_WINS_THE_GAME = "player Ana: ? ? ?\nplayer Ben: ?\ndraw pile: K A\ndiscard pile: 9"


def against_ben(text, *made):
    table = Table(Game.from_text(text), mode="play", computer=["Ben"])
    play(table, *made)
    return table


def kinds(table):
    return [frame["kind"] for frame in frames(table)]


def choices(table):
    return [choice["label"] for choice in scene(table)["ending"]["choices"]]


def test_the_child_makes_every_move_and_the_computer_plays_until_it_is_the_childs_turn():
    table = against_ben(QUIET, "draw")
    assert (moves(table), kinds(table)) == (["draw"], ["draw", "ask"])
    play(table, "discard")
    assert moves(table) == ["draw, discard", "draw, place 2, discard"]
    assert kinds(table) == ["discard", "draw", "place", "pick_up", "discard", "choose"]
    assert whats(table)[:2] == ["You cannot use the King. Trash it!", "Ben draws a 2."]


def test_a_computer_that_starts_plays_after_the_deal_is_shown():
    table = against_ben(QUIET + "\nturn: Ben")
    assert kinds(table) == ["deal", "draw", "discard", "choose"]
    assert not scene(table)["can_undo"]


def test_children_who_share_a_screen_are_called_by_name():
    table = Table(Game.from_text(QUIET), mode="play")
    play(table, "draw", "discard")
    assert whats(table)[-1] == "Ben, draw a card or take the King."


def test_a_double_tap_makes_one_move():
    table = against_ben(QUIET)
    first = scene(table)["id"]
    for move in "draw", "discard":
        send(table, scene=first, do="move", move=move)
    assert moves(table) == ["draw"]


@pytest.mark.parametrize(
    "request_",
    [
        {"do": "move", "move": "place 1"},
        {"do": "move", "move": "dance"},
        {"do": "move", "move": 3},
        {"do": "stop", "plays": True},
        {"do": "stop", "plays": 0},
        {"do": "stop", "plays": 3},
        {"do": "step", "plays": True},
        {"do": "step", "plays": 1.0},
        {"do": "choose", "choice": "again"},
        {"do": "choose", "choice": "next_child"},
        {"do": "choose", "choice": "5"},
        {"do": "chapter", "chapter": 0, "at": "start"},
        {"do": "language", "language": "xx"},
    ],
    ids=json.dumps,
)
def test_an_illegal_or_malformed_request_changes_nothing(request_):
    table = against_ben(QUIET, "draw")
    before = table.get_state()
    send(table, **request_)
    assert table.get_state() == before


def test_undo_takes_back_the_childs_move_with_the_computers_answer():
    table = against_ben(QUIET, "draw", "discard")
    send(table, do="undo")
    assert (moves(table), kinds(table)) == (["draw"], ["ask"])
    send(table, do="undo")
    assert (moves(table), scene(table)["can_undo"]) == ([], False)


def test_undo_goes_back_into_the_round_before():
    table = against_ben(BEN_WINS_THE_ROUND, "draw", "discard")
    won = table.game
    choose(table, "Next round")
    assert whats(table)[0] == "Round 2. Ben goes first."
    send(table, do="undo")
    assert (table.game, whats(table)[-2]) == (won, "Ben wins the round!")
    assert "next round" not in saved(table)
    send(table, do="undo")
    assert moves(table) == ["draw"]


def test_the_computers_win_of_the_game_is_shown_and_shown_again_on_opening():
    table = against_ben(BEN_WINS_THE_GAME, "draw", "discard")
    for shown in table, against_ben(table.game.to_text()):
        assert (whats(shown)[-2], choices(shown)) == ("Ben wins the game!", ["Finish", "Again"])
        assert not scene(shown)["can_stop"]


def test_again_deals_anew_to_the_same_players(monkeypatch):
    monkeypatch.setattr("trash_lessons.activities.playing.random_deal", lambda: 99)
    table = against_ben("players: Ana, Ben\nspots: 3", "stop")
    choose(table, "Again")
    assert table.game == Game.new(["Ana", "Ben"], rules=Rules(spots=3), deal=99)
    assert scene(table)["computer"] == [1]


def test_stopping_between_rounds_counts_the_round_just_won():
    table = against_ben(BEN_WINS_THE_ROUND, "draw", "discard")
    choose(table, "Stop here")
    assert whats(table) == ["The game stops here. Ben is ahead!"]
    send(table, do="undo")
    assert choices(table) == ["Finish", "Next round", "Stop here"]


def test_stop_counts_only_what_the_view_has_shown_and_undo_lets_the_computer_go_on():
    table = against_ben(BEN_WINS_THE_GAME, "draw", "discard")
    send(table, do="stop", plays=frames(table)[1]["plays"])
    assert (moves(table), kinds(table)) == (["draw, discard", "draw, stop"], ["stopped"])
    send(table, do="undo")
    assert whats(table)[-2] == "Ben wins the game!"


def test_stepping_opens_at_what_the_view_has_shown_and_keeps_the_later_moves():
    table = against_ben(QUIET, "draw", "discard")
    played = table.game
    send(table, do="step", plays=frames(table)[1]["plays"])
    assert whats(table)[scene(table)["opens_at"]] == "Ben draws a 2."
    assert (scene(table)["kind"] == "playing", table.game) == (False, played)


def test_play_goes_on_from_every_frame_of_step_through():
    game = Game.new(["Ana", "Ben"], rules=Rules("party", spots=2, last_chance=True), deal=4)
    table, whole = Table(game), history_of(game.play_game())
    for chapter in range(len(whole.rounds)):
        send(table, do="chapter", chapter=chapter, at="start")
        for frame in frames(table):
            send(table, do="play", plays=frame["plays"])
            assert history_of(table.game) == whole.until(chapter + 1, frame["plays"])
            assert frames(table)[-1]["question"] or scene(table)["ending"]
            send(table, do="step", plays=frame["plays"])
            assert frames(table)[scene(table)["opens_at"]]["plays"] == frame["plays"]


def test_when_every_player_is_the_computer_it_plays_a_round_at_a_time():
    game = Game.new(["Ana", "Ben"], rules=Rules(spots=3), deal=1)
    table = Table(game, mode="play", computer=["ana", "BEN"])
    assert (table.game, scene(table)["can_undo"]) == (game.play_round(), False)
    choose(table, "Next round")
    assert table.game == game.play_round().play_round()


def test_a_new_game_keeps_the_computer_by_name():
    table = against_ben(QUIET)
    table.game = Game.new(["Cy", "Di", "Ben"], deal=1)
    assert scene(table)["computer"] == [2]


def test_a_change_of_language_keeps_each_views_place():
    table = against_ben(QUIET, "draw", "discard")
    before = kinds(table)
    send(table, do="language", language="en")
    assert (kinds(table), scene(table)["opens_at"]) == (before, None)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"mode": "watch"}, ValueError, "no mode 'watch'"),
        ({"computer": "Ben"}, TypeError, 'such as ["Ben"]'),
        ({"computer": ["Cy"]}, ValueError, "The players are Ana, Ben."),
        ({"computer": [1]}, ValueError, "The players are Ana, Ben."),
        ({"key": ""}, TypeError, "A key is some text"),
    ],
)
def test_bad_options_say_what_would_be_right(options, error, message):
    with pytest.raises(error, match=re.escape(message)):
        Table(Game.from_text(QUIET), **options)


def test_a_whole_game_is_played_by_right_taps_alone():
    game = Game.new(["Ana", "Ben"], rules=Rules(cards="A to 5, J, K"), deal=7)
    table, chance = Table(game, mode="play", computer=["Ben"]), Random(1)
    for _ in range(1000):
        if not scene(table)["ending"]:
            tap_right(table, chance)
        elif "Next round" in choices(table):
            choose(table, "Next round")
        else:
            break
    assert "game_won" in [frame["kind"] for frame in frames(table)[-2:]]
    assert history_of(table.game).position.round >= 5


def test_in_random_play_the_table_always_waits_for_a_person_and_its_text_is_the_game():
    chance = Random(2)
    for game in random_deals(25, seed=3):
        players = history_of(game).setup.players
        computer = chance.sample(players, chance.randrange(len(players)))
        table = Table(game, mode="play", computer=computer)
        for _ in range(40):
            playing, last = scene(table), frames(table)[-1]
            assert bool(last["question"]) != bool(playing["ending"])
            assert playing["ending"] or last["turn"] not in playing["computer"]
            assert re.sub(r"# computer: .*\n", "", saved(table)) == table.game.to_text()
            if (luck := chance.random()) < 0.1:
                send(table, do="undo")
            elif luck < 0.13:
                send(table, do="stop", plays=chance.choice(frames(table))["plays"])
            elif not playing["ending"]:
                tap_right(table, chance)
            elif "Next round" in choices(table):
                choose(table, "Next round")
