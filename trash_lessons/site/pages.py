"""A site's HTML pages, each from the notebook of its name."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import mistune

from trash_lessons.activities.center import Center
from trash_lessons.activities.center_setup import CenterSetup
from trash_lessons.activities.lesson import Links
from trash_lessons.activities.match import Match
from trash_lessons.activities.practicing import Practicing
from trash_lessons.activities.session import Activity, Session
from trash_lessons.activities.stepping import Stepping
from trash_lessons.art.faces import deck_faces
from trash_lessons.course.lesson import Lesson
from trash_lessons.course.notebooks import (
    cells_of,
    course,
    lessons_folder,
    name_of,
    notebooks,
    notes_of,
    packaged_lesson,
    title_of,
    value_of,
)
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.export.binder_links import NoLink, launch_link
from trash_lessons.export.one_file import game_recording, lesson_recording, packed
from trash_lessons.export.site_links import FOR_LAB, NEED_A_SERVER, START, address_on_site
from trash_lessons.export.start_page import contents, masthead
from trash_lessons.frames.protocol import Config, Recording
from trash_lessons.game import history_of
from trash_lessons.paper.templating import macros_in
from trash_lessons.words.catalogue import LANGUAGES, catalogue, page_words
from trash_lessons.words.sentences import translated

_PRACTICE = "practice.html"


@dataclass(frozen=True, slots=True)
class Pages:
    own: Mapping[Path, Lesson]
    """Lessons of one's own, which follow the packaged ones."""
    addresses: Mapping[str, str]
    """Of the files that a page loads, by the names in widgets/src/site/messages.ts."""

    def files(self) -> dict[str, bytes]:
        start, teacher = self._start(), _shown(notebooks()["teacher"], "teacher_page(")
        first_example = Match(history_of(teacher.table.game))
        pages = {
            START: start,
            "start.html": start,
            **dict(self._lessons()),
            # No first screen shows its deal, which is fixed so that two builds are the same.
            "play.html": self._live("play", Center.of(CenterSetup(deal=1)), key="play"),
            "teacher.html": self._live("teacher", Stepping.through(first_example, play_on=True)),
            _PRACTICE: self._live("practice", Practicing()),
            "class.html": self._live("class"),
        }
        return {name: page.encode() for name, page in pages.items()}

    def _start(self) -> str:
        parts, folder = _macros(), lessons_folder()
        game = _shown(notebooks()["start"], "Table(").game
        own = {path: lesson.title for path, lesson in self.own.items()}
        return self._page(
            "Trash Lessons",
            masthead(folder, self._address),
            parts.table(_packed(game_recording(game))),
            parts.offline(),
            contents(folder, self._address, own),
            parts.share("start"),
            parts.licenses(),
        )

    def _lessons(self) -> Iterator[tuple[str, str]]:
        parts, play = _macros(), notebooks()["play"]
        lessons = {path: packaged_lesson(name) for name, path in course().items()} | dict(self.own)
        following = [(lesson.title, address_on_site(path)) for path, lesson in lessons.items()][1:]
        following.append((title_of(play), address_on_site(play)))
        for (path, lesson), onward in zip(lessons.items(), following, strict=True):
            page = self._page(
                translated(lesson.title, "en")[0],
                parts.table(_packed(lesson_recording(lesson, Links(onward, START, _PRACTICE)))),
                parts.notes(self._html(notes_of(cells_of(path)))),
                parts.share(name_of(path)),
            )
            yield f"{path.stem}.html", page

    def _live(self, name: str, first: Activity | None = None, key: str | None = None) -> str:
        """A page that runs its notebook's code, with a recording of `first` on show till then."""
        parts, notebook, body = _macros(), notebooks()[name], []
        for cell in cells_of(notebook):
            if cell["cell_type"] == "markdown":
                body.append(parts.prose(self._html(cell["source"])))
            elif re.search(r"^share\(", cell["source"], re.MULTILINE):
                body.append(parts.share(name))
            elif first is None:
                body.append(parts.form(cell["source"]))
            else:
                body.append(parts.table(_packed(_first_screen(first, key)), cell["source"]))
        return self._page(translated(title_of(notebook), "en")[0], *body)

    def _page(self, title: str, *body: str) -> str:
        words = page_words("site", "page")
        return str(_macros().page(title, body, {"files": self.addresses, "words": words}))

    def _address(self, notebook: Path) -> str | None:
        """What cannot run in a browser is on Binder, if the repository is known."""
        name = name_of(notebook)
        if name not in NEED_A_SERVER:
            return address_on_site(notebook)
        with suppress(NoLink):
            return launch_link(name, lab=name in FOR_LAB)
        return None

    def _html(self, markdown: str) -> str:
        """HTML in it stays text. A link to a notebook leads to its page, or is no link."""
        known = {path.name: path for path in (*notebooks().values(), *self.own)}
        address = self._address

        class Renderer(mistune.HTMLRenderer):
            def link(self, text: str, url: str, title: str | None = None) -> str:
                parts = urlsplit(url)
                if parts.netloc or not parts.path.lower().endswith(".ipynb"):
                    return super().link(text, url, title)
                notebook = known.get(Path(unquote(parts.path)).name)
                to = address(notebook) if notebook else None
                return super().link(text, to, title) if to else text

        return str(mistune.create_markdown(renderer=Renderer(), plugins=["table"])(markdown))


def _shown(notebook: Path, call: str) -> Any:
    """What the cell that makes this call shows."""
    code = (cell["source"] for cell in cells_of(notebook) if cell["cell_type"] == "code")
    return value_of([next(source for source in code if call in source)])


def _first_screen(activity: Activity, key: str | None) -> Recording:
    """Its menu offers nothing that needs a game, and a long wait is for no server."""
    states = {code: Session(activity, code, key=key).state for code in LANGUAGES}
    configs: dict[str, Config] = {}
    for code, state in states.items():
        labels = state["config"]["labels"] | {"waiting": catalogue(code).section("site")["slow"]}
        configs[code] = state["config"] | {"deal": "", "offers": [], "labels": labels}
    scenes = {code: [state["scene"]] for code, state in states.items()}
    return {"language": "en", "configs": configs, "scenes": scenes, "earlier": ""}


def _packed(recording: Recording) -> str:
    """As under a kernel, a table opens in the language last chosen on the device."""
    configs = {
        code: config | {"has_own_language": False} for code, config in recording["configs"].items()
    }
    return packed(recording | {"configs": configs})


@cache
def _macros() -> Any:
    usual, english = Rulebook(), catalogue("en").section("site")
    faces = deck_faces(usual.numbers, usual.wild)
    return macros_in(
        Path(__file__).with_name("page.html"), faces=faces, start=START, english=english
    )
