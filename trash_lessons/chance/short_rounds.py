"""Playing many rounds at once, as far as their first draw pile lasts.

Each card that comes to light is equally likely to be any card not yet seen, whether it is drawn
or picked up. So a deck is read in the order that its cards are *seen*. Until a reshuffle, every
round uses one card in each pass of the loop, and the piles need not be stored at all.
"""

import numpy as np

from trash_lessons.chance.experiment import Experiment
from trash_lessons.chance.layouts import Layouts, Mask, as_cards, pass_left
from trash_lessons.chance.outcomes import Outcomes
from trash_lessons.chance.shuffling import Picks, picked_ranks

# A pass of the loop costs as much for a finished round as for one in play. Playing a round again
# as a long one costs about three times as much. The loop stops once that would be the cheaper.
_COST_AS_A_LONG_ROUND = 3
_MOST_WASTE = 100_000


def play_short_rounds(experiment: Experiment, picks: Picks) -> tuple[Outcomes, Mask]:
    """Play a round with each deck. The mask marks the long rounds, whose outcomes are unknown.

    They are those that outlast the draw pile, as every stuck round would, and those whose last
    chances may be cut short. A few that far outlast the rest are marked too.
    """
    count, draw_pile_size = picks.shape[1], experiment.draw_pile_size
    cards = map(as_cards, picked_ranks(experiment.rules.cards(), picks))
    # Players move round the seats so that it is always the first seat's turn. The last player
    # begins there, and the first discard, or none, passes the turn to the starter.
    *others, seat = Layouts.dealt(experiment, count)
    card = next(cards) if experiment.opens_with_discard else np.zeros(count, np.uint16)
    playing = discarding = np.ones(count, np.bool_)
    # A byte is enough: even three decks run out before either count passes 255.
    turns, draws = np.zeros((2, count), np.uint8)
    waste = 0
    while True:
        pass_left([seat, *others], discarding)
        turns += discarding
        drawing = discarding & ~seat.takes(card)
        draws += drawing
        seat.place(card, playing & ~drawing, experiment.rules)
        playing = ~seat.filled() & (draws <= draw_pile_size)
        busy = int(np.count_nonzero(playing))
        waste += count - _COST_AS_A_LONG_ROUND * busy
        if not busy or waste > _MOST_WASTE:
            break
        card = next(cards)
        discarding = playing & ~seat.can_use(card)

    winners = ((turns - 1) % experiment.players).astype(np.int8)
    outcomes = Outcomes(turns.astype(np.int32), winners)
    is_long = ~seat.filled()
    if experiment.rules.last_chance:
        is_long |= _add_last_chances(experiment, outcomes)
    return outcomes, is_long


def _add_last_chances(experiment: Experiment, outcomes: Outcomes) -> Mask:
    """Count the other players' last turns, and mark the rounds in which some may not be played.

    Filling a layout of one spot wins the game, which ends play at once.
    """
    sizes = experiment.sizes
    from_winner = np.array([np.roll(sizes, -winner) for winner in range(experiment.players)])
    goes_on = from_winner[:, 0] > 1
    may_end_early = goes_on & (from_winner[:, 1:-1] == 1).any(axis=1)
    outcomes.turns[:] += goes_on.take(outcomes.winners) * (experiment.players - 1)
    is_long: Mask = may_end_early.take(outcomes.winners)
    return is_long
