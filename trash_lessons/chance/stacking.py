"""Stacking a deck so that its cards come to light in a given order."""

from collections.abc import Iterable, Iterator
from itertools import cycle

from trash_lessons.chance.experiment import Experiment
from trash_lessons.engine.cards import DECK, Card, Pile
from trash_lessons.engine.layout import Layout, Spot, face_down_spots, spots_for, with_card

_FACE_DOWN = Spot(DECK[0])


def stacked(experiment: Experiment, seen: Pile) -> Pile:
    """The deck, top first, whose round shows these cards in this order.

    That holds up to the first win or reshuffle. The cards left over then fill the rest of the
    draw pile, and after it the layouts. No two orders give one deck, so a fair order is a fair
    deck.
    """
    cards = iter(seen)
    deck = dict(_first_sights(experiment, cards))
    dealt = sum(experiment.sizes)
    unseen = [place for place in (*range(dealt, len(seen)), *range(dealt)) if place not in deck]
    deck.update(zip(unseen, cards, strict=True))
    return tuple(deck[place] for place in range(len(seen)))


def _first_sights(experiment: Experiment, cards: Iterator[Card]) -> Iterable[tuple[int, Card]]:
    """Walk through a round, giving each card that it needs with that card's place in the deck."""
    rules, sizes = experiment.rules, experiment.sizes
    layouts: list[Layout] = [(_FACE_DOWN,) * size for size in sizes]
    piles = iter(range(sum(sizes), len(rules.cards())))
    card = None
    if experiment.opens_with_discard:
        yield next(piles), (card := next(cards))
    for player in cycle(range(experiment.players)):
        if not (card and experiment.takes(player) and spots_for(card.rank, layouts[player], rules)):
            if (top := next(piles, None)) is None:
                return
            yield top, (card := next(cards))
        while spots := spots_for(card.rank, layouts[player], rules):
            spot = spots[-1]
            beneath = layouts[player][spot - 1]
            layouts[player] = with_card(layouts[player], spot, card)
            if beneath.face_up:
                card = beneath.card
            else:
                yield sum(sizes[:player]) + spot - 1, (card := next(cards))
            if not face_down_spots(layouts[player]):
                return
