"""Which name goes with which badge, from what a teacher types or pastes."""

import csv
import re
from collections.abc import Mapping

from trash_lessons.course.tries import BADGES
from trash_lessons.notation.characters import not_text, tidy
from trash_lessons.notation.errors import quoted
from trash_lessons.paper.class_list import read_class_list
from trash_lessons.paper.options import LONGEST_NAME
from trash_lessons.words.voice import wording

_NAME_HEADINGS = (
    *("first name", "firstname", "first", "given name", "nombre", "nombre de pila"),
    *("name", "names", "nombres", "student name", "student", "child", "estudiante", "alumno"),
)
_BADGE_HEADINGS = "badge", "number", "no", "no.", "#", "insignia", "número"
_BADGE = re.compile(r"(\d+)(?:[.,]0+)?")
_NUMBERED = re.compile(rf'"?{_BADGE.pattern}"?(?:[\s.,;:)]+(.*)|$)')


def read_roster(text: str, language: str = "en") -> dict[int, str]:
    r"""Names take the badges in order, unless each line starts with its badge's number.

    >>> read_roster("Ana, Ben"), read_roster("Last name\tFirst name\tBadge\nKim\tBen\t7")
    ({1: 'Ana', 2: 'Ben'}, {7: 'Ben'})
    """
    say = wording(language, "class.problem")
    typed = [line for line in text.splitlines() if tidy(line).strip(",; ")]
    lines = _under_headings(typed, language)
    numbered = [found for line in lines if (found := _NUMBERED.fullmatch(tidy(line)))]
    if not numbered:
        pairs = list(enumerate(read_class_list("\n".join(lines), language), 1))
    elif len(numbered) == len(lines):
        pairs = [(int(one[1][:9]), (one[2] or "").strip('",; ')) for one in numbered]
    else:
        raise ValueError(say("half_numbered"))
    names: dict[int, str] = {}
    for badge, name in pairs:
        if problem := not_text(name, language):
            raise ValueError(problem)
        if badge not in BADGES:
            raise ValueError(say("no_such_badge", name=quoted(name), badge=badge, last=BADGES[-1]))
        if badge in names:
            first, second = quoted(names[badge]), quoted(name)
            raise ValueError(say("same_badge", first=first, second=second, badge=badge))
        if len(name) > LONGEST_NAME:
            raise ValueError(say("too_long", text=quoted(name), most=LONGEST_NAME))
        if name:
            names[badge] = name
    return names


def write_roster(names: Mapping[int, str]) -> str:
    return "\n".join(f"{badge} {name}" for badge, name in sorted(names.items()))


def _under_headings(lines: list[str], language: str) -> list[str]:
    """Of a table with headings, only the badges and the first names. A title may be above it."""
    say = wording(language, "class.problem")
    for at, line in enumerate(lines):
        divider = max("\t;,", key=line.count)
        headings = [tidy(cell).strip('":').casefold() for cell in line.split(divider)]
        badge, name = (
            [headings.index(heading) for heading in known if heading in headings][:1]
            for known in (_BADGE_HEADINGS, _NAME_HEADINGS)
        )
        if name:
            try:
                rows = list(csv.reader((f"{one}\n" for one in lines[at + 1 :]), delimiter=divider))
            except csv.Error as error:
                raise ValueError(say("bad_table", problem=error)) from None
            taken = [[tidy("".join(row[one : one + 1])) for one in badge + name] for row in rows]
            if not any(row[-1] for row in taken):
                raise ValueError(say("no_names", text=quoted(tidy(line))))
            for *number, child in taken:
                if number and child and not _BADGE.fullmatch(number[0]):
                    raise ValueError(say("bad_badge", name=quoted(child), badge=quoted(number[0])))
            return [" ".join(row) for row in taken if row[-1]]
    return lines
