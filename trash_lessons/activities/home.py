"""A child's home: her garden, and a picture for Play, for Practice and for each lesson."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from trash_lessons.activities.lesson import Learning
from trash_lessons.art.faces import tile_face
from trash_lessons.course.beats import Say
from trash_lessons.course.lesson import Lesson
from trash_lessons.course.notebooks import course, notebooks, picture_of, title_of
from trash_lessons.frames.protocol import Choice, HomeScene, Look, Request
from trash_lessons.words.phrasebook import Phrasebook
from trash_lessons.words.sentences import Sentence, translated


@dataclass(frozen=True, slots=True)
class Home:
    pages: Mapping[str, str]
    """The addresses of "play" and "practice", where there are such pages."""
    lessons: Sequence[tuple[Sentence, list[str], str]]
    """Each one's title, picture and address."""
    match = None

    @classmethod
    def of(
        cls, folder: Path, address: Callable[[Path], str], more: Mapping[Path, Sentence] = {}
    ) -> "Home":
        """The home of a folder's notebooks. `more` has the titles of lessons that lie elsewhere."""
        titles = {path: title_of(path) for path in course(folder).values()} | dict(more)
        pages = {name: address(path) for name, path in notebooks(folder).items()}
        return cls(
            pages, [(title, picture_of(path), address(path)) for path, title in titles.items()]
        )

    def look(self, language: str) -> Look:
        look, deck = _BLANK.look(language), _BLANK.scene(language)["frames"][0]["deck"]
        names = {name for _, picture, _ in self.lessons for name in picture} | {"tile-3", "tile-7"}
        tiles = {
            deck + name: tile_face(int(name[5:]))
            for name in sorted(names)
            if name.startswith("tile-")
        }
        return look | {"faces": look["faces"] | tiles}

    def scene(self, language: str) -> HomeScene:
        say, blank = Phrasebook(language).say, _BLANK.scene(language)
        frames = [blank["frames"][0].copy() for _ in range(3)]
        for frame, key in zip(frames, ("home", "home.lessons", "home.language"), strict=True):
            frame |= {"kind": "home", "what": say(f"{key}.what"), "why": say(f"{key}.why")}
            del frame["languages"]
        ways: list[Choice] = [
            way | {"label": say(f"page.{way['id']}"), "to": self.pages[way["id"]]}
            for way in _WAYS
            if way["id"] in self.pages
        ]
        if self.lessons:
            label = say("home.lessons.name")
            ways.append({"id": "lessons", "label": label, "players": ["owl"], "cards": ["2S"]})
        lessons: list[Choice] = [
            {"id": to, "label": translated(title, language)[0], "cards": picture, "to": to}
            for title, picture, to in self.lessons
        ]
        return {
            "kind": "home",
            "seats": blank["seats"],
            "frames": frames,
            "opens_at": 0,
            "ways": ways,
            "lessons": lessons,
        }

    def answer(self, request: Request) -> None:
        """No request changes it: the browser has the whole home in its one scene."""


_BLANK = Learning(Lesson(warm_up=Say("")), is_one_beat=True)
_WAYS: list[Choice] = [
    {"id": "play", "label": "", "cards": ["AH", "back"], "icon": "play"},
    {"id": "practice", "label": "", "cards": ["tile-3", "tile-7"]},
]
