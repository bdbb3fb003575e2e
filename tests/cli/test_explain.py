"""`trash-lessons explain`."""

import io
import json
import sys

import pytest

from trash_lessons import Game, explain
from trash_lessons.cli import main
from trash_lessons.words import explain_pick_up

TABLE = "player 小明: ? ? (K) ?\nplayer Ben: ? ?\ndraw pile: 3\ndiscard pile: Q\n"


@pytest.fixture
def file(tmp_path):
    def saved(text):
        path = tmp_path / "game.trash"
        path.write_text(text, encoding="utf-8")
        return str(path)

    return saved


def test_it_prints_each_step_and_the_pick_up_after_a_placing(file, capsys):
    text = TABLE + "moves: draw, place 3"
    assert main(["explain", file(text), "--language", "en"]) == 0
    steps = Game.from_text(text).steps
    told = [*map(explain, steps), explain_pick_up(steps[-1])]
    assert capsys.readouterr().out == "".join(f"{explanation}\n" for explanation in told)


def test_it_explains_in_spanish(file, capsys):
    assert main(["explain", file(TABLE), "--language", "es"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Ronda 1. Empieza 小明. Llena todos los lugares para ganar la ronda.",
        "小明 saca un 3. En la basura hay una Reina, pero no le sirve.",
        "El 3 va en el lugar 3. Cuenta: uno, dos, tres.",
        "Mira lo que había debajo: ¡un Rey!",
        "小明 no puede usar el Rey. ¡A la basura! El Rey es una carta de alto. No tiene lugar.",
    ]


def test_a_file_with_no_moves_gets_one_automatic_turn(file, capsys):
    assert main(["explain", file(TABLE), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == [
        {"kind": "deal", "player": 0, "sizes": [4, 2]},
        {"kind": "draw", "player": 0, "card": "3C"},
        {"kind": "place", "player": 0, "card": "3C", "spot": 3, "picked_up": "KC"},
        {"kind": "discard", "player": 0, "card": "KC", "reason": "stop_card"},
    ]


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_that_lacks_a_names_letters_shows_their_escapes(file, monkeypatch, encoding):
    console = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    monkeypatch.setattr(sys, "stdout", console)
    assert main(["explain", file(TABLE)]) == 0
    assert rb"\u5c0f\u660e" in console.buffer.getvalue()


def assert_refused(arguments, cause, capsys):
    assert main(["explain", *arguments]) == 2
    out, err = capsys.readouterr()
    assert out == ""
    assert cause in err
    assert len(err.splitlines()) == 1


def test_a_bad_file_gives_one_message_with_its_line(file, capsys):
    assert_refused([file(TABLE + "moves: draw, discard")], "Line 5", capsys)


def test_a_file_that_cannot_be_opened_is_named(tmp_path, capsys):
    assert_refused([str(tmp_path / "absent.trash")], "absent.trash", capsys)
    assert_refused([str(tmp_path)], "Cannot read", capsys)


def test_an_unknown_language_is_refused(file, capsys):
    assert_refused([file(TABLE), "--language", "xx"], "xx", capsys)
