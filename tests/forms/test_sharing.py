import os
import re
import subprocess
import sys
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest
from nbformat.v4 import new_markdown_cell

from tests.browser.notebooks import write_notebook
from tests.forms.tab import Tab
from tests.support.commands import output_of
from trash_lessons.course.notebooks import course, notebooks
from trash_lessons.export.one_file import lesson_page, packaged_page
from trash_lessons.teaching import Lesson, share


def opened(page=None, **browser):
    panel = Tab(share(page), **browser)
    panel.fill({panel.labels[0]: True})
    return panel


@pytest.mark.parametrize(
    "page", [page for page in notebooks() if page not in ("teacher", "class", "home")]
)
def test_every_page_for_a_class_shares_itself(page, monkeypatch):
    (named,) = re.findall(r'"share\((?:\\"(.*)\\")?\)"', notebooks()[page].read_text("utf-8"))
    assert named in (page, "")
    monkeypatch.setenv("JPY_SESSION_NAME", str(notebooks()[page]))
    monkeypatch.delenv("BINDER_REQUEST", raising=False)
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    app = "lab/tree" if page == "inside-the-engine" else "voila/render"
    link = f"HEAD?urlpath={app}/notebooks/{notebooks()[page].name}"
    assert link in opened(page).words
    assert link in opened().words


def test_only_a_lesson_that_works_offline_offers_its_file():
    def offers(page):
        return "Save the offline page" in opened(page).labels

    assert [offers(page) for page in ("jacks", "play", "start")] == [True, False, False]


def test_an_unknown_page_is_named():
    with pytest.raises(ValueError, match=r"no page 'queens'.*lets-play"):
        share("queens")


def test_a_lesson_opens_without_waiting_for_the_template_library():
    script = """
import sys
from trash_lessons.teaching import share
share("jacks")
assert "jinja2" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def shared_query(panel):
    """As BinderHub does: `urlpath` is decoded once, and resolved against the new server."""
    (link,) = re.findall(r'href="([^"]*)"', panel.html)
    ((name, urlpath),) = parse_qsl(urlsplit(unescape(link)).query)
    assert name == "urlpath"
    return dict(parse_qsl(urlsplit(urlpath).query))


def test_the_link_follows_the_pages_settings_and_holds_nothing_else(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    table, rules = {"language": "es", "odds": "yes"}, {"cards": "A to 5, J", "deal": "7&x=#"}
    address = {**table, **rules, "token": "secret", "name_1": "Ana"}
    assert shared_query(opened("jacks", address=address, language="es")) == table
    panel = opened("play", address=address, language="es")
    assert shared_query(panel) == table | rules
    panel.change(address={"level": "10"}, language="en")
    assert shared_query(panel) == {"level": "10"}


def test_settings_that_no_qr_code_can_hold_are_refused(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    panel = opened("play", address={"level": "x" * 3000})
    assert "too long" in panel.words


def test_the_offline_page_is_in_the_pages_language():
    panel = opened("jacks", language="es")
    assert panel.saved("Guardar la página") == (
        "la-jota-es-comodín.html",
        packaged_page("jacks", "es"),
    )


def test_the_teacher_sees_and_chooses_how_the_link_opens_a_lesson(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    panel = opened("jacks", address={"on_my_own": "yes", "odds": "no"})
    assert panel.value("The link opens").startswith("On my own")
    assert shared_query(panel) == {"odds": "no", "on_my_own": "yes"}
    panel.fill({"The link opens": "Together: you press Next"})
    assert shared_query(panel) == {"odds": "no"}
    panel.change(address={"on_my_own": "yes"})
    assert shared_query(panel) == {}
    panel.change(address={"on_my_own": "no"})
    panel.change(address={"on_my_own": "yes"})
    assert shared_query(panel) == {"on_my_own": "yes"}
    assert "The link opens the lesson" not in opened("play").labels


@pytest.fixture
def mine(tmp_path, monkeypatch):
    """A running notebook in a folder of its own, which has shown its lesson."""
    monkeypatch.delenv("BINDER_REQUEST", raising=False)
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    (folder := tmp_path / "unit 1").mkdir()
    cells = new_markdown_cell("Ask Mo."), "from trash_lessons.teaching import *", "Lesson('Mine')"
    path = (folder / write_notebook(folder, *cells)).rename(folder / "04-jacks.ipynb")
    monkeypatch.setenv("JPY_SESSION_NAME", str(path))
    Lesson("Mine")._repr_mimebundle_()
    return path


def test_an_edited_copy_saves_its_own_lesson_and_never_links_to_the_packaged_one(mine):
    panel = opened()
    assert "needs it in a public repository" in panel.words
    assert "mybinder" not in panel.words
    assert panel.saved("Save the offline page")[1] == lesson_page(Lesson("Mine"), notes="Ask Mo.")

    mine.write_bytes(course()["jacks"].read_bytes())
    assert "school/cards/HEAD?urlpath=voila/render/notebooks/04-jacks.ipynb" in opened().words


def test_the_offline_page_is_what_was_saved_though_its_lesson_was_not_run_again(mine):
    panel = opened()
    mine.write_text(mine.read_text().replace("Mine", "Changed"))
    os.utime(mine, (1, 1))
    assert "as it was last saved" in panel.words
    assert panel.saved("Save the offline page")[0] == "changed.html"


def test_a_lesson_that_was_changed_and_run_but_not_saved_gives_no_page_of_old_words(mine):
    Lesson("Not saved")._repr_mimebundle_()
    assert "Save the notebook" in opened().problem("Save the offline page")


def test_with_the_code_hidden_the_page_is_the_lesson_on_show(mine, monkeypatch):
    monkeypatch.chdir(mine.parent)
    monkeypatch.setenv("VOILA_REQUEST_URL", f"http://127.0.0.1/voila/render/{mine.name}")
    Lesson("By chance")._repr_mimebundle_()
    assert opened().saved("Save the offline page")[0] == "by-chance.html"


def test_a_renamed_notebook_still_saves_its_lesson_and_says_that_its_notes_are_left_out(mine):
    mine.rename(mine.with_name("other.ipynb"))
    assert "restart its kernel" in (panel := opened()).words
    assert "none of your notes" in panel.words
    assert "<title>Mine</title>" in panel.saved("Save the offline page")[1]


def test_a_notebook_is_linked_in_its_own_repository_with_what_is_amiss(mine, tmp_path, monkeypatch):
    def git(*arguments):
        output_of(["git", "-c", "user.name=Mo", "-c", "user.email=m@o", *arguments], cwd=tmp_path)

    def commit():
        git("add", ".")
        git("commit", "--message=More")

    git("init", "--initial-branch=main")
    git("remote", "add", "origin", "https://mo:secret@github.com/mo/mine")
    commit()
    path = "?urlpath=voila/render/unit%25201/04-jacks.ipynb"
    words = opened().words
    assert f"https://mybinder.org/v2/gh/mo/mine/HEAD{path}" in words
    assert "Commit and push" in words
    assert "cannot work yet" in words

    (tmp_path / "requirements.txt").write_text("trash-lessons @ git+https://github.com/a/b")
    commit()
    git("switch", "--create", "term/2")
    git("update-ref", "refs/remotes/origin/term/2", "HEAD")
    words = opened().words
    assert f"mo/mine/term%2F2{path}" in words
    assert not re.search("Commit and push|cannot work yet|secret", words)

    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/mo/mine/v1")
    mine.write_text(mine.read_text().replace("Mine", "Changed"))
    words = opened().words
    assert f"mo/mine/v1{path}" in words
    assert "Commit and push" in words


def test_the_poster_names_a_lesson_in_the_language_of_its_link(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    panel = opened("jacks", language="es")
    assert "La Jota es comodín" in panel.words
    monkeypatch.setenv("TRASH_LESSONS_SITE", "http://localhost/")
    words = opened("play", language="es").words
    assert ("<h2>Jugar</h2>" in words, "solo funciona en esta computadora" in words) == (True, True)


@pytest.fixture
def with_a_site(monkeypatch):
    monkeypatch.delenv("BINDER_REQUEST", raising=False)
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    monkeypatch.setenv("TRASH_LESSONS_SITE", "https://school.example/trash/index.html?a=b")


@pytest.mark.parametrize(
    ("page", "link"),
    [
        ("start", '"https://school.example/trash/"'),
        ("jacks", '"https://school.example/trash/04-jacks.html"'),
        ("is-it-fair", "HEAD?urlpath=voila/render/notebooks/is-it-fair.ipynb"),
    ],
)
def test_a_named_site_gives_the_link_of_each_page_that_it_has(with_a_site, page, link):
    assert link in opened(page).words


def test_a_sites_link_to_ones_own_lesson_has_a_warning_and_an_edited_copy_has_none(
    with_a_site, tmp_path, monkeypatch
):
    own = tmp_path / write_notebook(tmp_path, "1")
    monkeypatch.setenv("JPY_SESSION_NAME", str(own))
    assert f"https://school.example/trash/{own.stem}.html" in opened().words
    assert "only if the site was written with this notebook" in opened().words
    monkeypatch.setenv("JPY_SESSION_NAME", str(own.rename(tmp_path / "04-jacks.ipynb")))
    assert "school.example" not in opened().words
    assert "Rename this notebook" in opened().words
    assert "repository" not in opened().words


@pytest.mark.parametrize("named", ["school.example", "javascript:1", "https://a:secret@b.example"])
def test_a_site_that_is_no_web_address_is_refused_and_not_quoted(named, monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_SITE", named)
    assert "TRASH_LESSONS_SITE cannot be used" in opened("jacks").words
    assert named not in opened("jacks").words
