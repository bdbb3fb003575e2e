"""Steps into frames. Placing and picking up are two frames of one step."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from trash_lessons.art.faces import BACK
from trash_lessons.engine.cards import Card
from trash_lessons.engine.history import Round
from trash_lessons.engine.odds import Odds, next_draw
from trash_lessons.engine.position import Position
from trash_lessons.engine.steps import Cut, Deal, Discard, Draw, Kind, Placing, Step, Stop
from trash_lessons.frames import places
from trash_lessons.frames.coaching import where_question
from trash_lessons.frames.lights import line, step_lights
from trash_lessons.frames.odds import odds_picture
from trash_lessons.frames.places import DRAW_PILE, HAND, TRASH_PILE, answer_id, spot_id
from trash_lessons.frames.protocol import Frame, FrameKind, Frames, Line, Motion, Question, Seat
from trash_lessons.words.narration import deciding_cut, tell_pick_up, tell_step
from trash_lessons.words.phrasebook import Phrasebook

NOBODY = -1
"""The player of a draft in which no seat stands out."""

Trail = tuple[Card, ...]
"""The cards that a turn has had in hand so far."""


@dataclass(frozen=True, slots=True)
class Draft:
    """One frame, before its position is turned into what a viewer may see."""

    kind: FrameKind
    position: Position
    player: int
    line: Line
    trail: Trail = ()
    motion: Motion | None = None
    question: Question | None = None
    opens_turn: bool = False
    cut: dict[int, Card] = field(default_factory=dict)
    plays: int = 1
    answers: tuple[int, ...] = ()
    odds: Odds | None = None
    automatic: bool = False
    """It is a move that the computer has made up, in a game that people began."""


def drafts_of(
    round: Round, phrases: Phrasebook, *, skip: int = 0, asking: bool = True
) -> Iterator[Draft]:
    """A draft for each press of Next, after the first `skip` plays of a round.

    If `asking`, a question comes before each card is put down.
    """
    trail = trail_after(round[:skip])
    for plays, made in enumerate(round[skip:], skip + 1):
        for step in made.steps:
            if asking and isinstance(step, Placing | Discard):
                chosen = step.spot if isinstance(step, Placing) else None
                yield where_draft(step.before, trail, plays - 1, phrases, chosen)
            if isinstance(step, Draw):
                trail = (step.card,)
            elif step.kind in (Kind.DEAL, Kind.RESHUFFLE, Kind.STUCK, Kind.STOPPED):
                trail = ()
            draft = _draft(step, trail, plays, phrases)
            is_between_turns = step is made.steps[-1] and not step.after.hand
            yield replace(draft, odds=next_draw(round[:plays])) if is_between_turns else draft
            if isinstance(step, Placing) and (told := tell_pick_up(step, phrases)):
                trail, player = (*trail, step.picked_up), step.player
                motion = _motion(spot_id(player, step.spot), HAND, step.kind is not Kind.SWAP_WILD)
                yield Draft("pick_up", step.after, player, line(told), trail, motion, plays=plays)


def trail_after(plays: Round) -> Trail:
    """The trail of the turn that these plays leave in progress."""
    hands = takewhile(bool, (made.after.hand for made in reversed(plays)))
    return tuple(card for card in hands if card)[::-1]


def where_draft(
    position: Position, trail: Trail, plays: int, phrases: Phrasebook, chosen: int | None = None
) -> Draft:
    """The question of the card in hand."""
    assert position.hand
    asked = line(phrases.tell("ask.where", "ask.how", card=position.hand))
    question = where_question(position, phrases, chosen)
    return Draft("ask", position, position.turn, asked, trail, question=question, plays=plays)


def scene_of(drafts: Iterable[Draft], phrases: Phrasebook) -> Frames:
    """What any kind of scene has. It opens at its first frame."""
    seats: list[Seat] = []
    seen: dict[tuple[int, places.Showing, Card | None], int] = {}

    def seat_index(player: int, draft: Draft) -> int:
        cards, cut = places.showing(draft.position.layouts[player]), draft.cut.get(player)
        if (player, cards, cut) not in seen:
            seen[player, cards, cut] = len(seats)
            seat = places.seat(player, cards, phrases)
            seats.append({**seat, "cut": places.cut_card(player, cut, phrases)} if cut else seat)
        return seen[player, cards, cut]

    players = range(len(phrases.players))
    frames = [
        _frame(draft, [seat_index(one, draft) for one in players], phrases) for draft in drafts
    ]
    return {"seats": seats, "frames": frames, "opens_at": 0}


def _draft(step: Step, trail: Trail, plays: int, phrases: Phrasebook) -> Draft:
    return Draft(
        step.kind.value,
        _position_shown(step),
        _player_in_focus(step),
        line(tell_step(step, phrases), step_lights(step, phrases)),
        trail,
        _step_motion(step),
        opens_turn=isinstance(step, Draw),
        cut=deciding_cut(step) if isinstance(step, Cut) else {},
        plays=plays,
    )


def _player_in_focus(step: Step) -> int:
    if isinstance(step, Stop):
        return step.leaders[0]
    return step.player if isinstance(step, Cut | Deal) else step.before.turn


def _position_shown(step: Step) -> Position:
    after = step.after
    if isinstance(step, Placing):
        # The card beneath is still in its spot: it comes out at the next press.
        return replace(after, hand=None)
    if step.kind is Kind.STOPPED:
        # A round just won counts, so its winner's highest spot is shown gone.
        sized = zip(after.layouts, after.next_sizes, strict=True)
        return replace(after, layouts=tuple(layout[:size] for layout, size in sized))
    return after


def _step_motion(step: Step) -> Motion | None:
    match step:
        case Draw(kind=Kind.DRAW):
            return _motion(DRAW_PILE, HAND, turns_over=True)
        case Draw():
            return _motion(TRASH_PILE, HAND)
        case Step(Kind.RESHUFFLE):
            return _motion(TRASH_PILE, DRAW_PILE)
        case Placing():
            onto = str(step.picked_up) if step.kind is Kind.SWAP_WILD else BACK
            return _motion(HAND, spot_id(step.player, step.spot), onto=onto)
        case Discard():
            top = step.before.top_discard
            return _motion(HAND, TRASH_PILE, onto=str(top) if top else None)
        case _:
            return None


def _motion(source: str, target: str, turns_over: bool = False, onto: str | None = None) -> Motion:
    return {"source": source, "target": target, "turns_over": turns_over, "onto": onto}


def _frame(draft: Draft, seats: list[int], phrases: Phrasebook) -> Frame:
    frame: Frame = {
        "what": draft.line["what"],
        "why": draft.line["why"],
        "lights": draft.line["lights"],
        "kind": draft.kind,
        "plays": draft.plays,
        "turn": draft.player,
        "banner": _banner(draft, phrases),
        "opens_turn": draft.opens_turn,
        "seats": seats,
        "draw": places.draw_pile(draft.position, phrases),
        "trash": places.trash_pile(draft.position, phrases),
        "hand": places.hand(draft.position, phrases),
        "trail": [str(card) for card in draft.trail],
        "trail_label": _trail_label(draft.trail, phrases),
        "motion": draft.motion,
        "question": draft.question,
    }
    if "languages" in draft.line:
        frame["languages"] = draft.line["languages"]
    if draft.answers:
        frame["answers"] = {answer_id(number): places.answer(number) for number in draft.answers}
    if draft.odds:
        frame["odds"] = odds_picture(draft.odds, draft.position.turn, draft.player, phrases)
    return frame


def _banner(draft: Draft, phrases: Phrasebook) -> str:
    """What the name plate of the player in focus says."""
    if draft.automatic:
        return phrases.say("seat.automatic", player=draft.player)
    if draft.kind in ("cut", "stuck", "stopped", "say", "question", "answer"):
        return phrases.players[draft.player]
    if draft.kind in ("round_won", "game_won", "round_over"):
        return phrases.say("seat.winner", player=draft.player)
    key = "seat.last_turn" if draft.position.winners else "seat.turn"
    return phrases.say(key, player=draft.player)


def _trail_label(trail: Sequence[Card], phrases: Phrasebook) -> str:
    names = phrases.listed(phrases.say("named.card", card=card) for card in trail)
    return phrases.say("named.trail", cards=names) if trail else ""
