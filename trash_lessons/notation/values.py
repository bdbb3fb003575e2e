"""The plain values of a line: a whole number, or one word out of a few."""

from collections.abc import Mapping
from functools import reduce
from typing import TypeVar

from trash_lessons.notation.errors import InvalidGame, quoted
from trash_lessons.notation.limits import MOST_DIGITS
from trash_lessons.notation.lines import Line
from trash_lessons.words.catalogue import catalogue
from trash_lessons.words.phrasebook import Reason

Value = TypeVar("Value")

YES_OR_NO = {"yes": True, "no": False}


def bad_value(line: Line, fix: str) -> InvalidGame:
    """The error for a line whose value its key cannot have."""
    if line.number and "#" in line.value[1:]:
        fix = Reason.of("both", first=fix, second=Reason.of("comment"))
    key = "bad_value" if line.value else "no_value"
    is_field = line.number is None and f"reason.field.{line.key}" in catalogue("en")
    name = Reason.of(f"field.{line.key}") if is_field else line.key
    return InvalidGame(Reason.of(key, key=name, value=quoted(line.value), fix=fix), line.number)


def whole_number(text: str) -> int | None:
    """The number that the text spells in digits, or None."""
    return int(text) if text.isdecimal() and len(text) <= MOST_DIGITS else None


def read_count(line: Line, most: int) -> int:
    """A whole number from 1."""
    count = whole_number(line.value)
    if count is None or not 1 <= count <= most:
        raise bad_value(line, Reason.of("use_count", most=most))
    return count


def read_choice(line: Line, choices: Mapping[str, Value]) -> Value:
    """What the line's word stands for, in any letter case."""
    if line.value.lower() not in choices:
        listed = reduce(lambda a, b: Reason.of("or", first=a, second=b), map(quoted, choices))
        raise bad_value(line, Reason.of("use", choices=listed))
    return choices[line.value.lower()]
