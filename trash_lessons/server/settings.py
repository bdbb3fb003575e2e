"""The Jupyter settings that every server of the lessons shares: the launcher, Lab and Binder."""

import os
from pathlib import Path
from typing import Any

import zmq
from jupyterlab.commands import get_app_dir
from traitlets.config import Config

from trash_lessons.course.questions import SERVER_SEED
from trash_lessons.export.page import entry, said
from trash_lessons.server.home_folders import temporary_folder
from trash_lessons.server.voila_page import (
    begin_page,
    end_kernel_if_abandoned,
    markdown_with_pictures,
    show_failure,
    show_warnings,
)

# The template is under nbconvert/, where Voilà also looks. Voilà would take a voila/ folder here
# for its own, and look in it for its themes.
_JUPYTER_DATA = Path(__file__).parent / "jupyter_data"
_OLD_SAFARI = _JUPYTER_DATA / "nbconvert/templates/trash-lessons/static/old-safari.js"


def server_settings() -> Config:
    """The settings, for a server or for `c.merge` in a Jupyter configuration file.

    This also puts a folder on Jupyter's search paths. That is the only way to show Voilà the page
    template, and to keep Lab from offering its news.
    """
    for name in "JUPYTER_PATH", "JUPYTER_CONFIG_PATH":
        folders = str(_JUPYTER_DATA), os.environ.get(name)
        os.environ[name] = os.pathsep.join(filter(None, folders))
    os.environ[SERVER_SEED] = os.urandom(8).hex()

    return Config(
        VoilaConfiguration={
            "template": "trash-lessons",
            # The other templates ask a CDN for fonts, and the page's colors suit one theme.
            "allow_template_override": "NO",
            "allow_theme_override": "NO",
            # Voilà would serve files with no token, so pictures go inside the page instead.
            "file_denylist": [".*"],
            # A page would load every Lab extension that is installed, and Notebook 7's fails there.
            "extension_allowlist": [
                "anywidget",
                "@jupyter-widgets/jupyterlab-manager",
                "@voila-dashboards/widgets-manager8",
                "jupyterlab_pygments",
            ],
            "prelaunch_hook": begin_page,
            "page_config_hook": _without_mathjax,
        },
        VoilaExporter={
            "filters": {
                "markdown2html": markdown_with_pictures,
                "end_kernel_if_abandoned": end_kernel_if_abandoned,
                "says": lambda key: said(entry(key)),
            }
        },
        VoilaExecutor={
            # With the default of 4 seconds, a busy computer can serve a page without its table.
            "iopub_timeout": 60,
            "cell_error_instruction": "Reload the page to try again.",
            "on_cell_executed": show_warnings,
            "on_cell_error": show_failure,
        },
        MappingKernelManager={
            # For a page that could not end its kernel, as when the browser crashes.
            "cull_idle_timeout": 600,
            "cull_interval": 60,
            # Unencrypted, each new kernel prints a warning in the teacher's terminal.
            "transport_encryption": "auto" if zmq.has("curve") else "disabled",
        },
        LabApp={
            "templates_dir": _lab_templates_with(_OLD_SAFARI),
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
    )


def _without_mathjax(page_config: dict[str, Any], **_: Any) -> dict[str, Any]:
    """MathJax would come from a CDN. This leaves an administrator's `tornado_settings` alone."""
    # In place, since Voilà's file list drops what the hook returns.
    page_config.update(fullMathjaxUrl=None, mathjaxConfig=None)
    return page_config


def _lab_templates_with(script: Path) -> str:
    """A folder with Lab's page template, which runs `script` first. It lasts until exit.

    It is a copy, since the template has no block to extend and names the installed Lab's bundles.
    """
    page = Path(get_app_dir(), "static", "index.html").read_text(encoding="utf-8")
    first = f"<script>{{% raw %}}{script.read_text(encoding='utf-8')}{{% endraw %}}</script>"
    folder = temporary_folder()
    Path(folder, "index.html").write_text(page.replace("<title>", f"{first}<title>", 1), "utf-8")
    return folder
