"""The pages of the launcher, and of Voilà under `trash-lessons lab`."""

import re

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser.notebooks import notebook_page, voila_kernel, write_notebook
from tests.browser.pages import OTHER_FONTS, watched_page
from tests.support.servers import wait_until

COUNTER = """
import ipywidgets
button = ipywidgets.Button(description="Count 0")
button.on_click(lambda button: setattr(button, "description", "Count 1"))
button
"""
FAILURE = "raise KeyError('hidden cause')"
FORM = "from trash_lessons.teaching import share\nshare('play')"
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"/>'


@pytest.fixture(params=["voila", "lab"])
def server(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def voila_page(browser, voila):
    cells = new_markdown_cell("Words"), COUNTER, "print('Ana ' + 'wins')", FAILURE
    with notebook_page(browser, voila, write_notebook(voila.folder, *cells)) as page:
        yield page


@pytest.fixture(scope="module")
def lab_page(browser, lab):
    notebook = write_notebook(lab.folder, COUNTER, FORM)
    with notebook_page(browser, lab, notebook, host="lab") as page:
        yield page


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_a_widget_talks_to_its_kernel(request, host):
    page = request.getfixturevalue(f"{host}_page")
    page.get_by_role("button", name="Count 0").click()
    expect(page.get_by_role("button", name="Count 1")).to_be_visible()


def test_a_lesson_shows_its_results_and_no_code_or_traceback(voila_page):
    page = voila_page
    expect(page.get_by_text("Ana wins")).to_be_visible()
    expect(page.get_by_text("Reload the page to try again.")).to_be_visible()
    assert "hidden cause" not in page.content()
    assert "'Ana ' +" not in page.content()


def test_a_lesson_is_a_centred_column_that_fills_a_phone(voila_page):
    page = voila_page
    page.set_viewport_size({"width": 1920, "height": 1080})
    box = page.get_by_text("Words").bounding_box()
    assert (box["x"], box["width"]) == (360, 1200)

    page.set_viewport_size({"width": 390, "height": 844})
    box = page.get_by_text("Words").bounding_box()
    assert (box["x"], box["width"]) == (8, 374)


def test_links_and_pictures_are_found_beside_their_notebook(server, new_page):
    folder = server.folder / "unit one"
    (folder / "pictures").mkdir(parents=True)
    (folder / "pictures/square.svg").write_text(SQUARE)
    second = write_notebook(folder, new_markdown_cell("![A square](pictures/square.svg)"))
    first = write_notebook(folder, new_markdown_cell(f"[Go on]({second})"))

    page = new_page()
    page.goto(server.url(f"unit one/{first}"))
    page.get_by_role("link", name="Go on").click()
    expect(page.get_by_role("img", name="A square")).to_have_js_property("naturalWidth", 40)


def test_reloading_or_closing_a_page_ends_its_kernel(server, new_page):
    page = new_page()
    page.goto(server.url(write_notebook(server.folder, COUNTER)))
    first = voila_kernel(page)

    page.reload()
    second = voila_kernel(page)
    wait_until(lambda: first not in server.kernels())
    assert second in server.kernels()

    page.close()
    wait_until(lambda: second not in server.kernels())


def test_leaving_a_page_while_it_loads_ends_its_kernel(server, new_page, tmp_path):
    gate = tmp_path / "gate"
    wait = f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.05)"
    others = server.kernels()
    page = new_page()
    page.goto(server.url(write_notebook(server.folder, wait)), wait_until="commit")
    wait_until(lambda: server.kernels() - others)

    page.context.close()
    server.request("api/kernels")  # Once this is answered, the server has seen the page go.
    gate.touch()
    wait_until(lambda: not server.kernels() - others)


def test_a_missing_lesson_gets_plain_words(server, new_page):
    page = new_page(expected_errors=["status of 404"])
    page.goto(server.url("missing.ipynb"))
    expect(page.get_by_role("heading")).to_have_text("There is no such page")


def test_a_broken_notebook_gets_plain_words(server, new_page):
    (server.folder / "broken.ipynb").write_text("{")
    page = new_page(expected_errors=["status of 400"])
    page.goto(server.url("broken.ipynb"))
    expect(page.get_by_role("heading")).to_have_text("This page did not open")
    assert "Traceback" not in page.content()


def test_without_the_token_the_launcher_asks_for_its_link(launcher, new_page):
    page = new_page(expected_errors=["status of 403"])
    page.goto(launcher.root)
    expect(page.get_by_role("heading")).to_have_text("This page needs its link")


def test_lab_has_its_news_and_its_extension_store_switched_off(lab_page):
    settings = lab_page.locator("#jupyter-config-data").evaluate("e => JSON.parse(e.textContent)")
    assert settings["news"] == {"disabled": True}
    assert settings["extensionManager"]["can_install"] is False


def test_in_lab_a_form_brings_the_font_with_no_table_near(lab_page):
    page = lab_page
    expect(page.get_by_role("button", name="Share with my class")).to_be_visible()
    assert page.locator(".trash-form").evaluate(OTHER_FONTS) == []
    assert page.evaluate("document.fonts.load('1em \"Trash Andika\"').then(all => all.length)")


@pytest.mark.parametrize(
    ("script", "problem"),
    [
        ("console.error('oops')", "console error: oops"),
        ("throw new Error('oops')", "page error: oops"),
    ],
)
def test_a_page_that_misbehaves_fails_its_test(browser, script, problem):
    with pytest.raises(AssertionError, match=problem), watched_page(browser) as page:
        page.goto(f"data:text/html,<script>{script}</script>")


def test_a_page_that_asks_another_server_fails_its_test(browser, voila, lab):
    def visit_both():
        with watched_page(browser, expected_errors=["status of 404"]) as page:
            page.goto(voila.url("missing.ipynb"))
            page.goto(lab.url("missing.ipynb"))

    with pytest.raises(AssertionError, match=f"outside request: {lab.root}"):
        visit_both()


def test_the_printed_link_opens_the_start_page_which_leads_to_a_lesson(launcher, new_page):
    page = new_page()
    page.goto(launcher.link)
    expect(page.locator(".trash-table")).to_be_visible()
    page.get_by_role("link", name="Let's play").click()
    expect(page.get_by_role("heading", name="Let's play")).to_be_visible()
    expect(page.locator(".trash-table")).to_be_visible()


def test_labs_printed_link_leads_to_lessons_with_a_picture_before_any_cell_is_run(lab, new_page):
    page = new_page()
    page.goto(lab.link)
    page.get_by_role("link", name="Let's play").click()
    expect(page.get_by_role("heading", name="Let's play")).to_be_visible()

    page.set_viewport_size({"width": 1200, "height": 4000})
    page.evaluate(
        "void jupyterapp.commands.execute('docmanager:open', {path: '05-which-pile.ipynb'})"
    )
    expect(page).to_have_title(re.compile("^05-which"))
    expect(page.locator(".jp-OutputArea img:visible")).to_have_js_property("naturalWidth", 314)
