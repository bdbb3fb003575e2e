"""On a faulty host or network, or in a frame, a page of the site works or says what is wrong."""

import pytest
from playwright.sync_api import expect

from tests.browser.site import LONG, run_before_the_worker
from tests.browser.table import TableOnPage
from tests.support.static_host import FOLDER, static_host

ANY_ERROR = ["^(console|page) error"]
SIGN_IN = b"<!doctype html><title>Filter</title>Sign in to go on."
NO_PYTHON = "This part cannot start here."
OVERFLOW = """{
    const [instantiate, deeper] = [WebAssembly.instantiateStreaming, () => 1 + deeper()];
    WebAssembly.instantiateStreaming = (source, imports) => {
        imports.wasi_snapshot_preview1.environ_sizes_get = deeper;
        return instantiate(source, imports);
    };
}"""


@pytest.fixture
def page(new_page):
    return new_page(service_workers="block", reduced_motion="reduce", expected_errors=ANY_ERROR)


@pytest.fixture
def framed(new_page, site_host, tmp_path):
    """Opens a page of the site inside a page of another host, and gives the frame."""
    page = new_page(expected_errors=[*ANY_ERROR, f"outside request: {site_host.url()}"])
    # These tests end before Python is needed.
    page.context.route(
        "**/*-worker.js", lambda route: route.fulfill(content_type="text/javascript")
    )
    site_host.instead["service-worker.js"] = b""
    with static_host(tmp_path) as platform:

        def framed(address, attribute="", host=platform):
            frame = f'<iframe {attribute} src="{site_host.url(address)}" width=1000 height=700>'
            host.instead["course.html"] = f"{frame}</iframe>".encode()
            page.goto(host.url("course.html"))
            return page.frame_locator("iframe")

        yield framed


def asks_for_sign_in(host, ending):
    host.instead[ending], host.types[ending] = SIGN_IN, "text/html"


def test_the_site_goes_offline_once_a_filters_sign_in_page_has_passed(new_page, site_host):
    page = new_page(expected_errors=ANY_ERROR)
    for ending in "service-worker.js", "forms.js", "forms.css":
        asks_for_sign_in(site_host, ending)
    page.goto(site_host.url())
    expect(page.get_by_text("Here the lessons need the network.")).to_be_visible()
    site_host.instead, site_host.types = {}, {}
    expect(page.get_by_text("Ready offline")).to_be_visible(timeout=LONG)
    expect(page.get_by_role("alert").filter(has_text="Reload")).to_have_count(0)


@pytest.mark.parametrize("ending", ["page.js", "page.css"])
def test_a_page_whose_script_or_styles_do_not_come_says_so_in_its_language(page, site_host, ending):
    asks_for_sign_in(site_host, ending)
    page.goto(site_host.url("04-jacks.html?language=es"))
    expect(page.get_by_role("alert")).to_contain_text("La mesa de cartas no se cargó.")


def test_a_browser_too_old_for_the_table_says_so(page, site_host):
    page.add_init_script("delete window.DecompressionStream")
    page.goto(site_host.url("04-jacks.html"))
    expect(page.get_by_role("alert")).to_contain_text("The card table did not load.")


def test_a_folder_that_is_served_with_no_slash_gets_one(page, site_host, site):
    site_host.sites = {FOLDER.rstrip("/"): site}
    page.goto(f"{site_host.url().rstrip('/')}?language=es#lessons", wait_until="commit")
    expect(page).to_have_url(site_host.url("?language=es#lessons"))
    TableOnPage.of(page).press("Seguir")


def test_a_stack_overflow_as_python_starts_is_told_at_once(page, site_host):
    run_before_the_worker(site_host, OVERFLOW)
    with page.expect_console_message(lambda message: "call stack" in message.text):
        page.goto(site_host.url("practice.html"))
    expect(page.get_by_text(NO_PYTHON)).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()


@pytest.mark.parametrize("headers", [{}, {"Access-Control-Allow-Origin": "*"}])
def test_in_a_sandbox_a_lesson_works_and_play_gives_its_address(framed, site_host, headers):
    site_host.headers = headers
    frame = framed("04-jacks.html", 'sandbox="allow-scripts"')
    table = TableOnPage(frame.locator(".trash-table"))
    table.says("This is a Jack.")
    table.press("Next")
    expect(table.status).not_to_contain_text("This is a Jack.")

    frame = framed("play.html?spots=8", 'sandbox="allow-scripts"')
    notice = frame.get_by_role("alert")
    expect(notice).to_contain_text("does not let it run here")
    expect(notice).to_contain_text(site_host.url("play.html?spots=8"))
    expect(frame.get_by_role("progressbar")).to_be_hidden()


def test_a_page_that_keeps_tries_warns_inside_another_site(framed, site_host):
    def warning(*arguments, **options):
        frame = framed(*arguments, **options)
        expect(frame.locator(".trash-table")).to_be_visible()
        return frame.get_by_role("note").filter(has_text="will not find these tries")

    expect(warning("04-jacks.html")).to_have_count(0)
    expect(warning("practice.html", host=site_host)).to_have_count(0)
    expect(warning("04-jacks.html?class=Room+4")).to_be_visible()
    link = warning("practice.html?skill=spot").get_by_role("link", name="a tab of its own")
    with link.page.context.expect_page() as opened:
        link.click()
    expect(opened.value).to_have_url(site_host.url("practice.html?skill=spot"))
