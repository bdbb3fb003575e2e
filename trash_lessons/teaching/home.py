"""The child's home, and beneath it the strip from which an adult hands the tablet's tries in."""

import json
from pathlib import Path

import anywidget
import traitlets
from ipywidgets import VBox

from trash_lessons.activities.home import Home
from trash_lessons.activities.session import Session
from trash_lessons.course.beats import refusing_plainly
from trash_lessons.course.notebooks import START_PAGE
from trash_lessons.export.start_page import beside, tablet_settings
from trash_lessons.ui.shell import STATIC, Shell


class _Tablet(anywidget.AnyWidget):
    _esm = STATIC / "tablet.js"
    _css = STATIC / "tablet.css"
    _settings = traitlets.Unicode().tag(sync=True)


class HomePage(VBox):  # type: ignore[misc]
    def __repr__(self) -> str:
        return "Home page"


@refusing_plainly('home_page(language="es")')
def home_page(*, language: str | None = None) -> HomePage:
    """Play, Practice and the lessons that lie beside this notebook, as pictures that speak."""
    # A kernel starts in its notebook's folder.
    table = Shell(Session(Home.of(Path.cwd(), beside), language, name="home"))
    return HomePage([table, _Tablet(_settings=json.dumps(tablet_settings(START_PAGE)))])
