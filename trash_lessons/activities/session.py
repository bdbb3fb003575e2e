"""Requests in, state out. A session has no timers, and it trusts nothing that a request says."""

import json
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from secrets import token_hex
from typing import Any, Protocol, TypeGuard, get_args
from zlib import crc32

from trash_lessons.activities.center import Center
from trash_lessons.activities.match import Match
from trash_lessons.activities.playing import Playing
from trash_lessons.activities.setting_up import SettingUp
from trash_lessons.activities.stepping import Moment, Stepping
from trash_lessons.classroom.tries import BADGES, badge_animal
from trash_lessons.frames.protocol import Config, Look, Request, Scene, State, Switches
from trash_lessons.notation import InvalidGame, decode
from trash_lessons.words.catalogue import LANGUAGES, catalogue, check_language
from trash_lessons.words.phrasebook import Phrasebook


class Activity(Protocol):
    """One thing to do at the table, at one moment. It never changes."""

    @property
    def match(self) -> Match | None: ...

    def look(self, language: str) -> Look: ...

    def scene(self, language: str) -> Scene: ...

    def answer(self, request: Request) -> "Activity | None":
        """What follows a request, or None if the request changes nothing."""


@dataclass
class Session:
    """One table's activity, its language, and the ways from each activity to the others."""

    activity: Activity
    own_language: str | None = None
    """With none it starts in English, and a browser may ask for its device's last language."""
    switches: Switches = field(default_factory=lambda: Switches(ask_first=False, spot_numbers=True))
    key: str | None = None
    play_on: bool = True
    """Whether stepping goes on by automatic play past a game's last move."""

    def __post_init__(self) -> None:
        self.state: State = {"earlier": "", "problem": None}
        self.watchers: list[Callable[[State], None]] = []
        """Each is told the state that changed, whoever changed it."""
        self.opened = ""
        """The text of the last file that was opened, with its comments."""
        self._scenes = self._problems = 0
        self._table: object = None
        self._replaced: tuple[Activity, int] | None = None
        """What `take_back` would show, and the scene that took its place."""
        self._last = self.activity
        """This activity, or while a table is being set up, the one before it."""
        self._run = token_hex(8)
        self._name = ""
        first = self.show(self.activity)
        self._name = f"{crc32(json.dumps([first['earlier'], first['scene']]).encode()):x}"
        first["config"]["name"] = self._name

    @property
    def language(self) -> str:
        return "en" if self.own_language is None else check_language(self.own_language)

    @property
    def match(self) -> Match | None:
        return self.activity.match

    def answer(self, message: object) -> State:
        """The state that a request changes. One that is stale or malformed changes nothing."""
        if not _is_request(message, self._scenes):
            return {}
        if message["do"] == "language" and message["language"] in LANGUAGES:
            self.own_language = message["language"]
            return self.show(self.activity, keep_place=True)
        if message["do"] == "take_back" and self._replaced:
            return self.show(self._replaced[0])
        try:
            other = self._other_activity(message)
        except InvalidGame as error:
            self._problems += 1
            problem = Phrasebook(self.language).say("named.bad_file", problem=error)
            return self._tell({"problem": {"number": self._problems, "text": problem}})
        if other:
            goes_back = message["do"] in ("go_on", "restore")
            return self.show(other) if goes_back else self._show_in_place_of(self._last, other)
        after = self.activity.answer(message)
        return self.show(after, keep_replaced=message["do"] == "edit") if after else {}

    def show(
        self, activity: Activity, *, keep_place: bool = False, keep_replaced: bool = False
    ) -> State:
        """Make this the activity. Gives the state that changed."""
        self.activity, match = activity, activity.match
        if not isinstance(activity, SettingUp):
            self._last = activity
        if not (keep_place or keep_replaced):
            self._replaced = None
        self._scenes += 1
        scene = activity.scene(self.language)
        scene["id"] = self._scenes
        if keep_place:
            scene["opens_at"] = None
        if self._replaced:
            scene["replaced"] = self._replaced[1]
        changed: State = {"scene": scene}
        # Most moves change nothing else. Rounds that are the same objects compare at once.
        game = match and (match.history.setup, match.history.rounds[:-1])
        table = (
            self.own_language,
            game,
            match and (match.computer, match.center, match.named, match.faces),
        )
        # With no game of its own, or none yet, each of an activity's scenes may need other faces.
        look = (
            None if match and not isinstance(activity, SettingUp) else activity.look(self.language)
        )
        if (table, look) != self._table:
            self._table = table, look
            changed |= {
                "config": self._config(look or activity.look(self.language)),
                "earlier": match.earlier_text() if match else "",
            }
        return self._tell(changed)

    def show_game(self, match: Match) -> State:
        """Another game, in the mode that the table is in."""
        if isinstance(self._last, Stepping):
            new: Activity = Stepping.through(match, play_on=self.play_on)
        else:
            new = Playing.resume(match)
        if isinstance(self.activity, Stepping):
            return self.show(new)
        return self._show_in_place_of(self.activity, new)

    def show_center(self, center: Center, *, at_loading: bool) -> State:
        """A set-up that the browser kept comes `at_loading`: it ends nothing that has begun."""
        if not at_loading or isinstance(self.activity, Center):
            return self.show(center, keep_place=at_loading)
        if isinstance(self.activity, SettingUp) and isinstance(self._last, Center):
            self._last, self.activity = center, replace(self.activity, match=center.match)
        return {}

    def _tell(self, changed: State) -> State:
        self.state |= changed
        for watcher in self.watchers:
            watcher(changed)
        return changed

    def _show_in_place_of(self, old: Activity, new: Activity) -> State:
        """What is lost can be taken back, until a move is made or something else is lost."""
        is_lost = old.match and new.match and old.match.is_lost_in(new.match)
        if is_lost or isinstance(old, SettingUp):
            self._replaced = old, self._scenes + 1
        return self.show(new, keep_replaced=True)

    def _other_activity(self, request: Request) -> Activity | None:
        match self.activity, request:
            case now, {"do": "open", "file": str(file)} if now.match:
                self.opened = _uploaded_text(file)
                return self._saved(now.match, self.opened, not isinstance(now, Stepping))
            case now, {"do": "go_on", "text": str(text)} if now.match:
                return self._saved(now.match, text, playing=True)
            case now, {"do": "restore", "text": str(text), "setting_up": str(table)} if now.match:
                if text:
                    self._last = self._saved(now.match, text, request.get("playing") is True)
                under = self._last.match or now.match
                return (
                    replace(SettingUp.of(under.with_text(table)), match=under)
                    if table
                    else self._last
                )
            case Stepping(match=table) | Playing(match=table), {"do": "set_up"}:
                return SettingUp.of(table)
            case SettingUp() as setting_up, {"do": "what_happens"}:
                return setting_up.what_happens(play_on=self.play_on)
            case SettingUp(), {"do": "cancel"}:
                return self._last
            case Stepping() as stepping, {"do": "play", "plays": int(plays)}:
                match = stepping.match_after(plays)
                return Playing.resume(match) if match else None
            case Playing() as play, {"do": "step", "plays": int(plays)} if play.has_made(plays):
                at = Moment(play.match.history.position.round, plays)
                return Stepping.through(play.match, at, play_on=self.play_on)
            case Playing() as play, {"do": "choose", "choice": "next_child"}:
                setup = play.next_children()
                return Center.of(setup) if setup else None
        return None

    def _saved(self, table: Match, text: str, playing: bool) -> Activity:
        match = table.with_text(text)
        if playing:
            return Playing.resume(match)
        return Stepping.as_saved(match, text, play_on=self.play_on)

    def _config(self, look: Look) -> Config:
        return {
            **look,
            "name": self._name,
            "run": self._run,
            "language": self.language,
            "has_own_language": self.own_language is not None,
            "languages": {code: Phrasebook(code).say("language.name") for code in LANGUAGES},
            "labels": catalogue(self.language).section("label"),
            "switches": self.switches,
            "badges": [badge_animal(badge) for badge in BADGES],
            "key": self.key,
        }


def _is_request(message: Any, scene: int) -> TypeGuard[Request]:
    """Whether a message has the shape of one of the protocol's requests, and is for this scene."""

    def fits(value: object, hint: Any) -> bool:
        # Not isinstance: to Python, True is a whole number and equals 1.
        return value in get_args(hint) or type(value) is hint

    if not isinstance(message, dict) or not fits(message.get("scene"), int):
        return False
    # These mean the same in any scene, and may come faster than they are answered.
    suits_any_scene = message.get("do") in ("language", "restore", "edit", "what_happens")
    return (suits_any_scene or message["scene"] == scene) and any(
        all(fits(message.get(name), hint) for name, hint in shape.__annotations__.items())
        for shape in get_args(Request)
    )


def _uploaded_text(encoded: str) -> str:
    try:
        file = b64decode(encoded, validate=True)
    except ValueError:
        raise InvalidGame("It was damaged on its way here. Try again.") from None
    return decode(file)
