"""Practice: eight questions, one scene each, so that the next can follow from the last."""

import re
from dataclasses import dataclass, field, replace

from trash_lessons.activities.lesson import Learning
from trash_lessons.classroom.grid import SET
from trash_lessons.classroom.tries import read_tries
from trash_lessons.course.beats import Say
from trash_lessons.course.lesson import Lesson
from trash_lessons.course.practice import PracticeSet
from trash_lessons.course.questions import SKILLS
from trash_lessons.frames.protocol import Look, PracticeScene, Request
from trash_lessons.game import random_deal
from trash_lessons.words.phrasebook import Phrasebook

_SAVED = re.compile(rf"([a-z_]+) ([123]) (\d{{1,9}}) ([01]{{0,{SET}}})")


@dataclass(frozen=True, slots=True)
class Practicing:
    practice: PracticeSet | None = None
    """None until a child has sat down."""
    match: None = field(default=None, init=False)

    def look(self, language: str) -> Look:
        return self._as_lesson().look(language)

    def scene(self, language: str) -> PracticeScene:
        asked, practice = self._as_lesson().scene(language), self.practice
        marks = list(practice.marks) if practice else []
        if practice and practice.is_done:
            told = Phrasebook(language).tell("results.what", f"skill.{practice.skill}")
            asked["frames"][0] |= {"kind": "results", "what": told.what, "why": told.why}
            del asked["frames"][0]["languages"]
        digits = "".join(str(int(mark)) for mark in marks)
        saved = f"{practice.skill} {practice.level} {practice.seed} {digits}" if practice else ""
        return {
            "kind": "practice",
            "seats": asked["seats"],
            "frames": asked["frames"],
            "opens_at": 0,
            "marks": marks,
            "length": SET,
            "saved": saved,
            "skills": list(SKILLS),
        }

    def answer(self, request: Request) -> "Practicing | None":
        match request:
            case {"do": "practice", "skill": str(skill), "tries": str(tries)}:
                known = skill if skill in SKILLS else None
                earlier = read_tries(tries.splitlines())
                return Practicing(PracticeSet.for_child(earlier, known, random_deal()))
            case {"do": "answered", "first_try": bool(mark)} if self.practice:
                return None if self.practice.is_done else Practicing(self.practice.after(mark))
            case {"do": "restore", "text": str(text)} if found := _SAVED.fullmatch(text):
                skill, level, seed, marks = found.groups()
                begun = PracticeSet(skill, int(level), int(seed))
                restored = replace(begun, marks=tuple(digit == "1" for digit in marks))
                return Practicing(restored) if skill in SKILLS else None
        return None

    def _as_lesson(self) -> Learning:
        asking = self.practice and not self.practice.is_done
        beat = self.practice.question if self.practice and asking else Say("")
        return Learning(Lesson(questions=beat), is_one_beat=True)
