"""The start page's HTML, found from a folder of notebooks. A table goes between its two parts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from trash_lessons.art.animals import ANIMAL_FACES
from trash_lessons.art.faces import deck_faces, tile_face
from trash_lessons.course.notebooks import GUIDE, course, notebooks, picture_of, title_of
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.export.page import entry, said
from trash_lessons.paper.templating import macros_in
from trash_lessons.words.catalogue import catalogue, teachers_languages
from trash_lessons.words.sentences import Sentence

Address = Callable[[Path], str | None]
"""Where a link to a notebook goes. With None, the notebook is left out."""

_TEMPLATE = Path(__file__).with_name("start.html")
_STYLES = Path(__file__).parents[1] / "ui/static/start.css"

# The pages that hold no lesson, and their pictures. Their titles are under [start] in the catalogs.
_WAYS = {
    "home": "fox",
    "play": "AH back",
    "practice": "7H",
    "class": "tile-22",
    "teacher": "back JS",
}
_CHANCE = {"which-cards-help": "7H JS QD", "is-it-fair": "fox back owl"}
_FOR_LAB = {GUIDE: "AH back back", "inside-the-engine": "tile-1 tile-2 tile-3"}


@dataclass(frozen=True, slots=True)
class _Link:
    to: str
    title: Sentence
    faces: list[str]


def beside(notebook: Path) -> str:
    """The address of a notebook from another in its folder, on any server and in Lab."""
    return quote(notebook.name)


def masthead(folder: Path, address: Address = beside) -> str:
    """The name, and the ways to the lessons, Play and the teacher's page. It brings the styles."""
    lessons = _Link("#lessons", entry("start.lessons"), ["AH", "2S"])
    ways = [lessons, *_links(_WAYS, folder, address)]
    return str(_macros().masthead(ways, _STYLES.read_text(encoding="utf-8")))


def contents(folder: Path, address: Address = beside, more: Mapping[Path, Sentence] = {}) -> str:
    """Every lesson with its picture, then the other pages. `more` titles lessons from elsewhere."""
    titles = {path: title_of(path) for path in course(folder).values()} | dict(more)
    lessons = [
        _Link(to, title, picture_of(path))
        for path, title in titles.items()
        if (to := address(path))
    ]
    chance, for_lab = (_links(pages, folder, address) for pages in (_CHANCE, _FOR_LAB))
    return str(_macros().contents(lessons, chance, for_lab))


def tablet_settings(start: str) -> dict[str, object]:
    """For the strip beneath a child's home: the start page's address, and its words."""
    return {
        "start": start,
        "words": {code: catalogue(code).section("tablet") for code in teachers_languages()},
    }


def _links(pictures: Mapping[str, str], folder: Path, address: Address) -> list[_Link]:
    found = notebooks(folder)
    return [
        _Link(to, entry(f"start.{name}"), picture.split())
        for name, picture in pictures.items()
        if name in found and (to := address(found[name]))
    ]


def _drawing(face: str) -> str:
    if face in ANIMAL_FACES:
        return f'<g transform="translate(0 20)">{ANIMAL_FACES[face]}</g>'
    if face.startswith("tile-"):
        return tile_face(int(face.removeprefix("tile-")))
    usual = Rulebook()
    return deck_faces(usual.numbers, usual.wild)[face]


@cache
def _macros() -> Any:
    return macros_in(_TEMPLATE, drawing=_drawing, entry=entry, said=said)
