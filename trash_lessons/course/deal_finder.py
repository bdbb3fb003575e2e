"""Trying deal numbers in order, to find those whose first round shows what a teacher wants."""

from dataclasses import dataclass, replace
from itertools import islice

from trash_lessons.course.wishes import Turns, Wish
from trash_lessons.engine.history import automatic_plays
from trash_lessons.engine.position import Phase
from trash_lessons.engine.rounds import start
from trash_lessons.engine.setup import Setup
from trash_lessons.engine.steps import Steps

MOST_FOUND = 6

# Work is counted in moves, not seconds, so that every computer finds the same deals.
_MOVES_A_SEARCH = 40_000
_CARDS_SHUFFLED_A_MOVE = 4
# A thin deck can make a round go on for ever. No class would watch even this much.
_MOVES_A_ROUND = 2_000


@dataclass(frozen=True, slots=True)
class Search:
    """The deal numbers that were tried, and those of them that grant the wish."""

    tried: range
    found: tuple[int, ...]


def find_deals(wish: Wish, setup: Setup) -> Search:
    """Try deals from the setup's own upwards, until there are enough or the work is spent.

    >>> from trash_lessons.notation import new_setup
    >>> from trash_lessons.course.wishes import WISHES
    >>> find_deals(WISHES["chain_of_five"], new_setup(["Ana", "Ben"], "classroom", deal=1))
    Search(tried=range(1, 15), found=(1, 6, 8, 12, 13, 14))
    """
    shuffle = len(setup.rules.cards()) // _CARDS_SHUFFLED_A_MOVE
    work = 0

    def turns_of(deal: int) -> Turns:
        nonlocal work
        opening = start(replace(setup, deal=deal))
        work += 1 + shuffle * len(opening)
        if opening[-1].after.phase is not Phase.PLAYING:
            return
        turn: Steps = ()
        plays = automatic_plays(opening[-1].after, lambda made: made.ends_round)
        for made in islice(plays, _MOVES_A_ROUND):
            work += 1
            turn += made.steps
            if made.ends_turn:
                yield turn
                turn = ()

    found: list[int] = []
    deal = setup.deal
    while len(found) < MOST_FOUND and work < _MOVES_A_SEARCH:
        if wish.comes_true(turns_of(deal), len(setup.players)):
            found.append(deal)
        deal += 1
    return Search(range(setup.deal, deal), tuple(found))
