"""Opening and saving files."""

# ruff: noqa: RUF001 (the curly quotes and wide colons are meant)

import codecs
import errno
import os
import stat
import subprocess
import sys
from itertools import permutations
from random import Random

import pytest

from trash_lessons import Game, InvalidGame
from trash_lessons.notation import decode, file_stem

TEXT = "Zoë\N{RIGHT SINGLE QUOTATION MARK}s game\r\nplayers: Zoë, José\r\n"

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


@pytest.fixture
def game():
    return Game.from_text(TEXT).play_turn()


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.trash"
    path.write_bytes(b"players: Old")
    return path


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-16-le", "utf-16-be", "cp1252")),
        *(
            ("\ufeff" + TEXT).encode(name)
            for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")
        ),
    ],
    ids=range(9),
)
def test_a_file_is_read_however_an_editor_encoded_it(data, path):
    path.write_bytes(data)
    assert decode(data) == TEXT
    assert Game.load(path) == Game.from_text(TEXT)


@pytest.mark.parametrize(
    "data",
    [
        b"PK\x03\x04\x14\x00\x00\x00\x08\x00",
        b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
        TEXT.encode("utf-16")[:-1],
        codecs.BOM_UTF8 + b"players: Zo\xeb",
        b"players: \x81",
        b"players: Ana\x00\n",
        b"\xff\xd8\xff\xe0\x00\x10JFIF\x00",
    ],
    ids=range(7),
)
def test_what_is_not_plain_text_is_refused(data):
    with pytest.raises(
        InvalidGame, match=r"^This is not a saved Trash game.*not plain text.*UTF-8"
    ):
        decode(data)


@pytest.mark.parametrize(
    "data",
    [
        b"{\\rtf1\\ansi players: Ana}",
        b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n1 0 obj\n<< /Type /Catalog >>\nendobj",
        b'\n<!DOCTYPE html>\n<html lang="en">',
        b'{\n "cells": []\n}',
    ],
    ids=["rich text", "PDF", "web page", "notebook"],
)
def test_another_kind_of_document_is_refused_as_one(data):
    with pytest.raises(
        InvalidGame, match=r"^This is not a saved Trash game, but another kind of document.*UTF-8"
    ):
        decode(data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    ("text", "lacks"),
    [
        ("", "There are no players"),
        ("Buy milk", "There are no players"),
        ("Querida familia,\n¿cómo están?\n", "Line 2: .* has no colon"),
        ("First,Last\r\nJosé,Núñez\r\n", "Line 2: .* has no colon"),
    ],
    ids=["empty", "a note", "a letter", "a spreadsheet"],
)
def test_a_text_that_is_no_game_is_told_what_it_lacks(text, lacks, encoding, path):
    path.write_bytes(text.encode(encoding))
    with pytest.raises(InvalidGame, match=f"^{lacks}"):
        Game.load(path)


WESTERN_OPENINGS = [
    "", "format: 1", "# “Jacks”", "# Ja’Nae’s game", "Álex y Ana", "Day 1 – Jacks", "title: DÍA 1",
    "¿Dónde va?", "¡¡Jotas!!", "# ———", "½ class • 3°", "# coding: latin-1", "Éva y Élodie",
    "C++ +A-B ~{x~}", "«Niños»…",
]  # fmt: skip
WESTERN_NAMES = [
    "Ana", "Ben", "José", "Zoë", "Ñ", "Éé", "Éva", "Ja’Nae", "Søren", "François", "JOÃO", "Šárka",
]  # fmt: skip
OTHER_OPENINGS = ["# ♥♦♣♠", "★★★ Trash ★★★", "第一课", "الدرس ١", "Bài 1", "# 🎉🎉"]
OTHER_NAMES = ["שרה", "Иван", "小明", "अनु", "علی\u200cرضي", "👩\u200d🏫", "Nguyễn", "Đức", "민준"]
WESTERN_BODIES = ["players: {}, {}", "player {}: ? ? 3\nplayer {}: ? (K)"]
OTHER_BODIES = ["players：{}，{}", "player {}: ? ? 3♥\nplayer {}: ? ?"]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_first_line_and_names_are_read_as_they_were_typed(encoding):
    random, is_unicode = Random(encoding), encoding != "cp1252"
    for _ in range(1000):
        opening = random.choice(WESTERN_OPENINGS + OTHER_OPENINGS * is_unicode)
        names = random.sample(WESTERN_NAMES + OTHER_NAMES * is_unicode, 2)
        body = random.choice(WESTERN_BODIES + OTHER_BODIES * is_unicode).format(*names)
        text = f"{opening}\n{body}".lstrip() + random.choice(["", "\n"])
        text = text.replace("\n", random.choice(["\n", "\r\n"]))
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_no_name_or_suit_makes_unicode_look_like_something_else(encoding):
    names = ["Ana", "José", "Ñ", "Éé", "שרה", "Иван", "小明", "अनु", "علی\u200cرضي", "👩\u200d🏫"]
    for one, other in permutations(names, 2):
        for text in (
            Game.new([one, other], deal=7).play_turn().to_text(),
            f"deal: 7\nplayer {one}: ? ? ? 4♥\nplayer {other}: ? (K) ?\n",
            f"format: 1\ntitle: {one} & {other}!\nplayers: {one}",
        ):
            assert decode(text.encode(encoding)) == text


def test_the_decoding_library_is_loaded_only_when_a_file_is_read():
    program = (
        "import sys, trash_lessons.course.examples as examples; examples.example('no_spot'); "
        "sys.exit('charset_normalizer' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_saved_game_is_utf_8_and_loads_as_itself(game, path):
    game.save(str(path))
    assert path.read_bytes() == game.to_text().encode()
    assert Game.load(str(path)) == game
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_save_keeps_the_old_file_and_leaves_no_draft(game, path, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left.*game\.trash"):
        game.save(path)
    assert path.read_text() == "players: Old"
    assert list(path.parent.iterdir()) == [path]


def test_a_missing_folder_is_reported_with_the_callers_path(game, tmp_path):
    with pytest.raises(FileNotFoundError, match=r"game\.trash"):
        game.save(tmp_path / "absent" / "game.trash")


def test_a_read_only_file_is_not_replaced(game, path, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may write to any real file.
    with pytest.raises(PermissionError):
        game.save(path)
    assert path.read_text() == "players: Old"


@posix_only
def test_saving_keeps_a_link_and_the_files_permissions(game, path):
    link = path.with_name("link.trash")
    link.symlink_to(path)
    path.chmod(0o640)
    game.save(link)
    assert link.is_symlink()
    assert Game.load(path) == game
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


@posix_only
def test_saving_to_a_pipe_writes_into_it(game, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        game.save(pipe)
        assert reader.read() == game.to_text().encode()


@pytest.mark.parametrize(
    ("title", "name"),
    [("../../up", "up.html"), ('<a b="c">', "a-b-c.html"), ("x" * 99, "x" * 50 + ".html")],
    ids=["folders", "markup", "long"],
)
def test_any_title_gives_a_plain_file_name(title, name):
    assert f"{file_stem(title)}.html" == name


@pytest.mark.parametrize("word", ["कक्षा", "வகுப்பு", "ห้องเรียน", "শ্রেণী", "صَفّ", "lớp", "教室"])
def test_a_file_name_keeps_the_letters_and_marks_of_any_script(word):
    assert file_stem(f"{word} 2!") == f"{word}-2"


@pytest.mark.parametrize(
    ("title", "stem"),
    [
        ("ZOE\N{COMBINING DIAERESIS}", "zoë"),
        ("ශ්\N{ZERO WIDTH JOINER}රී", "ශ්රී"),
        ("I \N{HEAVY BLACK HEART}\ufe0f Trash", "i-trash"),
        ("a\N{RIGHT-TO-LEFT OVERRIDE}b\0c\ud800d", "a-b-c-d"),
        ("Con", "con-game"),
        ("LPT1.", "lpt1-game"),
        ("Connie", "connie"),
    ],
    ids=ascii,
)
def test_a_file_name_holds_nothing_that_a_system_would_trip_on(title, stem):
    assert file_stem(title) == stem


def test_the_longest_file_name_can_be_saved(game, tmp_path):
    path = tmp_path / f"{file_stem('𠮷' * 1000)}-es (99).trash"
    game.save(path)
    assert Game.load(path) == game
