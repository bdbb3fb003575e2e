"""A lesson beside the teacher's pages is on their menus, as the packaged ones are."""

import shutil

import pytest

from tests.browser.notebooks import write_notebook
from tests.forms.tab import Tab
from tests.forms.test_class_page import page_with
from trash_lessons.course.notebooks import lessons_folder
from trash_lessons.teaching import teacher_page


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """A coach's copies, with one lesson of her own."""
    folder = shutil.copytree(lessons_folder(), tmp_path / "mine")
    cells = "from trash_lessons.teaching import *", "Lesson('Make ten', talk=Say('Hi'))"
    (folder / write_notebook(folder, *cells)).rename(folder / "1-play.ipynb")
    monkeypatch.setenv("JPY_SESSION_NAME", str(folder / "class.ipynb"))
    monkeypatch.delenv("BINDER_REQUEST", raising=False)
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    return folder


def linked(title):
    page = page_with()
    page.fill({"Links for this class": True, "Link to": title})
    return page.words


def test_her_lesson_has_a_class_link_on_this_device_or_on_her_site(folder, monkeypatch):
    query = "?class=Room+4&on_my_own=yes&language=en"
    assert f'"1-play.ipynb{query}"' in linked("Make ten")
    assert "works on this device only" in linked("Make ten")
    assert "notebooks/play.ipynb" in linked("Play")

    (folder / "1-play.ipynb").rename(folder / "Make ten.ipynb")
    monkeypatch.setenv("TRASH_LESSONS_SITE", "https://school.example/")
    assert f"https://school.example/Make%20ten.html{query}" in linked("Make ten")
    assert "only if the site was written with this notebook" in linked("Make ten")


def test_a_changed_copy_with_no_link_has_its_originals_and_says_so(folder):
    title, copy = "Lesson 4: Jacks are wild", folder / "04-jacks.ipynb"
    assert "rename it" not in linked(title)
    copy.write_text(copy.read_text("utf-8").replace("its star", "it"), "utf-8")
    assert "notebooks/04-jacks.ipynb" in linked(title)
    assert "opens the packaged lesson. To link to your 04-jacks.ipynb, rename it" in linked(title)


def test_the_teachers_page_takes_her_lesson_offline():
    page = Tab(teacher_page(), stored={"teacher.tool": "offline"})
    page.fill({"What": "Make ten"})
    name, html = page.saved("Save the offline page")
    assert (name, "<title>Make ten</title>" in html) == ("make-ten-en.html", True)
