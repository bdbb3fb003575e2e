"""The teacher's page: under a kernel and on the site, with every tool used once."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.notebooks import notebook_page
from tests.browser.pages import has_one_font, watched_page
from tests.browser.site import python_started
from tests.browser.table import TableOnPage
from tests.support.static_host import static_host

MARKUP = "<img src=x onerror=alert(1)>"
# A headless browser has no print dialog. This runs in every frame.
NOTE_PRINTING = "window.print = () => { top.printed = document.body.textContent; }"


@pytest.fixture(scope="module", params=["kernel", "site"])
def page(browser, request):
    with ExitStack() as stack:
        if request.param == "kernel":
            launcher = request.getfixturevalue("launcher")
            opening = notebook_page(browser, launcher, "teacher.ipynb", reduced_motion="reduce")
            page = stack.enter_context(opening)
        else:
            host = stack.enter_context(static_host(request.getfixturevalue("site")))
            page = stack.enter_context(watched_page(browser, reduced_motion="reduce"))
            page.goto(host.url("teacher.html"))
            python_started(page)
        page.add_init_script(NOTE_PRINTING)
        yield page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def open_tool(page, name):
    page.get_by_role("button", name=name).press("Enter")
    expect(page.get_by_role("button", name=name, pressed=True)).to_be_visible()


def field(page, label):
    return page.get_by_label(label).locator("visible=true")


def saved(page, label):
    with page.expect_download() as download:
        button(page, label).click()
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def test_it_has_one_font(page):
    has_one_font(page)


def test_an_example_goes_on_the_table(page):
    open_tool(page, "Settle a dispute")
    button(page, "Who goes first?").click()
    expect(page.get_by_text("Pick someone before you deal.")).to_be_visible()
    page.get_by_role("button", name="All 20 examples").click()
    field(page, "Choose an example").select_option(label="A Jack moves over")
    table = TableOnPage.of(page)
    expect(table.place("Ana, spot 4")).to_have_attribute("aria-label", "Ana, spot 4, Jack")
    expect(page.get_by_text("The 4 takes its spot from the Jack")).to_be_visible()
    expect(page.get_by_role("link", name="Back to the start")).to_be_visible()


def test_a_deal_is_found_and_goes_on_the_table(page):
    open_tool(page, "Find a deal")
    page.set_viewport_size({"width": 768, "height": 1024})
    field(page, "Look for").select_option(label="A Jack moves")
    button(page, "Find deals").click()
    button(page, "Deal 46").click()
    expect(TableOnPage.of(page).root).to_contain_text("Deal 46")
    expect(TableOnPage.of(page).status).to_be_in_viewport(ratio=1)
    field(page, "Have a deal number?").fill("1234")
    button(page, "Show this deal").click()
    expect(TableOnPage.of(page).root).to_contain_text("Deal 1234")


def test_the_table_follows_the_text_and_a_mistake_is_quoted(page):
    open_tool(page, "Make your own table")
    table, text = TableOnPage.of(page), field(page, "Change the text")
    text.fill(f"title: {MARKUP}\nplayer Zoë: A ? ?\n")
    expect(table.place("Zoë, spot 3")).to_be_visible()
    expect(page.get_by_text(f"On the table: {MARKUP}")).to_be_visible()
    text.press_sequentially(f"draw pile: 4 {MARKUP}")
    assert saved(page, "Save this text")[1] == text.input_value()
    alert = page.locator(".trash-form").get_by_role("alert")
    expect(alert).to_contain_text('Line 3: "<img" is not a card.')
    expect(alert).to_contain_text(f"draw pile: 4 {MARKUP}")
    expect(table.place("Zoë, spot 3")).to_be_visible()
    expect(page.locator(".trash-teacher-page img")).to_have_count(0)


def test_a_printable_is_printed_saved_or_refused(page):
    open_tool(page, "Printables")
    field(page, "What to print").select_option(label="Class checklist")
    field(page, "Names").fill(f"Zoë\n{MARKUP}")
    button(page, "Print").click()
    assert MARKUP in page.wait_for_function("window.printed").json_value()
    name, html = saved(page, "Save to print later")
    assert name == "trash-checklist-en.html"
    assert "Zoë" in html
    field(page, "Names").fill(MARKUP * 2)
    button(page, "Print").click()
    expect(page.get_by_role("alert").get_by_text(f'"{MARKUP}')).to_be_visible()


def test_a_lesson_is_saved_as_a_page_that_works_from_a_file(page, new_page, tmp_path):
    open_tool(page, "Take it offline")
    field(page, "What to take").select_option(index=1)
    page.locator(".trash-form").get_by_role("combobox", name="Language").select_option("Español")
    name, html = saved(page, "Save the offline page")
    (tmp_path / name).write_text(html, encoding="utf-8")
    offline = new_page()
    offline.goto((tmp_path / name).as_uri())
    expect(TableOnPage.of(offline).button("Seguir")).to_be_visible()


def test_a_file_reaches_the_browser_from_lab_and_enter_stays_in_its_box(browser, lab):
    with notebook_page(browser, lab, "teacher.ipynb", host="lab") as page:
        open_tool(page, "Take it offline")
        name, html = saved(page, "Save the offline page")
        open_tool(page, "Make your own table")
        (text := field(page, "Change the text")).fill("# a")
        text.press("Enter")
        expect(text).to_have_value("# a\n")
    assert name == "a-jack-moves-over-en.html"
    assert "<title>A Jack moves over" in html
