"""How large a game's text may be."""

from trash_lessons.notation.errors import InvalidGame

MOST_BYTES = 2_000_000
MOST_MOVES = 100_000
MOST_DIGITS = 100


def check_size(size: int) -> None:
    """Refuse a text of this many bytes, if it is too large."""
    if size > MOST_BYTES:
        raise InvalidGame(
            "This is larger than 2 MB, the limit for a game. Check that it is the right file."
        )


def check_move_count(moves: int, line: int | None = None) -> None:
    """Refuse a game of this many moves, if it is too long."""
    if moves > MOST_MOVES:
        raise InvalidGame(
            f"This game has more than {MOST_MOVES:,} moves, the limit for a file. "
            "Leave out the later moves.",
            line,
        )
