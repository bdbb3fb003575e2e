"""A coach's path: from a copy of a lesson to the projector and to a file."""

import re
import shutil

from playwright.sync_api import expect

from tests.browser.notebooks import notebook_page, write_notebook
from tests.browser.pages import watched_page
from tests.browser.table import TableOnPage
from tests.browser.test_practice import kept_tries
from tests.support.servers import notebook_server
from trash_lessons.cli import main
from trash_lessons.course.notebooks import GUIDE

WORDS = "Mo's <img src=x> & {card} $1 $2"


def retype(page, cell, old, new):
    """Replace the first `old` in a cell, through Lab's editor."""
    page.evaluate(
        """async ([id, old]) => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.activeCellIndex = notebook.widgets.findIndex(cell => cell.model.id === id);
            await notebook.scrollToItem(notebook.activeCellIndex);
            await notebook.activeCell.ready;
            const editor = notebook.activeCell.editor;
            const at = editor.model.sharedModel.getSource().indexOf(old);
            editor.focus();
            editor.setSelection(
                {start: editor.getPositionAt(at), end: editor.getPositionAt(at + old.length)}
            );
        }""",
        [cell, old],
    )
    page.keyboard.insert_text(new)


def shows_the_changes(page):
    table = TableOnPage.of(page)
    table.says(WORDS)
    expect(table.root.locator("img[src=x]")).to_have_count(0)
    table.choose("Go to", "Quick questions")
    table.step(2)
    table.says("Where does this 3 go?")
    table.place("Ana, spot 3").click()
    table.says("The 3 goes in spot 3.")


def records_nothing(page, address):
    """Even with a class in its address, it asks for no badge."""
    page.goto(f"{address}{'&' if '?' in address else '?'}class=K")
    shows_the_changes(page)
    assert kept_tries(page, "K") == []
    expect(page.get_by_role("alert").filter(has_text="no tries are recorded")).to_be_visible()


def test_a_copy_changed_in_lab_is_seen_there_with_its_code_hidden_and_exported(
    browser, lab, new_page, tmp_path
):
    mine = shutil.copy(lab.folder / "04-jacks.ipynb", lab.folder / "my jacks.ipynb")
    with notebook_page(browser, lab, mine.name, host="lab") as page:
        retype(page, "warm-up", "This is a Jack. See its star?", WORDS)
        retype(page, "questions", 'hand="9"', 'hand="3"')
        for command in "notebook:run-all-cells", "docmanager:save":
            page.evaluate(
                "async command => { await jupyterapp.commands.execute(command) }", command
            )
        shows_the_changes(page)
        page.get_by_role("button", name="Share with my class").click()
        expect(page.get_by_text("needs it in a public repository")).to_be_visible()
        with page.expect_download() as download:
            page.get_by_role("button", name="Save the offline page").click()
        download.value.save_as(tmp_path / "shared.html")

    with notebook_server(mine) as server, watched_page(browser) as page:
        records_nothing(page, server.url(mine.name))
        assert "no tries are recorded" in server.log.read_text()
        expect(page).to_have_title("Jacks are wild")
        expect(page.locator(".trash-table")).to_have_count(1)
        expect(page.get_by_role("link")).to_have_count(0)
        assert "import" not in page.locator("body").inner_text()

    assert main(["export", str(mine), "-o", str(tmp_path / "exported.html")]) == 0
    for name in "shared.html", "exported.html":
        page = new_page(offline=True)
        records_nothing(page, (tmp_path / name).as_uri())
    mine.unlink()


def test_a_refused_beat_is_told_with_the_code_hidden(browser, voila):
    notebook = write_notebook(voila.folder, "from trash_lessons.teaching import *", "Where('<b>')")
    with notebook_page(browser, voila, notebook) as page:
        told = re.compile(r'Cell 2, .* failed. Where\("<b>"\) cannot be used.')
        expect(page.get_by_role("alert")).to_contain_text(told)


def test_the_guide_says_how_to_see_its_code_and_its_button_hides_it_once_changed(browser, lab):
    mine = shutil.copy(lab.folder / f"{GUIDE}.ipynb", lab.folder / "first.ipynb")
    with notebook_page(browser, lab, mine.name) as page:
        expect(page).to_have_title("Write your own lesson")
        expect(page.get_by_text("If you see no code here")).to_be_visible()
    with notebook_page(browser, lab, mine.name, host="lab") as page:
        retype(page, "lesson", "My first lesson", "Room 4")
        page.evaluate("async () => { await jupyterapp.commands.execute('docmanager:save') }")
        page.get_by_title("Render with Voilà").first.click()
        hidden = page.frame_locator("iframe[src*=voila]")
        expect(hidden.get_by_role("heading", name="Room 4")).to_be_visible()
        expect(hidden.get_by_text("If you see no code here")).to_be_hidden()
    mine.unlink()
