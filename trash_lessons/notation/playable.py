"""Saying why a deck cannot be played with."""

from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.engine.setup import FEWEST_PILE_CARDS, Unplayable, absent_ranks, why_unplayable
from trash_lessons.notation.errors import InvalidGame
from trash_lessons.notation.lines import Settings

_LIKELY_CAUSES = {
    Unplayable.TOO_FEW_CARDS: ("cards", "decks", "missing"),
    Unplayable.ONE_RANK: ("cards", "missing"),
    Unplayable.TOO_FEW_WILDS: ("missing", "cards"),
}


def check_playable(
    rules: Rulebook, sizes: tuple[int, ...], settings: Settings | None = None
) -> None:
    """Refuse a deck that cannot serve layouts of these sizes, naming a line if there are any."""
    if reason := why_unplayable(rules, sizes):
        lines = (settings[key] for key in _LIKELY_CAUSES[reason] if settings and key in settings)
        raise InvalidGame(_problem(reason, rules, sizes), next((ln.number for ln in lines), None))


def _problem(reason: Unplayable, rules: Rulebook, sizes: tuple[int, ...]) -> str:
    cards = rules.cards()
    match reason:
        case Unplayable.TOO_FEW_CARDS:
            return (
                f"There are too few cards: the layouts need {sum(sizes)} and the piles "
                f"{FEWEST_PILE_CARDS} more, but the game has only {len(cards)}. "
                "Use fewer spots, more cards or more decks."
            )
        case Unplayable.ONE_RANK:
            return f"All the cards have one rank, {cards[0].rank.symbol}. Keep at least two ranks."
        case Unplayable.TOO_FEW_WILDS:
            absent = ", ".join(rank.symbol for rank in absent_ranks(rules, min(sizes)))
            return (
                f"No layout can be filled: the deck has no {absent}, and too few wild cards to "
                "stand in. Put those cards back, add wild cards or use fewer spots."
            )
