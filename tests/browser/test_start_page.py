"""The start page, and the look that it shares with the other pages."""

from contextlib import ExitStack

import pytest
from axe_playwright_python.sync_playwright import Axe
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from tests.browser.notebooks import notebook_page, run_all_cells, write_notebook
from tests.browser.pages import has_one_font, watched_page
from tests.browser.table import TableOnPage

HOW_TO_RUN = "Run All Cells"


@pytest.fixture(scope="module")
def page(browser, launcher):
    with notebook_page(browser, launcher, "start.ipynb", reduced_motion="reduce") as page:
        TableOnPage.of(page)
        yield page


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


@pytest.mark.parametrize(("width", "height"), [(1366, 768), (1024, 768), (820, 1180)])
def test_its_name_its_ways_and_the_whole_table_show_with_no_scrolling(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("scrollTo(0, 0)")
    ways = (link(page, name) for name in ("Lessons", "Play", "Practice", "Class", "Teacher's page"))
    for part in page.get_by_role("heading", name="Trash Lessons"), *ways, TableOnPage.of(page).root:
        expect(part).to_be_in_viewport(ratio=1)
    link(page, "Lessons").click()
    expect(link(page, "Let's play")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("width", "height"), [(390, 844), (375, 667)])
def test_on_a_phone_next_is_on_the_first_screen(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("scrollTo(0, 0)")
    for part in link(page, "Teacher's page"), TableOnPage.of(page).button("Next"):
        expect(part).to_be_in_viewport(ratio=1)


def test_with_the_code_hidden_it_has_its_name_and_no_word_of_running_it(page):
    expect(page).to_have_title("Trash Lessons")
    assert HOW_TO_RUN not in page.content()
    assert Axe().run(page).generate_snapshot() == ""


def test_it_has_one_font(page):
    has_one_font(page)


def test_its_words_and_the_lessons_titles_follow_the_tables_language(launcher, new_page):
    page = new_page()
    page.goto(launcher.url("start.ipynb") + "&language=es")
    expect(page.get_by_text("¡A jugar!")).to_be_visible()
    expect(page.get_by_text("Let's play")).to_be_hidden()
    expect(page.get_by_text("Press Next to see")).to_be_hidden()
    for width, height in (1366, 768), (1024, 768), (820, 1180):
        page.set_viewport_size({"width": width, "height": height})
        for part in link(page, "Clase"), TableOnPage.of(page).root:
            expect(part).to_be_in_viewport(ratio=1)
    page.get_by_text("¡A jugar!").click()
    expect(page.get_by_role("heading", name="¡A jugar!")).to_be_visible()


def test_in_lab_it_says_how_to_run_it_and_then_follows_its_table_and_opens_notebooks(browser, lab):
    with ExitStack() as afterwards, watched_page(browser) as page:
        page.goto(lab.lab_url("start.ipynb", workspace="not-run"))
        expect(page.get_by_role("strong").get_by_text(HOW_TO_RUN)).to_be_in_viewport()
        expect(link(page, "Write your own lesson")).to_be_visible()
        expect(page.get_by_text("Press Next")).to_have_count(0)

        afterwards.callback(lab.request, run_all_cells(page), "DELETE")
        lang = page.locator("html").get_attribute("lang")
        (table := TableOnPage.of(page)).choose("Language", "Español")
        link(page, "Lecciones").click()
        expect(page.get_by_role("link", name="¡A jugar!")).to_be_visible()
        # The title and the `lang` are Lab's own.
        assert page.locator("html").get_attribute("lang") == lang
        assert page.title().startswith("start.ipynb")

        table.choose("Idioma", "English")
        link(page, "Lessons").click()
        expect(link(page, "Jacks are wild")).to_be_in_viewport()
        link(page, "Jacks are wild").click()
        expect(page.get_by_role("tab", name="04-jacks.ipynb")).to_be_visible()


def test_a_copy_of_the_first_releases_list_leads_on_even_without_its_pictures(voila, new_page):
    lesson = write_notebook(voila.folder, new_markdown_cell("# A lesson"))
    listed = new_markdown_cell(f"1. [![](pictures/lets-play.svg) Let's play]({lesson})")
    page = new_page(expected_errors=["status of 40[34].*lets-play.svg"])
    page.goto(voila.url(write_notebook(voila.folder, listed)))
    page.get_by_role("link", name="Let's play").click()
    expect(page.get_by_role("heading", name="A lesson")).to_be_visible()
