"""A test that asks for `driver` or `open_table` runs once in WebKit and once in Firefox."""

import os
import shutil

import pytest

from tests.browser.engines.drivers import ENGINES, watched
from tests.browser.engines.table import DrivenTable
from tests.support.servers import launcher_server, voila_server


@pytest.fixture(scope="session")
def launcher():
    """As in the folder above, but with no need of Chromium. So is `voila`."""
    with launcher_server() as server:
        yield server


@pytest.fixture(scope="session")
def voila(tmp_path_factory):
    with voila_server(tmp_path_factory.mktemp("voila")) as server:
        yield server


@pytest.fixture(params=ENGINES)
def engine(request):
    """What starts the browser."""
    start, programs = ENGINES[request.param]
    if missing := [program for program in programs if shutil.which(program) is None]:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"Not on PATH: {', '.join(missing)}. See how .ci/run installs them.")
    return start


@pytest.fixture
def driver(engine):
    """A new browser with nothing stored, the size of a tablet. A page's error fails the test."""
    with watched(engine) as driver:
        driver.set_window_size(1180, 900)
        yield driver


@pytest.fixture
def open_table(driver):
    """Goes to an address, and gives its table once that has words."""

    def open_table(url):
        driver.get(url)
        table = DrivenTable(driver)
        table.wait(lambda: table.words, "table")
        return table

    return open_table
