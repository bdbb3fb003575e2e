"""The exercises on one card: where it goes, and why it may go nowhere."""

from itertools import product

from trash_lessons.engine.cards import DECK, Rank
from trash_lessons.game import Game
from trash_lessons.teaching.exercises.attempts import attempt

_FRESH = "? ? ? ? ? ? ? ? ? ?"
_LAYOUTS = ("A ? 3 ? ?", "? J ? 4 ? ? 7 ? 9", "?", "J 2 ? ? 5 6 J 8 ? 10", _FRESH)


def mark_spots(spot_for: object) -> str:
    """`spot_for(card)` is the card's own spot, or None if it has none."""
    for card in DECK:
        holding = _holding(str(card), _FRESH)
        step = holding.play(holding.legal_moves[0]).steps[-1]
        attempt(spot_for, str(card)).must_be(step.spot if step.kind == "place" else None)
    return f"You and the engine agree on all {len(DECK)} cards."


def mark_reasons(why_trash: object) -> str:
    """`why_trash(rank, layout)` is the reason that a card is unusable, or None if it is usable."""
    cases = list(product(_LAYOUTS, Rank))
    for layout, rank in cases:
        holding = _holding(rank.symbol, layout)
        reason = holding.play(holding.legal_moves[0]).steps[-1].reason
        attempt(why_trash, rank.symbol, layout.split()).must_be(reason.value if reason else None)
    return f"You and the engine agree in all {len(cases)} cases."


def _holding(card: str, layout: str) -> Game:
    return Game.from_text(f"player Ana: {layout}\ndraw pile: {card}").play("draw")
