"""The rules as a few pictured steps, worded for the rule set and house rules in force."""

from dataclasses import dataclass
from functools import partial

from trash_lessons.engine.cards import Card, Pile, Rank, Suit
from trash_lessons.engine.rulebook import MOST_SPOTS, ROW, NextStarter, RuleSet
from trash_lessons.notation.picture import shown_rank
from trash_lessons.paper import drawings as draw
from trash_lessons.paper.drawings import Drawing
from trash_lessons.paper.options import Options
from trash_lessons.words.phrasebook import Phrasebook

_PIPS = dict(zip(Suit, "♣♦♥♠", strict=True))
_MOST_MISSING_NAMED = 8


@dataclass(frozen=True, slots=True)
class Rule:
    """One step of the sheet."""

    heading: str
    picture: Drawing
    lines: list[str]


def steps(options: Options) -> list[Rule]:
    """The steps in the order of play, without those that cannot happen."""
    # Filling a layout of one spot wins at once, so it has no chain.
    makers = (
        _get_ready,
        _get_a_card,
        _place,
        *([_keep_going] if options.rules.spots > 1 else []),
        *([_wild] if options.examples.wild else []),
        _trash,
        _win,
    )
    return [make(options) for make in makers]


def letter_pictures(options: Options) -> dict[str, Drawing]:
    """Four of the steps, by their sentences' keys in the letter."""
    makers = {"ready": _get_ready, "get": _get_a_card, "place": _place, "trash": _trash}
    # The letter's piles have no captions, since each picture serves two languages.
    piles = draw.row(draw.stack(None), draw.SPACE, draw.stack(options.examples.first))
    return {key: make(options).picture for key, make in makers.items()} | {"get": piles}


def deck_lines(options: Options) -> dict[str, str]:
    """How the deck differs from one whole deck of real cards: a sentence for each way."""
    rules, numbers = options.rules, options.rules.numbers
    kept = options.examples.ranks
    missing = [card for card in rules.missing if card.rank in kept]
    face = partial(shown_rank, numbers=numbers)
    facts: dict[str, dict[str, object]] = {}
    if not numbers.are_usual:
        facts["numbers"] = {"first": numbers.first, "last": numbers.of(MOST_SPOTS)}
    if rules.decks > 1:
        facts["decks"] = {"count": rules.decks}
    if left_out := [rank for rank in Rank if rank not in kept]:
        facts["take_out"] = {"cards": ", ".join(map(face, left_out))}
    if len(missing) > _MOST_MISSING_NAMED:
        facts["many_missing"] = {"count": len(missing)}
    elif missing:
        facts["missing"] = {"cards": ", ".join(face(c.rank) + _PIPS[c.suit] for c in missing)}
    return {key: options.phrases.say(f"paper.rule.ready.{key}", **facts[key]) for key in facts}


def wild_lines(options: Options) -> list[str]:
    """Which cards are wild and whether they move, if there are any."""
    return _wild(options).lines if options.examples.wild else []


def any_of(cards: Pile, phrases: Phrasebook) -> str:
    """Cards as in "a Jack, a Queen or a King"."""
    *others, last = (phrases.say("paper.a_card", card=card.rank) for card in cards)
    return phrases.say("paper.either", others=phrases.listed(others), last=last) if others else last


def piles(options: Options, top: Card | None) -> Drawing:
    """The draw pile and the trash pile, each with its name."""
    say = options.phrases.say
    return draw.row(
        draw.captioned(draw.stack(None), say("label.draw")),
        draw.SPACE,
        draw.captioned(draw.card(top) if top else draw.TRASH, say("label.trash")),
    )


def _rule(options: Options, name: str, picture: Drawing, *keys: str, **facts: object) -> Rule:
    """`keys` are the step's sentences. An empty one stands for a sentence that does not apply."""
    heading, *lines = (
        options.phrases.say(f"paper.rule.{name}.{key}", **facts)
        for key in ("heading", *keys)
        if key
    )
    return Rule(heading, picture, [line[0].upper() + line[1:] for line in lines])


def _row_of(spot: int, options: Options, face_up: dict[int, Card]) -> Drawing:
    """The row that holds a spot, with a ring on that spot."""
    first = spot - (spot - 1) % ROW
    spots = range(first, min(first + ROW, options.rules.spots + 1))
    return draw.layout(spots, face_up, options.rules.numbers, rings=[spot])


def _get_ready(options: Options) -> Rule:
    rules = options.rules
    picture = draw.layout(range(1, rules.spots + 1), {}, rules.numbers)
    deal = "deal" if rules.spots > 1 else "deal_one"
    if rules.rule_set is RuleSet.PARTY:
        return _rule(options, "ready", picture, "cut", deal, "no_trash", count=rules.spots)
    return _rule(options, "ready", picture, deal, "turn_up", "pick", count=rules.spots)


def _get_a_card(options: Options) -> Rule:
    picture = piles(options, options.examples.first)
    return _rule(options, "get", picture, "draw", "take", "reshuffle")


def _place(options: Options) -> Rule:
    card = options.examples.first
    picture = draw.row(draw.card(card), draw.ARROW, _row_of(card.rank, options, {card.rank: card}))
    ace = "ace" if options.rules.numbers.are_usual and Rank.ACE in options.examples.ranks else ""
    return _rule(
        options, "place", picture, "face_up", "example", ace, card=card.rank, spot=card.rank.value
    )


def _keep_going(options: Options) -> Rule:
    examples = options.examples
    first, second = examples.first, examples.second
    spot = second.rank.value
    if second == first:
        # With one number card in the deck, only a wild can carry a chain on.
        second, spot = examples.wild[0], spot % options.rules.spots + 1
    placed = _row_of(spot, options, {first.rank: first, spot: second})
    picture = draw.row(draw.tucked(first, second), draw.ARROW, placed)
    return _rule(options, "chain", picture, "pick_up", "again")


def _wild(options: Options) -> Rule:
    examples = options.examples
    spot = min(2, options.rules.spots)
    picture = draw.row(
        *map(draw.card, examples.wild), draw.ARROW, _row_of(spot, options, {spot: examples.wild[0]})
    )
    later = "" if options.rules.spots == 1 else "moves" if options.rules.wilds_move else "stays"
    cards = any_of(examples.wild, options.phrases)
    return _rule(options, "wild", picture, "which", later, cards=cards)


def _trash(options: Options) -> Rule:
    examples = options.examples
    twins = options.rules.spots > 1
    shown = [draw.card(card) for card in (examples.stop + examples.too_high[-1:])[:3]]
    if twins:
        shown.append(draw.tucked(examples.first, examples.first))
    return _rule(
        options,
        "trash",
        draw.row(*shown, draw.ARROW, draw.TRASH),
        "stop" if examples.stop else "",
        "number" if twins else "no_spot" if examples.too_high else "",
        "pass",
        cards=any_of(examples.stop, options.phrases) if examples.stop else "",
    )


def _win(options: Options) -> Rule:
    rules = options.rules
    spots = range(1, rules.spots + 1)
    true_cards = {card.rank.value: card for card in options.examples.numbers}
    # A deck that lacks a spot's number is playable only if it has a wild to stand in.
    filled = {spot: true_cards.get(spot) or options.examples.wild[0] for spot in spots}
    picture = draw.row(draw.layout(spots, filled, None), draw.SPACE, draw.CUP)
    if rules.spots == 1:
        return _rule(options, "win", picture, "one_spot")
    last_chance = "last_chance" if rules.last_chance else ""
    starter = "winner_starts" if rules.next_starter is NextStarter.WINNER else ""
    return _rule(options, "win", picture, "round", last_chance, "fewer", starter, "game")
