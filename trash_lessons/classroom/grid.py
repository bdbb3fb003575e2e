"""A class's first tries as a grid of children by skills, and the small groups that it suggests."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from math import ceil

from trash_lessons.classroom.patterns import Finding, Pattern, findings
from trash_lessons.classroom.tries import FirstTry, badge_animal
from trash_lessons.words.catalogue import catalogue

SET = 8
"""The questions in a set of practice, and the latest tries by which a skill is judged."""
SECURE = 0.75
ENOUGH = 5
LARGEST_GROUP = 6


class Standing(StrEnum):
    SECURE = auto()
    GROWING = auto()
    NEEDS_HELP = auto()
    UNKNOWN = auto()


@dataclass(frozen=True, slots=True)
class Cell:
    """One child's tries of one skill, oldest first."""

    skill: str
    tries: Sequence[FirstTry]
    findings: Sequence[Finding]

    @property
    def latest(self) -> Sequence[FirstTry]:
        return self.tries[-SET:]

    @property
    def right(self) -> int:
        """Of the latest, with no hint."""
        return sum(one.is_unaided for one in self.latest)

    @property
    def standing(self) -> Standing:
        if len(self.tries) < ENOUGH:
            return Standing.UNKNOWN
        share = self.right / len(self.latest)
        # Questions that give a pattern no chance to show can all be right.
        if share >= SECURE and not self.findings:
            return Standing.SECURE
        return Standing.GROWING if share >= 0.5 else Standing.NEEDS_HELP

    @property
    def level(self) -> int | None:
        """Of the last question in practice."""
        return next((one.level for one in reversed(self.tries) if one.source == "practice"), None)


@dataclass(frozen=True, slots=True)
class Child:
    badge: int
    name: str
    cells: Mapping[str, Cell]
    """One for every skill, in the order that they are taught."""

    @property
    def count(self) -> int:
        return sum(len(cell.tries) for cell in self.cells.values())

    @property
    def animal(self) -> str:
        return badge_animal(self.badge)


@dataclass(frozen=True, slots=True)
class Group:
    skill: str
    pattern: Pattern | None
    children: Sequence[Child]


def grid(tries: Iterable[FirstTry], names: Mapping[int, str]) -> list[Child]:
    """A row for each badge that has a try or a name. The tries come oldest first."""
    sorted_out: dict[tuple[int, str], list[FirstTry]] = defaultdict(list)
    for one in tries:
        sorted_out[one.badge, one.skill].append(one)

    def cell(badge: int, skill: str) -> Cell:
        own = sorted_out.get((badge, skill), [])
        return Cell(skill, own, findings(own))

    skills = catalogue("en").section("skill")
    return [
        Child(badge, names.get(badge, ""), {skill: cell(badge, skill) for skill in skills})
        for badge in sorted({badge for badge, _ in sorted_out} | names.keys())
    ]


def groups(children: Iterable[Child]) -> list[Group]:
    """Children who need the same thing. Nobody is in two, and a large group is split evenly."""
    needing: dict[tuple[str, Pattern | None], list[Child]] = defaultdict(list)
    for child in children:
        if need := _first_need(child):
            needing[need].append(child)
    return [
        Group(skill, pattern, members[at::parts])
        for (skill, pattern), members in sorted(needing.items(), key=lambda one: -len(one[1]))
        for parts in [ceil(len(members) / LARGEST_GROUP)]
        for at in range(parts)
    ]


def _first_need(child: Child) -> tuple[str, Pattern | None] | None:
    """A pattern comes before a low score, and an earlier skill before a later one."""
    cells = child.cells.values()
    needs: list[tuple[str, Pattern | None]] = [
        (cell.skill, found.pattern) for cell in cells for found in cell.findings
    ]
    for standing in Standing.NEEDS_HELP, Standing.GROWING:
        needs += ((cell.skill, None) for cell in cells if cell.standing is standing)
    return needs[0] if needs else None
