"""A turn's two questions, with the reply to every tap, and help that grows plainer."""

from trash_lessons.classroom.tries import record
from trash_lessons.engine.cards import Card, Rank
from trash_lessons.engine.layout import Unusable, spots_for, true_spots, why_unusable
from trash_lessons.engine.moves import DISCARD, DRAW, TAKE, Action, Move
from trash_lessons.engine.position import Position
from trash_lessons.engine.rulebook import MOST_SPOTS, ROW
from trash_lessons.frames.lights import line, lit, route_lights, unusable_lights
from trash_lessons.frames.places import DRAW_PILE, HAND, TRASH_PILE, seat_id, spot_id
from trash_lessons.frames.protocol import Counting, Line, Question, RightTap
from trash_lessons.words.faces import skill_of
from trash_lessons.words.narration import tell_unusable
from trash_lessons.words.phrasebook import Explanation, Phrasebook
from trash_lessons.words.routes import counting_route, tell_route

Nudges = dict[str, Explanation]
"""The first reply to a tap on each wrong place."""


def pile_question(position: Position, phrases: Phrasebook) -> Question:
    """Draw or take? Both are legal, so the only care is a warning before a wasted take."""
    top, player = position.top_discard, position.turn
    first = phrases.tell("play.card_first", "play.choose_how" if top else "play.draw_how")
    nudges = {spot_id(player, spot): first for spot in range(1, MOST_SPOTS + 1)}
    wrong = _wrong_taps(nudges, position, phrases)
    right: dict[str, RightTap] = {DRAW_PILE: {"cheer": "", "move": str(DRAW)}}
    to_draw = lit("target", [DRAW_PILE])
    if top is None:
        empty = phrases.tell("draw.no_trash", "play.draw_how")
        wrong[TRASH_PILE] = line(empty)
        help = [line(empty, to_draw)]
        return {"right": right, "wrong": wrong, "help": help, "point": list(right)}

    take: RightTap = {"cheer": "", "move": str(TAKE)}
    if reason := why_unusable(top.rank, position.layout, position.rules):
        why = tell_unusable(top.rank, reason, position, phrases)
        lights = unusable_lights(top.rank, reason, player, TRASH_PILE)
        warning = phrases.say("play.warning", top=top)
        take["warning"] = (
            line(Explanation(warning, phrases.say(f"faces.{phrases.faces}.ask", card=top)))
            if phrases.hides(top)
            else line(Explanation(warning, why), lights)
        )
        why = phrases.worked_out(top, why)
        answer = line(Explanation(phrases.say("play.draw_it", top=top), why), to_draw)
    else:
        take_it = phrases.tell("play.take_it", "coach.tap_trash", top=top)
        answer = line(take_it, lit("target", [TRASH_PILE]))
    right[TRASH_PILE] = take
    look = line(phrases.tell("play.look", "play.can_use", top=top), lit("known", [TRASH_PILE]))
    return {
        "right": right,
        "wrong": wrong,
        "off_topic": list(wrong),
        "help": [look, answer],
        "point": list(right),
        "record": record(
            "pile", "pile", position, [DRAW_PILE if reason else TRASH_PILE], phrases.faces
        ),
    }


def where_question(position: Position, phrases: Phrasebook, chosen: int | None = None) -> Question:
    """Where does the card in hand go? `chosen` is the spot that the player goes on to choose."""
    assert position.hand
    card, rank, player = position.hand, position.hand.rank, position.turn
    spots = spots_for(rank, position.layout, position.rules)
    if reason := why_unusable(rank, position.layout, position.rules):
        nudges, help = _unusable_card(card, reason, position, phrases)
    elif rank in position.rules.wild:
        nudges, help = _wild_card(rank, spots, position, phrases)
    elif phrases.hides(card):
        nudges, help = _card_to_work_out(card, position, phrases)
    else:
        nudges, help = _number_card(rank, position, phrases)
    last = tell_unusable(rank, Unusable.NO_SPOT, position, phrases)
    for gone in range(len(position.layout) + 1, MOST_SPOTS + 1):
        nudges[spot_id(player, gone)] = Explanation(phrases.say("coach.gone", spot=gone), last)
    nudges[DRAW_PILE] = phrases.tell("coach.hand_full", "ask.where", card=card)

    right: dict[str, RightTap] = {
        spot_id(player, spot): {
            "cheer": phrases.say("ask.right" if chosen in (None, spot) else "ask.right_too"),
            "move": str(Move(Action.PLACE, spot)),
        }
        for spot in spots
    } or {TRASH_PILE: {"cheer": phrases.say("ask.right"), "move": str(DISCARD)}}
    wrong = _wrong_taps({at: nudges[at] for at in nudges if at not in right}, position, phrases)
    is_wild = rank in position.rules.wild or any(position.layout[at - 1].face_up for at in spots)
    skill = "unusable" if reason else "wild" if is_wild else "spot"
    if not reason:
        skill = skill_of(card, phrases.numbers, phrases.faces) or skill
    return {
        "right": right,
        "wrong": wrong,
        "off_topic": [DRAW_PILE, *(place for place in wrong if place not in nudges)],
        "help": help,
        "point": [seat_id(player), TRASH_PILE],
        "record": record(skill, "where", position, spots or [TRASH_PILE], phrases.faces),
        "counting": _counting(rank, position, phrases),
    }


def _counting(rank: Rank, position: Position, phrases: Phrasebook) -> Counting:
    """It is alike for every card and every outline, so that a touch gives no answer away."""
    size, known = len(position.layout), true_spots(position.layout)
    return {
        "spots": [spot_id(position.turn, at + 1) for at in range(MOST_SPOTS)],
        "starts": [spot_id(position.turn, at) for at in sorted({1, ROW, ROW + 1, size, *known})],
        "is_number": rank.is_number,
        "how": phrases.say("ask.count"),
        "put": phrases.say("ask.put"),
    }


def _wrong_taps(nudges: Nudges, position: Position, phrases: Phrasebook) -> dict[str, Line]:
    """These nudges, and one for each other player's cards."""
    whose_turn = phrases.say("coach.whose_turn", player=position.turn)
    others = {
        seat_id(other): Explanation(phrases.say("coach.not_yours", player=other), whose_turn)
        for other in range(len(position.layouts))
        if other != position.turn
    }
    return {place: line(nudge) for place, nudge in (others | nudges).items()}


def _number_card(rank: Rank, position: Position, phrases: Phrasebook) -> tuple[Nudges, list[Line]]:
    is_ace = rank is Rank.ACE and phrases.has_aces
    hint = "coach.ace" if is_ace else "coach.try_again"
    nudges = _each_spot(position, phrases, "coach.other_spot", hint)
    nudges[TRASH_PILE] = phrases.tell("coach.usable", "coach.find_it", card=rank)
    route = counting_route(rank.value)
    count = Explanation(phrases.say("coach.count", spot=rank.value), tell_route(route, phrases))
    here = phrases.tell("coach.here", "coach.tap_light", card=rank, spot=rank.value)
    return nudges, [
        line(count, route_lights(route, position.turn)),
        line(here, lit("target", [spot_id(position.turn, rank.value)])),
    ]


def _card_to_work_out(
    card: Card, position: Position, phrases: Phrasebook
) -> tuple[Nudges, list[Line]]:
    """Only the last help says the card's number."""
    ask, spot = f"faces.{phrases.faces}.ask", card.rank.value
    nudges = _each_spot(position, phrases, "coach.other_spot", ask)
    nudges[TRASH_PILE] = phrases.tell("coach.usable", ask, card=card)
    here = Explanation(phrases.worked_out(card), phrases.say("coach.tap_light"))
    return nudges, [
        _way_to_work_out(card, phrases),
        line(here, lit("target", [spot_id(position.turn, spot)])),
    ]


def _way_to_work_out(card: Card, phrases: Phrasebook) -> Line:
    ask = phrases.say(f"faces.{phrases.faces}.ask", card=card)
    return line(Explanation(ask, phrases.how_to_work_out(card)), lit("known", [HAND]))


def _wild_card(
    rank: Rank, spots: tuple[int, ...], position: Position, phrases: Phrasebook
) -> tuple[Nudges, list[Line]]:
    nudges = _each_spot(position, phrases, "coach.filled", "coach.wild_spots")
    nudges[TRASH_PILE] = phrases.tell("coach.keep_wild", "coach.wild_spots", card=rank)
    # Every face-down spot gets the same light: while wilds move, none is better than another.
    arrows = lit("target", (spot_id(position.turn, spot) for spot in spots))
    return nudges, [line(phrases.tell("coach.wild_spots", "coach.pick_any", card=rank), arrows)]


def _unusable_card(
    card: Card, reason: Unusable, position: Position, phrases: Phrasebook
) -> tuple[Nudges, list[Line]]:
    rank, is_twin = card.rank, phrases.hides(card) and reason is Unusable.DUPLICATE
    think = "faces.same_number" if is_twin else f"coach.think.{reason}"
    nudges = _each_spot(position, phrases, "coach.other_spot", think)
    if reason in (Unusable.DUPLICATE, Unusable.WILD_STAYS):
        nudges[spot_id(position.turn, rank.value)] = phrases.tell(
            "coach.filled", "coach.where_else", spot=rank.value, card=card
        )
    why = phrases.worked_out(card, tell_unusable(rank, reason, position, phrases))
    no_use = Explanation(phrases.say("coach.no_use", card=card), why)
    trash_it = phrases.tell("coach.trash_it", "coach.tap_trash", card=card)
    return nudges, [
        *([_way_to_work_out(card, phrases)] if phrases.hides(card) else []),
        line(no_use, unusable_lights(rank, reason, position.turn, HAND)),
        line(trash_it, lit("target", [TRASH_PILE])),
    ]


def _each_spot(position: Position, phrases: Phrasebook, what: str, why: str) -> Nudges:
    assert position.hand
    return {
        spot_id(position.turn, spot): phrases.tell(what, why, spot=spot, card=position.hand)
        for spot in range(1, len(position.layout) + 1)
    }
