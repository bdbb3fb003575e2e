"""The parts of a teacher's form. widgets/src/forms/ has the styles."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from ipywidgets import HTML, Box, Dropdown, ToggleButton, VBox, Widget

from trash_lessons.ui.wording import Worded
from trash_lessons.words import LANGUAGES
from trash_lessons.words.phrasebook import Phrasebook, wording

_PACKAGE = Path(__file__).parents[1]
# Not from a template, so that a lesson opens without waiting for Jinja's import.
STYLES = f"<style>{(_PACKAGE / 'ui/static/forms.css').read_text(encoding='utf-8')}</style>"


@cache
def macros(template: str = "ui/forms.html") -> Any:
    """The macros of one of the package's templates. Each gives HTML, with its arguments escaped."""
    from trash_lessons.paper.templating import macros_in

    return macros_in(_PACKAGE / template, wording=wording)


class FormWatch(Worded):
    """Answers whenever its form is used, so that the browser can say when the kernel does not."""

    _esm = _PACKAGE / "ui/static/form-watch.js"

    def __init__(self) -> None:
        super().__init__()
        self.on_msg(lambda *_: self.send({}))


@cache
def _styles() -> Widget:
    """One for all forms, so that a kernel sends the font once."""
    return HTML(STYLES, layout={"display": "none"})


def form(*parts: Widget) -> Widget:
    """Controls that are large enough for a finger, and labels that are never cut short."""
    return VBox([_styles(), *parts, FormWatch()]).add_class("trash-form")


def fold(title: str, *parts: Widget) -> tuple[Widget, Widget]:
    """A title to press, and the parts that it opens. An Accordion takes no keyboard focus."""
    opener = ToggleButton(description=title, tooltip="").add_class("trash-opener")
    inside = VBox(parts, layout={"display": "none"})
    opener.observe(lambda _: show_if(opener.value, inside), "value")
    return opener, inside


def section(heading: str, *fields: Widget) -> Widget:
    """Fields under a heading, in as many columns as fit."""
    return VBox([HTML(macros().heading(heading)), columns(*fields)])


def columns(*fields: Widget) -> Widget:
    """Fields in as many columns as fit."""
    return Box(fields).add_class("trash-fields")


def buttons(*parts: Widget) -> Widget:
    """Buttons side by side, on as many lines as they need."""
    return Box(parts).add_class("trash-buttons")


def language_field() -> Widget:
    """Its value is a language's code."""
    names = {Phrasebook(code).say("language.name"): code for code in LANGUAGES}
    return Dropdown(description="Language", options=names, value="en")


def show_if(wanted: object, *parts: Widget) -> None:
    for part in parts:
        part.layout.display = None if wanted else "none"


def mark_chosen(choices: Mapping[str, Widget], chosen: str | None) -> None:
    for name, button in choices.items():
        (button.add_class if name == chosen else button.remove_class)("trash-chosen")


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
        self.value = words and macros().hint(words)


class Notice(HTML):  # type: ignore[misc]
    """One message at a time. It may quote what was typed, so it is always shown as plain text.

    A Label would cut a long message short, and would typeset what is between two $ signs.
    """

    def tell(self, news: str) -> None:
        self.value = macros().notice("status", news)

    def warn(self, problem: str, *, quote: str = "") -> None:
        """`quote` is the typed line that is at fault."""
        self.value = macros().notice("alert", problem, quote)

    def clear(self) -> None:
        self.value = ""

    @contextmanager
    def catching(self, kind: type[Exception]) -> Iterator[None]:
        """An error of this kind ends the block, and becomes a warning."""
        try:
            yield
        except kind as problem:
            self.warn(str(problem))
