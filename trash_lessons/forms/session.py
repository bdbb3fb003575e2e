"""Requests in, state out, for a form as `activities/session.py` does for a table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from traceback import print_exc
from typing import Literal, TypedDict, cast

from trash_lessons.activities.center import Center
from trash_lessons.activities.session import Session
from trash_lessons.activities.stepping import Moment
from trash_lessons.forms.sheet import Demonstration, Sheet, alert, buttons, dialog, status
from trash_lessons.frames.form_protocol import (
    ChosenFiles,
    Delivered,
    FormPart,
    FormRequest,
    FormState,
    Loaded,
    Pressed,
    Records,
    Scanned,
)
from trash_lessons.frames.shapes import fits
from trash_lessons.game import Game, game_of, history_of
from trash_lessons.words.catalogue import teachers_languages
from trash_lessons.words.phrasebook import reason_in


class Changed(TypedDict):
    """An entry has been given a value, or with the id "address" the page's settings have."""

    do: Literal["change"]
    id: str


class NewOnTable(TypedDict):
    do: Literal["table"]
    file: str
    """The text of the file that its game has just come from, if it has."""


Event = Loaded | Pressed | Records | ChosenFiles | Scanned | Delivered | Changed | NewOnTable


@dataclass(frozen=True, slots=True)
class Form:
    groups: Sequence[str]
    """What its entries' ids start with. The first is its name."""
    parts: Callable[[Sheet], list[FormPart]]
    answer: Callable[[Sheet, Event], Sheet]
    """A `ValueError` from a press changes nothing, and its message is shown by the button."""
    settings: Sequence[str] = ()
    most_file_bytes: int = 0
    follows_table: bool = False


class FormSession:
    """One form, and the table beside it if it has one."""

    def __init__(self, form: Form, table: Session | None = None, language: str = "en") -> None:
        self.watchers: list[Callable[[FormState], None]] = []
        self.state: FormState = {
            "config": {
                "name": form.groups[0],
                "groups": list(form.groups),
                "settings": list(form.settings),
                "languages": teachers_languages(),
                "most_file_bytes": form.most_file_bytes,
            }
        }
        self.sheet, self._form, self._table = Sheet(language=language), form, table
        self._has_loaded, self._file, self._held = False, "", ""
        if table and form.follows_table:
            table.watchers.append(lambda _: self._follow(table))
            self._follow(table)
        self._tell()

    def answer(self, message: object) -> None:
        """A request that is malformed changes nothing."""
        request = cast(FormRequest, message)
        if not fits(message, FormRequest) or request["language"] not in teachers_languages():
            return
        before, event, entries = self.sheet, request["event"], request["entries"]
        address = {key: it for key, it in request["address"].items() if key in self._form.settings}
        news = before.news if request["language"] == before.language else {}
        self.sheet = replace(before, language=request["language"], address=address, news=news)
        if event["do"] == "load":
            # A second view loads too, and so does a reloaded Lab, whose kernel has lost nothing.
            if not self._has_loaded:
                self._has_loaded, self.sheet = True, self.sheet.with_entries(entries)
                self._take(event)
        else:
            if address != before.address:
                self._take({"do": "change", "id": "address"})
            for id, value in entries.items():
                self.sheet = self.sheet.with_entries({id: value})
                self._take({"do": "change", "id": id})
            if event["do"] == "press":
                self._press(event)
            elif event["do"] == "delivered":
                self._delivered(event)
            elif event["do"] != "edit":
                self._take(event)
        self._tell(request["ticket"])

    def _press(self, press: Pressed) -> None:
        self.sheet = replace(self.sheet, news={}, pressed=(press["button"], press["value"]))
        self._held = ""
        try:
            self._take(press)
            return
        except ValueError as refusal:
            problem = reason_in(self.sheet.language, refusal)
        except Exception:
            print_exc()
            problem = self.sheet.say("failed")
        self.sheet = replace(self.sheet, news={press["button"]: alert(problem)}, pressed=("", ""))

    def _delivered(self, event: Delivered) -> None:
        """Only the browser knows whether a file left it, so nothing is claimed until it says."""
        how = event["how"]
        self._held = event["file"] if how == "held" else ""
        if not self._held:
            news = self.sheet.say(f"delivery.{how}", file=event["file"])
            is_sure = how in ("shared", "saved")
            self.sheet = self.sheet.telling(event["button"], (status if is_sure else alert)(news))
        self._take(event)

    def _asking_how(self) -> list[FormPart]:
        if not self._held:
            return []
        ready = self.sheet.say("delivery.held", file=self._held)
        ways = map(self.sheet.button, ("delivery.share", "delivery.download", "close"))
        return [dialog("held", ready, status(ready), buttons("ways", *ways))]

    def _take(self, event: Event) -> None:
        answered = self._form.answer(replace(self.sheet, game=self._game()), event)
        if answered.for_table and event["do"] == "press":
            answered = answered.sending({"do": "show_table"})
        self.sheet, table = replace(answered, for_table=None), self._table
        match answered.for_table:
            case Center() as center if table:
                table.show_center(center, at_loading=event["do"] == "load")
            case Game() as game if table and table.match:
                history = history_of(game)
                table.show_game(table.match.with_game(history), Moment.of_typed_hand(history))
            case Demonstration(game) if table and table.match:
                table.show_game(table.match.with_game(history_of(game)), stepped=True)

    def _game(self) -> Game | None:
        match = self._table and self._table.match
        return game_of(match.history) if match else None

    def _follow(self, table: Session) -> None:
        file = "" if table.opened is self._file else table.opened
        self._file = table.opened
        if file or self._game() != self.sheet.game:
            self._take({"do": "table", "file": file})
            self._tell()

    def _tell(self, ticket: str = "") -> None:
        sheet = self.sheet
        self.state["scene"] = {
            "language": sheet.language,
            "parts": self._form.parts(sheet) + self._asking_how(),
            "entries": dict(sheet.entries),
            "no_answer": [sheet.say("no_answer"), sheet.say("no_answer_in_lab")],
            "ticket": ticket,
            "errands": list(sheet.errands) if ticket else [],
        }
        if ticket:
            self.sheet = replace(sheet, errands=())
        for watcher in self.watchers:
            watcher({"scene": self.state["scene"]})
