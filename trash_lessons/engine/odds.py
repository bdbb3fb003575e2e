"""The odds of the next draw, from what a player who has watched the whole round could know."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile

from trash_lessons.engine.cards import Card, Rank
from trash_lessons.engine.history import Round
from trash_lessons.engine.layout import why_unusable
from trash_lessons.engine.position import Phase, Position
from trash_lessons.engine.steps import Kind


@dataclass(frozen=True, slots=True)
class Odds:
    """The cards that the next draw could be, all equally likely. Sorted, to give no order away."""

    helps: tuple[Rank, ...]
    no_help: tuple[Rank, ...]
    from_trash: bool
    """Whether they are discards shuffled into a new draw pile, rather than cards never seen."""


def next_draw(round: Round) -> Odds | None:
    """The odds after these plays, or None if the next move could not be a draw."""
    position = round[-1].after
    if position.phase is not Phase.PLAYING or position.hand:
        return None
    if not position.draw_pile:
        return _odds(position.discard_pile[1:], position, from_trash=True)
    if reshuffled := _reshuffled_cards(round):
        return _odds(reshuffled, position, from_trash=True)
    face_down = (spot.card for layout in position.layouts for spot in layout if not spot.face_up)
    return _odds((*position.draw_pile, *face_down), position, from_trash=False)


def _reshuffled_cards(round: Round) -> tuple[Card, ...]:
    """What is left of the last reshuffle: the draw pile, less the cards that winners put under."""
    position = round[-1].after
    if not position.reshuffles:
        return ()
    kinds = (step.kind for made in reversed(round) for step in reversed(made.steps))
    since = list(takewhile(lambda kind: kind is not Kind.RESHUFFLE, kinds))
    return position.draw_pile[: max(0, len(position.draw_pile) - since.count(Kind.ROUND_WON))]


def _odds(cards: Iterable[Card], position: Position, from_trash: bool) -> Odds:
    ranks = sorted(card.rank for card in cards)
    useless = {rank for rank in Rank if why_unusable(rank, position.layout, position.rules)}
    return Odds(
        helps=tuple(rank for rank in ranks if rank not in useless),
        no_help=tuple(rank for rank in ranks if rank in useless),
        from_trash=from_trash,
    )
