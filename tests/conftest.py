"""How the tests are run."""

import shutil

import pytest

from tests.support.servers import wait_until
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
    draft = shared.with_name("site-being-written")
    try:
        draft.mkdir()
    except FileExistsError:
        wait_until(lambda: not draft.exists())
    else:
        try:
            if not shared.exists():
                assert main(["site", str(draft / "site")]) == 0
                (draft / "site").rename(shared)
        finally:
            shutil.rmtree(draft)
    assert shared.exists(), "Another worker has failed to write the site."
    return shared


@pytest.fixture
def site_host(site):
    with static_host(site) as host:
        yield host
