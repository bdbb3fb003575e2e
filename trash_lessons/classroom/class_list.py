"""The children in a list, as a teacher types it or pastes it from a spreadsheet.

We cannot know every heading that a school may use. So a `ClassList` also says what was left out
and what is in doubt, and the Class page shows it to be corrected.
"""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from trash_lessons.classroom.headings import SURNAMES, Column, column_of, is_title
from trash_lessons.classroom.tries import BADGES
from trash_lessons.notation.characters import COMMAS, between_commas, not_text, tidy
from trash_lessons.notation.errors import quoted
from trash_lessons.notation.names import JOINERS
from trash_lessons.words.phrasebook import reason_in, wording

LONGEST_NAME = 40
MOST_CHARACTERS = 100_000

_BADGE = re.compile(r"(\d{1,9})(?:[.,]0+)?\.?")
_AFTER_NUMBER = rf"[\s.:)\-\u2010-\u2015\uff0e\uff09{COMMAS}]"
_NUMBERED = re.compile(rf"[#(]?(\d{{1,9}})(?:\.0+)?(?:{_AFTER_NUMBER}+(.*)|$)")
_NEXT_NUMBER = re.compile(rf"(?<=[^\d\s#(.])[\s{COMMAS}]+(?=\d+[.):\u3001]\s*\D)|[,;] (?=\d+ \D)")
_BULLET = re.compile(r"^[-*\u2022\u00b7\u2013\u25cf\u25e6]\s*")

Cells = Sequence[str]


class Row(NamedTuple):
    name: str
    badge: int | None = None


@dataclass(frozen=True, slots=True)
class ClassList:
    rows: Sequence[Row]
    left_out: Sequence[str] = ()
    """The lines that were taken for titles and headings."""
    doubts: Sequence[str] = ()
    """Why it may have been misread."""
    columns: Sequence[str] = ()
    """Of a table: each one's heading, or else its first cell."""


def read_list(text: str, language: str = "en", column: int | None = None) -> ClassList:
    """`column` is the one that has the names, if the teacher has picked it. Raises `ValueError`."""
    say = wording(language, "class.problem")
    if len(text) > MOST_CHARACTERS:
        raise ValueError(say("too_long", text=quoted(text), most=MOST_CHARACTERS))
    try:
        table = _table(text)
    except csv.Error as error:
        raise ValueError(say("bad_table", problem=error)) from None
    begins, ends = _children_in(table)
    headings, body = (table[begins - 1] if begins else ()), table[begins:ends]
    if begins and not body:
        raise ValueError(say("no_names", text=quoted(_joined(headings))))
    if any(headings[1:]) and _are_headings(headings, body):
        read = _by_columns(headings, body, column, language)
    else:
        read = _by_lines(text, body, column, language)
    for row in read.rows:
        if problem := not_text(row.name):
            raise ValueError(reason_in(language, problem))
        if len(row.name) > LONGEST_NAME:
            raise ValueError(say("too_long", text=quoted(row.name), most=LONGEST_NAME))
    unsure = (say("title_or_child", text=quoted(_joined(row))) for row in _unsure(table, begins))
    return replace(
        read,
        doubts=[*read.doubts, *unsure],
        left_out=[*map(_joined, (*table[:begins], *table[ends:]))],
    )


def read_class_list(text: str, language: str = "en") -> list[str]:
    r"""Just the names, for a sheet that will show them. A wide table in doubt is refused.

    >>> read_class_list("Ana, Ben and Cy"), read_class_list("Lopez, Ana\nKim, Ben")
    (['Ana', 'Ben', 'Cy'], ['Lopez, Ana', 'Kim, Ben'])
    """
    read = read_list(text, language)
    if read.doubts and len(read.columns) > 2:
        raise ValueError(read.doubts[0])
    return [row.name for row in read.rows]


def _table(text: str) -> list[Cells]:
    """Every row that is not blank, without the columns that are."""
    text = re.sub(r"(?i)\((last|apellidos?)\b[^()\n]*\)", "", text)
    lines = [f"{line}\n" for line in text.removeprefix("\ufeff").splitlines()]
    lines = lines[1:] if lines and re.fullmatch(r"sep=.\n", lines[0]) else lines
    divider = max("\t;|,", key=lambda one: (one == "\t" and one in text, _lines_with(one, lines)))
    rows = [
        [*map(tidy, row)] for row in csv.reader(lines, delimiter=divider, skipinitialspace=True)
    ]
    rows = [row for row in rows if "".join(row).strip("-=_:,; ")]
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    return [[_cell(row, at) for at in used] for row in rows]


def _lines_with(divider: str, lines: Sequence[str]) -> int:
    return sum(divider in line for line in lines)


def _children_in(table: Sequence[Cells]) -> tuple[int, int]:
    """Where they begin, after any titles and headings, and where they end, before any total."""
    begins = 0
    for at, row in enumerate(table[:8]):
        is_wide = _width(row) > 1
        if _are_headings(row, table[at + 1 :]) and (is_wide or at <= begins + 1):
            begins = at + 1
            if is_wide and {*map(column_of, row)} - {None, Column.OTHER}:
                break
        elif at == begins and _is_title(row, table[-1]):
            begins += 1
    has_total = table[begins + 1 :] and re.match(r"(?i)(total|count)\b", _joined(table[-1]))
    return begins, len(table) - bool(has_total)


def _is_title(row: Cells, last: Cells) -> bool:
    """A row shaped like the last row is no title: it is a child, with her room or birthday."""
    is_like = is_title(_joined(last)) and not is_title(last[0])
    is_like = 1 < _width(row) == _width(last) or (is_like and not is_title(row[0]))
    return is_title(_joined(row)) and not (row is last or is_like or _is_numbered(row))


def _unsure(table: Sequence[Cells], begins: int) -> list[Cells]:
    """Rows that were left out and may be children, as in "Niño, Ana"."""
    return [
        row
        for row in table[:begins]
        if 1 < _width(row) == _width(table[-1])
        and not is_title(row[0])
        and [cell.casefold() for cell in row if column_of(cell)] in ([one] for one in SURNAMES)
    ]


def _width(row: Cells) -> int:
    return sum(map(bool, row))


def _are_headings(row: Cells, below: Sequence[Cells]) -> bool:
    """By a word that we know, or by words over a column of numbers."""
    if any(re.fullmatch(r"[\d.,]+", cell) for cell in row) or _is_numbered(row):
        return False
    over_numbers = (
        all(_BADGE.fullmatch(other[at]) for other in below) for at, cell in enumerate(row) if cell
    )
    return any(map(column_of, row)) or (len(below) > 1 and all(row) and any(over_numbers))


def _is_numbered(row: Cells) -> bool:
    found = _NUMBERED.fullmatch(_joined(row))
    return found is not None and len(found[1]) < 3


def _by_columns(
    headings: Cells, body: Sequence[Cells], picked: int | None, language: str
) -> ClassList:
    say, kinds = wording(language, "class.problem"), [*map(column_of, headings)]
    worded = [at for at in range(len(headings)) if any(re.search(r"[^\W\d]", r[at]) for r in body)]
    unknown = [at for at in worded if not kinds[at]]

    def those(*wanted: Column | None) -> list[int]:
        return [at for kind in wanted for at in range(len(kinds)) if kinds[at] is kind]

    # A blank preferred name gives way to the next best.
    names = those(Column.PREFERRED, Column.FIRST, Column.WHOLE)
    doubts = [say("which_column")] * (not names and len(unknown) > 1 and picked is None)
    # Two halves of a class may stand side by side.
    if len({headings[at] for at in names}) < len(names):
        doubts.append(say("one_or_several", text=quoted(_joined(body[0]))))
    names = [*(names or unknown), *those(Column.LAST)] if picked is None else [picked]
    named = [(row, next(filter(_is_name, (_cell(row, at) for at in names)), "")) for row in body]
    # A page's heading may come again, and a badge that nobody has may be listed.
    named = [(row, name) for row, name in named if row != headings]
    doubts += (
        say("no_name", text=quoted(_joined(row)))
        for row, name in named
        if not name and not _BADGE.fullmatch(_joined(row))
    )
    if not (named := [(row, name) for row, name in named if name]):
        raise ValueError(say("no_names", text=quoted(_joined(headings))))
    firsts = [_number(row[0]) or 0 for row, _ in named]
    numbers = [*those(Column.NUMBER), *[0] * (kinds[0] is None and firsts == sorted(firsts))]
    numbers = [at for at in numbers if _are_badges([row[at] for row, _ in named])]
    rows = []
    for row, name in named:
        badge = next((row[at] for at in (*those(Column.BADGE), *numbers)), "")
        if badge and not _BADGE.fullmatch(badge):
            raise ValueError(say("bad_badge", name=quoted(name), badge=quoted(badge)))
        rows.append(Row(name, _number(badge)))
    return ClassList(rows, doubts=doubts, columns=headings)


def _by_lines(text: str, body: Sequence[Cells], picked: int | None, language: str) -> ClassList:
    """With no headings: a child on each line, or several on a line."""
    say = wording(language, "class.problem")
    between = " " if "\t" in text else ", "
    columns = body[0] if len(body) > 1 and len(body[0]) > 1 else ()
    if picked is not None and columns:
        has_badges = picked and _are_badges([row[0] for row in body])
        rows = [Row(_cell(row, picked), _number(row[0]) if has_badges else None) for row in body]
        return ClassList([row for row in rows if row.name], columns=columns)
    if len(body) > 1 and len(body[0]) == 2 and _are_badges([row[1] for row in body]):
        return ClassList([Row(row[0], _number(row[1])) for row in body], columns=columns)
    lines = [between.join(filter(None, row)) for row in body]
    # A list that runs on from line to line has a comma at each break.
    runs_on = len(re.findall(r"\S, \S.*,[^\S\n]*\n\s*\S", text)) == len(body) - 1
    if _NEXT_NUMBER.search(" ".join(lines[:1])) and _is_numbered(body[0]):
        lines, columns = _NEXT_NUMBER.split(" ".join(lines)), ()
    elif runs_on and not any(map(_is_numbered, body)):
        lines, columns = _listed(text, [cell for row in body for cell in row if cell]), ()
    rows = [row for row in map(_row, lines) if row.name]
    parts = [len(between_commas(row.name)) for row in rows]
    is_wide = len(body) > 1 and not runs_on and len(columns) > 2 + any(row.badge for row in rows)
    doubts = [
        say("one_or_several", text=quoted(row.name))
        for row, count in zip(rows, parts, strict=True)
        if is_wide or count > 2 or (count > min(parts) and row.badge is None)
    ]
    unnumbered = [row.name for row in rows if row.badge is None] if rows[1:] else []
    if columns and unnumbered and all(is_title(row[-1]) for row in body):
        doubts.append(say("which_column"))
    with_digits = [name for name in unnumbered if any(map(str.isdigit, name))]
    doubts += (
        say("title_or_child", text=quoted(name))
        for name in unnumbered
        if is_title(name) or column_of(name) or with_digits == [name] == [rows[0].name]
    )
    return ClassList(rows, doubts=doubts[:1], columns=columns)


def _listed(text: str, cells: Cells) -> list[str]:
    """Where a tab or a semicolon divides the names, a comma is part of one."""
    if len(cells) > 1 and re.search(r"[\t;]", text.strip()):
        return list(cells)
    # Spanish writes its "y" as "e" before the sound of an i.
    return between_commas(JOINERS.sub(",", re.sub(" e (?=[IÍ]|H[ií])", ",", ", ".join(cells))))


def _row(line: str) -> Row:
    found = _NUMBERED.fullmatch(line := _BULLET.sub("", line))
    name = re.sub(r'^"([^"]*)"$', r"\1", ((found[2] or "") if found else line).strip(",; "))
    # A number of four digits or more is a student ID, and no badge.
    return Row(name, int(found[1]) if found and len(found[1]) < 4 else None)


def _is_name(cell: str) -> bool:
    return cell.strip("-\u2013\u2014").casefold() not in ("", "n/a", "#n/a")


def _are_badges(cells: Cells) -> bool:
    """Whether each is a badge of its own, as ages and a school's numbers are not."""
    return len({*map(_number, cells)} & {*BADGES}) == len(cells)


def _number(cell: str) -> int | None:
    return int(found[1]) if (found := _BADGE.fullmatch(cell)) else None


def _cell(row: Cells, column: int) -> str:
    return "".join(row[column : column + 1])


def _joined(row: Cells) -> str:
    return " ".join(filter(None, row))
