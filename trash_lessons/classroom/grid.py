"""A class's first tries as a grid of children by skills, and the small groups that it suggests."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from math import ceil

from trash_lessons.classroom.patterns import Finding, Pattern, findings
from trash_lessons.classroom.tries import FirstTry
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


class Need(StrEnum):
    """In the order that a teacher should see to them."""

    HELP = auto()
    NEXT = auto()
    DONE = auto()
    UNSEEN = auto()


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
        if any(found.pattern.key == "guessing" for found in self.findings):
            return Standing.NEEDS_HELP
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


@dataclass(frozen=True, slots=True)
class Group:
    need: Need
    skill: str
    """What its children should practice. Those who have finished have none."""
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
    """Children who need the same thing. Each is in one, and too many to help at once are split."""
    needing: dict[tuple[Need, str, Pattern | None], list[Child]] = defaultdict(list)
    for child in children:
        needing[_first_need(child)].append(child)
    return [
        Group(*its, members[at::parts])
        for its, members in sorted(
            needing.items(), key=lambda one: ([*Need].index(one[0][0]), -len(one[1]))
        )
        for parts in [ceil(len(members) / LARGEST_GROUP) if its[0] is Need.HELP else 1]
        for at in range(parts)
    ]


def _first_need(child: Child) -> tuple[Need, str, Pattern | None]:
    """A pattern comes before a low score, and an earlier skill before a later one."""
    cells = child.cells.values()
    for cell in cells:
        if cell.findings:
            return Need.HELP, cell.skill, cell.findings[0].pattern
    by_standing = {its: [cell.skill for cell in cells if cell.standing is its] for its in Standing}
    if weak := by_standing[Standing.NEEDS_HELP] + by_standing[Standing.GROWING]:
        return Need.HELP, weak[0], None
    if not (untried := by_standing[Standing.UNKNOWN]):
        return Need.DONE, "", None
    return Need.NEXT if by_standing[Standing.SECURE] else Need.UNSEEN, untried[0], None
