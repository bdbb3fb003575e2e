"""How a child can find a card's spot: by counting, by the row of five, or from a neighbor."""

from dataclasses import dataclass
from enum import StrEnum

from trash_lessons.engine.cards import Rank
from trash_lessons.engine.layout import Layout
from trash_lessons.engine.rulebook import ROW
from trash_lessons.words.phrasebook import Phrasebook


class Way(StrEnum):
    """A way to find a spot."""

    FIRST = "first"
    COUNT = "count"
    COUNT_ON = "count_on"
    MORE = "more"
    LESS = "less"


@dataclass(frozen=True, slots=True)
class Route:
    """The spots that a child takes in at a glance, then the spots counted, the answer last."""

    way: Way
    known: tuple[int, ...]
    counted: tuple[int, ...]


def counting_route(spot: int) -> Route:
    """Counting from spot 1, or on from the top row of five. It needs no face-up card."""
    if spot <= ROW:
        return Route(Way.FIRST if spot == 1 else Way.COUNT, (), tuple(range(1, spot + 1)))
    return Route(Way.COUNT_ON, tuple(range(1, ROW + 1)), tuple(range(ROW + 1, spot + 1)))


def shortest_route(spot: int, layout: Layout) -> Route:
    """From a neighbor that shows its own number, if there is one. A wild shows no number."""
    if spot > 1:
        for way, neighbor in (Way.MORE, spot - 1), (Way.LESS, spot + 1):
            if neighbor <= len(layout):
                beside = layout[neighbor - 1]
                if beside.face_up and beside.card.rank == neighbor:
                    return Route(way, (neighbor,), (spot,))
    return counting_route(spot)


def tell_route(route: Route, phrases: Phrasebook) -> str:
    """The route in words."""
    numbers = phrases.numbers
    deck = "usual" if numbers.are_usual else "by_ones" if numbers.by == 1 else "by_steps"
    if deck == "usual" and route.way is Way.FIRST and not phrases.has_aces:
        deck = "by_ones"
    return phrases.say(
        f"route.{deck}.{route.way}",
        card=Rank(route.counted[-1]),
        spot=route.counted[-1],
        known=numbers.of(route.known[-1]) if route.known else None,
        by=numbers.by,
        counting=phrases.counting(route.counted),
    )
