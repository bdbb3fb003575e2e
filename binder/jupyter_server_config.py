"""Gives Binder's Jupyter server the settings of the launcher."""

from trash_lessons.cli.server_settings import server_settings

get_config().merge(server_settings())  # noqa: F821 (Jupyter supplies get_config)
