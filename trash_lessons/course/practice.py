"""Which question a child is asked next, and at which level. docs/practice.md states these rules."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain, islice, tee
from typing import NamedTuple

from trash_lessons.classroom.grid import SECURE, SET
from trash_lessons.classroom.patterns import REMEMBERED, Evidence, evidence, findings
from trash_lessons.classroom.tries import FirstTry, read_try, with_skill
from trash_lessons.course.beats import Beat
from trash_lessons.course.questions import LEVELS, SKILLS, endless, questions

_RIGHT_TO_RISE, _MISSED_TO_FALL = 3, 2
_PATIENCE = 200
_SHORT = 1, 2, 2, 3, 3
"""The levels of a short set."""


class Ladder(NamedTuple):
    level: int = LEVELS[0]
    run: int = 0
    """Right first tries in a row at this level, or below zero misses in a row."""

    def after(self, marks: Iterable[bool]) -> "Ladder":
        """Three right first tries in a row go up a level, and two misses in a row go down.

        >>> Ladder().after([True] * 7), Ladder(3).after([False, True, False, False])
        (Ladder(level=3, run=1), Ladder(level=2, run=0))
        """
        level, run = self
        for mark in marks:
            run = max(run, 0) + 1 if mark else min(run, 0) - 1
            if run in (_RIGHT_TO_RISE, -_MISSED_TO_FALL):
                level, run = min(max(level + (1 if mark else -1), LEVELS[0]), LEVELS[-1]), 0
        return Ladder(level, run)


class _Offer(NamedTuple):
    beat: Beat
    asked: FirstTry
    """As it would be recorded, if it were answered rightly."""


@dataclass(frozen=True)
class PracticeSet:
    """The next question follows from the seed, and from what the child has tapped so far."""

    skill: str
    ladder: Ladder
    seed: int
    earlier: tuple[FirstTry, ...] = ()
    """The tries before this set that still bear on it, oldest first."""
    done: tuple[FirstTry, ...] = ()
    may_be_short: bool = False
    """The skill is new to the child, who has missed nothing in it. She may be past it."""

    @classmethod
    def for_child(cls, tries: Sequence[FirstTry], skill: str | None, seed: int) -> "PracticeSet":
        """A new set, at the level and with the run that the child's earlier practice left."""
        practiced = [
            one for one in tries if one.source == "practice" and skill in (None, one.skill)
        ]
        is_fixed, skill = bool(skill), skill or needed_skill(tries)
        own = _of(skill, practiced)
        ladder, has_missed = Ladder(), False
        for one in own:
            # A short set rises faster than the ladder, so until a miss the level asked is trusted.
            ladder = Ladder(one.level) if one.level > ladder.level and not has_missed else ladder
            ladder, has_missed = ladder.after([one.is_unaided]), has_missed or not one.is_unaided
        bearing = {*_of(skill, tries)[-REMEMBERED:], *practiced[-2 * SET :]}
        earlier = tuple(one for one in tries if one in bearing)
        return cls(skill, ladder, seed, earlier, may_be_short=not (is_fixed or own))

    @property
    def marks(self) -> list[bool]:
        return [one.is_unaided for one in self.done]

    @property
    def is_done(self) -> bool:
        is_past = self.may_be_short and len(_of(self.skill, self.done)) == len(_SHORT)
        return len(self.done) >= SET or (
            is_past and not _hunches(_of(self.skill, (*self.earlier, *self.done)))
        )

    @property
    def question(self) -> Beat:
        return self._next.beat

    def after(self, first_try: bool, place: str = "") -> "PracticeSet":
        """`place` is where the first try went, if that is known."""
        asked = self._next.asked
        tried = read_try(asked._replace(tapped=place).line) or asked
        if tried.is_right and not first_try:
            tried = tried._replace(help=tried.help.strip("-") + "h")
        ladder = self.ladder.after([tried.is_unaided] * (tried.skill == self.skill))
        done, is_short = (*self.done, tried), self.may_be_short and tried.is_unaided
        if is_short and (levels := _SHORT[len(_of(self.skill, done)) :]):
            ladder = Ladder(levels[0])
        return replace(self, ladder=ladder, done=done, may_be_short=is_short)

    @cached_property
    def _next(self) -> _Offer:
        """A missed question that is due, else one that tests a hunch, else a new one."""
        tries, last = (*self.earlier, *self.done), [one.gist for one in self.done[-1:]]
        for missed in _owed(tries):
            if missed.gist not in last and (again := self._again(missed)):
                return again
        for hunch in _hunches(_of(self.skill, tries)):
            level = hunch.shown[-1].level or max(self.ladder.level, LEVELS[1])
            offers = _offers(self.skill, level, self.seed)
            could_show = (one for one in offers if hunch.judge(one.asked) is not None)
            if probe := next(filter(self._is_new, could_show), None):
                return probe
        return self._fresh(_of(self.skill, tries))

    def _again(self, missed: FirstTry) -> _Offer | None:
        """On another table, where the question has one."""
        offers = _offers(missed.skill, missed.level, self.seed)
        like = None
        for tried, offer in enumerate(one for one in offers if one.asked.gist == missed.gist):
            if tried == 2 or not _is_like(offer.asked, missed):
                return offer
            like = offer
        return like

    def _fresh(self, tries: Sequence[FirstTry]) -> _Offer:
        """Each pattern gets a chance to show, so that no child passes a skill unseen."""
        unseen = [way.judge for way in evidence(tries) if not way.chances]
        offers = _offers(self.skill, self.ladder.level, self.seed)
        usual = sorted(
            islice(offers, SET),
            key=lambda one: all(judge(one.asked) is None for judge in unseen),
        )
        fitting = (one for one in chain(usual, offers) if self._keeps_balance(one.asked))
        return next(filter(self._is_new, fitting), usual[0])

    def _is_new(self, offer: _Offer) -> bool:
        asked = offer.asked
        is_twice_running = any(one.gist == asked.gist for one in self.done[-1:])
        return not is_twice_running and not any(_is_like(asked, one) for one in self.done)

    def _keeps_balance(self, asked: FirstTry) -> bool:
        """No one answer gets far ahead, and nor do usable cards where trashing is the skill."""

        def kind(one: FirstTry) -> object:
            return one.right == "trash" if self.skill == "unusable" else one.right

        alike = sum(kind(one) == kind(asked) for one in self.done)
        return alike - (len(self.done) - alike) < 2


def needed_skill(tries: Sequence[FirstTry]) -> str:
    """The first skill that is not passed or has a hunch to test, else the one left longest."""
    for skill in SKILLS:
        own = _of(skill, tries)
        right = [one.is_unaided for one in own[-SET:]]
        is_past = right[-len(_SHORT) :] == [True] * len(_SHORT) and own[-1].level == LEVELS[-1]
        if not (is_past or sum(right) >= SECURE * SET) or _hunches(own):
            return skill
    last_tried = {one.skill: at for at, one in enumerate(tries)}
    return min(SKILLS, key=last_tried.__getitem__)


def _of(skill: str, tries: Iterable[FirstTry]) -> list[FirstTry]:
    return [one for one in tries if one.skill == skill]


def _hunches(tries: Sequence[FirstTry]) -> list[Evidence]:
    """The patterns that are not named, but showed lately, at one of their last two chances."""
    named = [found.pattern for found in findings(tries)]
    return [
        way
        for way in evidence(tries)
        if way.pattern not in named and way.share(2) and way.shown[-1] in tries[-SET:]
    ]


def _owed(tries: Iterable[FirstTry]) -> list[FirstTry]:
    """The missed questions that have yet to come back. Each does so once, and soon."""
    owed: dict[int, FirstTry] = {}
    for at, one in enumerate(one for one in tries if one.source == "practice"):
        left = {when: missed for when, missed in owed.items() if missed.gist != one.gist}
        if left == owed and not one.is_unaided and one.skill in SKILLS and one.level:
            left[at] = one
        owed = {when: missed for when, missed in left.items() if at - when < SET // 2}
    return list(owed.values())


def _is_like(one: FirstTry, other: FirstTry) -> bool:
    return one.gist == other.gist and (one.table, one.shown) == (other.table, other.shown)


def _offers(skill: str, level: int, seed: int) -> Iterator[_Offer]:
    """A varied set first, and then others to search through. Each is made when first wanted."""
    # A copy of a `tee` starts from the first, and shares the questions that are already made.
    return copy(_made(skill, level, seed))


@lru_cache(maxsize=4)
def _made(skill: str, level: int, seed: int) -> Iterator[_Offer]:
    beats = chain(
        questions(skill, level, SET, seed), islice(endless(skill, level, seed), _PATIENCE)
    )
    return tee(map(_offer, beats), 1)[0]


def _offer(beat: Beat) -> _Offer:
    question = beat.drafts(beat.phrases("en"))[0].question
    assert question
    assert beat.skill
    recorded, place = with_skill(question["record"], beat.skill, beat.level), min(question["right"])
    asked = read_try(f"0 1 practice {recorded} {place} {'-' if beat.hides_numbers else 'n'} -")
    assert asked
    return _Offer(beat, asked)
