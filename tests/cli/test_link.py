import shutil
import subprocess

import pytest

from tests.browser.notebooks import write_notebook
from trash_lessons.cli import main
from trash_lessons.export import binder_links

START = "?urlpath=voila/render/notebooks/start.ipynb"
ON_GITHUB = "https://mybinder.org/v2/gh/school/cards/HEAD"


@pytest.fixture(autouse=True)
def clone(tmp_path, monkeypatch):
    """A clone with no remote, away from Binder."""
    for name in "BINDER_LAUNCH_HOST", "BINDER_REQUEST", "TRASH_LESSONS_REPO", "TRASH_LESSONS_SITE":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(binder_links, "lessons_folder", lambda: tmp_path / "notebooks")
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    return lambda *remote: subprocess.run(
        ["git", "remote", "add", *remote], cwd=tmp_path, check=True
    )


@pytest.fixture
def link(capsys):
    def run(*arguments):
        status = main(["link", *arguments])
        printed = capsys.readouterr()
        assert (status, bool(printed.out), bool(printed.err)) in (
            (0, True, False),
            (2, False, True),
        )
        return (printed.out or printed.err).strip()

    return run


@pytest.mark.parametrize(
    ("repository", "launch"),
    [
        ("https://github.com/school/cards", "gh/school/cards/HEAD"),
        ("https://www.GitHub.com/school/cards.git/", "gh/school/cards/HEAD"),
        ("github.com/school/cards", "gh/school/cards/HEAD"),
        ("git@github.com:school/cards.git", "gh/school/cards/HEAD"),
        ("ssh://git@github.com:22/school/cards.git", "gh/school/cards/HEAD"),
        ("https://me:secret@github.com/school/cards", "gh/school/cards/HEAD"),
        ("https://github.com/school/cards/tree/term/2", "gh/school/cards/term%2F2"),
        ("git@gitlab.com:school/maths/cards.git", "gl/school%2Fmaths%2Fcards/HEAD"),
        (
            "https://me:secret@git.example.org/cards.git",
            "git/https%3A%2F%2Fgit.example.org%2Fcards.git/HEAD",
        ),
    ],
)
def test_a_repository_gives_its_launch_link_and_never_its_password(link, repository, launch):
    assert link("--repo", repository) == f"https://mybinder.org/v2/{launch}{START}"


CODEBERG = "git/https%3A%2F%2Fcodeberg.org%2Fa%2Fb"


@pytest.mark.parametrize(
    ("pasted", "launch"),
    [
        ("github.com/a/b?tab=readme-ov-file#limits", "gh/a/b/HEAD"),
        ("github.com/a/b#readme", "gh/a/b/HEAD"),
        ("github.com/a/b/tree/main/notebooks", "gh/a/b/main"),
        ("github.com/a/b/tree/master/our-own/folder", "gh/a/b/master"),
        ("github.com/a/b/tree/release/1.2?tab=readme-ov-file", "gh/a/b/release%2F1.2"),
        ("github.com/a/b/tree/term/2/notebooks/pictures", "gh/a/b/term%2F2"),
        ("github.com/a/b/blob/term/2/README.md?plain=1#L3", "gh/a/b/term%2F2"),
        ("github.com/a/b/tree/fix%2Fdocs", "gh/a/b/fix%2Fdocs"),
        ("github.com/a/b/tree/espa%C3%B1ol", "gh/a/b/espa%C3%B1ol"),
        ("github.com/a/lab/tree/docs", "gh/a/lab/docs"),
        ("gitlab.com/a/b/c/-/blob/dev/notebooks/play.ipynb?ref_type=heads", "gl/a%2Fb%2Fc/dev"),
        ("gitlab.com/a/b/-/tree/main/notebooks", "gl/a%2Fb/main"),
        ("gitlab.com/a/b/src/c", "gl/a%2Fb%2Fsrc%2Fc/HEAD"),
        (
            "git.example.org/a/b/-/tree/dev?ref_type=heads",
            "git/https%3A%2F%2Fgit.example.org%2Fa%2Fb/dev",
        ),
        ("codeberg.org/a/b/src/branch/main/notebooks", f"{CODEBERG}/main"),
        ("codeberg.org/a/b/src/tag/v1.0/README.md", f"{CODEBERG}/v1.0"),
        ("bitbucket.org/a/b/src/main/", "git/https%3A%2F%2Fbitbucket.org%2Fa%2Fb/main"),
        ("mybinder.org/v2/gh/a/b/dev?urlpath=lab/tree/notebooks/play.ipynb", "gh/a/b/dev"),
        (f"mybinder.org/v2/{CODEBERG}/HEAD", f"{CODEBERG}/HEAD"),
    ],
)
def test_an_address_pasted_from_a_browser_gives_its_repository_and_branch(link, pasted, launch):
    assert link("--repo", f"https://{pasted}") == f"https://mybinder.org/v2/{launch}{START}"


def test_a_link_of_another_binder_stays_on_that_binder(link):
    launch = "https://example.org/binder/v2/gh/a/b/HEAD"
    assert link("--repo", f"{launch}?labpath=x") == launch + START


@pytest.mark.parametrize(
    ("repository", "cause"),
    [
        ("", "public address"),
        ("/home/me/cards", "public address"),
        ("file:///home/me/cards", "public address"),
        ("https://localhost/cards", "public address"),
        ("https://192.168.1.5/cards", "public address"),
        ("git@server.local:cards.git", "public address"),
        ("https://[oops/cards", "public address"),
        ("https://github.com/school", "OWNER/REPOSITORY"),
        ("https://github.com/a/b/issues/3", "github.com/OWNER/REPOSITORY"),
        ("https://gitlab.com/a/b/-/issues", "gitlab.com/OWNER/REPOSITORY"),
        ("https://codeberg.org/a/b/releases", "codeberg.org/OWNER/REPOSITORY"),
        ("https://github.com/a/b/tree/fix/docs", "as %2F"),
        ("https://github.com/a/b/blob/term/2/ours.txt", "as %2F"),
        ("https://git.example.org/a/b/-/issues", "a page's address"),
        ("https://school.github.io/cards", "a page's address"),
        ("https://mybinder.org/v2/gh/a", "a page's address"),
        ("https://hub.2i2c.mybinder.org/user/a-b-secret/", "a page's address"),
        ("https://hub.example.org/user/me/?token=secret", "a page's address"),
        ("https://hub.example.org/user/me/voila/render/start.ipynb", "a page's address"),
    ],
)
def test_what_binder_could_not_start_is_refused_without_being_quoted(link, repository, cause):
    message = link("--repo", repository)
    assert cause in message
    assert "secret" not in message


def test_a_lesson_opens_with_its_code_hidden_or_in_lab(link, monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    assert link("4") == f"{ON_GITHUB}?urlpath=voila/render/notebooks/04-jacks.ipynb"
    assert link("play", "--lab") == f"{ON_GITHUB}?urlpath=lab/tree/notebooks/play.ipynb"
    assert "no lesson 'queens'. Use lets-play" in link("queens")


def test_binder_comes_first_then_the_variable_then_the_clones_public_remote(
    link, clone, monkeypatch
):
    assert "set TRASH_LESSONS_REPO" in link()
    clone("origin", "/home/me/cards")
    assert "set TRASH_LESSONS_REPO" in link()
    clone("upstream", "git@github.com:school/cards.git")
    assert link() == ON_GITHUB + START
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/class/cards")
    assert link() == f"https://mybinder.org/v2/gh/class/cards/HEAD{START}"
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example.org/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/other/cards/main")
    assert link() == f"https://binder.example.org/v2/gh/other/cards/main{START}"


def test_a_bad_variable_is_named_and_not_passed_over(link, clone, monkeypatch):
    clone("origin", "https://github.com/school/cards")
    monkeypatch.setenv("TRASH_LESSONS_REPO", "cards")
    assert "TRASH_LESSONS_REPO cannot be used" in link()


def test_a_named_site_gives_the_link_unless_binder_is_asked_for(link, monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    monkeypatch.setenv("TRASH_LESSONS_SITE", "https://school.example/trash")
    assert link() == "https://school.example/trash/"
    assert link("jacks") == "https://school.example/trash/04-jacks.html"
    assert link("--repo", "github.com/school/cards") == ON_GITHUB + START
    assert link("--lab").startswith(ON_GITHUB)
    assert link("is-it-fair").startswith(ON_GITHUB)


def test_a_notebook_of_ones_own_is_named_by_its_path(link, tmp_path, monkeypatch, capsys):
    mine = (tmp_path / write_notebook(tmp_path, "Lesson('Ten')")).rename(
        tmp_path / "Make ten.ipynb"
    )
    assert "set TRASH_LESSONS_SITE" in link(str(mine))
    subprocess.run(["git", "add", "."], cwd=tmp_path, check=True)
    on_binder = link(str(mine), "--repo", "github.com/school/cards")
    assert on_binder == f"{ON_GITHUB}?urlpath=voila/render/Make%2520ten.ipynb"

    monkeypatch.setenv("TRASH_LESSONS_SITE", "https://school.example/trash")
    monkeypatch.setenv("HOME", str(tmp_path))
    assert main(["link", "~/Make ten.ipynb"]) == 0
    assert capsys.readouterr() == (
        "https://school.example/trash/Make%20ten.html\n",
        "This link works only if the site was written with this notebook.\n",
    )


def test_with_no_git_it_says_what_is_needed(link, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert shutil.which("git") is None
    assert "needs a public copy" in link()
