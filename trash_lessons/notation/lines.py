"""A text cut into its `key: value` lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches

from trash_lessons.notation.characters import COLON, COLONS, check_is_text, tidy
from trash_lessons.notation.errors import LONGEST_QUOTE, InvalidGame, on_line, quoted

FORMAT = 1

KEYS = (
    *("format", "title", "rules", "deal", "players", "draw pile", "discard pile", "turn", "moves"),
    *("spots", "cards", "decks", "missing", "wild", "wilds move", "last chance", "next starter"),
    *("numbers", "in hand"),
)
OTHER_SPELLINGS = {"trash pile": "discard pile"}

_FORMAT_LINE = re.compile(rf"format ?[{COLONS}] ?(.*)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Line:
    """One key and its value. A value given in Python has no line number."""

    key: str
    value: str
    number: int | None = None


Settings = dict[str, Line]
"""The lines that may appear only once, by key."""


@dataclass(frozen=True, slots=True)
class Lines:
    """A whole text. The key of a layout's line is its player's name."""

    settings: Settings = field(default_factory=dict)
    layouts: list[Line] = field(default_factory=list)
    moves: list[Line] = field(default_factory=list)


def read_lines(text: str) -> Lines:
    """Sort a text's lines by key, refusing one that is unknown or repeated."""
    written = list(_without_blanks_and_comments(text))
    # A newer format may have keys that this one lacks, so its number is read before them.
    for number, content in written:
        if found := _FORMAT_LINE.fullmatch(content):
            _check_format(found[1], number)

    lines = Lines()
    for number, content in written:
        with on_line(number):
            check_is_text(content)
            key, value = _split(content, is_first=number == written[0][0])
            word, _, name = key.partition(" ")
            if word.lower() == "player" and name:
                lines.layouts.append(Line(name, value, number))
            elif key.lower() == "moves":
                lines.moves.append(Line("moves", value, number))
            else:
                _add_setting(lines.settings, Line(_known(key), value, number))
    return lines


def has_format_line(text: str) -> bool:
    """Whether the text says which format it is in, as every saved game does."""
    return any(_FORMAT_LINE.fullmatch(line) for _, line in _without_blanks_and_comments(text))


def _without_blanks_and_comments(text: str) -> Iterator[tuple[int, str]]:
    for number, typed in enumerate(text.splitlines(), 1):
        content = typed and tidy(typed)
        if content and not content.startswith("#"):
            yield number, content


def _check_format(value: str, number: int) -> None:
    if value == str(FORMAT):
        return
    if re.fullmatch(r"[1-9][0-9]{0,8}", value):
        raise InvalidGame(
            f"This game is in format {value}, which is newer than format {FORMAT}. "
            "Update Trash Lessons to open it.",
            number,
        )
    raise InvalidGame(f'{quoted(value)} is not a format. Write "format: {FORMAT}".', number)


def _split(content: str, *, is_first: bool) -> tuple[str, str]:
    match COLON.split(content, maxsplit=1):
        case [key, value]:
            return key.strip(), value.strip()
        case _ if is_first:
            return "title", content
        case _:
            raise InvalidGame(
                f"{quoted(content)} has no colon. Write a key, a colon and a value, "
                'as in "deal: 7", or start the line with # to make it a comment.'
            )


def _known(typed: str) -> str:
    key = OTHER_SPELLINGS.get(typed.lower(), typed.lower())
    if key in KEYS:
        return key
    if key == "player":
        fix = 'Write "players: Ana, Ben", or a layout for each as in "player Ana: ? ? ?".'
    elif close := get_close_matches(key[:LONGEST_QUOTE], [*KEYS, *OTHER_SPELLINGS], n=1):
        fix = f'Did you mean "{close[0]}"?'
    else:
        fix = (
            'Put "player" before a name that has a layout, and "title:" before a title. '
            f"The other keys are {', '.join(known for known in KEYS if known != 'title')}."
        )
    raise InvalidGame(f"{quoted(typed)} is an unknown key. {fix}")


def _add_setting(settings: Settings, line: Line) -> None:
    if earlier := settings.get(line.key):
        raise InvalidGame(
            f'"{line.key}" is repeated: line {earlier.number} already gives it. '
            "Remove one of the two lines."
        )
    settings[line.key] = line
