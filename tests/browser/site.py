"""What the static site's tests and its benchmark do on its pages."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.child import Child
from tests.browser.table import TableOnPage
from tests.support.servers import PATIENCE
from tests.support.static_host import FOLDER

LONG = PATIENCE * 1000


def ready_offline(page, url):
    page.goto(url)
    expect(page.get_by_text("Ready offline")).to_be_visible(timeout=LONG)


def run_before_the_worker(host, script):
    """Has the host put a script of the test's at the top of Python's worker."""
    (worker,) = host.sites[FOLDER].glob("files/*-worker.js")
    host.instead[worker.name] = script.encode() + worker.read_bytes()


@contextmanager
def python_held_back(page):
    """Python starts only after the block. The page must have no service worker."""
    held, packages = [], "**/*-packages.zip"
    page.context.route(packages, lambda route: held.append(route))
    yield
    while not held:
        page.wait_for_timeout(20)
    held.pop().continue_()
    page.context.unroute(packages)


def python_started(page):
    """Gives the table."""
    table = TableOnPage.of(page)
    expect(page.get_by_role("progressbar")).to_be_hidden(timeout=LONG)
    expect(page.locator("#site-trouble")).to_be_hidden(timeout=LONG)
    return table


def begin_a_game(page, url):
    """Press Play as soon as it shows, and draw a card. Gives the table."""
    page.goto(url)
    TableOnPage.of(page).press("Play")
    table = python_started(page)
    child = Child(table)
    child.answered(child.clicks, child.wants())
    child.wants()
    return table
