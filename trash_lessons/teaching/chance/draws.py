"""The table of "Which cards help?", its cards, and what a draw can do for it."""

from dataclasses import dataclass
from random import Random

from trash_lessons.art.faces import BACK, deck_faces
from trash_lessons.engine.cards import DECK, Card, Rank
from trash_lessons.engine.layout import Unusable, why_unusable
from trash_lessons.engine.odds import Odds, next_draw
from trash_lessons.game import Game, history_of
from trash_lessons.teaching.chance.parts import PICTURES
from trash_lessons.words.phrasebook import Phrasebook

# One player and one discard, so that every card that has been seen is in the picture.
_GAME = Game.from_text("player Ana: AS 2H ? 4C 5D / JS 7H ? 9C 10D \n discard pile: KC")
_LAYOUT = _GAME.layouts["Ana"]
UNSEEN_CARDS = tuple(card for card in DECK if str(card) not in (*_LAYOUT, _GAME.top_discard))
_HISTORY = history_of(_GAME)
POSITION = _HISTORY.position
_RANKS = {str(card): card.rank for card in DECK}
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


def face(card: Card | str | None) -> Face:
    """A card as the page shows it. None is a face-down card."""
    drawings = deck_faces(POSITION.rules.numbers, POSITION.rules.wild)
    if card is None:
        return Face("face down", drawings[BACK])
    return Face(rank_name(_RANKS[str(card)]), drawings[str(card)])


def layout_picture() -> str:
    return str(PICTURES.layout(map(face, _LAYOUT), face(_GAME.top_discard)))


def unseen() -> Odds:
    """The cards that Ana could draw."""
    odds = next_draw(_HISTORY.rounds[-1])
    assert odds is not None
    return odds


def helps(rank: Rank) -> bool:
    return why_unusable(rank, POSITION.layout, POSITION.rules) is None


def rank_name(rank: Rank) -> str:
    """
    >>> rank_name(Rank.ACE), rank_name(Rank.TEN)
    ('Ace', '10')
    """
    return rank.symbol if rank.symbol.isdigit() else rank.name.title()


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
    odds, chance = unseen(), Random(seed).random
    pile = odds.helps + odds.no_help
    helped = sum(pile[int(chance() * len(pile))] in odds.helps for _ in range(count))
    return Tally(helped, count - helped)
