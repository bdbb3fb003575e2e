"""Requests in, state out. A session has no timers, and it trusts nothing that a request says."""

import json
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from os import urandom
from typing import Any, Literal, Protocol, TypeGuard, get_args, runtime_checkable
from zlib import crc32

from trash_lessons.activities.center import Center
from trash_lessons.activities.finishing import Finishing
from trash_lessons.activities.match import Match
from trash_lessons.activities.playing import Playing
from trash_lessons.activities.setting_up import SettingUp
from trash_lessons.activities.stepping import Moment, Stepping
from trash_lessons.art.animals import badge_picture
from trash_lessons.art.font import more_letters
from trash_lessons.classroom.tries import BADGES, badge_name
from trash_lessons.engine.rulebook import MOST_PLAYERS
from trash_lessons.frames.protocol import (
    Config,
    Look,
    Request,
    RestoreRequest,
    Scene,
    State,
    Switches,
)
from trash_lessons.frames.shapes import fits
from trash_lessons.notation import InvalidGame, decode
from trash_lessons.words.catalogue import (
    LANGUAGES,
    about,
    catalogue,
    check_language,
    language_names,
)
from trash_lessons.words.phrasebook import Phrasebook, Reason

Replaces = Literal["game", "set_up"] | None


class Activity(Protocol):
    """One thing to do at the table, at one moment. It never changes."""

    @property
    def match(self) -> Match | None: ...

    def look(self, language: str) -> Look: ...

    def scene(self, language: str) -> Scene: ...

    def answer(self, request: Request) -> "Activity | None":
        """What follows a request, or None if the request changes nothing."""


@runtime_checkable
class Wearing(Protocol):
    """An activity whose players are the children's badges."""

    def wearing(self, worn: tuple[int, ...]) -> Activity: ...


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
    twins: int = 0
    links: dict[str, str] = field(default_factory=dict)
    name: str = ""
    """Under which a tab holds its bookmark. With none it is worked out."""

    def __post_init__(self) -> None:
        self.state: State = {"earlier": "", "problem": None}
        self.watchers: list[Callable[[State], None]] = []
        """Each is told the state that changed, whoever changed it."""
        self.opened = ""
        """The text of the last file that was opened, with its comments."""
        self._scenes = self._problems = self._game = 0
        self._replaces: Replaces = None
        self._config_made_from: object = None
        self._last = self.activity
        """This activity, or while a table is being set up, the one beneath it."""
        self._lobby: Center | None = None
        self._worn: tuple[int, ...] = ()
        self._run = urandom(8).hex()
        first = self.show(self.activity)
        first["config"]["name"] = self.name = self.name or _table_name(
            first["earlier"], first["scene"]
        )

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
        try:
            return self._answer(message)
        except InvalidGame as error:
            self._problems += 1
            problem = Phrasebook(self.language).say("named.bad_file", problem=error)
            return self._tell({"problem": {"number": self._problems, "text": problem}})

    def show(self, activity: Activity, *, keep_place: bool = False) -> State:
        """Make this the activity, as a part of the same game. Gives the state that changed."""
        if isinstance(activity, Wearing):
            activity = activity.wearing(self._worn)
        self.activity, match = activity, activity.match
        if not isinstance(activity, SettingUp):
            self._last = activity
        if isinstance(activity, Center):
            self._lobby = activity
        self._scenes += 1
        scene = activity.scene(self.language)
        scene["id"], scene["game"] = self._scenes, self._game
        if keep_place:
            scene["opens_at"] = None
        if self._replaces:
            scene["replaces"] = self._replaces
        changed: State = {"scene": scene}
        # The config is slow to make and large to send, and most moves change nothing in it.
        game = match and (match.history.setup, match.history.rounds[:-1])
        table = match and (match.computer, match.center, match.named, match.faces)
        # With no game of its own, or none yet, each of an activity's scenes may need other faces.
        look = (
            None
            if match and not isinstance(activity, SettingUp | Center)
            else activity.look(self.language)
        )
        if (
            made_from := (self.own_language, self._worn, game, table, look)
        ) != self._config_made_from:
            self._config_made_from = made_from
            changed |= {
                "config": self._config(look or activity.look(self.language)),
                "earlier": match.earlier_text() if match else "",
            }
        return self._tell(changed)

    def show_game(self, match: Match, at: Moment | None = None, *, stepped: bool = False) -> State:
        """Another game, in the mode that the table is in unless it must be `stepped` through.

        Stepping opens `at` a moment, or else at the start of the game's latest round.
        """
        was_stepping = isinstance(self._last, Stepping)
        new: Activity = (
            Stepping.through(match, at, play_on=self.play_on)
            if stepped or was_stepping
            else Playing.resume(match)
        )
        if isinstance(self.activity, SettingUp):
            return self._show_another(new, "set_up")
        return self._go_on_as(new, None if was_stepping else "game")

    def show_center(self, center: Center, *, at_loading: bool) -> State:
        """A set-up that the browser stored comes `at_loading`: it ends nothing that has begun."""
        if not at_loading:
            return self._show_another(center, None)
        if isinstance(self.activity, Center):
            return self.show(center, keep_place=True)
        self._lobby = center
        if isinstance(self.activity, SettingUp) and isinstance(self._last, Center):
            self._last, self.activity = center, replace(self.activity, match=center.match)
        return {}

    def _answer(self, request: Request) -> State:
        if request["do"] == "restore":
            return self._restore(request)
        match self.activity, request:
            case now, {"do": "language", "language": str(language)} if language in LANGUAGES:
                self.own_language = language
                return self.show(now, keep_place=True)
            case now, {"do": "wear", "worn": list(worn)}:
                self._worn = tuple(one if one in BADGES else 0 for one in worn[:MOST_PLAYERS])
                # Only names change, so a tap that is on its way is still good.
                self._scenes -= 1
                return self.show(now, keep_place=True)
            case now, {"do": "open", "file": str(file)} if now.match:
                self.opened = text = _uploaded_text(file)
                opened = self._resumed(now.match, text, playing=not isinstance(now, Stepping))
                return self._show_another(opened, None if isinstance(now, Center) else "game")
            case Stepping(match=table) | Playing(match=table), {"do": "set_up"}:
                return self.show(SettingUp.of(table))
            case SettingUp() as setting_up, {"do": "what_happens"}:
                return self._show_another(setting_up.what_happens(play_on=self.play_on), "game")
            case SettingUp(), {"do": "cancel"}:
                return self.show(self._last)
            case Stepping() as stepping, {"do": "play", "plays": int(plays)}:
                match = stepping.match_after(plays)
                return self._go_on_as(Playing.resume(match), "game") if match else {}
            case Playing() as play, {"do": "step", "plays": int(plays)} if play.has_made(plays):
                at = Moment(play.match.history.position.round, plays)
                return self.show(Stepping.through(play.match, at, play_on=self.play_on))
            case Playing() as play, {"do": "choose", "choice": "finish"} if play.unfinished:
                return self.show(Finishing.of(play))
            case Playing() as play, {"do": "choose", "choice": "next_child"}:
                setup = play.next_children()
                return self._show_another(Center.of(setup), "game") if setup else {}
        after = self.activity.answer(request)
        return self.show(after) if after else {}

    def _restore(self, snapshot: RestoreRequest) -> State:
        if not self.match:
            shown = self.activity.answer(snapshot)
        elif snapshot["text"]:
            # Unlike a file, a snapshot takes neither its computer nor its faces from this table.
            table = Match(self.match.history, center=self.match.center)
            shown = self._resumed(table, snapshot["text"], playing=snapshot["playing"])
        else:
            shown = self._lobby or self._last
        if not shown:
            return {}
        if shown.match and snapshot["setting_up"]:
            tapped = SettingUp.of(shown.match.with_text(snapshot["setting_up"]))
            self._last, shown = shown, replace(tapped, match=shown.match)
        self._game, self._replaces = snapshot["game"], None
        return self.show(shown, keep_place=shown == self.activity)

    def _resumed(self, table: Match, text: str, *, playing: bool) -> Activity:
        match = table.with_text(text)
        if playing:
            return Playing.resume(match)
        return Stepping.as_saved(match, text, play_on=self.play_on)

    def _go_on_as(self, new: Activity, replaces: Replaces) -> State:
        """It is the same game still, unless it lacks moves that have been made."""
        is_lost = self.match and new.match and self.match.is_lost_in(new.match)
        return self._show_another(new, replaces) if is_lost else self.show(new)

    def _show_another(self, new: Activity, replaces: Replaces) -> State:
        """Under a new number, which tells the browser to leave the last game as it was kept."""
        self._game, self._replaces = self._scenes, replaces
        return self.show(new)

    def _tell(self, changed: State) -> State:
        self.state |= changed
        for watcher in self.watchers:
            watcher(changed)
        return changed

    def _config(self, look: Look) -> Config:
        return {
            **look,
            "name": self.name,
            "twins": self.twins,
            "run": self._run,
            "language": self.language,
            "has_own_language": self.own_language is not None,
            "languages": language_names(),
            "voices": {code: about(code)["voices"] for code in LANGUAGES},
            "direction": about(self.language)["direction"],
            "letters": more_letters(self.language),
            "labels": catalogue(self.language).section("label"),
            "switches": self.switches,
            "badges": [
                {"picture": badge_picture(n), "name": badge_name(n, self.language)} for n in BADGES
            ],
            "links": self.links,
            "key": self.key,
        }


def _table_name(earlier: str, scene: Scene) -> str:
    """A checksum of how a table opens, which no change to our own words or coaching alters."""
    opening = earlier or scene["frames"][0]["what"], scene.get("saved"), len(scene["frames"])
    return f"{crc32(json.dumps([scene['kind'], opening]).encode()):x}"


def _is_request(message: Any, scene: int) -> TypeGuard[Request]:
    """Whether a message has the shape of one of the protocol's requests, and is for this scene."""
    if not isinstance(message, dict) or not fits(message.get("scene"), int):
        return False
    # These mean the same in any scene, and may come faster than they are answered.
    suits_any_scene = message.get("do") in ("language", "wear", "restore", "edit", "what_happens")
    return (suits_any_scene or message["scene"] == scene) and any(
        fits(message, shape) for shape in get_args(Request)
    )


def _uploaded_text(encoded: str) -> str:
    try:
        file = b64decode(encoded, validate=True)
    except ValueError:
        raise InvalidGame(Reason.of("damaged")) from None
    return decode(file)
