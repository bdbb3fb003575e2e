"""A notebook as a page: its title, its parts in order, and the words that follow the language."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from trash_lessons.course.notebooks import course, notebooks
from trash_lessons.export.one_file import lesson_page
from trash_lessons.export.page import page_of
from trash_lessons.export.page_html import Site, page_html
from trash_lessons.teaching import Lesson
from trash_lessons.words.catalogue import catalogue

SITE = Site(
    "a", {"page": "a.js", "page_styles": "a.css"}, lambda name: f"{name}.html", False, None, {}
)


def read(path):
    return json.loads(path.read_bytes())


def spanish(html):
    found = re.findall(r'data-trash-words="([^"]+)"', html)
    return [json.loads(unescape(words))["es"][0] for words in found]


def test_a_lessons_notes_go_under_its_last_table_and_above_share():
    path = course()["jacks"]
    *code, notes, share = page_of(path, read(path)).parts
    assert ({part.kind for part in code}, notes.kind, share.kind) == ({"code"}, "notes", "share")
    assert notes.source.startswith("**Goal.**")


def test_a_cell_that_makes_the_lesson_and_shares_it_stays_above_the_notes():
    cells = [new_markdown_cell("Ask Mo."), new_code_cell("display(Lesson('A'))\nshare()")]
    page = page_of(Path("mine.ipynb"), new_notebook(cells=cells))
    assert [part.kind for part in page.parts] == ["code", "notes"]


@pytest.mark.parametrize("name", notebooks())
def test_each_key_that_a_cell_names_is_an_entry_that_the_cell_holds(name):
    for cell in read(notebooks()[name])["cells"]:
        for key in cell["metadata"].get("keys", ()):
            assert catalogue("en").entries[key]["other"] in "".join(cell["source"])


def test_a_copy_that_names_no_keys_is_translated_but_for_what_its_user_changed():
    copy = read(notebooks()["class"])
    copy["metadata"] = {"title": "Class"}
    for cell in copy["cells"]:
        cell["metadata"] = {}

    def words():
        return spanish(page_html(page_of(Path("class.ipynb"), copy), "", site=SITE))

    assert (words().count("Clase"), words().count("Volver al inicio")) == (2, 1)
    copy["metadata"]["title"], copy["cells"][0]["source"] = "Room 4", "# Room 4"
    assert (words()[0], "Clase" in words(), "Volver al inicio" in words()) == (
        "Room 4",
        False,
        True,
    )


def test_one_file_opens_in_its_language_and_has_no_link_to_a_notebook():
    html = lesson_page(Lesson("<Mine>"), "es", "See [Jacks](04-jacks.ipynb).")
    assert ">Notas para el docente<" in html
    assert "<p>See Jacks.</p>" in html
    assert "<Mine>" not in html


def test_a_picture_that_the_notes_hold_is_shown_and_no_other_is_asked_for():
    svg = "data:image/svg+xml;base64,AAAA"
    notes = f'![Mo\'s "cards"]({svg}) ![Far][1]\n\n[1]: https://a.example/b.png'
    pictures = re.findall(
        r'<img src="([^"]*)" alt="([^"]*)" style', lesson_page(Lesson(), notes=notes)
    )
    assert [(to, unescape(alt)) for to, alt in pictures] == [(svg, 'Mo\'s "cards"'), ("", "Far")]
