"""The "Can I…?" page: the usual disputes, each settled by the rules in force."""

from dataclasses import dataclass

from trash_lessons.engine.rulebook import NextStarter, RuleSet
from trash_lessons.paper import drawings as draw
from trash_lessons.paper.drawings import Drawing
from trash_lessons.paper.options import Options
from trash_lessons.paper.rule_sheet import piles


@dataclass(frozen=True, slots=True)
class Ruling:
    """A child's question and its answer."""

    question: str
    verdict: str
    """`yes`, `no` or `maybe`."""
    picture: Drawing
    answer: str
    elsewhere: str
    """How other classes may play it."""


def rulings(options: Options) -> list[Ruling]:
    """Six questions. A game in which no wild could move asks about a card's spot in its place."""
    first = _move_a_wild if options.examples.wild and options.rules.spots > 1 else _any_spot
    return [ask(options) for ask in (first, _take, _peek, _skip, _last_turn, _go_first)]


def _ruling(
    options: Options, name: str, verdict: str, picture: Drawing, *keys: str, **facts: object
) -> Ruling:
    """`keys` are the sentences of the answer, and last what other classes do."""
    question, *answer, elsewhere = (
        options.phrases.say(f"paper.can.{name}.{key}", **facts) for key in ("question", *keys)
    )
    return Ruling(question, verdict, picture, " ".join(answer), elsewhere)


def _move_a_wild(options: Options) -> Ruling:
    card, wild = options.examples.first, options.examples.wild[0]
    spot = card.rank.value
    held = draw.layout([spot], {spot: wild}, options.rules.numbers)
    facts = {"card": card.rank, "wild": wild.rank, "spot": spot}
    if options.rules.wilds_move:
        picture = draw.row(draw.card(card), draw.ARROW, held, draw.ARROW, draw.card(None))
        return _ruling(options, "move", "yes", picture, "yes", "some_stay", **facts)
    picture = draw.row(held, draw.SPACE, draw.card(card), draw.ARROW, draw.TRASH)
    return _ruling(options, "move", "no", picture, "no", "some_move", **facts)


def _any_spot(options: Options) -> Ruling:
    card = options.examples.first
    spot = card.rank.value
    picture = draw.row(draw.card(card), draw.ARROW, draw.layout([spot], {}, options.rules.numbers))
    wild = options.examples.wild
    rest = ("only_wilds", "wilds_differ") if wild else ("no_wilds", "some_have_wilds")
    return _ruling(options, "anywhere", "no", picture, "no", *rest, card=card.rank, spot=spot)


def _take(options: Options) -> Ruling:
    picture = draw.row(piles(options, options.examples.second), draw.ARROW, draw.CHILD)
    elsewhere = "some_turn_up" if options.rules.rule_set is RuleSet.PARTY else "some_empty"
    return _ruling(options, "take", "yes", picture, "yes", elsewhere)


def _peek(options: Options) -> Ruling:
    picture = draw.row(draw.crossed(draw.EYE), draw.SPACE, draw.card(None))
    return _ruling(options, "peek", "no", picture, "no", "agree")


def _skip(options: Options) -> Ruling:
    picture = draw.row(draw.card(options.examples.second), draw.ARROW, draw.crossed(draw.TRASH))
    return _ruling(options, "skip", "no", picture, "no", "agree")


def _last_turn(options: Options) -> Ruling:
    rules = options.rules
    winner = draw.row(draw.CHILD, draw.CUP, draw.SPACE)
    if rules.last_chance and rules.spots > 1:
        picture = draw.row(winner, draw.stack(None), draw.ARROW, draw.CHILD)
        return _ruling(options, "last", "yes", picture, "yes", "some_end")
    picture = draw.row(winner, draw.crossed(draw.stack(None)), draw.CHILD)
    answer = "no" if rules.spots > 1 else "game_over"
    return _ruling(options, "last", "no", picture, answer, "some_go_on")


def _go_first(options: Options) -> Ruling:
    rules, examples = options.rules, options.examples
    later = "winner" if rules.next_starter is NextStarter.WINNER else "left"
    rounds = [later] if rules.spots > 1 else []
    if rules.rule_set is RuleSet.PARTY:
        cards = sorted(examples.numbers[:2] + examples.too_high + examples.stop + examples.wild)
        low, high = draw.card(cards[0]), draw.card(cards[1])
        picture = draw.row(draw.CHILD, low, draw.SPACE, high, draw.ringed(draw.CHILD))
        return _ruling(
            options, "first", "maybe", picture, "cut", "tie", "starts", *rounds, "some_pick"
        )
    picture = draw.row(draw.ringed(draw.CHILD), draw.ARROW, draw.CHILD, draw.ARROW, draw.CHILD)
    return _ruling(options, "first", "maybe", picture, "pick", *rounds, "some_cut")
