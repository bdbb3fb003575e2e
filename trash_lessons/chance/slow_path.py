"""Playing one round in the engine, for the few that the fast path leaves unsettled."""

from collections.abc import Iterable

from trash_lessons.chance.experiment import Experiment
from trash_lessons.chance.outcomes import MOST_TURNS, NOBODY
from trash_lessons.chance.stacking import stacked
from trash_lessons.engine.automatic import automatic_move
from trash_lessons.engine.cards import Card, Rank, Suit
from trash_lessons.engine.dealing import face_down_table, lay_out
from trash_lessons.engine.moves import DRAW, Refusal
from trash_lessons.engine.position import Phase
from trash_lessons.engine.rounds import open_round
from trash_lessons.engine.setup import Setup
from trash_lessons.engine.turn import play

# Suits never matter.
_CARDS = {rank.value: Card(rank, Suit.CLUBS) for rank in Rank}


def play_in_engine(experiment: Experiment, seen: Iterable[int], deal: int) -> tuple[int, int]:
    """The turns and the winner of the round that shows these ranks in this order.

    It is the very round that the fast path began: a fresh deal in its place would leave the long
    rounds out. The deal number fixes the reshuffles.
    """
    deck = stacked(experiment, tuple(_CARDS[rank] for rank in seen))
    setup = Setup(players=("",) * experiment.players, rules=experiment.rules, deal=deal)
    dealt = lay_out(setup, face_down_table(experiment.sizes, starter=0), round=1, deck=deck)
    position = open_round(dealt)[-1].after
    turns = 0
    while position.phase is Phase.PLAYING:
        turn_begins = position.hand is None
        if turn_begins and turns >= MOST_TURNS and not position.winners:
            break
        turns += turn_begins
        must_draw = turn_begins and not experiment.takes(position.turn)
        steps = play(position, DRAW if must_draw else automatic_move(position))
        assert not isinstance(steps, Refusal)
        position = steps[-1].after
    return turns, position.winners[0] if position.winners else NOBODY
