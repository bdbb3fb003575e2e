"""How large a game's text may be."""

from trash_lessons.notation.errors import InvalidGame
from trash_lessons.words.phrasebook import Reason

MOST_BYTES = 2_000_000
MOST_MOVES = 100_000
MOST_DIGITS = 100


def check_size(size: int) -> None:
    """Refuse a text of this many bytes, if it is too large."""
    if size > MOST_BYTES:
        raise InvalidGame(Reason.of("too_large"))


def check_move_count(moves: int, line: int | None = None) -> None:
    """Refuse a game of this many moves, if it is too long."""
    if moves > MOST_MOVES:
        raise InvalidGame(Reason.of("too_long", most=f"{MOST_MOVES:,}"), line)
