"""Moves as people write them."""

import re

from trash_lessons.engine.moves import DISCARD, DRAW, NEXT_ROUND, STOP, TAKE, Action, Move
from trash_lessons.notation.characters import tidy

THE_MOVES = 'draw, take, place and a spot as in "place 4", discard, next round and stop'

_PLAIN_MOVES = {str(move): move for move in (DRAW, TAKE, DISCARD, NEXT_ROUND, STOP)}
_PLACE = re.compile(r"place ?(\d{1,9})")


def read_move(text: str) -> Move | None:
    """The move that the text spells, legal or not, or None if it spells none.

    >>> print(read_move(" Place  4"), read_move("jump"))
    place 4 None
    """
    words = tidy(text).lower()
    if found := _PLACE.fullmatch(words):
        return Move(Action.PLACE, int(found[1]))
    return _PLAIN_MOVES.get(words)
