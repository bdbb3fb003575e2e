"""What a teacher reads of her class: the grid, a cell, a page for each child, and a CSV."""

import csv
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cache
from io import StringIO
from typing import Any

from jinja2 import Environment

from trash_lessons.classroom.grid import ENOUGH, Cell, Child, Standing
from trash_lessons.classroom.patterns import Pattern
from trash_lessons.classroom.tries import FirstTry, badge_animal
from trash_lessons.paper import try_picture
from trash_lessons.paper.templating import environment
from trash_lessons.words.catalogue import catalogue
from trash_lessons.words.phrasebook import Phrasebook

_TRUTH_VALUES = "true", "false", "verdadero", "falso"


@dataclass(frozen=True, slots=True)
class Report:
    """It is in one language, and its dates are those of clocks so many minutes ahead of UTC."""

    language: str = "en"
    minutes_ahead: int = 0

    @property
    def screen(self) -> Any:
        """The macros of the Class page. Each gives HTML, with its arguments escaped."""
        return _templates().get_template("class/screen.html").make_module({"report": self})

    def child_pages(self, label: str, children: Sequence[Child]) -> str:
        """One sheet each, of either paper."""
        template = _templates().get_template("class/children.html")
        return template.render(report=self, label=label, children=children)

    def csv(self, children: Sequence[Child]) -> str:
        """A row for each child and skill. Its first character tells Excel that it is UTF-8."""
        rows = csv.writer(text := StringIO())
        rows.writerow(self.say("sheet.csv_headings").split(","))
        for child in children:
            for cell in child.cells.values():
                who = child.badge, _as_text(child.name), self.skill(cell.skill)
                score = self.say(f"standing.{cell.standing}"), cell.right, len(cell.latest)
                rows.writerow(
                    [*who, *score, len(cell.tries), cell.level, self.patterns(cell, "; ")]
                )
        return f"\ufeff{text.getvalue()}"

    def say(self, key: str, /, **facts: object) -> str:
        return Phrasebook(self.language).say(f"class.{key}", **facts)

    def who(self, child: Child) -> str:
        return (
            f"{child.badge} {child.name or Phrasebook(self.language).say(f'animal.{child.animal}')}"
        )

    def skill(self, skill: str) -> str:
        return Phrasebook(self.language).say(f"skill.{skill}")

    def pattern(self, pattern: Pattern, skill: str = "") -> str:
        name = self.say(f"pattern.{pattern.key}.name")
        return (
            self.say("grid.pattern_in", pattern=name, skill=self.say(f"heading.{skill}"))
            if skill
            else name
        )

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

    def day(self, time: int) -> str:
        date = datetime.fromtimestamp(time / 1000, UTC) + timedelta(minutes=self.minutes_ahead)
        month = self.say("try.months").split()[date.month - 1]
        return self.say("try.day", month=month, day=date.day, year=date.year)


def _as_text(name: str) -> str:
    """A spreadsheet would run =A1, and would take 007, May 5 or True for values."""
    is_plain = name[:1].isalpha() and not any(map(str.isdigit, name))
    return name if not name or (is_plain and name.lower() not in _TRUTH_VALUES) else f"'{name}"


@cache
def _templates() -> Environment:
    return environment(
        enough=ENOUGH, pictures=try_picture, badge_animal=badge_animal, Standing=Standing
    )
