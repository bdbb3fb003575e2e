"""The exercise that plays: a student's player against the computer."""

from dataclasses import dataclass

from trash_lessons.engine.automatic import automatic_move
from trash_lessons.engine.position import Phase, Position
from trash_lessons.game import Game, history_of
from trash_lessons.teaching.exercises.attempts import Attempt, NotYet, attempt

_STUDENT = "You"
_SEATINGS = ([_STUDENT, "Computer"], ["Computer", _STUDENT])
_DEALS = range(1, 201)
_MOST_MOVES = 1000
# Good players win 200, give or take 10 by where their Jacks go. Never taking wins about 140.
_PASS_MARK = 170


@dataclass(frozen=True)
class _Round:
    won: bool
    wrong_piles: list[str]
    """Each choice of a pile that was not the computer's, in words."""


def mark_player(my_move: object) -> str:
    """`my_move(moves, top, layout)` is a legal move. It is given no `Game`, so it cannot peek."""
    # Alone first: the computer would end a round that the student's player never could.
    _play(my_move, Game.new([_STUDENT], deal=1))
    rounds = [_play(my_move, Game.new(names, deal=deal)) for deal in _DEALS for names in _SEATINGS]
    wins = sum(played.won for played in rounds)
    score = f"Your player won {wins} of {len(rounds)} rounds against the computer"
    if wins >= _PASS_MARK:
        return f"{score}."
    wrong_piles = [choice for played in rounds for choice in played.wrong_piles]
    clue = f": {wrong_piles[0]}" if wrong_piles else ""
    raise NotYet(f"{score}, and needs {_PASS_MARK}{clue}.")


def _play(my_move: object, game: Game) -> _Round:
    seat = history_of(game).setup.players.index(_STUDENT)
    wrong_piles: list[str] = []
    for _ in range(_MOST_MOVES):
        position = history_of(game).position
        if position.phase is not Phase.PLAYING:
            return _Round(seat in position.winners, wrong_piles)
        if position.turn != seat:
            game = game.play_turn()
            continue
        choice, usual = _choice(my_move, game.legal_moves, position), str(automatic_move(position))
        if position.hand is None and not choice.is_(usual):
            wrong_piles.append(f"{choice}, where the computer would {usual}")
        game = game.play(str(choice.gave))
    raise NotYet(
        f"Your player had not finished a round after {_MOST_MOVES} moves, "
        "so see if it keeps taking a card that it cannot use."
    )


def _choice(my_move: object, legal_moves: list[str], position: Position) -> Attempt:
    moves = [move for move in legal_moves if move != "stop"]
    top = position.top_discard.rank.symbol if position.top_discard else None
    layout = [spot.card.rank.symbol if spot.face_up else "?" for spot in position.layout]
    choice = attempt(my_move, moves, top, layout)
    if not any(map(choice.is_, moves)):
        raise NotYet(f"{choice}, but it must give one of the moves in the first list.")
    return choice
