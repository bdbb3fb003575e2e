"""The many ways that keyboards write a space, a comma or a colon."""

import re

from trash_lessons.notation.errors import InvalidGame, quoted
from trash_lessons.words.phrasebook import Reason

COLONS = ":\N{FULLWIDTH COLON}"
COMMAS = (
    ",;\N{FULLWIDTH COMMA}\N{FULLWIDTH SEMICOLON}\N{IDEOGRAPHIC COMMA}"
    "\N{ARABIC COMMA}\N{ARABIC SEMICOLON}"
)
COLON, COMMA = re.compile(f"[{COLONS}]"), re.compile(f"[{COMMAS}]")

_SPACES = re.compile(r"[\s\u200b\u2060\ufeff]+")
_DIRECTION_MARKS = re.compile(r"[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_NOT_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def tidy(text: str) -> str:
    r"""The text with one plain space for each gap, and no hidden marks of writing direction.

    >>> tidy("\ufeff Mary\N{NO-BREAK SPACE}\tAnn ")
    'Mary Ann'
    """
    return _SPACES.sub(" ", _DIRECTION_MARKS.sub("", text)).strip()


def not_text(text: str) -> str:
    """What is wrong with tidy text that holds a control code or half of a character, if it does."""
    found = _NOT_TEXT.search(text)
    return Reason.of("not_text", text=quoted(text), code=f"U+{ord(found[0]):04X}") if found else ""


def check_is_text(text: str) -> None:
    if problem := not_text(text):
        raise InvalidGame(problem)


def between_commas(text: str) -> list[str]:
    """The items of a list whose items may hold spaces.

    >>> between_commas("draw; place 4, discard,")
    ['draw', 'place 4', 'discard']
    """
    return [item for part in COMMA.split(text) if (item := part.strip())]


def words_of(text: str) -> list[str]:
    """The items of a list that spaces, commas or semicolons divide."""
    return COMMA.sub(" ", text).split()
