"""The cut, and laying out the cards for a round."""

from collections import Counter
from itertools import count, islice

from trash_lessons.engine.cards import Card, Pile
from trash_lessons.engine.layout import Spot
from trash_lessons.engine.position import Position
from trash_lessons.engine.rulebook import RuleSet
from trash_lessons.engine.setup import Setup, TypedTable
from trash_lessons.engine.shuffle import shuffled


def cut(setup: Setup) -> tuple[int, tuple[tuple[int, Card], ...]]:
    """The dealer, and every card cut to find one: those tied for lowest cut again."""
    cutting = list(range(len(setup.players)))
    all_cuts: list[tuple[int, Card]] = []
    attempts = count()
    while len(cutting) > 1:
        deck = shuffled(setup.rules.cards(), deal=setup.deal, round=0, count=next(attempts))
        cuts = list(zip(cutting, deck, strict=False))
        lowest = min(card.rank for _, card in cuts)
        cutting = [player for player, card in cuts if card.rank == lowest]
        all_cuts += cuts
    return cutting[0], tuple(all_cuts)


def face_down_table(sizes: tuple[int, ...], starter: int) -> TypedTable:
    """An ordinary round: a table on which every card is left to the deal."""
    return TypedTable(layouts=tuple((None,) * size for size in sizes), turn=starter)


def deal(setup: Setup, table: TypedTable, round: int) -> Position:
    """Shuffle the cards that the table does not name. Deal the layouts, a discard, the rest."""
    unnamed = Counter(setup.rules.cards()) - Counter(table.named_cards())
    cards = iter(shuffled(unnamed.elements(), deal=setup.deal, round=round, count=0))
    layouts = tuple(tuple(spot or Spot(next(cards)) for spot in spots) for spots in table.layouts)
    discard_pile = table.discard_pile or ()
    if table.discard_pile is None and setup.rules.rule_set is RuleSet.CLASSROOM:
        discard_pile = tuple(islice(cards, 1))
    draw_pile: Pile
    if table.draw_pile == ():
        draw_pile, discard_pile = table.draw_pile, (*discard_pile, *cards)
    else:
        draw_pile = (*(table.draw_pile or ()), *cards)
    return Position(
        setup=setup,
        round=round,
        starter=table.turn,
        turn=table.turn,
        layouts=layouts,
        draw_pile=draw_pile,
        discard_pile=discard_pile,
    )
