"""The file in which a tablet hands over a class's first tries. docs/class.md has the format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from unicodedata import normalize

from trash_lessons.classroom.tries import is_try
from trash_lessons.notation.characters import not_text, tidy
from trash_lessons.notation.errors import quoted
from trash_lessons.words.phrasebook import reason_in, wording

MOST_BYTES = 10_000_000
LONGEST_LABEL = 40

_VERSION = "1"
_OPENING = "trash-lessons tries:"


@dataclass(frozen=True, slots=True)
class ClassFile:
    label: str
    lines: frozenset[str]


def class_label(typed: str, language: str = "en") -> str:
    """A typed label, tidied for links. Raises `ValueError` if a browser would cut it short."""
    label, say = normalize("NFC", tidy(typed)), wording(language, "class.problem")
    if problem := not_text(label):
        raise ValueError(reason_in(language, problem))
    # A browser counts an emoji as two.
    if len(label.encode("utf-16-le")) > 2 * LONGEST_LABEL:
        raise ValueError(say("too_long", text=quoted(label), most=LONGEST_LABEL))
    return label


def is_same_class(one: str, other: str) -> bool:
    """Whatever their capitals and spaces. widgets/src/storage/member.ts has the same rule."""
    first, second = ("".join(normalize("NFC", label).split()).lower() for label in (one, other))
    return first == second


def too_large(language: str) -> str:
    return wording(language, "class.problem")("too_large", most=MOST_BYTES // 1_000_000)


def write_class_file(label: str, lines: Iterable[str], language: str = "en") -> str:
    """The same tries give the same text, in any order. Only a refusal is in `language`."""
    tries = sorted(filter(is_try, set(lines)))
    text = "\n".join((f"{_OPENING} {_VERSION}", f"class: {label}", *tries, f"end: {len(tries)}\n"))
    if len(text.encode()) > MOST_BYTES:
        say = wording(language, "class.problem")
        raise ValueError(say("cannot_save", problem=too_large(language)))
    return text


def read_class_file(text: str, language: str = "en") -> ClassFile:
    r"""All of it, or a `ValueError` that says what is wrong.

    >>> read_class_file("trash-lessons tries: 1\nclass: Room 4\nend: 0\n").label
    'Room 4'
    """
    say = wording(language, "class.problem")
    if len(text.encode(errors="replace")) > MOST_BYTES:
        raise ValueError(too_large(language))
    numbered = enumerate(map(str.strip, re.split(r"\r\n?|\n", text.removeprefix("\ufeff"))), 1)
    lines = [(number, line) for number, line in numbered if line]
    if not lines or not lines[0][1].startswith(_OPENING):
        raise ValueError(say("not_ours"))
    if (version := lines[0][1].removeprefix(_OPENING).strip()) != _VERSION:
        raise ValueError(say("version", version=quoted(version), known=_VERSION))
    if len(lines) < 3 or not lines[-1][1].startswith("end:"):
        raise ValueError(say("cut_short"))
    _, (second, named), *tries, (_, end) = lines
    if not named.startswith("class:") or "\N{REPLACEMENT CHARACTER}" in named:
        raise ValueError(say("no_class", line=second, text=quoted(named)))
    label = class_label(named.removeprefix("class:"), language)
    for number, line in tries:
        if not is_try(line):
            raise ValueError(say("no_try", line=number, text=quoted(line)))
    if end.removeprefix("end:").strip() != str(len(tries)):
        raise ValueError(say("miscounted", count=len(tries), text=quoted(end)))
    return ClassFile(label, frozenset(line for _, line in tries))
