"""Fixtures for tests in a real browser. Each wraps a context manager that a script can use too."""

import os
from contextlib import ExitStack

import pytest

from tests.browser.bare_host import bare_host
from tests.browser.chromium import HOW_TO_GET_ONE, chromium, find_chromium
from tests.browser.notebooks import notebook_page, write_notebook
from tests.browser.pages import watched_page
from tests.browser.table import TableOnPage
from tests.browser.warm import WarmBrowser
from tests.support.servers import lab_server, launcher_server, voila_server


@pytest.fixture(scope="session")
def browser():
    if find_chromium() is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(HOW_TO_GET_ONE)
    with chromium() as browser:
        yield WarmBrowser(browser)


@pytest.fixture(scope="session")
def launcher(browser):
    """`trash-lessons`, serving the lessons."""
    with launcher_server() as server:
        yield server


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    """`trash-lessons lab`, on a temporary folder."""
    with lab_server(tmp_path_factory.mktemp("lab")) as server:
        yield server


@pytest.fixture(scope="session")
def voila(browser, tmp_path_factory):
    """The launcher's server, on a temporary folder."""
    with voila_server(tmp_path_factory.mktemp("voila")) as server:
        yield server


@pytest.fixture
def new_page(browser):
    """Makes pages that fail the test on an error or an outside request: see `watched_page`."""
    with ExitStack() as pages:
        yield lambda **options: pages.enter_context(watched_page(browser, **options))


@pytest.fixture
def open_notebook(browser, request):
    """Runs cells as a notebook under `host`, "voila" or "lab", and returns its watched page."""
    with ExitStack() as pages:

        def open_notebook(*cells, host="voila", **options):
            server = request.getfixturevalue(host)
            notebook = write_notebook(server.folder, *cells)
            return pages.enter_context(
                notebook_page(browser, server, notebook, host=host, **options)
            )

        yield open_notebook


@pytest.fixture
def open_widget(browser):
    """Puts a widget of the test's own on a bare page, which opens far sooner than a notebook.

    `before` is a script that runs ahead of the page's own.
    """
    with ExitStack() as pages:

        def open_widget(widget, before="", **options):
            options.setdefault("reduced_motion", "reduce")
            page = pages.enter_context(watched_page(browser, **options))
            page.add_init_script(before)
            return pages.enter_context(bare_host(widget))(page)

        yield open_widget


@pytest.fixture
def show(open_widget):
    """As `open_widget`, and gives the table."""
    return lambda *arguments, **options: TableOnPage.of(open_widget(*arguments, **options))
