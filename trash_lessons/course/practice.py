"""Which question a child is asked next, and at which level. docs/class.md states these rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from trash_lessons.classroom.grid import SECURE, SET
from trash_lessons.classroom.tries import FirstTry
from trash_lessons.course.beats import Beat
from trash_lessons.course.questions import LEVELS, SKILLS, in_another_form, questions

_RIGHT_TO_RISE, _MISSED_TO_FALL = 3, 2


@dataclass(frozen=True, slots=True)
class PracticeSet:
    """A set follows from its first level, its seed, and how each first try has gone."""

    skill: str
    level: int
    seed: int
    marks: tuple[bool, ...] = ()

    @classmethod
    def for_child(cls, tries: Sequence[FirstTry], skill: str | None, seed: int) -> "PracticeSet":
        """It begins at the level that the child's earlier practice has reached."""
        skill = skill or needed_skill(tries)
        earlier = (one for one in tries if (one.source, one.skill) == ("practice", skill))
        return cls(skill, level_after(LEVELS[0], (one.is_unaided for one in earlier)), seed)

    @property
    def is_done(self) -> bool:
        return len(self.marks) == SET

    @property
    def question(self) -> Beat:
        return _question(self)

    def after(self, first_try: bool) -> "PracticeSet":
        return replace(self, marks=(*self.marks, first_try))


@lru_cache(maxsize=64)
def _question(practice: PracticeSet) -> Beat:
    """A missed question comes back after one other. No other is asked twice."""
    number, marks = len(practice.marks), practice.marks
    asked = [replace(practice, marks=marks[:at]).question for at in range(number)]
    if number >= 2 and not marks[-2] and (number < 4 or marks[-4]):
        return in_another_form(asked[-2], practice.seed + number)

    def flaws(beat: Beat) -> tuple[bool, bool]:
        has_last_card = bool(asked and beat.card and beat.card == asked[-1].card)
        return any(map(beat.is_like, asked)), has_last_card

    return min(_set(practice.skill, level_after(practice.level, marks), practice.seed), key=flaws)


@lru_cache(maxsize=8)
def _set(skill: str, level: int, seed: int) -> list[Beat]:
    return questions(skill, level, SET, seed)


def level_after(level: int, marks: Iterable[bool]) -> int:
    """Three right first tries in a row go up a level, and two misses in a row go down.

    >>> level_after(1, [True] * 7), level_after(3, [False, True, False, False])
    (3, 2)
    """
    run: list[bool] = []
    for mark in marks:
        run = [*run, mark] if mark in run else [mark]
        if len(run) == (_RIGHT_TO_RISE if mark else _MISSED_TO_FALL):
            level, run = min(max(level + (1 if mark else -1), LEVELS[0]), LEVELS[-1]), []
    return level


def needed_skill(tries: Sequence[FirstTry]) -> str:
    """The first skill with under 6 of its last 8 tries right, or else the least recently tried."""
    recent = {skill: [one for one in tries if one.skill == skill][-SET:] for skill in SKILLS}
    for skill, latest in recent.items():
        if sum(one.is_unaided for one in latest) < SECURE * SET:
            return skill
    return min(recent, key=lambda skill: recent[skill][-1].time)
