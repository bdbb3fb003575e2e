"""How the tests are run."""

from contextlib import suppress

import pytest

from tests.support.static_host import static_host
from trash_lessons.cli import main


def pytest_xdist_auto_num_workers(config):
    """The whole suite uses every core. Tests picked by path start sooner without workers."""
    return 0 if config.args_source is pytest.Config.ArgsSource.ARGS else None


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """A folder that `trash-lessons site` has written, shared by the workers. Do not change it."""
    own = tmp_path_factory.getbasetemp()
    shared = (own if worker_id == "master" else own.parent) / "shared-site"
    if not shared.exists():
        folder = tmp_path_factory.mktemp("site")
        assert main(["site", str(folder)]) == 0
        with suppress(OSError):  # Another worker has finished one meanwhile.
            folder.rename(shared)
    return shared


@pytest.fixture
def site_host(site):
    with static_host(site) as host:
        yield host
