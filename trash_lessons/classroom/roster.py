"""Which name goes with which badge, from what a teacher types or pastes."""

import csv
import re
from collections.abc import Iterable, Mapping
from itertools import pairwise

from trash_lessons.classroom.class_list import LONGEST_NAME, read_class_list
from trash_lessons.classroom.tries import BADGES
from trash_lessons.notation.characters import not_text, tidy
from trash_lessons.notation.errors import quoted
from trash_lessons.words.phrasebook import wording

_CHILD = "(student|child|children|pupil|estudiante|alumn[oa]|niñ[oa])('?s)?"
# The likeliest to be over first names come first.
_NAME_HEADINGS = (
    f"({_CHILD} )?((first|given|preferred) ?names?|first)",
    "primer nombre|nombres?( de pila)?",
    f"({_CHILD} )?(full )?names?( of( the)? {_CHILD})?",
    f"(apellidos? y )?nombres?( completos?| y apellidos?)?( (del|de|de la|de los) {_CHILD})?",
    f"(lista de )?{_CHILD}( list)?|class list|roster",
)
_BADGE_HEADINGS = ("badge|insignia", r"(number|no|n[º°]|n[uú]m|n[uú]mero)\.?( de lista)?|#")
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
    for at, (line, below) in enumerate(pairwise([*lines, ""])):
        if (name := _column(line, _NAME_HEADINGS)) and not _column(below, _NAME_HEADINGS):
            try:
                table = (f"{one}\n" for one in lines[at + 1 :])
                rows = list(csv.reader(table, delimiter=_divider(line)))
            except csv.Error as error:
                raise ValueError(say("bad_table", problem=error)) from None
            if not (rows := [row for row in rows if _cell(row, name[0])]):
                raise ValueError(say("no_names", text=quoted(tidy(line))))
            badge = _column(line, _BADGE_HEADINGS) or [0] * (name != [0] and _are_numbered(rows))
            taken = [[_cell(row, one) for one in badge + name] for row in rows]
            for *number, child in taken:
                if number and not _BADGE.fullmatch(number[0]):
                    raise ValueError(say("bad_badge", name=quoted(child), badge=quoted(number[0])))
            return [" ".join(row) for row in taken]
    return lines


def _column(line: str, headings: Iterable[str]) -> list[int]:
    """Where the likeliest of these stands in a line, if any does. "Name(s)" is read as "name"."""
    cells = (re.sub(r"\(.*?\)|/[oa]s?\b", "", cell) for cell in line.split(_divider(line)))
    plain = [tidy(cell).strip('":').casefold().replace("\u2019", "'") for cell in cells]
    return [at for one in headings for at, cell in enumerate(plain) if re.fullmatch(one, cell)][:1]


def _divider(line: str) -> str:
    return max("\t;,", key=line.count)


def _cell(row: list[str], column: int) -> str:
    return tidy("".join(row[column : column + 1]))


def _are_numbered(rows: list[list[str]]) -> bool:
    """Whether each starts with a badge of its own, as ages and a school's numbers do not."""
    return len({_cell(row, 0) for row in rows} & set(map(str, BADGES))) == len(rows)
