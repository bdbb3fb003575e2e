"""`trash-lessons site`: what it writes, what it downloads, and what it leaves alone."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from nbformat.v4 import new_markdown_cell

from tests.browser.notebooks import write_notebook
from tests.support.commands import REPOSITORY
from tests.support.static_host import static_host
from trash_lessons.cli import main
from trash_lessons.course.notebooks import course, notebooks
from trash_lessons.export.site_links import NEED_A_SERVER
from trash_lessons.site import pyodide
from trash_lessons.site.folder import LIST, BadFolder, write_folder
from trash_lessons.site.packages import LIBRARIES, packages_archive
from trash_lessons.teaching import Lesson
from trash_lessons.words.catalogue import LANGUAGES

TARBALL = f"pyodide-{pyodide.VERSION}.tgz"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def refusal(capsys, *arguments):
    assert main(["site", *map(str, arguments)]) == 2
    return capsys.readouterr().err


def test_each_notebook_has_its_page_and_every_link_leads_to_a_file(site):
    wanted = {path.stem for name, path in notebooks().items() if name not in NEED_A_SERVER}
    assert {page.stem for page in site.glob("*.html")} == {"index", *wanted}
    for page in site.glob("*.html"):
        for link in re.findall(r'(?:href|src)="(?!https:|#)([^"#]+)', page.read_text("utf-8")):
            assert (site / unquote(link)).is_file(), f"{page.name}: {link}"


def test_the_service_worker_lists_every_file_and_the_site_is_within_its_size(site):
    files = contents(site)
    listed = re.findall(r'"url": "(.+)"', files["service-worker.js"].decode())
    assert set(listed) == files.keys() - {"service-worker.js", LIST}
    assert sum(len(gzip.compress(content, 6)) for content in files.values()) < 10_000_000


def test_every_lesson_is_light_in_every_language(site):
    for path in course().values():
        page = site / f"{path.stem}.html"
        html = page.read_text("utf-8")
        shared = [page, *(site / one for one in re.findall(r'(?:href|src)="(files/[^"]+)', html))]
        for language in LANGUAGES:
            (recording,) = re.findall(rf"files/\w+-in-{language}\.js", html)
            files = [*shared, site / recording]
            assert sum(len(gzip.compress(one.read_bytes(), 6)) for one in files) < 110_000


def test_it_has_the_notices_of_all_that_it_holds(site):
    notices = (site / "licenses.txt").read_text("utf-8")
    for name in "Mozilla Public License", "PYTHON SOFTWARE", "lit-html", "workbox", "Andika":
        assert name in notices
    assert "https://github.com/hoodmane/hiwire" in notices
    for library in LIBRARIES:
        assert re.search(rf"(?im)^{library.replace('_', '.')} [\d.]+\n\n\S", notices), library


def test_the_same_sources_give_the_same_site_but_for_its_links_to_binder(
    site, tmp_path, monkeypatch
):
    monkeypatch.delenv("BINDER_REQUEST", raising=False)
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/cards")
    assert main(["site", str(tmp_path)]) == 0
    start = (tmp_path / "index.html").read_text("utf-8")
    assert "cards/HEAD?urlpath=voila/render/notebooks/is-it-fair.ipynb" in start
    assert "cards/HEAD?urlpath=lab/tree/notebooks/inside-the-engine.ipynb" in start
    first, second = contents(site), contents(tmp_path)
    assert first.keys() == second.keys()
    for name in first.keys() - {"service-worker.js"}:
        assert first[name] == second[name] or b"mybinder.org" in second[name], name

    monkeypatch.setenv("TRASH_LESSONS_REPO", "/a/folder")
    assert main(["site", str(tmp_path)]) == 0
    assert not re.search(
        "Is it fair|Inside the engine", (tmp_path / "index.html").read_text("utf-8")
    )


def test_of_ones_own_notebook_the_packages_hold_what_its_page_shows_and_no_code(tmp_path):
    mine = tmp_path / write_notebook(tmp_path, new_markdown_cell("Ask Mo."), "password = 1")
    with ZipFile(BytesIO(packages_archive({mine: Lesson("Mine")}))) as archive:
        held = "".join(archive.read(one).decode() for one in archive.namelist() if mine.stem in one)
    assert ["Mine" in held, "Ask Mo." in held, "password" in held] == [True, True, False]


def test_a_folder_of_other_files_is_refused_and_kept(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert "no site of ours" in refusal(capsys, tmp_path)
    assert "is a file" in refusal(capsys, tmp_path / "index.html")
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_new_site_replaces_only_the_files_of_the_last(tmp_path):
    folder = tmp_path / "site"
    write_folder(folder, {"a.html": b"1", "old/b.js": b"1"})
    for theirs in folder / "CNAME", tmp_path / "outside":
        theirs.write_text("mine")
    listed = json.loads((folder / LIST).read_text())
    (folder / LIST).write_text(json.dumps(listed | {"files": [*listed["files"], "../outside"]}))
    write_folder(folder, {"a.html": b"2"})
    with pytest.raises(BadFolder, match="would replace"):
        write_folder(folder, {"a.html": b"3", "CNAME": b"3"})
    assert {path.name for path in folder.iterdir()} == {LIST, "CNAME", "a.html"}
    assert [(folder / name).read_text() for name in ("a.html", "CNAME", "../outside")] == [
        "2", "mine", "mine",
    ]  # fmt: skip


def test_a_full_disk_leaves_the_earlier_site_whole(tmp_path, monkeypatch):
    write_folder(tmp_path, {"a.html": b"1", "b.html": b"1"})
    before, write = contents(tmp_path), Path.write_bytes

    def write_until_full(path, content):
        if content == b"too much":
            raise OSError(28, "No space left on device")
        write(path, content)

    monkeypatch.setattr(Path, "write_bytes", write_until_full)
    with pytest.raises(OSError, match="No space"):
        write_folder(tmp_path, {"a.html": b"2", "b.html": b"too much"})
    assert contents(tmp_path) == before


@pytest.mark.parametrize("killed_at", ["write_bytes", "replace"])
def test_the_next_build_removes_what_a_killed_one_has_left(tmp_path, killed_at):
    killed = f"""
import os, pathlib
from trash_lessons.site.folder import write_folder
pathlib.Path.{killed_at} = lambda *_: os._exit(9)
write_folder(pathlib.Path({str(tmp_path)!r}), {{"a.html": b"1"}})
"""
    assert subprocess.run([sys.executable, "-c", killed], check=False).returncode == 9
    assert list(tmp_path.glob(".draft-*"))
    (theirs := tmp_path / ".draft-chapters").mkdir()
    (theirs / "one.txt").write_text("mine")
    write_folder(tmp_path, {"a.html": b"2"})
    assert {path.name for path in tmp_path.iterdir()} == {LIST, "a.html", theirs.name}


def test_a_notebook_that_fails_or_takes_a_pages_name_leaves_the_site_whole(site, tmp_path, capsys):
    folder = shutil.copytree(site, tmp_path / "site")
    notebook = tmp_path / write_notebook(tmp_path, "1 / 0")
    assert "ZeroDivisionError" in refusal(capsys, folder, notebook)
    for name in "Index", "04-jacks", "10-play":
        notebook = notebook.rename(tmp_path / f"{name}.ipynb")
        assert "already has a page called" in refusal(capsys, folder, notebook)
    assert contents(folder) == contents(site)


def test_pyodide_is_downloaded_once_and_only_the_pinned_one_is_used(
    site, tmp_path, monkeypatch, capsys
):
    real = (pyodide.user_cache_path("trash-lessons") / TARBALL).read_bytes()
    served, kept = tmp_path / f"registry/pyodide/-/{TARBALL}", tmp_path / "cache" / TARBALL
    served.parent.mkdir(parents=True)
    monkeypatch.setattr(pyodide, "user_cache_path", lambda _: kept.parent)
    with static_host(tmp_path / "registry") as registry:
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", registry.url())
        assert "from 127.0.0.1: Not Found" in refusal(capsys, tmp_path / "site")
        served.write_bytes(real[:-1])
        assert "its hash is wrong" in refusal(capsys, tmp_path / "site")
        assert not kept.exists()
        assert not (tmp_path / "site").exists()

        served.write_bytes(real)
        files = pyodide.pyodide_files()
        assert "100%" in capsys.readouterr().err
        kept.write_bytes(b"damaged")
        assert pyodide.pyodide_files() == files
    assert pyodide.pyodide_files() == files


def test_a_registrys_password_goes_to_it_alone_and_into_no_message(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(pyodide, "user_cache_path", lambda _: tmp_path)
    with static_host(tmp_path) as registry, static_host(tmp_path) as store:
        registry.instead[TARBALL], registry.headers["Location"] = b"", store.url(TARBALL)
        monkeypatch.setenv("NPM_CONFIG_REGISTRY", registry.url().replace("//", "//ana:se%2Fc@ret@"))
        message = refusal(capsys, tmp_path / "site")
    assert "from 127.0.0.1: Not Found" in message
    assert "c@ret" not in message
    assert registry.logins == [f"Basic {b64encode(b'ana:se/c@ret').decode()}"]
    assert store.logins == [None]


@pytest.mark.parametrize("login", ["http://ana:secret/x", "http://ana:[secret", "ana:secret"])
def test_a_registry_that_is_no_address_is_refused_unquoted(tmp_path, monkeypatch, capsys, login):
    monkeypatch.setattr(pyodide, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr(pyodide, "urlopen", None)
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", f"{login}@127.0.0.1/")
    message = refusal(capsys, tmp_path / "site")
    assert "NPM_CONFIG_REGISTRY is not an address" in message
    assert not re.search("ana|secret", message)


def test_the_workflow_uses_no_action_that_runs_on_node_20():
    first_on_24 = {"checkout": 5, "setup-python": 6, "upload-pages-artifact": 5, "deploy-pages": 5}
    workflow = (REPOSITORY / ".github/workflows/site.yml").read_text()
    used = dict(re.findall(r"uses: actions/(\S+)@v(\d+)", workflow))
    assert len(used) == workflow.count("uses:")
    assert [name for name, version in used.items() if int(version) < first_on_24[name]] == []


def test_the_bytecode_is_compiled_by_the_pyodide_that_is_pinned():
    package = json.loads((REPOSITORY / "widgets/package.json").read_text())
    assert package["devDependencies"]["pyodide"] == pyodide.VERSION
