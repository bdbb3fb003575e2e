"""The table of "Which cards help?", its cards, and what a draw can do for it."""

from collections import Counter
from dataclasses import dataclass

from trash_lessons.art.faces import BACK, deck_faces
from trash_lessons.engine.cards import Card, Rank
from trash_lessons.engine.layout import Unusable, why_unusable
from trash_lessons.engine.position import Position
from trash_lessons.notation.cards import rank_name
from trash_lessons.teaching.chance.parts import PICTURES
from trash_lessons.words.narration import tell_unusable
from trash_lessons.words.phrasebook import Phrasebook


@dataclass(frozen=True, slots=True)
class Tally:
    helps: int
    no_help: int

    @property
    def total(self) -> int:
        return self.helps + self.no_help


def player(position: Position) -> str:
    return position.setup.players[position.turn]


def unseen_cards(position: Position) -> list[Card]:
    face_up = [spot.card for layout in position.layouts for spot in layout if spot.face_up]
    seen = Counter([*face_up, *position.discard_pile])
    return list((Counter(position.rules.cards()) - seen).elements())


def face(card: Card | None, position: Position) -> tuple[str, str]:
    """A card's name and its drawing. None is a face-down card."""
    drawings = deck_faces(position.rules.numbers, position.rules.wild)
    return (rank_name(card.rank), drawings[str(card)]) if card else ("face down", drawings[BACK])


def layout_picture(position: Position) -> str:
    spots = [face(spot.card if spot.face_up else None, position) for spot in position.layout]
    discard = position.top_discard and face(position.top_discard, position)
    return str(PICTURES.layout(player(position), spots, discard))


def helps(rank: Rank, position: Position) -> bool:
    return why_unusable(rank, position.layout, position.rules) is None


def reason(rank: Rank, position: Position) -> str:
    """Why a card helps, or why it does not."""
    match why_unusable(rank, position.layout, position.rules):
        case Unusable() as unusable:
            return tell_unusable(rank, unusable, position, Phrasebook.of(position.setup, "en"))
        case None if rank in position.rules.wild:
            return f"A {rank_name(rank)} is wild. It can be any number."
        case None if (spot := position.layout[rank - 1]).face_up:
            return f"The {rank_name(spot.card.rank)} is only saving spot {rank.value}. It can move."
        case _:
            return f"Spot {rank.value} is still face down."
