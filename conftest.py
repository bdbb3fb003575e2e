"""How all tests are run. It is here because tests/conftest.py does not reach the notebooks."""

import gc
import os
from pathlib import Path

from nbval.plugin import IPyNbFile

# With no compiled files, each of some hundreds of kernels would take twice as long to start.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
_STARTUP = str(Path(__file__).parent / "tests/support/startup")
_SLOWEST_FIRST = ("tests/browser/", "tests/server/", "tests/cli/", "notebooks/", "tests/", "")


def pytest_configure(config):
    """The garbage collector runs seldom, here and in each Python that a test starts.

    An installed package and the Binder rehearsal run as they do for users.
    """
    if config.option.markexpr.startswith("not "):
        gc.set_threshold(50_000)
        paths = os.environ.get("PYTHONPATH"), _STARTUP
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))


def pytest_collectstart(collector):
    """Text outputs alone are compared: a table's text says what its picture shows."""
    if isinstance(collector, IPyNbFile):
        collector.skip_compare += ("image/svg+xml", "text/html")


def pytest_collection_modifyitems(items):
    """Workers take whole files in this order, so none is left alone with a slow one at the end."""
    items.sort(key=lambda item: [*map(item.nodeid.startswith, _SLOWEST_FIRST)].index(True))


def pytest_collection_finish():
    """All that is imported by now lives to the end, so the garbage collector may pass it over."""
    gc.freeze()
