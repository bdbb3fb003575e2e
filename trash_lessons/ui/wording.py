"""The words on a form's controls, in a language that may change while the form is open."""

from typing import TypeVar

import anywidget
import traitlets
from ipywidgets import Widget

from trash_lessons.words.catalogue import catalogue
from trash_lessons.words.phrasebook import Phrasebook

_W = TypeVar("_W", bound=Widget)


class Worded(anywidget.AnyWidget):
    """It has a few words of its own, which its front end may need when the kernel is gone."""

    _words = traitlets.Dict().tag(sync=True)

    def __init__(self, **traits: object) -> None:
        super().__init__(_words=catalogue("en").section("form"), **traits)


class Labels:
    """Remembers which catalog entry each control shows."""

    def __init__(self) -> None:
        self._entries: list[tuple[Widget, str, str]] = []

    def add(self, control: _W, **keys: str) -> _W:
        """`keys` has an entry's key for each trait, as in `description="label.close"`."""
        self._entries += ((control, trait, key) for trait, key in keys.items())
        return control

    def show(self, form: Widget, language: str) -> None:
        phrases = Phrasebook(language)
        for control, trait, key in self._entries:
            setattr(control, trait, phrases.say(key))
        _give_own_words(form, language)


def _give_own_words(part: Widget, language: str) -> None:
    if isinstance(part, Worded):
        part._words = catalogue(language).section("form")
    for child in getattr(part, "children", ()):
        _give_own_words(child, language)
