"""How a form stands at one moment, and the parts that show it."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from trash_lessons.activities.center import Center
from trash_lessons.frames.form_protocol import (
    Button,
    Errand,
    Fold,
    FormPart,
    Group,
    Input,
    Records,
    Sitting,
    Text,
)
from trash_lessons.game import Game
from trash_lessons.words.catalogue import LANGUAGES, catalogue, language_names
from trash_lessons.words.phrasebook import Phrasebook


@dataclass(frozen=True, slots=True)
class Demonstration:
    """A game to step through from its start, even on a table that was being played on."""

    game: Game


@dataclass(frozen=True, slots=True)
class Sheet:
    """A control's label is the catalog's entry for its id under [form], unless it is given one."""

    entries: Mapping[str, str] = field(default_factory=dict)
    """Any of them may be nonsense, from a browser's storage."""
    language: str = "en"
    address: Mapping[str, str] = field(default_factory=dict)
    game: Game | None = None
    """On the table beside the form."""
    records: Records | None = None
    withheld: tuple[Sitting, ...] = ()
    """Tries that have just come in, and are left out because they were once erased."""
    news: Mapping[str, Text] = field(default_factory=dict)
    """By the id of the button or the place where it is shown. The next press clears it."""
    pressed: tuple[str, str] = ("", "")
    """The last button that was pressed, and its value."""
    errands: tuple[Errand, ...] = ()
    for_table: Game | Demonstration | Center | None = None

    def say(self, key: str, /, **facts: object) -> str:
        return Phrasebook(self.language).say(f"form.{key}", **facts)

    def options(self, key: str) -> dict[str, str]:
        """Those that the catalog lists under a heading."""
        return catalogue(self.language).section(f"form.{key}")

    def typed(self, id: str, usual: str = "") -> str:
        return self.entries.get(id, usual)

    def is_on(self, id: str, usual: bool = False) -> bool:
        return {"yes": True, "no": False}.get(self.typed(id), usual)

    def picked(self, id: str, options: Iterable[str], usual: str | None = None) -> str:
        """The entry if it is one of the options, or else the usual one, or else the first."""
        listed = list(options)
        return self.entries[id] if self.entries.get(id) in listed else usual or listed[0]

    def picked_language(self, id: str) -> str:
        return self.picked(id, LANGUAGES, self.language)

    def with_entries(self, changes: Mapping[str, str | None]) -> "Sheet":
        """A None takes its entry out."""
        entries = {id: one for id, one in {**self.entries, **changes}.items() if one is not None}
        return replace(self, entries=entries)

    def telling(self, at: str, news: Text | None) -> "Sheet":
        others = {id: one for id, one in self.news.items() if id != at}
        return replace(self, news=others | {at: news} if news else others)

    def sending(self, *errands: Errand) -> "Sheet":
        return replace(self, errands=self.errands + errands)

    def downloading(self, name: str, text: str) -> "Sheet":
        return self.sending({"do": "download", "name": name, "text": text})

    def told(self, at: str) -> list[FormPart]:
        return [self.news[at]] if at in self.news else []

    def hint(self, key: str, **facts: object) -> Text:
        return hint(self.say(key, **facts))

    def line(self, id: str, label: str = "", *, usual: str = "", example: str = "") -> Input:
        return self._input("line", id, label, self.typed(id, usual)) | {"example": example}

    def lines(self, id: str, label: str = "", *, rows: int, usual: str = "") -> Input:
        return self._input("lines", id, label, self.typed(id, usual)) | {"rows": rows}

    def check(self, id: str, label: str = "", *, usual: bool = False) -> Input:
        return self._input("check", id, label, yes_or_no(self.is_on(id, usual)))

    def menu(
        self, id: str, options: Mapping[str, str], label: str = "", *, usual: str | None = None
    ) -> Input:
        """`options` has the name of each value."""
        listed = [[value, name] for value, name in options.items()]
        return self._input("list", id, label, self.picked(id, options, usual)) | {"options": listed}

    def language_menu(self, id: str, label: str = "", among: Collection[str] = LANGUAGES) -> Input:
        names = {code: name for code, name in language_names().items() if code in among}
        return self.menu(id, names, label or self.say("language"), usual=self.language)

    def button(self, id: str, label: str = "", value: str = "") -> Button:
        made: Button = {"kind": "button", "id": id, "label": label or self.say(id), "value": value}
        return made | {"news": self.news[id]} if id in self.news else made

    def choice(self, id: str, label: str, value: str, chosen: str | None) -> Button:
        return self.button(id, label, value) | {"is_chosen": value == chosen}

    def fold(self, id: str, *parts: FormPart, label: str = "") -> Fold:
        label, value = label or self.say(id), yes_or_no(self.is_on(id))
        return {"kind": "fold", "id": id, "label": label, "value": value, "parts": list(parts)}

    def _input(
        self, kind: Literal["line", "lines", "check", "list"], id: str, label: str, value: str
    ) -> Input:
        return {"kind": kind, "id": id, "label": label or self.say(id), "value": value}


def yes_or_no(is_so: bool) -> str:
    return "yes" if is_so else "no"


def numbered(numbers: Iterable[int]) -> dict[str, str]:
    """Numbers as the options of a menu."""
    return {str(number): str(number) for number in numbers}


def heading(text: str) -> Text:
    return {"kind": "heading", "text": text}


def hint(text: str) -> Text:
    return {"kind": "hint", "text": text}


def status(text: str) -> Text:
    return {"kind": "status", "text": text}


def alert(text: str) -> Text:
    return {"kind": "alert", "text": text}


def markup(id: str, html: str) -> FormPart:
    return {"kind": "html", "id": id, "html": str(html)}


def columns(id: str, *parts: FormPart) -> Group:
    return {"kind": "columns", "id": id, "parts": list(parts)}


def buttons(id: str, *parts: FormPart) -> Group:
    return {"kind": "buttons", "id": id, "parts": list(parts)}


def stack(id: str, *parts: FormPart) -> Group:
    return {"kind": "stack", "id": id, "parts": list(parts)}


def dialog(id: str, label: str, *parts: FormPart) -> Fold:
    return {"kind": "dialog", "id": id, "label": label, "value": "", "parts": list(parts)}
