"""The class on show, as the browser last reported it."""

import time
from dataclasses import dataclass
from functools import cached_property, lru_cache

from trash_lessons.classroom.clocks import in_order
from trash_lessons.classroom.grid import Child, grid
from trash_lessons.classroom.tries import BADGES, FirstTry, read_tries
from trash_lessons.forms.sheet import Sheet
from trash_lessons.paper.class_report import Report


@dataclass(frozen=True)
class Shown:
    """A year's tries are slow to read, so each thing is worked out once."""

    label: str
    lines: str
    came: tuple[tuple[str, int], ...]
    roster: tuple[tuple[int, str], ...]
    report: Report
    tablets: tuple[tuple[int, ...], ...] = ()

    @property
    def is_blank(self) -> bool:
        return not (self.children or self.tablets)

    @cached_property
    def tries(self) -> list[FirstTry]:
        return in_order(as_stamped(self.lines), dict(self.came))

    @cached_property
    def children(self) -> list[Child]:
        return grid(self.tries, dict(self.roster))

    @property
    def enrolled(self) -> list[Child]:
        """In a class with names and tablets, a badge with neither is of a child who has left."""
        placed = {badge for its in self.tablets for badge in its}
        is_known = self.roster and placed
        return [one for one in self.children if one.name or one.badge in placed or not is_known]

    @cached_property
    def grid(self) -> str:
        return str(self.report.screen.grid(self.children)) if self.children else ""

    def named(self, label: str) -> str:
        return label or self.report.say("no_label")


# The same arguments give the same `Shown` again, with all that it has worked out.
_same = lru_cache(maxsize=1)(Shown)


def shown_in(sheet: Sheet) -> Shown:
    if not (records := sheet.records) or sheet.is_on("class.is_new"):
        return Shown("", "", (), (), Report(sheet.language))
    roster = tuple((n, records["names"][str(n)]) for n in BADGES if str(n) in records["names"])
    report = Report(sheet.language, records["minutes_ahead"])
    came, tablets = tuple(records["came"].items()), tuple(map(tuple, records["tablets"]))
    return _same(records["label"], records["lines"], came, roster, report, tablets)


@lru_cache(maxsize=1)
def as_stamped(lines: str) -> list[FirstTry]:
    """With the times that their tablets gave them."""
    return read_tries(lines.split("\n"))


def now() -> int:
    return int(time.time() * 1000)
