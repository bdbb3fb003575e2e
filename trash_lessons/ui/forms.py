"""The parts of a chance lesson's forms, on ipywidgets. widgets/src/chance/ has their styles."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from html import escape
from pathlib import Path

from ipywidgets import HTML, Box, VBox, Widget


@cache
def _styles() -> Widget:
    """One for all forms, so that a kernel sends the font once."""
    styles = (Path(__file__).parent / "static/action-button.css").read_text(encoding="utf-8")
    return HTML(f"<style>{styles}</style>", layout={"display": "none"})


def form(*parts: Widget) -> Widget:
    return VBox([_styles(), *parts]).add_class("trash-form")


def row(kind: str, *parts: Widget) -> Widget:
    """Widgets side by side where they fit. The style sheet knows `kind` as `trash-KIND`."""
    return Box(parts).add_class("trash-row").add_class(f"trash-{kind}")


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
