"""The computer's play. These choices never change, so a deal number always shows the same round."""

from trash_lessons.engine.layout import spots_for
from trash_lessons.engine.moves import DISCARD, DRAW, NEXT_ROUND, TAKE, Action, Move
from trash_lessons.engine.position import Phase, Position


def automatic_move(position: Position) -> Move:
    """Take a usable discard, else draw; put a wild in the highest face-down spot.

    It looks at no hidden card. The game must not be over.
    """
    if position.phase is Phase.ROUND_OVER:
        return NEXT_ROUND
    if position.hand is None:
        top = position.top_discard
        return TAKE if top and spots_for(top.rank, position.layout, position.rules) else DRAW
    spots = spots_for(position.hand.rank, position.layout, position.rules)
    return Move(Action.PLACE, spots[-1]) if spots else DISCARD
