"""The "Where does it go?" problems. A deal number fixes them, and the engine answers them.

They mix the skills under any house rules. Teachers keep deal numbers, so these never change.
"""

from collections import Counter
from dataclasses import dataclass

from trash_lessons.engine.cards import Card, Pile, Rank
from trash_lessons.engine.layout import (
    Layout,
    Spot,
    Unusable,
    face_down_spots,
    face_up_cards,
    spots_for,
    why_unusable,
    with_card,
)
from trash_lessons.engine.position import Position
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.engine.shuffle import shuffled
from trash_lessons.paper.options import Options
from trash_lessons.words.narration import tell_unusable
from trash_lessons.words.phrasebook import Phrasebook

# What each problem tries to be about. The first sheet has no wilds, and the second has.
_PLANS = (
    ("number", "number", "number", "number", "duplicate", "no_use"),
    ("number", "number", "wild", "wilds_spot", "duplicate", "no_use"),
)


@dataclass(frozen=True, slots=True)
class Problem:
    """A card in hand beside a layout, and the answer."""

    card: Card
    face_up: dict[int, Card]
    spots: tuple[int, ...]
    """Where the card may go. With none, it goes on the trash pile."""
    answer: str


def worksheets(options: Options) -> list[list[Problem]]:
    """Two sheets of six problems. A kind that the rules cannot give becomes another."""
    rules = options.rules
    asked: Counter[Rank] = Counter()
    wilds_spots: Counter[int] = Counter()
    sheets = []
    for sheet, plan in enumerate(_PLANS):
        problems = []
        for count, topic in enumerate(plan):
            deck = shuffled(rules.cards(), deal=options.setup.deal, round=sheet, count=count)
            layout = _part_played(deck, rules, filled=2 + sheet + count % 3)
            if "wild" in plan:
                layout = _with_a_wild(layout, deck, rules, wilds_spots)
            rest = Counter(deck) - Counter(face_up_cards(layout).values())
            card = _best_card(tuple(rest), topic, layout, rules, asked)
            asked[card.rank] += 1
            problems.append((deck[-1], _problem(card, layout, options)))
        # In the plan's order, a child could learn where on a sheet the trash answers are.
        problems.sort(key=lambda pair: (pair[0].suit, pair[0].rank))
        sheets.append([problem for _, problem in problems])
    return sheets


def _part_played(deck: Pile, rules: Rulebook, filled: int) -> Layout:
    """A layout with up to `filled` number cards face up, and half of it or so still to fill."""
    layout: Layout = (Spot(deck[0]),) * rules.spots
    by_rank = {card.rank: card for card in deck if card.rank <= rules.spots}
    for card in list(by_rank.values())[: min(filled, (rules.spots + 1) // 2, rules.spots - 1)]:
        layout = with_card(layout, card.rank, card)
    return layout


def _with_a_wild(layout: Layout, deck: Pile, rules: Rulebook, used: Counter[int]) -> Layout:
    """Put a wild in the filled spot that has had one least, so that it seems to own no spot."""
    wild = next((card for card in deck if card.rank in rules.wild), None)
    filled = [card.rank.value for card in deck if Spot(card, face_up=True) in layout]
    if wild is None or not filled:
        return layout
    spot = min(filled, key=used.__getitem__)
    used[spot] += 1
    return with_card(layout, spot, wild)


def _best_card(
    cards: Pile, topic: str, layout: Layout, rules: Rulebook, asked: Counter[Rank]
) -> Card:
    """A card on the topic, or else one with a free spot; of those, the rank least asked about."""

    def badness(card: Card) -> tuple[bool, bool, int]:
        about = _topic(card.rank, layout, rules)
        return about != topic, about != "number", asked[card.rank]

    return min(cards, key=badness)


def _topic(rank: Rank, layout: Layout, rules: Rulebook) -> str:
    match why_unusable(rank, layout, rules):
        case Unusable.DUPLICATE:
            return "duplicate"
        case Unusable.STOP_CARD | Unusable.NO_SPOT:
            return "no_use"
        case _ if rank in rules.wild:
            return "wild"
        case _:
            return "number" if rank in face_down_spots(layout) else "wilds_spot"


def _problem(card: Card, layout: Layout, options: Options) -> Problem:
    spots = spots_for(card.rank, layout, options.rules)
    position = Position(
        setup=options.setup,
        round=1,
        starter=0,
        turn=0,
        layouts=(layout,),
        draw_pile=(),
        discard_pile=(),
    )
    answer = tell_answer(card.rank, position, options.phrases)
    return Problem(card, face_up_cards(layout), spots, answer)


def tell_answer(rank: Rank, position: Position, phrases: Phrasebook) -> str:
    """Where a card goes, for an answer key."""
    layout, rules = position.layout, position.rules
    if reason := why_unusable(rank, layout, rules):
        return phrases.say(
            "paper.worksheet.trash", why=tell_unusable(rank, reason, position, phrases)
        )
    if rank in rules.wild:
        return phrases.say("coach.wild_spots", card=rank)
    (spot,) = spots_for(rank, layout, rules)
    goes, held = phrases.say("place.what", card=rank, spot=spot), layout[spot - 1]
    return f"{goes} {phrases.say('pick_up.wild', card=held.card.rank)}" if held.face_up else goes
