"""A class's names, as a teacher types them or pastes them from a spreadsheet."""

import re

from trash_lessons.notation.characters import between_commas, tidy
from trash_lessons.notation.errors import quoted
from trash_lessons.notation.names import JOINERS
from trash_lessons.words.phrasebook import wording

LONGEST_NAME = 40


def read_class_list(text: str, language: str = "en") -> list[str]:
    """One name on each line, or all on one. In a column, a name may have two parts.

    >>> read_class_list("Ana, Ben and Cy"), read_class_list("Lopez, Ana\\nKim, Ben")
    (['Ana', 'Ben', 'Cy'], ['Lopez, Ana', 'Kim, Ben'])
    """
    lines = [line for line in text.splitlines() if _parts(line)]
    if len(lines) == 1:
        return _row(lines[0])
    for line in lines:
        if len(_parts(line)) > 2:
            say = wording(language, "class.problem")
            raise ValueError(say("one_or_several", text=quoted(tidy(line))))
    return [_trimmed(line) for line in lines]


def _row(line: str) -> list[str]:
    # Where a tab or a semicolon divides the names, a comma is part of one.
    for divider in "\t;":
        if len(names := list(filter(None, map(_trimmed, line.split(divider))))) > 1:
            return names
    # Spanish writes its "y" as "e" before the sound of an i.
    return _parts(JOINERS.sub(",", re.sub(" e (?=[IÍ]|H[ií])", ",", tidy(line))))


def _parts(line: str) -> list[str]:
    return between_commas(tidy(line.replace("\t", ",")))


def _trimmed(name: str) -> str:
    """Without the quotes and the empty cells that a spreadsheet adds."""
    return re.sub(r'^"(.*)"$', r"\1", tidy(name).strip(",; "))
