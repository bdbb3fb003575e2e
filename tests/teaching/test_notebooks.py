"""What a lesson's notebook shows of itself, and how a new one is found."""

import json
import shutil
from base64 import b64decode

import pytest

from tests.browser.notebooks import write_notebook
from tests.forms.tab import Tab
from tests.release.test_first_release import run_cell
from tests.support.commands import REPOSITORY
from trash_lessons import Game, Table, teaching
from trash_lessons.art.tabletop import tabletop
from trash_lessons.course import beats
from trash_lessons.course.notebooks import GUIDE, cells_of, course, lessons_folder, notebooks
from trash_lessons.export.page import page_of
from trash_lessons.game import history_of
from trash_lessons.teaching import Lesson, Say, Where, lesson_table, teacher_page


def picture(shown):
    return shown._repr_mimebundle_()[0].get("image/svg+xml")


def test_a_new_notebook_is_found_by_the_next_link_and_the_offline_form(tmp_path, monkeypatch):
    folder = shutil.copytree(lessons_folder(), tmp_path / "notebooks")
    cells = "from trash_lessons.teaching import *", "Lesson('Queens', talk=Say('Hi'))"
    (folder / write_notebook(folder, *cells)).rename(folder / "11-queens.ipynb")
    monkeypatch.setattr("trash_lessons.course.notebooks.lessons_folder", lambda: folder)
    monkeypatch.setenv("JPY_SESSION_NAME", str(folder / "10-work-it-out.ipynb"))
    assert lesson_table._links().next == ({"en": "Queens"}, "11-queens.ipynb")

    page = Tab(teacher_page(), stored={"teacher.tool": "offline"})
    page.fill({"What": "Lesson 11: Queens"})
    assert "<title>Queens</title>" in page.saved("Save the offline page")[1]


def test_a_table_is_pictured_as_it_opens():
    dealt = Game.new(["Ana", "Ben"], deal=7)
    played = dealt.play_turn()
    assert picture(Table(played)) == tabletop(history_of(dealt).position)
    assert picture(Table(played, mode="play")) == tabletop(history_of(played).position)


def test_a_lessons_picture_has_its_first_words_as_text_and_no_hidden_card():
    def lesson(hidden):
        return Lesson(warm_up=Say("<b>Look", table=f"A ({hidden}) ?"))

    assert "&lt;b&gt;Look" in picture(lesson("5"))
    assert picture(lesson("5")) == picture(lesson("K"))
    assert "Where does this 2 go?" in picture(Where("A ? ?", hand="2"))


def test_no_picture_is_drawn_for_a_page_with_its_code_hidden(monkeypatch):
    monkeypatch.setenv("VOILA_REQUEST_URL", "http://127.0.0.1/voila/render/a.ipynb")
    assert picture(Lesson("Mine")) is None


@pytest.mark.parametrize("name", [*course(), GUIDE])
def test_a_saved_lesson_has_a_small_picture_of_its_table(name):
    cells = json.loads(notebooks()[name].read_bytes())["cells"]
    ((output,),) = (cell["outputs"] for cell in cells if cell["id"] == "lesson")
    assert output["data"].keys() == {"text/plain", "image/png"}
    assert 2_000 < len(b64decode(output["data"]["image/png"])) < 20_000


@pytest.mark.parametrize("guide", [notebooks()[GUIDE], REPOSITORY / "tests/release/guide.json"])
def test_a_guide_runs_twice_and_is_no_lesson_until_it_is_changed(guide, tmp_path):
    names = {}
    for cell in cells_of(guide) * 2:
        if cell["cell_type"] == "code":
            run_cell(cell["source"], names)

    copy = tmp_path / f"{GUIDE}.ipynb"
    cells = [*cells_of(guide), {"cell_type": "code", "source": ""}]
    for title, is_hers in ("My first lesson", False), ("Room 4", True):
        copy.write_text(
            json.dumps({"cells": cells, "metadata": {}}).replace("My first lesson", title)
        )
        kinds = [part.kind for part in page_of(copy, json.loads(copy.read_text())).parts]
        assert (copy in course(tmp_path).values(), "notes" in kinds) == (is_hers, is_hers)


def test_the_guide_uses_every_beat():
    guide = notebooks()[GUIDE].read_text(encoding="utf-8")
    kinds = [name for name in teaching.__all__ if hasattr(beats, name)]
    assert len(kinds) >= 8
    assert [kind for kind in kinds if f"{kind}(" not in guide] == []
