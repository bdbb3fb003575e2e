"""A `.trash` text as a game: its setup dealt and its moves played."""

import re
from collections.abc import Iterator
from functools import partial

from trash_lessons.engine.history import History, Play
from trash_lessons.engine.moves import DISCARD, DRAW, NEXT_ROUND, STOP, TAKE, Action, Move, Refusal
from trash_lessons.engine.position import Position
from trash_lessons.engine.turn import play
from trash_lessons.notation.cards import read_cards
from trash_lessons.notation.characters import between_commas, tidy
from trash_lessons.notation.errors import InvalidGame, described, quoted
from trash_lessons.notation.limits import check_move_count, check_size
from trash_lessons.notation.lines import Line, Lines, has_format_line, read_lines
from trash_lessons.notation.setup import read_setup
from trash_lessons.notation.slips import without_slips
from trash_lessons.notation.values import bad_value
from trash_lessons.words import explain_refusal
from trash_lessons.words.phrasebook import Reason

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


def read_game(text: str) -> History:
    """The game that a text describes, or an `InvalidGame` that says why there is none."""
    if not isinstance(text, str):
        raise InvalidGame(
            f'A game\'s text cannot be {described(text)}. Give text such as "players: Ana, Ben", '
            "or open a file with Game.load."
        )
    check_size(len(text))  # Before encoding it, which would copy a huge text.
    check_size(len(text.encode(errors="replace")))
    return _read(text if has_format_line(text) else without_slips(text, _is_a_game))


def _is_a_game(text: str) -> bool:
    try:
        _read(text)
    except InvalidGame:
        return False
    return True


def _read(text: str) -> History:
    lines = read_lines(text)
    if hand := lines.settings.pop("in hand", None):
        _draw_first(hand, lines)
    _check_length(lines.moves)
    history = History.begin(read_setup(lines))
    return history.extended(_plays(history.position, lines.moves))


def _draw_first(hand: Line, lines: Lines) -> None:
    """Rewrite "in hand: 4" as a 4 on top of the draw pile, and a first move that draws it."""
    pile, cards = lines.settings.get("draw pile"), read_cards(hand, nothing="none")
    if not lines.layouts:
        raise InvalidGame(Reason.of("hand_needs_layouts"), hand.number)
    if len(cards) > 1:
        raise bad_value(hand, Reason.of("one_in_hand"))
    if cards and pile and not read_cards(pile, nothing="empty"):
        raise InvalidGame(Reason.of("hand_needs_pile"), hand.number)
    if cards:
        value = f"{hand.value} {pile.value}" if pile else hand.value
        lines.settings["draw pile"] = Line("draw pile", value, (pile or hand).number)
        lines.moves.insert(0, Line("moves", str(DRAW), hand.number))


def _check_length(lines: list[Line]) -> None:
    moves = 0
    for line in lines:
        moves += len(between_commas(line.value))
        check_move_count(moves, line.number)


def _plays(position: Position, lines: list[Line]) -> Iterator[Play]:
    for line in lines:
        for count, written in enumerate(between_commas(line.value), 1):
            move = _checked_move(written, line)
            steps = play(position, move)
            if isinstance(steps, Refusal):
                why = Reason.worded(partial(explain_refusal, position, move, steps))
                raise InvalidGame(Reason.of("illegal", number=count, why=why), line.number)
            yield Play(move, steps)
            position = steps[-1].after


def _checked_move(written: str, line: Line) -> Move:
    if move := read_move(written):
        return move
    fix = Reason.of("comment" if "#" in written else "the_moves")
    raise InvalidGame(Reason.of("not_a_move", text=quoted(written), fix=fix), line.number)
