"""A position as a viewer may see it. Only this module turns the engine's cards into faces."""

from functools import lru_cache

from trash_lessons.art.faces import BACK
from trash_lessons.engine.cards import Card, Rank
from trash_lessons.engine.layout import Layout
from trash_lessons.engine.position import Position
from trash_lessons.engine.rulebook import MOST_SPOTS
from trash_lessons.frames.protocol import Place, Seat, SpotPlace
from trash_lessons.words.phrasebook import Phrasebook

# Every place on the table has an id, by which lights, motions and taps refer to it.
DRAW_PILE = "draw"
TRASH_PILE = "trash"
HAND = "hand"


def seat_id(player: int) -> str:
    return f"seat:{player}"


def spot_id(player: int, spot: int) -> str:
    return f"spot:{player}:{spot}"


def answer_id(number: int) -> str:
    return f"answer:{number}"


Showing = tuple[Card | None, ...]
"""A layout's face-up cards, with None for each that is face down."""


def showing(layout: Layout) -> Showing:
    return tuple(spot.card if spot.face_up else None for spot in layout)


@lru_cache(maxsize=1024)
def seat(player: int, cards: Showing, phrases: Phrasebook) -> Seat:
    """The result is shared between frames: do not change it."""
    spots = [_spot(player, spot, cards, phrases) for spot in range(1, MOST_SPOTS + 1)]
    return {"name": phrases.players[player], "spots": spots}


def _spot(player: int, spot: int, cards: Showing, phrases: Phrasebook) -> SpotPlace:
    number = str(phrases.numbers.of(spot))
    if spot > len(cards):
        label = phrases.say("named.gone", player=player, spot=spot)
        return {"face": None, "label": label, "number": number}
    if (card := cards[spot - 1]) is None:
        label = phrases.say("named.face_down", player=player, spot=spot)
        return {"face": BACK, "label": label, "number": number}
    label = phrases.say("named.face_up", player=player, spot=spot, card=card)
    return {"face": str(card), "label": label, "number": number, "wild": card.rank > Rank.TEN}


def cut_card(player: int, card: Card, phrases: Phrasebook) -> Place:
    return {"face": str(card), "label": phrases.say("named.cut", player=player, card=card)}


def draw_pile(position: Position, phrases: Phrasebook) -> Place:
    if count := len(position.draw_pile):
        return {"face": BACK, "label": phrases.say("named.draw_pile", count=count)}
    return {"face": None, "label": phrases.say("named.no_draw_pile")}


def trash_pile(position: Position, phrases: Phrasebook) -> Place:
    return _face_up(position.top_discard, "trash_pile", phrases)


def hand(position: Position, phrases: Phrasebook) -> Place:
    return _face_up(position.hand, "hand", phrases)


def answer(number: int) -> Place:
    return {"face": f"tile-{number}", "label": str(number)}


def _face_up(card: Card | None, name: str, phrases: Phrasebook) -> Place:
    if card is None:
        return {"face": None, "label": phrases.say(f"named.no_{name}")}
    return {"face": str(card), "label": phrases.say(f"named.{name}", card=card)}
