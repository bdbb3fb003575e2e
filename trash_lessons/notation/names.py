"""Players' names: which are allowed, and when two are the same."""

import re
import unicodedata
from collections.abc import Sequence

from trash_lessons.engine.rulebook import MOST_PLAYERS
from trash_lessons.notation.characters import COLONS, COMMAS, check_is_text, tidy
from trash_lessons.notation.errors import InvalidGame, quoted
from trash_lessons.words.phrasebook import Reason

LONGEST_NAME = 40

JOINERS = re.compile(r"(?<!\S)(?:(?i:and|vs\.?|versus)|y)(?= )|[&+/|]")
"""What people put between two names in place of a comma. A capital Y is an initial."""

_PUNCTUATION = re.compile(f"[{COLONS}{COMMAS}]")
_INVISIBLE_ALONE = {"Cf", "Mn", "Zs"}


def with_player(players: tuple[str, ...], typed: str) -> tuple[str, ...]:
    """The players and one more, whose name has its spaces tidied."""
    if len(players) == MOST_PLAYERS:
        raise InvalidGame(Reason.of("too_many_players", most=MOST_PLAYERS))
    name = _checked(typed)
    if find_player(name, players) is not None:
        raise InvalidGame(Reason.of("same_name", name=quoted(name)))
    return (*players, name)


def find_player(name: str, players: Sequence[str]) -> int | None:
    """Which player has this name, ignoring case and spacing, or None.

    >>> find_player("mary  ann", ["Ben", "Mary Ann"])
    1
    """
    wanted = _folded(name)
    return next((player for player, other in enumerate(players) if _folded(other) == wanted), None)


def _checked(typed: str) -> str:
    if "".join(typed.splitlines()) != typed:
        raise InvalidGame(Reason.of("name_breaks", name=quoted(typed)))
    name = tidy(typed)
    check_is_text(name)
    if len(name) > LONGEST_NAME:
        raise InvalidGame(Reason.of("long_name", name=quoted(name), most=LONGEST_NAME))
    if found := _PUNCTUATION.search(name):
        raise InvalidGame(Reason.of("name_has_sign", name=quoted(name), sign=quoted(found[0])))
    if all(unicodedata.category(character) in _INVISIBLE_ALONE for character in name):
        raise InvalidGame(Reason.of("empty_name"))
    return name


def _folded(name: str) -> str:
    # Normalizing a long run of accents takes quadratic time, and no name is this long.
    letters = tidy(name)[: 10 * LONGEST_NAME]
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", letters).casefold())
