"""Players' names: any that is accepted survives a save."""

import sys
import unicodedata

import pytest

from tests.engine.tables import position
from trash_lessons import Game, InvalidGame


def assert_survives(game):
    assert Game.from_text(game.to_text().encode().decode()) == game


@pytest.mark.parametrize(
    "name",
    [
        *("#1", "Ana # Ben", "O'Neil", '"Q"', "(7)", "?", "a/b", "{player}", "<b>", "7", "x" * 40),
        *("empty", "player", "moves", "s", "小明", "محمد", "अनु", "👩\u200d🏫", "علی\u200cرضي"),
    ],
)
def test_a_name_is_kept_as_given_on_a_fresh_deal_and_a_typed_table(name):
    typed = Game.from_text(f"player Ben: ? ?\nplayer {name}: ? ?\nturn: {name}")
    for game in Game.new(["Ben", name]), typed:
        assert position(game).setup.players == ("Ben", name)
        assert_survives(game)


def test_odd_spaces_in_a_name_become_one_plain_space():
    assert position(Game.new(["\ufeff Mary\xa0\tAnn "])).setup.players == ("Mary Ann",)


def test_every_space_control_code_and_mark_of_format_is_refused_or_survives():
    odd = {"Cc", "Cf", "Zs", "Zl", "Zp"}
    characters = [c for c in map(chr, range(sys.maxunicode + 1)) if unicodedata.category(c) in odd]
    accepted = 0
    for character in characters:
        try:
            game = Game.new([f"{character}A{character}a{character}"], deal=1)
        except InvalidGame:
            continue
        assert_survives(game)
        accepted += 1
    assert 0 < accepted < len(characters)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        *(([f"A{end}B"], "line break") for end in "\n\r\v\f\x1c\x1d\x1e\x85\u2028\u2029"),
        *(([f"A{mark}B"], "no comma, colon or semicolon") for mark in ",:;\N{FULLWIDTH COMMA}"),
        *(([blank], "empty") for blank in ("", "  ", "\u200b", "\u200d")),
        (["A\ud83d"], r"U\+D83D"),
        (["A\0"], r"U\+0000"),
        (["x" * 41], "40 characters"),
        (["Ana", "ANA "], "Two players"),
        (["Zoë", "ZOE\N{COMBINING DIAERESIS}"], "Two players"),
        (["Strauß", "STRAUSS"], "Two players"),
        ("Ana", r'the text "Ana".*\["Ana"\]'),
        (b"Ana", "bytes"),
        pytest.param({"Ana", "Ben"}, "in order", id="a set"),
        (2, "List their names"),
        (["Ana", None], "name cannot be None"),
        ([], "no players"),
        (list("ABCDEFG"), "1 to 6"),
    ],
    ids=ascii,
)
def test_bad_players_are_refused_with_the_cause(players, cause):
    with pytest.raises(InvalidGame, match=cause) as caught:
        Game.new(players)
    assert caught.value.line is None
