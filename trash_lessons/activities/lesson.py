"""A whole lesson as one scene, so that once it is on the page it never waits for Python."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from trash_lessons.activities.session import Session
from trash_lessons.art.animals import ANIMALS, PLAYER_FACES
from trash_lessons.art.faces import ON_SCREEN, deck_faces, deck_name, tile_face
from trash_lessons.art.garden import GARDEN_FACES
from trash_lessons.classroom.tries import with_skill
from trash_lessons.course.beats import Say
from trash_lessons.course.lesson import Lesson
from trash_lessons.frames.drafts import Draft, scene_of
from trash_lessons.frames.lights import line
from trash_lessons.frames.protocol import (
    Frame,
    LessonScene,
    Link,
    Look,
    Page,
    Part,
    RealCards,
    Request,
    Switches,
    Words,
)
from trash_lessons.words.phrasebook import Phrasebook
from trash_lessons.words.sentences import Sentence, translated

# The names under which the second release left these lessons' bookmarks.
_BOOKMARKS = {
    "Let's play": "2f7e5a11",
    "Find the spot": "81942811",
    "Keep going or trash it?": "c9a3194d",
    "Jacks are wild": "b00e26f1",
    "Which pile?": "74f7c497",
    "How many to go?": "a0b26949",
    "One more, one less": "b552f39f",
    "Other numbers": "bc42e921",
    "The whole game": "d31d99f1",
    "Work it out": "b75119ec",
}


@dataclass(frozen=True, slots=True)
class Links:
    """The pages that a lesson's page leads to, by their addresses."""

    next: tuple[Sentence, str] | None = None
    start: str | None = None
    practice: str | None = None
    home: str | None = None


@dataclass(frozen=True, slots=True)
class Learning:
    lesson: Lesson
    page: Links | None = None
    """With this the table has a page round it: the title, what to do with real cards, and links."""
    is_one_beat: bool = False
    """An author's view of a beat, which needs no parts and no last card."""
    player: str = ""
    """The name of a table's one player, in place of its author's."""
    match = None

    def session(self, language: str | None) -> Session:
        lesson = self.lesson
        switches: Switches = {"ask_first": lesson.ask_first, "spot_numbers": lesson.spot_numbers}
        links = {"home": self.page.home} if self.page and self.page.home else {}
        name = _BOOKMARKS.get(translated(lesson.title, "en")[0], "")
        return Session(self, language, switches, links=links, name=name)

    def look(self, language: str) -> Look:
        faces = PLAYER_FACES | GARDEN_FACES
        for _, drafts, phrases, _ in self._beats(language):
            rules = drafts[0].position.rules
            tiles = {f"tile-{n}": tile_face(n) for draft in drafts for n in draft.answers}
            # The link to Practice, at the lesson's end, has this tile in its picture.
            tiles["tile-3"] = tile_face(3)
            deck = deck_name(rules, phrases.faces)
            cards = deck_faces(rules.numbers, rules.wild, ON_SCREEN, phrases.faces)
            faces |= {deck + name: face for name, face in (cards | tiles).items()}
        look: Look = {
            "title": translated(self.lesson.title, language)[0],
            "deal": "",
            "file_name": "",
            "faces": faces,
            "animals": list(ANIMALS),
            "offers": [],
        }
        return look | {"page": self._page(self.page, language)} if self.page else look

    def scene(self, language: str) -> LessonScene:
        whole = scene_of([], Phrasebook(language))
        parts: dict[str, Part] = {}
        for part, drafts, phrases, more in self._beats(language):
            name = "" if self.is_one_beat else phrases.say(f"part.{part}")
            parts.setdefault(part, {"id": part, "name": name, "at": len(whole["frames"])})
            scene = scene_of(drafts, phrases)
            deck = deck_name(drafts[0].position.rules, phrases.faces)
            for frame in scene["frames"]:
                seats = [len(whole["seats"]) + at for at in frame["seats"]]
                whole["frames"].append(frame | {"deck": deck, "seats": seats} | more)
            whole["seats"] += scene["seats"]
        real_cards = None if self.is_one_beat else self._add_real_cards(whole["frames"], language)
        return {
            **whole,
            "kind": "lesson",
            "opens_at": None,
            "parts": list(parts.values()),
            "real_cards": real_cards,
        }

    def picture(self, language: str) -> str:
        """The first frame, in SVG."""
        from trash_lessons.art.tabletop import tabletop  # Here, since a site never needs it.

        _, (first, *_), phrases, _ = next(self._beats(language))
        return tabletop(first.position, (first.line["what"], first.line["why"]), phrases.faces)

    def answer(self, request: Request) -> None:
        """No request changes it: the browser has the whole lesson in its one scene."""

    def _beats(self, language: str) -> Iterator[tuple[str, list[Draft], Phrasebook, Any]]:
        """Each beat's part, its drafts, its phrasebook, and what else its frames say."""
        lesson = self.lesson
        sets = lesson.question_sets
        beats = [(part, 0, beat) for part, its in lesson.parts.items() for beat in its]
        beats += (("questions", at, beat) for at, its in enumerate(sets) for beat in its if at)
        for part, number, beat in beats or [("warm_up", 0, Say(lesson.title))]:
            phrases = beat.phrases(language)
            if self.player and len(phrases.players) == 1:
                phrases = replace(phrases, players=(self.player,))
            drafts = beat.drafts(phrases)
            skill, question = lesson.skill(beat), drafts[0].question
            if skill and question:
                question["record"] = with_skill(question["record"], skill, beat.level)
                if part == "questions":
                    question["skill"] = phrases.say(f"skill.{skill}")
            # Where the lesson's own switch hides the numbers, the teacher can still turn them on.
            hidden = {"hides_numbers": True} if beat.hides_numbers and lesson.spot_numbers else {}
            yield part, drafts, phrases, hidden | ({"set": number} if part == "questions" else {})
        if not self.is_one_beat:
            told = line(phrases.tell("results.what", "results.why"))
            results = replace(drafts[-1], kind="results", line=told, motion=None)
            yield "results", [results], phrases, {}

    def _add_real_cards(self, frames: list[Frame], language: str) -> RealCards:
        """Ends the frames with one that says what to do away from the screen."""
        phrases = Phrasebook(language)
        told = phrases.tell("label.real_cards", "label.partner")
        frames.append(frames[-1] | {"kind": "real_cards", "what": told.what, "why": told.why})
        usual: Words = {"text": phrases.say("page.usual_step"), "language": language}
        return {
            "id": "real_cards",
            "name": phrases.say("part.real_cards"),
            "at": len(frames) - 1,
            "steps": self._steps(language) or [usual],
        }

    def _steps(self, language: str) -> list[Words]:
        return [_words(step, language) for step in self.lesson.real_cards]

    def _page(self, links: Links, language: str) -> Page:
        phrases, onward = Phrasebook(language), list[Link]()
        if links.next:
            title, address = links.next
            label = phrases.say("page.next", title=translated(title, language)[0])
            onward.append({"label": label, "to": address})
        if links.start:
            onward.append({"label": phrases.say("page.start"), "to": links.start})
        return {
            "title": _words(self.lesson.title, language),
            "steps": self._steps(language),
            "links": onward,
            "next": onward[0] if links.next else None,
            "practice": links.practice,
        }


def _words(sentence: Sentence, language: str) -> Words:
    text, written_in = translated(sentence, language)
    return {"text": text, "language": written_in}
