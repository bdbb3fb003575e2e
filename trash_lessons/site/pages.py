"""A site's HTML pages, each from the notebook of its name."""

import json
from base64 import b64encode
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path
from typing import Any

from trash_lessons.activities.home import Home
from trash_lessons.activities.lesson import Links
from trash_lessons.activities.session import Session
from trash_lessons.course.lesson import Lesson
from trash_lessons.course.notebooks import (
    cells_of,
    course,
    lessons_folder,
    name_of,
    notebooks,
    packaged_lesson,
    value_of,
)
from trash_lessons.export.binder_links import NoLink, launch_link
from trash_lessons.export.notes import whole_notes
from trash_lessons.export.one_file import game_recording, lesson_recording, packed, recording_of
from trash_lessons.export.page import Page, Part, entry, page_of
from trash_lessons.export.page_html import Site, page_html
from trash_lessons.export.site_links import FOR_LAB, NEED_A_SERVER, START, address_on_site
from trash_lessons.export.start_page import contents, masthead, tablet_settings
from trash_lessons.frames.form_protocol import FormRecording
from trash_lessons.frames.protocol import Config, Recording
from trash_lessons.site.in_browser import form_session, table_session
from trash_lessons.words.catalogue import LANGUAGES, catalogue, teachers_languages

_PRACTICE, _HOME = "practice.html", "home.html"


@dataclass(frozen=True, slots=True)
class Pages:
    own: Mapping[Path, Lesson]
    """Lessons of one's own, which follow the packaged ones."""
    addresses: Mapping[str, str]
    recordings: dict[str, bytes] = field(default_factory=dict)
    """Each page's in each language, by its address, once `files` has made them."""

    def files(self) -> dict[str, bytes]:
        start = self._start()
        live = {
            f"{name}.html": self._live(name) for name in ("play", "teacher", "practice", "class")
        }
        pages = {
            START: start,
            "start.html": start,
            _HOME: self._home(),
            **dict(self._lessons()),
            **live,
        }
        return self.recordings | {name: page.encode() for name, page in pages.items()}

    def _start(self) -> str:
        folder, start = lessons_folder(), notebooks()["start"]
        own = {path: lesson.title for path, lesson in self.own.items()}
        parts = [
            Part("html", masthead(folder, self._address)),
            Part("code"),
            Part("offline"),
            Part("html", contents(folder, self._address, own)),
            Part("share"),
            Part("licenses"),
        ]
        recording = game_recording(_shown(start, "Table(").game)
        return self._html(start, Page(dict.fromkeys(LANGUAGES, "Trash Lessons"), parts), recording)

    def _home(self) -> str:
        own = {path: lesson.title for path, lesson in self.own.items()}
        home = Home.of(lessons_folder(), address_on_site, own)
        recording = recording_of({code: Session(home, code, name="home") for code in LANGUAGES})
        parts = [
            Part("code"),
            Part("tablet", json.dumps(tablet_settings("start.html"))),
            Part("offline"),
        ]
        return self._html(notebooks()["home"], Page(entry("page.home"), parts), recording)

    def _lessons(self) -> Iterator[tuple[str, str]]:
        play = notebooks()["play"]
        lessons = {path: packaged_lesson(name) for name, path in course().items()} | dict(self.own)
        following = [(lesson.title, address_on_site(path)) for path, lesson in lessons.items()][1:]
        following.append((entry("page.play"), address_on_site(play)))
        for (path, lesson), onward in zip(lessons.items(), following, strict=True):
            parts = [Part("code"), Part("notes", whole_notes(path)), Part("share")]
            recording = lesson_recording(lesson, Links(onward, START, _PRACTICE, _HOME))
            yield f"{path.stem}.html", self._html(path, Page(lesson.title, parts), recording)

    def _live(self, name: str) -> str:
        """A page that runs Python, with a recording of its first screen on show till then."""
        path = notebooks()[name]
        page = page_of(path, json.loads(path.read_bytes()))
        # No first screen shows its deal, which is fixed so that two builds are the same.
        tables = {code: table_session(name, code, deal=1) for code in LANGUAGES if name != "class"}
        form = None if name == "practice" else _first_form(name, "form", tables.get("en"))
        return self._html(path, page, _first_screen(tables) if tables else None, form, is_live=True)

    def _html(
        self,
        notebook: Path,
        page: Page,
        recording: Recording | None,
        form: FormRecording | None = None,
        *,
        is_live: bool = False,
    ) -> str:
        known = {path.name: path for path in (*notebooks().values(), *self.own)}
        site = Site(
            name_of(notebook),
            self.addresses,
            lambda name: self._address(known[name]) if name in known else None,
            is_live,
            form,
            # Closed, it is the same on every page but for the settings that it passes on.
            _first_form("play" if name_of(notebook) == "play" else "start", "share", None),
        )
        return page_html(page, self._filed(recording) if recording else "", site=site)

    def _filed(self, recording: Recording) -> str:
        """As under a kernel, a table opens in the language last chosen on the device."""
        configs = {
            code: one | {"has_own_language": False} for code, one in recording["configs"].items()
        }
        addresses = {}
        for code, content in packed(recording | {"configs": configs}).items():
            addresses[code] = f"files/{sha256(content).hexdigest()[:12]}-in-{code}.js"
            script = b'document.currentScript.dataset.packed="%s"' % b64encode(content)
            self.recordings[addresses[code]] = script
        return json.dumps(addresses)

    def _address(self, notebook: Path) -> str | None:
        """What cannot run in a browser is on Binder, if the repository is known."""
        name = name_of(notebook)
        if notebook in self.own or name not in NEED_A_SERVER:
            return address_on_site(notebook)
        with suppress(NoLink):
            return launch_link(name, lab=name in FOR_LAB)
        return None


def _shown(notebook: Path, call: str) -> Any:
    """What the cell that makes this call shows."""
    code = (cell["source"] for cell in cells_of(notebook) if cell["cell_type"] == "code")
    return value_of(next(source for source in code if call in source), {})


def _first_form(page: str, name: str, table: Session | None) -> FormRecording:
    return {code: form_session(page, name, table, code).state for code in teachers_languages()}


def _first_screen(tables: Mapping[str, Session]) -> Recording:
    """What shows until Python starts. It has no game to offer, and no server to wait for."""
    states = {code: table.state for code, table in tables.items()}
    configs: dict[str, Config] = {}
    for code, state in states.items():
        labels = state["config"]["labels"] | {"waiting": catalogue(code).section("site")["slow"]}
        configs[code] = state["config"] | {"deal": "", "offers": [], "labels": labels}
    scenes = {code: [state["scene"]] for code, state in states.items()}
    return {"configs": configs, "scenes": scenes, "earlier": ""}
