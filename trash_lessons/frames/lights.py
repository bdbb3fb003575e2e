"""A reason, shown: which places light up to go with a why."""

from collections.abc import Iterable

from trash_lessons.engine.cards import Rank
from trash_lessons.engine.layout import Unusable
from trash_lessons.engine.steps import Deal, Discard, Kind, Placing, Step, Win
from trash_lessons.frames.places import TRASH_PILE, spot_id
from trash_lessons.frames.protocol import LightKind, Lights, Line
from trash_lessons.words.phrasebook import Explanation, Phrasebook
from trash_lessons.words.routes import Route, shortest_route


def line(told: Explanation, lights: Lights | None = None) -> Line:
    return {"what": told.what, "why": told.why, "lights": lights or {}}


def lit(kind: LightKind, places: Iterable[str]) -> Lights:
    """The same light on some places, all at once."""
    return {place: {"kind": kind, "beat": 0} for place in places}


def lit_in_turn(kind: LightKind, player: int, spots: Iterable[int], first_beat: int = 0) -> Lights:
    """The same light on some of a player's spots, one after another."""
    beats = enumerate(spots, first_beat)
    return {spot_id(player, spot): {"kind": kind, "beat": beat} for beat, spot in beats}


def route_lights(route: Route, player: int) -> Lights:
    """What is known lights up at once, and then each spot as it is counted."""
    known = lit("known", (spot_id(player, spot) for spot in route.known))
    return known | lit_in_turn("count", player, route.counted, first_beat=1 if known else 0)


def unusable_lights(rank: Rank, reason: Unusable, player: int, card_place: str) -> Lights:
    """Why the card that lies at `card_place` is no use to a player."""
    its_spot = spot_id(player, rank)
    match reason:
        case Unusable.STOP_CARD:
            return lit("stop", [card_place])
        case Unusable.NO_SPOT:
            return lit("missing", [its_spot])
        case Unusable.DUPLICATE:
            return lit("twin", [its_spot, card_place])
        case Unusable.WILD_STAYS:
            return lit("blocked", [its_spot])


def step_lights(step: Step, phrases: Phrasebook) -> Lights:
    player = step.before.turn
    match step:
        case Deal():
            sizes = [len(layout) for layout in step.before.layouts]
            return lit("missing", (spot_id(won, sizes[won]) for won in step.before.winners))
        case Placing(kind=Kind.PLACE) if not phrases.hides(step.card):
            return route_lights(shortest_route(step.spot, step.before.layout), player)
        case Placing():
            return lit("count", [spot_id(player, step.spot)])
        case Discard():
            return unusable_lights(step.card.rank, step.reason, player, TRASH_PILE)
        case Win():
            return lit_in_turn("won", player, range(1, len(step.before.layout) + 1), first_beat=1)
        case _:
            return {}
