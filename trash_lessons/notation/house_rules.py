"""The lines that choose a rule set and its house rules, and why a deck cannot be played with."""

import re
from dataclasses import replace
from functools import reduce

from trash_lessons.engine.cards import Pile, Rank
from trash_lessons.engine.rulebook import (
    MOST_DECKS,
    MOST_SPOTS,
    NextStarter,
    Numbers,
    Rulebook,
    RuleSet,
    usual_decks,
    usual_spots,
)
from trash_lessons.engine.setup import FEWEST_PILE_CARDS, Unplayable, absent_ranks, why_unplayable
from trash_lessons.notation.cards import (
    TO,
    NamedCard,
    means_nothing,
    read_cards,
    read_ranks,
    with_suits,
)
from trash_lessons.notation.errors import InvalidGame
from trash_lessons.notation.lines import Line, Settings
from trash_lessons.notation.values import YES_OR_NO, bad_value, read_choice, read_count
from trash_lessons.words.phrasebook import Reason

HIGHEST_NUMBER = 1000

_NUMBERS = re.compile(rf"(\d{{1,9}}){TO}(\d{{1,9}})(?:,? by (\d{{1,9}}))?")
_LIKELY_CAUSES = {
    Unplayable.TOO_FEW_CARDS: ("cards", "decks", "missing"),
    Unplayable.ONE_RANK: ("cards", "missing"),
    Unplayable.TOO_FEW_WILDS: ("missing", "cards"),
}


def read_rules(
    settings: Settings, players: int, on_table: list[NamedCard]
) -> tuple[Rulebook, Pile]:
    """The rules, and the cards named on the table, each with a suit that no missing card has."""
    rules = reduce(_with_rule, settings.values(), Rulebook(decks=usual_decks(players)))
    if "spots" not in settings:
        rules = replace(rules, spots=usual_spots(rules.ranks))
    missing = read_cards(settings["missing"], nothing="none") if "missing" in settings else []
    cards = with_suits([*missing, *on_table], rules)
    return replace(rules, missing=tuple(sorted(cards[: len(missing)]))), cards[len(missing) :]


def _with_rule(rules: Rulebook, line: Line) -> Rulebook:
    match line.key:
        case "rules":
            return replace(rules, rule_set=read_choice(line, {s.value: s for s in RuleSet}))
        case "spots":
            return replace(rules, spots=read_count(line, MOST_SPOTS))
        case "cards":
            return replace(rules, ranks=read_ranks(line, "use_ranks"))
        case "decks":
            return replace(rules, decks=read_count(line, MOST_DECKS))
        case "wild":
            return replace(rules, wild=_read_wild(line))
        case "wilds move":
            return replace(rules, wilds_move=read_choice(line, YES_OR_NO))
        case "last chance":
            return replace(rules, last_chance=read_choice(line, YES_OR_NO))
        case "next starter":
            return replace(rules, next_starter=read_choice(line, {s.value: s for s in NextStarter}))
        case "numbers":
            return replace(rules, numbers=_read_numbers(line))
        case _:
            return rules


def _read_wild(line: Line) -> frozenset[Rank]:
    wild = frozenset() if means_nothing(line) else read_ranks(line, "use_wild")
    if any(rank.is_number for rank in wild):
        raise bad_value(line, Reason.of("use_wild"))
    return wild


def _read_numbers(line: Line) -> Numbers:
    if found := _NUMBERS.fullmatch(line.value.lower()):
        numbers, last = Numbers(first=int(found[1]), by=int(found[3] or 1)), int(found[2])
        if numbers.by and numbers.of(MOST_SPOTS) == last <= HIGHEST_NUMBER:
            return numbers
    raise bad_value(line, Reason.of("use_numbers", most=HIGHEST_NUMBER))


def check_playable(
    rules: Rulebook, sizes: tuple[int, ...], settings: Settings | None = None
) -> None:
    """Refuse a deck that cannot serve layouts of these sizes, blaming the likeliest setting."""
    if reason := why_unplayable(rules, sizes):
        lines = (settings[key] for key in _LIKELY_CAUSES[reason] if settings and key in settings)
        raise InvalidGame(_problem(reason, rules, sizes), next((ln.number for ln in lines), None))


def _problem(reason: Unplayable, rules: Rulebook, sizes: tuple[int, ...]) -> str:
    cards = rules.cards()
    match reason:
        case Unplayable.TOO_FEW_CARDS:
            needed, piles = sum(sizes), FEWEST_PILE_CARDS
            return Reason.of("too_few_cards", needed=needed, piles=piles, cards=len(cards))
        case Unplayable.ONE_RANK:
            return Reason.of("one_rank", symbol=cards[0].rank.symbol)
        case Unplayable.TOO_FEW_WILDS:
            absent = ", ".join(rank.symbol for rank in absent_ranks(rules, min(sizes)))
            return Reason.of("too_few_wilds", absent=absent)
