"""Texts at and beyond the format's limits."""

import os
from itertools import count
from pathlib import Path

import pytest

from trash_lessons import Game, InvalidGame, Rules
from trash_lessons.game import history_of
from trash_lessons.notation import limits

WASTED_TURNS = "player Ana: ? ?\ndiscard pile: K\n" + "moves: take, discard\n" * 50_000


def padded(size):
    return "players: Ana\n#".ljust(size, "x")


def test_2_mb_is_read_and_one_byte_more_is_refused():
    assert Game.from_text(padded(2_000_000)).legal_moves
    for text in padded(2_000_001), padded(1_999_999) + "é":
        with pytest.raises(InvalidGame, match="2 MB"):
            Game.from_text(text)


def test_100000_moves_are_read():
    assert len(history_of(Game.from_text(WASTED_TURNS)).rounds[0]) == 1 + 100_000


def test_one_move_more_is_refused_before_any_is_played():
    with pytest.raises(InvalidGame, match=r"Line 50003: .*100,000 moves"):
        Game.from_text("moves: discard\n" + WASTED_TURNS)


def test_a_game_too_long_to_load_is_not_saved_over_a_file(tmp_path, monkeypatch):
    path = tmp_path / "game.trash"
    path.write_text("players: Ana")
    monkeypatch.setattr(limits, "MOST_MOVES", 5)
    with pytest.raises(InvalidGame, match="more than 5 moves"):
        Game.new(["Ana"], deal=1).play_round().save(path)
    assert path.read_text() == "players: Ana"


def test_a_deal_number_may_have_100_digits():
    game = Game.new(["Ana"], deal=10**100 - 1)
    assert Game.from_text(game.to_text()) == game


@pytest.mark.parametrize(
    ("start", "filler"),
    [
        *((f"{key}: ", "9") for key in ("deal", "format", "spots", "numbers", "wild", "cards")),
        ("moves: place ", "9"),
        ("", "key "),
        ("player Ben: ", "("),
        ("player Ben: (", "7 "),
        ("player ", "\u0301\u0316"),
        ("turn: a", "\u0301\u0316"),
    ],
    ids=ascii,
)
def test_a_huge_value_gets_a_short_message(start, filler):
    ending = "" if ":" in start else ": ?"
    first = "players: Ana" if start.startswith("spots") else "player Ana: ? ?"
    with pytest.raises(InvalidGame, match="Line 2") as caught:
        Game.from_text(f"{first}\n{start}{filler * 200_000}{ending}")
    assert len(str(caught.value)) < 400


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/zero")
def test_a_file_that_never_ends_is_refused():
    with pytest.raises(InvalidGame, match="2 MB"):
        Game.load(Path("/dev/zero"))


def test_python_values_that_never_end_are_refused():
    with pytest.raises(InvalidGame, match="too many players"):
        Game.new(f"Player {number}" for number in count())
    with pytest.raises(InvalidGame, match="too many cards"):
        Game.new(["Ana"], rules=Rules(cards=range(10**30)))
    with pytest.raises(InvalidGame, match='"missing" cannot be'):
        Game.new(["Ana"], rules=Rules(missing=count()))
