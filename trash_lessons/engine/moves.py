"""The moves, which of them are legal, and why the others are not."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from trash_lessons.engine.layout import spots_for
from trash_lessons.engine.position import Phase, Position


class Action(StrEnum):
    """What a player can do."""

    DRAW = "draw"
    TAKE = "take"
    PLACE = "place"
    DISCARD = "discard"
    NEXT_ROUND = "next round"
    STOP = "stop"


@dataclass(frozen=True, slots=True)
class Move:
    """An action, with its spot if it is a placing. It prints as it is written in a file.

    >>> print(Move(Action.PLACE, 4))
    place 4
    """

    action: Action
    spot: int = 0

    def __str__(self) -> str:
        return f"place {self.spot}" if self.action is Action.PLACE else self.action.value


DRAW = Move(Action.DRAW)
TAKE = Move(Action.TAKE)
DISCARD = Move(Action.DISCARD)
NEXT_ROUND = Move(Action.NEXT_ROUND)
STOP = Move(Action.STOP)


class Refusal(Enum):
    """Why a move is illegal."""

    GAME_OVER = auto()
    ROUND_OVER = auto()
    ROUND_NOT_OVER = auto()
    HAND_FULL = auto()
    HAND_EMPTY = auto()
    NOTHING_TO_TAKE = auto()
    MUST_PLACE = auto()
    UNUSABLE = auto()
    NO_SUCH_SPOT = auto()
    WRONG_SPOT = auto()
    SPOT_FACE_UP = auto()


def legal_moves(position: Position) -> tuple[Move, ...]:
    """The moves that may be made now, in a fixed order with `stop` last."""
    if position.phase is Phase.GAME_OVER:
        return ()
    if position.phase is Phase.ROUND_OVER:
        return (NEXT_ROUND, STOP)
    if position.hand is None:
        return (DRAW, TAKE, STOP) if position.discard_pile else (DRAW, STOP)
    if spots := spots_for(position.hand.rank, position.layout, position.rules):
        return (*(Move(Action.PLACE, spot) for spot in spots), STOP)
    return (DISCARD, STOP)


def why_refused(position: Position, move: Move) -> Refusal | None:
    """Why a move is illegal, or None if it is legal."""
    legal = legal_moves(position)
    if move in legal:
        return None
    if position.phase is Phase.GAME_OVER:
        return Refusal.GAME_OVER
    if position.phase is Phase.ROUND_OVER:
        return Refusal.ROUND_OVER
    if move == NEXT_ROUND:
        return Refusal.ROUND_NOT_OVER
    if position.hand is None:
        return Refusal.NOTHING_TO_TAKE if move == TAKE else Refusal.HAND_EMPTY
    if move in (DRAW, TAKE):
        return Refusal.HAND_FULL
    if move == DISCARD:
        return Refusal.MUST_PLACE
    if DISCARD in legal:
        return Refusal.UNUSABLE
    if not 1 <= move.spot <= len(position.layout):
        return Refusal.NO_SUCH_SPOT
    return Refusal.SPOT_FACE_UP if position.hand.rank in position.rules.wild else Refusal.WRONG_SPOT
