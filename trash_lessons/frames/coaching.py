"""Where does the card in hand go? The reply to every tap, and help that grows plainer."""

from trash_lessons.engine.cards import Rank
from trash_lessons.engine.layout import Unusable, spots_for, why_unusable
from trash_lessons.engine.position import Position
from trash_lessons.frames.frame import (
    DRAW_PILE,
    HAND,
    TRASH_PILE,
    Line,
    Question,
    RightTap,
    WrongTap,
    line,
    seat_id,
    spot_id,
)
from trash_lessons.frames.lights import lit, route_lights, unusable_lights
from trash_lessons.words.narration import tell_unusable
from trash_lessons.words.routes import counting_route, tell_route
from trash_lessons.words.voice import Explanation, Voice

Nudges = dict[str, Explanation]
"""The first reply to a tap on each wrong place."""


def where_question(position: Position, voice: Voice, chosen: int | None = None) -> Question:
    """The question of the card in hand. `chosen` is the spot that the player goes on to choose."""
    assert position.hand
    rank, player = position.hand.rank, position.turn
    spots = spots_for(rank, position.layout, position.rules)
    if reason := why_unusable(rank, position.layout, position.rules):
        nudges, help = _unusable_card(rank, reason, position, voice)
    elif rank in position.rules.wild:
        nudges, help = _wild_card(rank, spots, position, voice)
    else:
        nudges, help = _number_card(rank, position, voice)
    nudges[DRAW_PILE] = voice.tell("coach.hand_full", "ask.where", card=rank)

    taps: dict[str, RightTap | WrongTap] = {
        place: {"nudge": line(nudge)}
        for place, nudge in (other_seats(position, voice) | nudges).items()
    }
    for spot in spots:
        cheer = "ask.right" if chosen in (None, spot) else "ask.right_too"
        taps[spot_id(player, spot)] = {"cheer": voice.say(cheer)}
    if reason:
        taps[TRASH_PILE] = {"cheer": voice.say("ask.right")}
    return {"taps": taps, "help": help}


def other_seats(position: Position, voice: Voice) -> Nudges:
    whose_turn = voice.say("coach.whose_turn", player=position.turn)
    return {
        seat_id(other): Explanation(voice.say("coach.not_yours", player=other), whose_turn)
        for other in range(len(position.layouts))
        if other != position.turn
    }


def _number_card(rank: Rank, position: Position, voice: Voice) -> tuple[Nudges, list[Line]]:
    is_ace = rank is Rank.ACE and voice.numbers.are_usual
    hint = "coach.ace" if is_ace else "coach.try_again"
    nudges = _each_spot(position, voice, "coach.other_spot", hint)
    nudges[TRASH_PILE] = voice.tell("coach.usable", "coach.find_it", card=rank)
    route = counting_route(rank.value)
    count = Explanation(voice.say("coach.count", spot=rank.value), tell_route(route, voice))
    here = voice.tell("coach.here", "coach.tap_light", card=rank, spot=rank.value)
    return nudges, [
        line(count, route_lights(route, position.turn)),
        line(here, lit("target", [spot_id(position.turn, rank.value)])),
    ]


def _wild_card(
    rank: Rank, spots: tuple[int, ...], position: Position, voice: Voice
) -> tuple[Nudges, list[Line]]:
    nudges = _each_spot(position, voice, "coach.filled", "coach.wild_spots")
    nudges[TRASH_PILE] = voice.tell("coach.keep_wild", "coach.wild_spots", card=rank)
    # Every face-down spot gets the same light: while wilds move, none is better than another.
    arrows = lit("target", (spot_id(position.turn, spot) for spot in spots))
    return nudges, [line(voice.tell("coach.wild_spots", "coach.pick_any", card=rank), arrows)]


def _unusable_card(
    rank: Rank, reason: Unusable, position: Position, voice: Voice
) -> tuple[Nudges, list[Line]]:
    nudges = _each_spot(position, voice, "coach.other_spot", f"coach.think.{reason}")
    if reason in (Unusable.DUPLICATE, Unusable.WILD_STAYS):
        nudges[spot_id(position.turn, rank.value)] = voice.tell(
            "coach.filled", "coach.where_else", spot=rank.value, card=rank
        )
    no_use = Explanation(
        voice.say("coach.no_use", card=rank), tell_unusable(rank, reason, position, voice)
    )
    trash_it = voice.tell("coach.trash_it", "coach.tap_trash", card=rank)
    return nudges, [
        line(no_use, unusable_lights(rank, reason, position.turn, HAND)),
        line(trash_it, lit("target", [TRASH_PILE])),
    ]


def _each_spot(position: Position, voice: Voice, what: str, why: str) -> Nudges:
    assert position.hand
    return {
        spot_id(position.turn, spot): voice.tell(what, why, spot=spot, card=position.hand.rank)
        for spot in range(1, len(position.layout) + 1)
    }
