"""Has the tab store a chance lesson's entries, since a reload starts a kernel that knows none."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import anywidget
import traitlets
from ipywidgets import Widget

from trash_lessons.course.notebooks import running_notebook
from trash_lessons.ui.action_button import NO_ANSWER


class TabEntries(anywidget.AnyWidget):
    """A part of a form that shows only when the kernel does not answer a change to a field.

    `fields` have a `value`, and are filled in once, when the form is first shown.
    """

    _esm = Path(__file__).parent / "static/tab-entries.js"

    _name = traitlets.Unicode().tag(sync=True)
    _notebook = traitlets.Unicode(str(running_notebook())).tag(sync=True)
    # The browser reads the fields itself, so it has even what is typed after the kernel has died.
    _fields = traitlets.Dict().tag(sync=True)
    _words = traitlets.Dict(default_value=NO_ANSWER).tag(sync=True)

    def __init__(self, name: str, fields: Mapping[str, Widget]) -> None:
        super().__init__(_name=name, _fields={id: _described(one) for id, one in fields.items()})
        self._unfilled = dict(fields)
        self.on_msg(self._receive)

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        fields, self._unfilled = self._unfilled, {}
        match message:
            case {"entries": dict(entries)}:
                for id, field in fields.items():
                    if entries.get(id) is not None:
                        with suppress(traitlets.TraitError):
                            field.value = entries[id]
        self.send({})


def entry(value: traitlets.TraitType[Any, Any]) -> Widget:
    """A field that is never shown, for what a form holds besides its controls."""
    field = Widget()
    field.add_traits(value=value.tag(sync=True))
    return field


def _described(field: Widget) -> dict[str, object]:
    """In the browser a list knows only its labels, and the index of the one that is chosen."""
    options = getattr(field, "options", None)
    choices = list(options.values() if isinstance(options, Mapping) else options or ())
    return {"model": field.model_id, "choices": choices or None}
