"""Finding a real card for every card that a text names."""

from collections import Counter
from collections.abc import Sequence

from trash_lessons.engine.cards import Card, Pile, Rank, Suit
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.notation.cards import NamedCard
from trash_lessons.notation.errors import InvalidGame


def with_suits(named: Sequence[NamedCard], rules: Rulebook) -> Pile:
    """The cards in the order given, each with a suit.

    Written suits are claimed first. Each other card then gets the suit of which most copies
    are left: clubs, diamonds, hearts, spades, in that order, when they tie.
    """
    _check_the_decks_hold(named, rules)
    claimed = Counter(Card(card.rank, card.suit) for card in named if card.suit)

    def claim(rank: Rank) -> Card:
        card = min((Card(rank, suit) for suit in Suit), key=lambda card: claimed[card])
        claimed[card] += 1
        return card

    return tuple(Card(card.rank, card.suit) if card.suit else claim(card.rank) for card in named)


def _check_the_decks_hold(named: Sequence[NamedCard], rules: Rulebook) -> None:
    """Refuse the first card, reading down the text, that is one too many."""
    decks = "1 deck has" if rules.decks == 1 else f"{rules.decks} decks have"
    of_rank: Counter[Rank] = Counter()
    copies: Counter[Card] = Counter()
    for card in sorted(named, key=lambda card: card.line or 0):
        name = _name(card.rank)
        if card.rank not in rules.ranks:
            raise InvalidGame(
                f'There is no {name} in this game, because "cards" leaves it out. '
                f'Name another card, or add {card.rank.symbol} to "cards".',
                card.line,
            )
        of_rank[card.rank] += 1
        if of_rank[card.rank] > len(Suit) * rules.decks:
            raise InvalidGame(
                f"There are too many {name}s: {of_rank[card.rank]} are named or missing, and "
                f"{decks} only {len(Suit) * rules.decks}. Change one {card.rank.symbol} to "
                "another card, or remove it.",
                card.line,
            )
        if card.suit:
            exact = Card(card.rank, card.suit)
            copies[exact] += 1
            if copies[exact] > rules.decks:
                raise InvalidGame(
                    f"There are too many of {exact}: {copies[exact]} are named or missing, and "
                    f"{decks} only {rules.decks}. Change a suit, or leave it out.",
                    card.line,
                )


def _name(rank: Rank) -> str:
    return rank.symbol if rank.symbol.isdigit() else rank.name.title()
