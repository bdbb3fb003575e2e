"""A player's layout, and which cards it can use."""

from dataclasses import dataclass
from enum import StrEnum

from trash_lessons.engine.cards import Card, Rank
from trash_lessons.engine.rulebook import Rulebook


@dataclass(frozen=True, slots=True)
class Spot:
    """The card that lies in one spot, and which way up."""

    card: Card
    face_up: bool = False


Layout = tuple[Spot, ...]
"""A player's spots. Spot 1 is at index 0."""


class Unusable(StrEnum):
    """Why a card cannot be placed."""

    STOP_CARD = "stop_card"
    NO_SPOT = "no_spot"
    DUPLICATE = "duplicate"
    WILD_STAYS = "wild_stays"


def why_unusable(rank: Rank, layout: Layout, rules: Rulebook) -> Unusable | None:
    """Why an unfinished layout cannot use a card of this rank, or None if it can."""
    if rank in rules.wild:
        return None
    if not rank.is_number:
        return Unusable.STOP_CARD
    if rank > len(layout):
        return Unusable.NO_SPOT
    spot = layout[rank - 1]
    if not spot.face_up:
        return None
    if spot.card.rank == rank:
        return Unusable.DUPLICATE
    return None if rules.wilds_move else Unusable.WILD_STAYS


def face_down_spots(layout: Layout) -> tuple[int, ...]:
    """The spots that are still to be filled, lowest first."""
    return tuple(number for number, spot in enumerate(layout, 1) if not spot.face_up)


def face_up_cards(layout: Layout) -> dict[int, Card]:
    """The cards that fill spots, by spot, lowest first."""
    return {number: spot.card for number, spot in enumerate(layout, 1) if spot.face_up}


def true_spots(layout: Layout) -> list[int]:
    """The spots that show their own numbers, lowest first. A wild shows none."""
    return [number for number, card in face_up_cards(layout).items() if card.rank == number]


def spots_for(rank: Rank, layout: Layout, rules: Rulebook) -> tuple[int, ...]:
    """Where a card of this rank may be placed, lowest first. Nowhere, if it is unusable."""
    if rank in rules.wild:
        return face_down_spots(layout)
    return () if why_unusable(rank, layout, rules) else (rank.value,)


def with_card(layout: Layout, spot: int, card: Card) -> Layout:
    """The layout with a card face up in a spot, in place of what lay there."""
    return (*layout[: spot - 1], Spot(card, face_up=True), *layout[spot:])
