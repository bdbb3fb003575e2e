"""What the kernel gives the browser, as plain JSON. widgets/src/scene.ts says the same."""

from typing import Literal, TypedDict

from trash_lessons.engine.setup import Setup
from trash_lessons.frames.faces import faces
from trash_lessons.frames.frame import Reel
from trash_lessons.words.catalogue import catalogue
from trash_lessons.words.voice import Voice

End = Literal["start", "end"]


class Switches(TypedDict):
    """How a view's switches stand when it opens. After that each view owns its own."""

    ask_first: bool
    spot_numbers: bool


class Kit(TypedDict):
    """What stays the same from move to move."""

    language: str
    labels: dict[str, str]
    faces: str
    title: str
    deal: str
    switches: Switches


class Scene(TypedDict):
    """The frames on show, and where they stand in the game."""

    id: int
    """A request names the scene that it was made in, so that a stale one can be dropped."""
    reel: Reel
    opens_at: End
    chapters: list[str]
    chapter: int


def kit_for(setup: Setup, voice: Voice, switches: Switches) -> Kit:
    return {
        "language": voice.language,
        "labels": catalogue(voice.language).section("label"),
        "faces": faces(setup.rules.numbers, setup.rules.wild),
        "title": setup.title,
        "deal": "" if setup.table else voice.say("named.deal", deal=setup.deal),
        "switches": switches,
    }
