"""Practice: eight questions, one scene each, so that the next can follow from the last."""

import re
import time
from dataclasses import dataclass, field, replace
from functools import reduce

from trash_lessons.activities.lesson import Learning
from trash_lessons.art.animals import badge_picture
from trash_lessons.art.faces import deck_name, tile_face
from trash_lessons.classroom.clocks import DAY
from trash_lessons.classroom.grid import SET
from trash_lessons.classroom.tries import badge_name, read_tries, read_try
from trash_lessons.course.beats import Beat, Say
from trash_lessons.course.lesson import Lesson
from trash_lessons.course.practice import Ladder, PracticeSet
from trash_lessons.course.questions import SKILLS
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.frames.protocol import Look, PracticeScene, Request
from trash_lessons.game import random_deal
from trash_lessons.words.faces import Faces
from trash_lessons.words.phrasebook import Phrasebook

# A snapshot: its version, skill, level, run and seed, how many of its lines are this set's, and
# whether the set may be short.
_SAVED = re.compile(r"2 ([a-z_]+) ([123]) (-1|[012]) (\d{1,9}) (\d) ([01])\n(.*)", re.DOTALL)
_FIRST_SAVED = re.compile(rf"([a-z_]+) ([123]) (\d{{1,9}}) ([01]{{0,{SET}}})")


@dataclass(frozen=True, slots=True)
class Practicing:
    practice: PracticeSet | None = None
    """None until a child has sat down."""
    badge: int = 0
    match: None = field(default=None, init=False)

    def look(self, language: str) -> Look:
        look = self._as_lesson(language).look(language)
        three = {deck_name(Rulebook(), Faces.USUAL) + "tile-3": tile_face(3)}
        is_alone = self._question and self._question.skill != "compare"
        own = [badge_picture(self.badge)] if self.badge and is_alone else look["animals"]
        return look | {"faces": look["faces"] | three, "animals": own}

    def wearing(self, worn: tuple[int, ...]) -> "Practicing":
        return replace(self, badge=worn[0] if worn else 0)

    def scene(self, language: str) -> PracticeScene:
        asked, practice = self._as_lesson(language).scene(language), self.practice
        marks = practice.marks if practice else []
        if practice and practice.is_done:
            told = Phrasebook(language).tell(
                "label.grew" if self.badge else "results.done", "results.onward"
            )
            asked["frames"][0] |= {"kind": "results", "what": told.what, "why": told.why}
            del asked["frames"][0]["languages"]
        return {
            "kind": "practice",
            "seats": asked["seats"],
            "frames": asked["frames"],
            "opens_at": 0,
            "marks": marks,
            "length": len(marks) if practice and practice.is_done else SET,
            "saved": _snapshot(practice) if practice else "",
            "skills": list(SKILLS),
        }

    def answer(self, request: Request) -> "Practicing | None":
        match request:
            case {"do": "practice", "skill": str(skill), "tries": str(tries)}:
                known = skill if skill in SKILLS else None
                # Tries dated in the future came from a wrong clock, so they go first, as old ones.
                ahead = time.time() * 1000 + DAY
                earlier = sorted(read_tries(tries.splitlines()), key=lambda one: one.time < ahead)
                return Practicing(PracticeSet.for_child(earlier, known, random_deal()))
            case {"do": "answered", "first_try": bool(mark), "place": str(place)}:
                if self.practice and not self.practice.is_done:
                    return Practicing(self.practice.after(mark, place))
            case {"do": "restore", "text": str(text)}:
                restored = _restored(text)
                return Practicing(restored) if restored else None
        return None

    @property
    def _question(self) -> Beat | None:
        """There is none before a child has sat down, or once the set is done."""
        return self.practice.question if self.practice and not self.practice.is_done else None

    def _as_lesson(self, language: str) -> Learning:
        player = badge_name(self.badge, language) if self.badge else ""
        lesson = Lesson(questions=self._question or Say(""))
        return Learning(lesson, is_one_beat=True, player=player)


def _snapshot(practice: PracticeSet) -> str:
    (level, run), done, is_short = practice.ladder, len(practice.done), int(practice.may_be_short)
    lines = "\n".join(one.line for one in (*practice.earlier, *practice.done))
    return f"2 {practice.skill} {level} {run} {practice.seed} {done} {is_short}\n{lines}"


def _restored(text: str) -> PracticeSet | None:
    if (found := _SAVED.fullmatch(text)) and found[1] in SKILLS:
        level, run, seed, done = map(int, found.groups()[1:5])
        tries = tuple(filter(None, map(read_try, found[7].splitlines())))
        begins = len(tries) - done
        return PracticeSet(
            found[1], Ladder(level, run), seed, tries[:begins], tries[begins:], found[6] == "1"
        )
    if (found := _FIRST_SAVED.fullmatch(text)) and found[1] in SKILLS:
        practice = PracticeSet(found[1], Ladder(int(found[2])), int(found[3]))
        return reduce(PracticeSet.after, (digit == "1" for digit in found[4]), practice)
    return None
