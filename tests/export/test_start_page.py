"""The start page's parts, made from a folder of notebooks."""

import re
import shutil
from html import unescape

import pytest
from nbformat import write
from nbformat.v4 import new_code_cell, new_notebook

from trash_lessons.course.notebooks import course, lessons_folder, notebooks
from trash_lessons.export.start_page import contents, masthead
from trash_lessons.teaching import start_page


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(lessons_folder(), tmp_path / "lessons")


def add_lesson(path, code):
    write(new_notebook(cells=[new_code_cell(code)]), path)


def links(html):
    """By address: the English title, and how many faces its picture has."""
    found = re.findall(r'<a href="(.*?)"(.*?)lang="en" dir="auto">(.*?)</span>', html, re.DOTALL)
    return {to: (unescape(title), picture.count("<svg")) for to, picture, title in found}


def test_every_other_page_has_a_pictured_link():
    found = links(masthead(lessons_folder()) + contents(lessons_folder()))
    pages = {path.name for name, path in notebooks().items() if name != "start"}
    assert found.keys() == {"#lessons", *pages}
    assert all(faces for _, faces in found.values())


def test_adding_a_lesson_is_adding_one_notebook(folder, monkeypatch):
    add_lesson(folder / "11 Room #4.ipynb", 'Lesson("Queens", picture="Q ?")')
    monkeypatch.chdir(folder)
    _, lessons = start_page()
    listed = list(links(lessons._repr_html_()).items())
    assert listed[len(course())] == ("11%20Room%20%234.ipynb", ("Queens", 2))


def test_a_title_stays_text(folder):
    add_lesson(folder / "mine.ipynb", 'Lesson("<b>{{ 1 }}</b>")')
    assert links(contents(folder))["mine.ipynb"][0] == "<b>{{ 1 }}</b>"
    assert "<b>" not in contents(folder)


def test_a_page_that_is_missing_broken_or_has_no_address_is_left_out(folder):
    (folder / "teacher.ipynb").unlink()
    (folder / "01-lets-play.ipynb").write_text("{")

    def address(path):
        return f"{path.stem}.html" if path.stem.startswith(("01", "02", "play", "teach")) else None

    found = links(masthead(folder, address) + contents(folder, address))
    assert list(found) == ["#lessons", "play.html", "02-find-the-spot.html"]
    assert "JupyterLab" not in contents(folder, address)
