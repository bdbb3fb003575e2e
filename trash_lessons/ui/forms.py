"""The parts of a chance lesson's forms, on ipywidgets. widgets/src/chance/ has their styles."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from ipywidgets import HTML, Box, VBox, Widget

from trash_lessons.paper.templating import macros_in

_PACKAGE = Path(__file__).parents[1]


def macros(template: str) -> Any:
    """The macros of one of the package's templates. Each gives HTML, with its arguments escaped."""
    return macros_in(_PACKAGE / template)


@cache
def _styles() -> Widget:
    """One for all forms, so that a kernel sends the font once."""
    styles = (_PACKAGE / "ui/static/action-button.css").read_text(encoding="utf-8")
    return HTML(f"<style>{styles}</style>", layout={"display": "none"})


def form(*parts: Widget) -> Widget:
    return VBox([_styles(), *parts]).add_class("trash-form")


def buttons(*parts: Widget) -> Widget:
    """Buttons side by side, on as many lines as they need."""
    return Box(parts).add_class("trash-buttons")


def show_if(wanted: object, *parts: Widget) -> None:
    for part in parts:
        part.layout.display = None if wanted else "none"


class Panel(VBox):  # type: ignore[misc]
    """A form that one cell shows. It prints as its outline, which nbval compares."""

    def __init__(self, outline: str, content: Widget) -> None:
        self._outline = outline
        super().__init__([content])

    def __repr__(self) -> str:
        return self._outline


class Hint(HTML):  # type: ignore[misc]
    """A few quiet words, as plain text, that a screen reader does not announce."""

    def __init__(self, words: str = "") -> None:
        super().__init__()
        self.say(words)

    def say(self, words: str) -> None:
        self.value = words and f'<p class="trash-hint">{escape(words)}</p>'


class Notice(HTML):  # type: ignore[misc]
    """One message at a time. It may quote what was typed, so it is always shown as plain text.

    A Label would cut a long message short, and would typeset what is between two $ signs.
    """

    def tell(self, news: str) -> None:
        self.value = f'<p role="status">{escape(news)}</p>'

    def warn(self, problem: str) -> None:
        self.value = f'<p role="alert">{escape(problem)}</p>'

    def clear(self) -> None:
        self.value = ""

    @contextmanager
    def catching(self, kind: type[Exception]) -> Iterator[None]:
        """An error of this kind ends the block, and becomes a warning."""
        try:
            yield
        except kind as problem:
            self.warn(str(problem))
