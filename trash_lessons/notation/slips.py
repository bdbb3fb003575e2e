"""Slips in a text typed by hand. Each is read as it was meant, or refused with its fix.

A text with a `format` line never comes here, so a saved game may hold any name and any title.
"""

import re
from collections.abc import Callable

from trash_lessons.notation.characters import COLON, COMMA, between_commas, tidy
from trash_lessons.notation.errors import InvalidGame, on_line, quoted
from trash_lessons.notation.lines import KEYS, OTHER_SPELLINGS
from trash_lessons.notation.names import JOINERS
from trash_lessons.words.phrasebook import Reason

# Chinese and Japanese keyboards type a wide twin of each ASCII character.
_NARROW = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}

_ANY_KEY = "|".join(sorted({*KEYS, *OTHER_SPELLINGS} - {"title"}, key=len, reverse=True))
_SETTING = re.compile(rf"(?P<key>{_ANY_KEY})(?![a-z])(?P<gap>\W*)(?P<value>\w.*)", re.IGNORECASE)
_CARD = r"(?:10|[1-9AJQK])[CDHS♣♦♥♠]?"
_LAYOUT = re.compile(
    rf"(?P<key>player .{{1,40}}?)[ ;=,.-]{{1,3}}"
    rf"(?P<value>(?:{_CARD}[ ,/]{{1,3}}){{0,9}}(?:\?|\({_CARD}\)).*)",
    re.IGNORECASE,
)

_COMMENT = re.compile(r"\s(#(?!\d)|//)|#\s")
_NUMBER = r"(\d+|one|two|three|four|five|six)"
_COUNT = re.compile(
    rf"{_NUMBER}( ?(-|to|or) ?{_NUMBER})?( (players?|people|children|kids|students))?",
    re.IGNORECASE,
)
_WRAPPED = re.compile(r"""^["'“‘\[{]|["”\]}]$|\([^()]*$""")  # noqa: RUF001


def without_slips(text: str, is_a_game: Callable[[str], bool]) -> str:
    """The text as it was meant, with every line at its own number.

    >>> print(without_slips("Deal of the day\\nplayers: Ana and Ben # red", lambda _: False))
    Deal of the day
    players: Ana, Ben
    """
    lines = text.splitlines()
    for at, line in enumerate(lines):
        with on_line(at + 1):
            lines[at] = line and _mended(line)
    first = next((at for at, line in enumerate(lines) if tidy(line)[:1] not in ("", "#")), None)
    if first is not None and not COLON.search(title := tidy(lines[first])):
        rest = "\n".join(lines[first + 1 :])
        if meant := _with_its_colon(title, rest, is_a_game):
            raise InvalidGame(
                Reason.of("colon_is_missing", title=quoted(title), meant=quoted(meant)), first + 1
            )
    return "\n".join(lines)


def _mended(line: str) -> str:
    if tidy(line).translate(_NARROW).startswith("#"):
        return ""
    if not (colon := COLON.search(line)):
        return line
    key, value = tidy(line[: colon.start()]), line[colon.end() :]
    word, _, name = key.partition(" ")
    # Keys and cards are narrowed. Names and titles stay as they were typed.
    match key.translate(_NARROW).lower().split(" ", 1):
        case ["players"]:
            return f"players: {', '.join(_players(value))}"
        case ["title" | "turn" as known]:
            return f"{known}:{value}"
        case ["player", _]:
            return f"{word.translate(_NARROW)} {name}:{value.translate(_NARROW)}"
        case _:
            return line.translate(_NARROW)


def _with_its_colon(title: str, rest: str, is_a_game: Callable[[str], bool]) -> str | None:
    """The line with its missing colon, as "deal: 7" for "deal 7". None for a real title."""
    line = title.translate(_NARROW)
    if found := _LAYOUT.fullmatch(line):
        return f"{found['key']}: {found['value']}"
    if not (found := _SETTING.fullmatch(line)):
        return None
    meant = f"{found['key']}: {found['value']}"
    is_given = re.search(rf"^ *{found['key']} *:", rest, re.IGNORECASE | re.MULTILINE)
    looks_meant = found["gap"].strip() in (";", "=") or found["value"].isdecimal()
    return meant if (looks_meant and not is_given) or is_a_game(f"{meant}\n{rest}") else None


def _players(typed: str) -> list[str]:
    listed = _COMMENT.split(typed, maxsplit=1)[0]
    has_commas = bool(COMMA.search(listed))
    items = between_commas(tidy(listed if has_commas else listed.replace("\t", ",")))
    if not items:
        return []
    *others, last = items
    names = [*others, *filter(None, map(str.strip, JOINERS.split(last)))]
    joiners = {joiner.lower() for joiner in JOINERS.findall(last)}

    if _COUNT.fullmatch(items[0]) and not (others and all(map(_COUNT.fullmatch, items))):
        cause = "names_counted"
    elif any(_WRAPPED.search(name) for name in names):
        cause = "names_wrapped"
    elif len(joiners) > 1 or any(map(JOINERS.search, others)):
        cause = "names_or_teams"
    elif not has_commas and len(names) == 1 and names[0].count(" ") > 1:
        cause = "names_unparted"
    else:
        return names
    raise InvalidGame(Reason.of("keep_names", problem=Reason.of(cause, names=quoted(tidy(listed)))))
