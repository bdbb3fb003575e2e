"""The odds of the next draw as a picture: the cards that it could be, in two heaps."""

from collections import Counter

from trash_lessons.engine.cards import Card, Rank, Suit
from trash_lessons.engine.odds import Odds
from trash_lessons.frames.protocol import Heap, OddsPicture
from trash_lessons.words.phrasebook import Phrasebook


def odds_picture(odds: Odds, player: int, in_focus: int, phrases: Phrasebook) -> OddsPicture:
    """The odds are `player`'s, while whoever has just discarded may still be `in_focus`."""
    total = len(odds.helps) + len(odds.no_help)
    key = "odds.from_trash" if odds.from_trash else "odds.unseen"
    what = phrases.say(key, player=player, helps=len(odds.helps), count=total)
    return {
        "what": what if player == in_focus else f"{phrases.say('odds.next', player=player)} {what}",
        "heaps": [
            _heap("odds.helps", odds.helps, phrases),
            _heap("odds.no_help", odds.no_help, phrases),
        ],
    }


def _heap(key: str, ranks: tuple[Rank, ...], phrases: Phrasebook) -> Heap:
    """Suits never matter, so one stands for all."""
    cards = {str(Card(rank, Suit.SPADES)): count for rank, count in Counter(ranks).items()}
    return {"label": phrases.say(key, count=len(ranks)), "cards": cards}
