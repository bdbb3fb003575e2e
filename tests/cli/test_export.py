import gzip
import json
import re
from base64 import b64decode
from html import unescape

import pytest

from tests.activities.requests import frames, scene
from trash_lessons import Game, Table
from trash_lessons.cli import main


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def recording(path):
    packed = re.search(r'data-recording="(.*?)"', path.read_text("utf-8"))[1]
    apart = json.loads(unescape(packed)).items()
    read = {code: json.loads(gzip.decompress(b64decode(one))) for code, one in apart}
    return {
        "language": re.search(r'<html lang="(\w+)"', path.read_text("utf-8"))[1],
        "configs": {code: one["config"] for code, one in read.items()},
        "scenes": {code: one["scenes"] for code, one in read.items()},
        "earlier": read["en"]["earlier"],
    }


@pytest.mark.parametrize("moves", ["", "moves: draw"])
def test_a_page_holds_what_a_table_shows(tmp_path, moves):
    (tmp_path / "a.trash").write_text(f"players: Ana, Ben\nspots: 3\n{moves}")
    assert main(["export", "a.trash", "-o", "a.html"]) == 0
    scenes, table = recording(tmp_path / "a.html")["scenes"]["en"], Table(Game.load("a.trash"))
    assert (scenes[0]["frames"], len(scenes)) == (frames(table), len(scene(table)["chapters"]))
    assert scenes[-1]["frames"][-1]["kind"] == "game_won"


def test_a_page_that_ends_before_its_game_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr("trash_lessons.export.one_file.MOST_AUTOMATIC_ROUNDS", 1)
    Game.new(["Ana"], deal=1).play_round().play_turn().save("a.trash")
    main(["export", "a.trash", "-o", "a.html"])
    *_, last = recording(tmp_path / "a.html")["scenes"]["en"]
    assert last["chapters"] == ["Round 1", "Round 2", "Round 3"]
    assert last["frames"][-1]["why"] == "This page ends here, before the game does."


def test_a_page_may_be_larger_than_a_trash_file_may(tmp_path, monkeypatch):
    monkeypatch.setattr("trash_lessons.export.one_file.packaged_page", lambda *_: "x" * 2_000_001)
    assert main(["export", "jacks", "-o", "a.html"]) == 0
    assert (tmp_path / "a.html").stat().st_size > 2_000_000


@pytest.mark.parametrize("written", ["jacks", "4", "04", "04-jacks", "04-Jacks"])
def test_a_lesson_goes_by_its_name_or_number(tmp_path, written):
    assert main(["export", written, "-o", "a.html"]) == 0
    assert recording(tmp_path / "a.html")["configs"]["en"]["title"] == "Jacks are wild"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play -o a.html", "Those are: lets-play"),
        ("notebooks/04-jacks.ipynb -o a.html", "Cannot read notebooks/04-jacks.ipynb"),
        ("gone.trash -o a.html", "Cannot read 'gone.trash'"),
        ("bad.trash -o a.html", "Line 1"),
        ("bad.trash -o bad.trash", "would replace bad.trash"),
        ("jacks -o nowhere/a.html", "No such file or directory"),
        ("jacks", "-o/--output"),
    ],
)
def test_bad_input_gets_one_message_and_nothing_is_lost(tmp_path, capsys, arguments, cause):
    for name in "bad.trash", "a.html":
        (tmp_path / name).write_text("colour: red")
    assert main(["export", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err
    assert {path.read_text() for path in tmp_path.iterdir()} == {"colour: red"}


@pytest.mark.parametrize("name", ["b.trash", "b", "b.ipynb", "link.html"])
def test_a_file_that_is_no_web_page_is_never_replaced(tmp_path, capsys, name):
    (tmp_path / "link.html").symlink_to("b.trash")
    (tmp_path / name).write_text("players: Ana")
    assert main(["export", "jacks", "-o", name]) == 2
    assert f"{name} is not a web page" in capsys.readouterr().err
    assert (tmp_path / name).read_text() == "players: Ana"


@pytest.mark.parametrize(
    ("name", "old"), [("a.HTML", "<p>Hi"), ("page", "<!doctype html>"), ("empty", "")]
)
def test_a_web_page_or_an_empty_file_is_replaced(tmp_path, name, old):
    (tmp_path / name).write_text(old)
    assert main(["export", "jacks", "-o", name]) == 0
    assert recording(tmp_path / name)
