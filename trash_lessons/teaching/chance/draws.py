"""The table of "Which cards help?", its cards, and what a draw can do for it."""

from dataclasses import dataclass
from random import Random

from trash_lessons.art.faces import BACK, deck_faces
from trash_lessons.engine.cards import DECK, Card, Rank
from trash_lessons.engine.layout import Unusable, why_unusable
from trash_lessons.notation import read_game
from trash_lessons.notation.cards import rank_name
from trash_lessons.teaching.chance.parts import PICTURES
from trash_lessons.words.phrasebook import Phrasebook

# One player and one discard, so that every card that has been seen is in the picture.
_TABLE = "player Ana: AS 2H ? 4C 5D / JS 7H ? 9C 10D \n discard pile: KC"
POSITION = read_game(_TABLE).position
_LAYOUT = [spot.card if spot.face_up else None for spot in POSITION.layout]
UNSEEN_CARDS = tuple(card for card in DECK if card not in (*_LAYOUT, POSITION.top_discard))
_PHRASES = Phrasebook.of(POSITION.setup, "en")


@dataclass(frozen=True, slots=True)
class Tally:
    helps: int
    no_help: int

    @property
    def total(self) -> int:
        return self.helps + self.no_help


@dataclass(frozen=True, slots=True)
class Face:
    name: str
    drawing: str


def face(card: Card | None) -> Face:
    """A card as the page shows it. None is a face-down card."""
    drawings = deck_faces(POSITION.rules.numbers, POSITION.rules.wild)
    if card is None:
        return Face("face down", drawings[BACK])
    return Face(rank_name(card.rank), drawings[str(card)])


def layout_picture() -> str:
    return str(PICTURES.layout(map(face, _LAYOUT), face(POSITION.top_discard)))


def helps(rank: Rank) -> bool:
    return why_unusable(rank, POSITION.layout, POSITION.rules) is None


def reason(rank: Rank) -> str:
    """Why a card helps Ana, or why it does not."""
    match why_unusable(rank, POSITION.layout, POSITION.rules):
        case Unusable() as unusable:
            return _PHRASES.say(f"unusable.{unusable}", player=0, card=rank)
        case None if rank in POSITION.rules.wild:
            return f"A {rank_name(rank)} is wild. It can be any number."
        case None if (spot := POSITION.layout[rank - 1]).face_up:
            return f"The {rank_name(spot.card.rank)} is only saving spot {rank.value}. It can move."
        case _:
            return f"Spot {rank.value} is still face down."


def computer_draws(count: int, *, seed: int) -> Tally:
    """Draw one of the unseen cards and put it back, so many times."""
    helping, chance = sum(helps(card.rank) for card in UNSEEN_CARDS), Random(seed).random
    helped = sum(chance() * len(UNSEEN_CARDS) < helping for _ in range(count))
    return Tally(helped, count - helped)
