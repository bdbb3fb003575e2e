"""The text that a game writes."""

from trash_lessons import Game
from trash_lessons.game import history_of
from trash_lessons.notation import write_header, write_round

EVERY_KEY = """\
format: 1
title: Everything: at once
rules: party
cards: A to 7, J, K
decks: 2
missing: 7H KS
wild: J K
wilds move: no
last chance: yes
next starter: winner
numbers: 10 to 100 by 10
deal: 7
player Ana: AC 2C 3C KH 5C / (7D)
player Ben: ? ?
draw pile: 6S 5H
discard pile: empty
turn: Ana
moves: draw, place 6
moves: draw, discard
moves: next round
moves: draw
"""


def test_a_text_in_the_written_form_is_written_back_unchanged_one_turn_a_line():
    assert Game.from_text(EVERY_KEY).to_text() == EVERY_KEY


def test_a_house_rule_at_its_default_gets_no_line():
    game = Game.from_text("players: Ana, Ben, Cy\ndecks: 2\nwild: J\ncards: A to 5\nspots: 5")
    assert game.to_text() == (
        "format: 1\nrules: classroom\ncards: A to 5\ndeal: 1\nplayers: Ana, Ben, Cy\n"
    )


def test_ten_spots_are_written_where_they_are_not_the_default():
    game = Game.from_text("players: Ana\ncards: A to 9, J\nspots: 10")
    assert "spots: 10\n" in game.to_text()


def test_the_header_and_each_round_can_be_written_apart():
    history = history_of(Game.from_text(EVERY_KEY))
    assert write_header(history.setup) == EVERY_KEY[: EVERY_KEY.index("moves:")]
    assert [write_round(round) for round in history.rounds] == [
        "moves: draw, place 6\nmoves: draw, discard\n",
        "moves: next round\nmoves: draw\n",
    ]
