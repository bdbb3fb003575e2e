"""A text cut into its `key: value` lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from trash_lessons.notation.characters import COLON, COLONS, check_is_text, tidy
from trash_lessons.notation.errors import LONGEST_QUOTE, InvalidGame, on_line, quoted
from trash_lessons.words.phrasebook import Reason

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
        raise InvalidGame(Reason.of("newer_format", value=value, ours=FORMAT), number)
    raise InvalidGame(Reason.of("not_a_format", value=quoted(value), ours=FORMAT), number)


def _split(content: str, *, is_first: bool) -> tuple[str, str]:
    match COLON.split(content, maxsplit=1):
        case [key, value]:
            return key.strip(), value.strip()
        case _ if is_first:
            return "title", content
        case _:
            raise InvalidGame(Reason.of("no_colon", text=quoted(content)))


def _known(typed: str) -> str:
    key = OTHER_SPELLINGS.get(typed.lower(), typed.lower())
    if key in KEYS:
        return key
    from difflib import get_close_matches  # Here, so that a child's page need not wait for it.

    if key == "player":
        fix = Reason.of("write_players")
    elif close := get_close_matches(key[:LONGEST_QUOTE], [*KEYS, *OTHER_SPELLINGS], n=1):
        fix = Reason.of("did_you_mean", key=close[0])
    else:
        fix = Reason.of("the_keys", keys=", ".join(one for one in KEYS if one != "title"))
    raise InvalidGame(Reason.of("unknown_key", key=quoted(typed), fix=fix))


def _add_setting(settings: Settings, line: Line) -> None:
    if earlier := settings.get(line.key):
        raise InvalidGame(Reason.of("repeated", key=line.key, line=earlier.number))
    settings[line.key] = line
