"""A form in a tab, with the browser's part acted out. It is used by the labels on show."""

import json
from dataclasses import dataclass, field
from html import unescape
from itertools import count

from tests.activities.requests import trait

_TICKETS = map(str, count(1))


@dataclass
class Tab:
    """`page` is what a notebook's call gives. `device` and `address` hold its settings."""

    page: object
    address: dict = field(default_factory=dict)
    device: dict = field(default_factory=dict)
    stored: dict = field(default_factory=dict)
    language: str = "en"

    def __post_init__(self):
        self.table = getattr(self.page, "table", None)
        parts = getattr(self.page, "children", [self.page])
        (self.form,) = (part for part in parts if part is not self.table)
        self.send({"do": "load", "device": self.device}, self.stored)

    def reloaded(self, fresh):
        return Tab(fresh, self.address, self.device, self.entries, self.language)

    def send(self, event, entries=None):
        """Gives the errands of the reply."""
        request = {"ticket": next(_TICKETS), "language": self.language, "address": self.address}
        text = json.dumps(request | {"entries": entries or {}, "event": event})
        self.form._handle_custom_msg({"at": 0, "text": text, "is_last": True}, [])
        scene = trait(self.form, "_scene")
        assert scene["ticket"] == request["ticket"]
        for errand in scene["errands"]:
            if errand["do"] in ("address", "device"):
                setattr(self, errand["do"], errand["settings"])
        return scene["errands"]

    def change(self, **context):
        """Its `address` or its `language`."""
        vars(self).update(context)
        self.send({"do": "edit"})

    @property
    def entries(self):
        return trait(self.form, "_scene")["entries"]

    def shown(self, parts=None):
        """Every part that is in no closed fold."""
        for part in trait(self.form, "_scene")["parts"] if parts is None else parts:
            yield part
            if "news" in part:
                yield part["news"]
            if part["kind"] != "fold" or part["value"] == "yes":
                yield from self.shown(part.get("parts", []))

    @property
    def labels(self):
        return [part["label"] for part in self.shown() if "label" in part]

    def field(self, label):
        """The control of that name, or else the only one whose name starts so."""
        named = [part for part in self.shown() if part.get("label", "").startswith(label)]
        (found,) = [part for part in named if part["label"] == label] or named
        return found

    def value(self, label):
        """A menu gives its option's name."""
        found = self.field(label)
        return dict(found.get("options", [])).get(found["value"], found["value"])

    def fill(self, values):
        """True ticks a box or opens a fold. A menu takes an option's name."""
        errands = []
        for label, value in values.items():
            found = self.field(label)
            assert not found.get("is_off")
            if isinstance(value, bool):
                value = "yes" if value else "no"
            elif "options" in found:
                value = {name: its for its, name in found["options"]}[value]
            errands += self.send({"do": "edit"}, {found["id"]: value})
        return errands

    def press(self, label):
        found = self.field(label)
        return self.send({"do": "press", "button": found["id"], "value": found["value"]})

    def saved(self, label):
        """The name and the text of the file that a button gives."""
        file = self.press(label)[0]
        return file["name"], file["text"]

    def problem(self, label):
        """Why a button refuses."""
        assert self.press(label) == []
        news = self.field(label)["news"]
        assert news["kind"] == "alert"
        return news["text"]

    @property
    def notices(self):
        return [part["text"] for part in self.shown() if part["kind"] in ("status", "alert")]

    def says(self, words):
        return any(words in notice for notice in self.notices)

    @property
    def html(self):
        return "".join(part.get("html", "") for part in self.shown())

    @property
    def words(self):
        return " ".join([*(part.get("text", "") for part in self.shown()), unescape(self.html)])

    def everything(self):
        """All that can be read, as HTML."""
        texts = [
            text
            for part in self.shown()
            for text in (
                *(part.get(key, "") for key in ("label", "text", "example", "html")),
                *dict(part.get("options", [])).values(),
            )
        ]
        return " ".join(texts)
