"""The guide, "Write your own lesson", followed as typed from a fresh clone."""

import os
import re
import shutil
import sys
from pathlib import Path

import pytest
from platformdirs import user_cache_path
from playwright.sync_api import expect

from tests.browser.notebooks import notebook_page
from tests.browser.site import LONG
from tests.browser.table import TableOnPage
from tests.browser.test_class_page import button
from tests.browser.test_own_lesson import retype
from tests.cli.test_export import recording
from tests.support.commands import REPOSITORY, output_of
from tests.support.installations import commit_working_tree
from tests.support.servers import running
from tests.support.static_host import static_host
from trash_lessons.course.notebooks import GUIDE, cells_of, notebooks

pytestmark = pytest.mark.installed

TEXT = "\n".join(cell["source"] for cell in cells_of(notebooks()[GUIDE]))
TITLE = "Ten in Room 4"


class Terminal:
    """In a fresh clone, for a user who has uv and nothing else of ours."""

    def __init__(self, folder):
        self.home, self.clone = folder / "Señora Díaz", folder / "clone"
        for one in self.home, folder / "origin":
            one.mkdir()
        commit_working_tree(folder / "origin")
        output_of(["git", "clone", folder / "origin", self.clone])
        paths = os.environ["PATH"].split(os.pathsep)
        others = [path for path in paths if not shutil.which("trash-lessons", path=path)]
        self.environment = {
            "HOME": str(self.home),
            "PATH": os.pathsep.join(others),
            "VIRTUAL_ENV": "",
            # Downloads, and the choice of a Python, are shared with the checkout.
            "XDG_CACHE_HOME": str(user_cache_path()),
            "UV_CACHE_DIR": output_of(["uv", "cache", "dir"]).strip(),
            "UV_PYTHON": str(Path(sys.executable).resolve()),
        }

    def run(self, line):
        return output_of(line, shell=True, cwd=self.clone, env=os.environ | self.environment)

    def serve(self, line):
        typed = f'cd "{self.clone}" && exec {line} --port=0 --no-browser'
        return running(["sh", "-c", typed], self.home / "my-trash-lessons", self.environment)


def command(page, name):
    page.evaluate("async name => { await jupyterapp.commands.execute(name) }", name)


def shows_her_picture(page):
    page.locator("summary", has_text="Teacher's notes").click()
    expect(page.get_by_role("img", name="Our cards")).to_be_visible()
    assert page.get_by_role("img", name="Our cards").evaluate("img => img.naturalWidth") > 0


def test_her_lesson_goes_from_the_guide_to_the_site_and_a_try_to_the_class_page(
    browser, new_page, tmp_path
):
    terminal = Terminal(tmp_path)
    [open_lab] = re.findall(r"`([^`]*trash-lessons lab)`", TEXT)
    [(picture, file)] = re.findall(r"`(!\[.*?\]\((.*?)\))`", TEXT)
    serve, export, write_site = re.search(r"```sh\n(.*?)\n```", TEXT, re.DOTALL)[1].splitlines()

    with terminal.serve(open_lab) as lab:
        shutil.copy(REPOSITORY / "docs/table.png", lab.folder / file)
        with notebook_page(browser, lab, f"{GUIDE}.ipynb", host="lab") as page:
            retype(page, "lesson", "My first lesson", TITLE)
            retype(page, "lesson", "my_questions + made", "made")
            retype(page, "made", "count=3", "count=2")
            page.evaluate(
                """text => jupyterapp.shell.currentWidget.content.model.sharedModel
                    .insertCell(1, {cell_type: "markdown", source: text})""",
                picture,
            )
            for name in "notebook:run-all-cells", "notebook:run-all-cells", "docmanager:save":
                command(page, name)
        saved = (lab.folder / f"{GUIDE}.ipynb").read_text("utf-8")
        assert (TITLE in saved, '"output_type": "error"' in saved) == (True, False)
        assert TITLE in lab.request("voila/render/start.ipynb")[1]

    with terminal.serve(serve) as alone:
        page = alone.request("")[1]
        assert (f"<title>{TITLE}</title>" in page, 'src="data:image/png' in page) == (True, True)

    terminal.run(export)
    page = new_page(offline=True)
    page.goto((terminal.home / "my-lesson.html").as_uri())
    shows_her_picture(page)

    terminal.run(write_site)
    with static_host(terminal.home / "my-trash-site") as host:
        page = new_page(reduced_motion="reduce", service_workers="block")
        page.goto(host.url())
        expect(page.get_by_role("link", name=TITLE)).to_have_attribute("href", f"{GUIDE}.html")
        page.get_by_role("link", name="Class", exact=True).click()
        expect(page.get_by_text("No tries here yet")).to_be_visible(timeout=LONG)
        page.get_by_label("A label for the class").fill("Room 4")
        button(page, "Print badges and tablet cards").click()
        button(page, "Links for this class").click()
        page.get_by_label("Link to").select_option(label=TITLE)
        link = host.url(f"{GUIDE}.html?class=Room+4&on_my_own=yes&language=en")
        expect(page.get_by_role("link", name=link)).to_be_visible()

        page.goto(link)
        table = TableOnPage.of(page)
        table.press("7")
        table.choose("Go to", "Quick questions")
        table.root.get_by_role("group", name="Numbers to choose").get_by_role(
            "button"
        ).first.click()
        shows_her_picture(page)

        button(page, "Share with my class").click()
        expect(page.get_by_label("The link opens the lesson")).to_be_visible(timeout=LONG)
        with page.expect_download() as download:
            button(page, "Save the offline page").click()
        exported = (terminal.home / "my-lesson.html").read_text("utf-8")
        shared = download.value.path().read_text("utf-8")
        assert recording(download.value.path()) == recording(terminal.home / "my-lesson.html")
        assert re.findall("<details>.*</details>", shared, re.DOTALL) == re.findall(
            "<details>.*</details>", exported, re.DOTALL
        )

        page.goto(host.url("class.html?class=Room+4"))
        expect(page.get_by_text("Children: 1. First tries: 1.")).to_be_visible(timeout=LONG)
        expect(page.get_by_role("button", name=re.compile("^7 .*(ten|10)", re.I))).to_be_visible()
