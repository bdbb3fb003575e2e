"""What a teacher reads of her class: the grid, a cell, a page for each child, and a CSV."""

import csv
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from functools import cache
from io import StringIO
from itertools import groupby
from typing import Any, NamedTuple

from jinja2 import Environment

from trash_lessons.classroom.grid import ENOUGH, Cell, Child, Group, Standing
from trash_lessons.classroom.patterns import Pattern
from trash_lessons.classroom.tries import FirstTry, badge_animal
from trash_lessons.paper import try_picture
from trash_lessons.paper.templating import environment
from trash_lessons.words.catalogue import catalogue
from trash_lessons.words.phrasebook import Phrasebook

_TRUTH_VALUES = "true", "false", "verdadero", "falso"


class Month(NamedTuple):
    """One skill in one month."""

    right: int
    tries: int
    level: int | None
    """The middle one of those that were generated."""

    @classmethod
    def of(cls, tries: Sequence[FirstTry]) -> "Month":
        levels = sorted(one.level for one in tries if one.level)
        return cls(
            sum(one.is_unaided for one in tries),
            len(tries),
            levels[(len(levels) - 1) // 2] if levels else None,
        )


@dataclass(frozen=True, slots=True)
class Report:
    """It is in one language, and its dates are those of clocks so many minutes ahead of UTC."""

    language: str = "en"
    minutes_ahead: int = 0

    @property
    def screen(self) -> Any:
        """The macros of the Class page. Each gives HTML, with its arguments escaped."""
        return _templates().get_template("class/screen.html").make_module({"report": self})

    def child_pages(self, label: str, children: Sequence[Child], today: int) -> str:
        """One sheet each, of either paper."""
        template = _templates().get_template("class/children.html")
        return template.render(report=self, label=label, children=children, today=today)

    def cards(
        self,
        label: str,
        names: Mapping[int, str],
        tablets: Sequence[tuple[Sequence[int], str, str | None]],
    ) -> str:
        """The badges to cut out, and a card for each tablet: its badges, link and QR code."""
        template = _templates().get_template("class/cards.html")
        return template.render(report=self, label=label, names=names, tablets=tablets)

    def csv(self, children: Sequence[Child]) -> str:
        """A row for each child and skill. Its first character tells Excel that it is UTF-8."""
        cells = [
            (child, cell, self.months(cell)) for child in children for cell in child.cells.values()
        ]
        months = sorted({month for *_, its in cells for month in its})
        monthly = self.say("sheet.csv_monthly").split(",")
        rows = csv.writer(text := StringIO())
        headings = self.say("sheet.csv_headings").split(",")
        rows.writerow([*headings, *(f"{month:%Y-%m} {one}" for month in months for one in monthly)])
        for child, cell, own in cells:
            who = child.badge, _as_text(child.name), self.skill(cell.skill)
            score = self.say(f"standing.{cell.standing}"), cell.right, len(cell.latest)
            days = [self.date_of(one.time) for one in cell.tries if one.has_date]
            row = *who, *score, len(cell.tries), cell.level, self.patterns(cell, "; ")
            by_month = (figure for month in months for figure in own.get(month, ("", "", "")))
            rows.writerow([*row, min(days, default=""), max(days, default=""), *by_month])
        return f"\ufeff{text.getvalue()}"

    def months(self, cell: Cell) -> dict[date, Month]:
        """By their first days. Tries with no date are in none."""
        dated = (one for one in cell.tries if one.has_date)
        by_month = groupby(dated, key=lambda one: self.date_of(one.time).replace(day=1))
        return {month: Month.of(list(tries)) for month, tries in by_month}

    def months_of(self, child: Child) -> list[date]:
        """The latest in which the child tried anything, as many as a sheet has room for."""
        return sorted({month for cell in child.cells.values() for month in self.months(cell)})[-10:]

    def say(self, key: str, /, **facts: object) -> str:
        return Phrasebook(self.language).say(f"class.{key}", **facts)

    def who(self, child: Child) -> str:
        name = child.name or Phrasebook(self.language).say(f"animal.{badge_animal(child.badge)}")
        return f"{child.badge} {name}"

    def skill(self, skill: str) -> str:
        return Phrasebook(self.language).say(f"skill.{skill}")

    def pattern(self, pattern: Pattern, skill: str = "") -> str:
        name = self.say(f"pattern.{pattern.key}.name")
        if not skill:
            return name
        return self.say("grid.pattern_in", pattern=name, skill=self.say(f"heading.{skill}"))

    def advice(self, pattern: Pattern) -> str:
        return self.say("grid.real_cards", advice=self.say(f"pattern.{pattern.key}.advice"))

    def patterns(self, cell: Cell, between: str = ". ") -> str:
        return between.join(self.pattern(found.pattern) for found in cell.findings)

    def score(self, cell: Cell) -> str:
        standing = self.say(f"standing.{cell.standing}")
        if cell.standing is Standing.UNKNOWN:
            return standing
        return self.say("grid.score", standing=standing, right=cell.right, latest=len(cell.latest))

    def counting(self, cell: Cell) -> str:
        ways = Counter(one.counted for one in cell.latest if one.counted != "-").most_common()
        return ", ".join(f"{self.say(f'try.counted.{way}')} ({times})" for way, times in ways)

    def circumstances(self, one: FirstTry) -> str:
        """When and where it was asked, and with what help."""
        said = (
            self.day(one.time) if one.has_date else self.say("try.no_date"),
            self.say(f"try.source.{one.source}"),
            self.say("try.level", level=one.level) if one.level else "",
            catalogue(self.language).section("class.try.faces").get(one.faces),
            self.say(f"try.counted.{one.counted}") if one.counted != "-" else "",
            self.say("try.hinted") if "h" in one.help else "",
        )
        return ", ".join(filter(None, said))

    def date_of(self, time: int) -> date:
        return (
            datetime.fromtimestamp(time / 1000, UTC) + timedelta(minutes=self.minutes_ahead)
        ).date()

    def day(self, time: int) -> str:
        on = self.date_of(time)
        return self.say("try.day", month=self.month(on), day=on.day, year=on.year)

    def month(self, on: date) -> str:
        return self.say("try.months").split(",")[on.month - 1]

    def group(self, group: Group) -> str:
        if group.pattern:
            return self.pattern(group.pattern, group.skill)
        return self.say(f"groups.{group.need}", skill=group.skill and self.skill(group.skill))


def _as_text(name: str) -> str:
    """A spreadsheet would run =A1, and would take 007, May 5 or True for values."""
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if not name or (is_plain and name.lower() not in _TRUTH_VALUES) else f"'{name}"


@cache
def _templates() -> Environment:
    return environment(enough=ENOUGH, pictures=try_picture, Standing=Standing)
