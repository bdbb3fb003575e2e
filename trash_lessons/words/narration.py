"""What happened in a step, and why. Every why is chosen from the position at hand."""

from itertools import pairwise

from trash_lessons.engine.cards import Card, Rank
from trash_lessons.engine.layout import Unusable, face_down_spots, why_unusable
from trash_lessons.engine.position import Phase, Position
from trash_lessons.engine.rulebook import MOST_STUCK_ROUNDS
from trash_lessons.engine.steps import Cut, Deal, Discard, Draw, Kind, Placing, Step, Stop, Win
from trash_lessons.words.phrasebook import Explanation, Phrasebook
from trash_lessons.words.routes import shortest_route, tell_route


def explain(step: Step, language: str = "en") -> Explanation:
    """A step in words that suit a six-year-old listener: `.what` happened, and `.why`."""
    if not isinstance(step, Step):
        raise TypeError(f"explain needs one of game.steps, not a {type(step).__name__}.")
    return tell_step(step, Phrasebook.of(step.before.setup, language))


def explain_pick_up(step: Step, language: str = "en") -> Explanation | None:
    """The second half of a placing, or None for a step that turns no card over."""
    phrases = Phrasebook.of(step.before.setup, language)
    return tell_pick_up(step, phrases) if isinstance(step, Placing) else None


def tell_step(step: Step, phrases: Phrasebook) -> Explanation:
    match step:
        case Cut():
            return _cut(step, phrases)
        case Deal():
            return _deal(step, phrases)
        case Draw(kind=Kind.DRAW):
            return _draw(step, phrases)
        case Draw():
            return _take(step, phrases)
        case Placing():
            return _place(step, phrases)
        case Discard():
            return _discard(step, phrases)
        case Win(kind=Kind.ROUND_WON):
            return _round_won(step, phrases)
        case Win():
            return phrases.tell("game_won.what", "game_won.why", player=step.player)
        case Stop():
            return _stopped(step, phrases)
        case _:
            return phrases.tell(f"{step.kind}.what", f"{step.kind}.why")


def tell_pick_up(step: Placing, phrases: Phrasebook) -> Explanation | None:
    """None for the placing that wins: the card under the last spot is never turned over."""
    if not face_down_spots(step.after.layout):
        return None
    if step.kind is Kind.SWAP_WILD:
        return phrases.tell("pick_up.wild", "pick_up.wild_why", card=step.picked_up.rank)
    return Explanation(phrases.say("pick_up.what", card=step.picked_up))


def tell_unusable(rank: Rank, reason: Unusable, position: Position, phrases: Phrasebook) -> str:
    """Why the player whose turn it is cannot use a card."""
    size = len(position.layout)
    match reason:
        case Unusable.NO_SPOT:
            return phrases.say("unusable.no_spot", player=position.turn, spot=size, count=size)
        case Unusable.WILD_STAYS:
            wild = position.layout[rank - 1].card.rank
            return phrases.say("unusable.wild_stays", wild=wild, spot=rank.value)
        case Unusable.STOP_CARD | Unusable.DUPLICATE:
            return phrases.say(f"unusable.{reason}", player=position.turn, card=rank)


def deciding_cut(step: Cut) -> dict[int, Card]:
    """The cards that settled a cut, by player: after a tie, those of the tied players alone."""
    players = [player for player, _ in step.cards]
    fresh_cuts = [at for at, (one, next) in enumerate(pairwise(players), 1) if next <= one]
    return dict(step.cards[max(fresh_cuts, default=0) :])


def _cut(step: Cut, phrases: Phrasebook) -> Explanation:
    lowest = min(card.rank for card in deciding_cut(step).values())
    why = "cut.after_tie" if len(step.cards) > len(phrases.players) else "cut.lowest"
    return phrases.tell("cut.what", why, player=step.player, card=lowest)


def _deal(step: Deal, phrases: Phrasebook) -> Explanation:
    dealt, winners = step.after, step.before.winners
    what = "deal.what" if len(dealt.layouts) > 1 else "deal.alone"
    if dealt.round == 1:
        why = phrases.say("deal.goal", count=len(dealt.layout))
    elif len(winners) == 1:
        why = phrases.say("deal.winner", player=winners[0], count=len(dealt.layouts[winners[0]]))
    else:
        why = phrases.say("deal.winners" if winners else "deal.stuck")
    return Explanation(phrases.say(what, round=dealt.round, player=step.player), why)


def _draw(step: Draw, phrases: Phrasebook) -> Explanation:
    before, top = step.before, step.before.top_discard
    if top is None:
        why = "draw.no_trash"
    elif why_unusable(top.rank, before.layout, before.rules):
        why = "draw.no_help"
    else:
        why = "draw.leaves"
    return phrases.tell("draw.what", why, player=step.player, card=step.card, top=top)


def _take(step: Draw, phrases: Phrasebook) -> Explanation:
    rank, before, wild = step.card.rank, step.before, None
    if rank in before.rules.wild:
        why = "take.wild"
    elif why_unusable(rank, before.layout, before.rules):
        why = "take.wasted"
    elif phrases.hides(step.card):
        why = "faces.has_spot"
    elif before.layout[rank - 1].face_up:
        why, wild = "take.frees", before.layout[rank - 1].card.rank
    else:
        why = "take.needed"
    return phrases.tell("take.what", why, player=step.player, card=step.card, wild=wild)


def _place(step: Placing, phrases: Phrasebook) -> Explanation:
    facts = {"player": step.player, "card": step.card, "spot": step.spot}
    if step.kind is Kind.PLACE_WILD:
        return phrases.tell("place.wild", "place.wild_why", **facts)
    if step.kind is Kind.SWAP_WILD:
        why = phrases.worked_out(
            step.card, phrases.say("place.saved", wild=step.picked_up, **facts)
        )
    else:
        route = shortest_route(step.spot, step.before.layout)
        why = phrases.worked_out(step.card) or tell_route(route, phrases)
    return Explanation(phrases.say("place.what", **facts), why)


def _discard(step: Discard, phrases: Phrasebook) -> Explanation:
    what = "discard.stop_card" if step.reason is Unusable.STOP_CARD else "discard.what"
    why = tell_unusable(step.card.rank, step.reason, step.before, phrases)
    return Explanation(
        phrases.say(what, player=step.player, card=step.card), phrases.worked_out(step.card, why)
    )


def _round_won(step: Win, phrases: Phrasebook) -> Explanation:
    first = not step.before.winners
    if first and step.after.phase is Phase.PLAYING:
        why = "round_won.last_chance" if len(phrases.players) == 2 else "round_won.last_chances"
    else:
        why = "round_won.why"
    return Explanation(
        phrases.say("round_won.what" if first else "round_won.too", player=step.player),
        phrases.say(why, player=step.after.turn),
    )


def _stopped(step: Stop, phrases: Phrasebook) -> Explanation:
    leader = step.leaders[0]
    facts = {"player": leader, "count": step.before.next_sizes[leader]}
    if len(phrases.players) == 1:
        told = phrases.tell("stopped.alone", "stopped.alone_why", **facts)
    elif len(step.leaders) == len(phrases.players):
        told = phrases.tell("stopped.tie", "stopped.tie_why", **facts)
    elif len(step.leaders) == 1:
        told = phrases.tell("stopped.leader", "stopped.leader_why", **facts)
    else:
        names = phrases.names(step.leaders)
        told = phrases.tell("stopped.leaders", "stopped.leaders_why", names=names, **facts)
    if step.before.stuck_rounds == MOST_STUCK_ROUNDS:
        return Explanation(told.what, phrases.say("stopped.stuck", count=MOST_STUCK_ROUNDS))
    return told
