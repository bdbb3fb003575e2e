"""How the tests are run."""

import pytest


def pytest_xdist_auto_num_workers(config):
    """The whole suite uses every core. Tests picked by path start sooner without workers."""
    return 0 if config.args_source is pytest.Config.ArgsSource.ARGS else None
