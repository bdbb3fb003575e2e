"""The browser's part in keeping a form's entries, with no browser."""

import json
from dataclasses import dataclass, field

from ipywidgets.widgets.widget import _instances

from trash_lessons.ui.tab_entries import TabEntries


def kept_parts(widget):
    if isinstance(widget, TabEntries):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from kept_parts(child)


def entries(form):
    """What a tab keeps of the form, which it reads from each field's synced state."""

    def read(model, choices):
        state = _instances[model].get_state()
        if not choices:
            return state["value"]
        return None if state["index"] is None else choices[state["index"]]

    kept = {
        part._name: {id: read(**one) for id, one in part._fields.items()}
        for part in kept_parts(form)
    }
    return json.loads(json.dumps(kept))


@dataclass
class Browser:
    tab: dict = field(default_factory=dict)

    def load(self, form):
        for part in kept_parts(form):
            part._handle_custom_msg({"entries": self.tab.get(part._name)}, [])
        return form

    def reload(self, form, fresh):
        self.tab = entries(form)
        return self.load(fresh)
