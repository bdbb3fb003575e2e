"""Cards as people write them (`7`, `7h`, `7♥`, `Ace`, `A to 5`), and the real cards they name."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from trash_lessons.engine.cards import Card, Pile, Rank, Suit
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.notation.characters import words_of
from trash_lessons.notation.errors import InvalidGame, quoted
from trash_lessons.notation.lines import Line
from trash_lessons.notation.values import bad_value
from trash_lessons.words.phrasebook import Reason

_SYMBOLS = {rank.symbol.lower(): rank for rank in Rank} | {"1": Rank.ACE}
_NAMES = {rank.name.lower(): rank for rank in (Rank.ACE, Rank.JACK, Rank.QUEEN, Rank.KING)}
_RANKS = _SYMBOLS | _NAMES
_LETTERS = {suit.value.lower(): suit for suit in Suit}
_PIPS = dict(zip("♣♦♥♠♧♢♡♤", [*Suit, *Suit], strict=True))

# A phone adds one of these to say whether a pip is an emoji.
_PIP_STYLES = "\N{VARIATION SELECTOR-15}\N{VARIATION SELECTOR-16}"

TO = r"(?: to | ?[-\u2010-\u2015\u2212] ?)"
"""What joins the ends of a range: the word, or any dash."""


@dataclass(frozen=True, slots=True)
class NamedCard:
    """A card that a line names. Its suit is None where the line gives none."""

    rank: Rank
    suit: Suit | None
    line: int | None


def read_card(word: str, line: Line) -> NamedCard:
    """One card of a line."""
    text = word.lower().rstrip(_PIP_STYLES)
    rank, suit = text[:-1], text[-1:]
    if text in _RANKS:
        return NamedCard(_RANKS[text], None, line.number)
    if rank in _RANKS and suit in _PIPS:
        return NamedCard(_RANKS[rank], _PIPS[suit], line.number)
    # A suit's letter may not follow a rank in words, or "Kings" would be the King of spades.
    if rank in _SYMBOLS and suit in _LETTERS:
        return NamedCard(_SYMBOLS[rank], _LETTERS[suit], line.number)
    fix = Reason.of("comment" if word.startswith("#") else "write_card")
    raise InvalidGame(Reason.of("not_a_card", word=quoted(word), fix=fix), line.number)


def read_cards(line: Line, *, nothing: str) -> list[NamedCard]:
    """A list of cards. `nothing` is the word to suggest for a list of none."""
    words = words_of(line.value)
    if not words:
        raise bad_value(line, Reason.of("list_cards", nothing=nothing))
    return [] if means_nothing(line) else [read_card(word, line) for word in words]


def means_nothing(line: Line) -> bool:
    """Whether the line says that its list has nothing in it."""
    return words_of(line.value.lower()) in (["none"], ["empty"])


def read_ranks(line: Line, fix: str) -> frozenset[Rank]:
    """Ranks and ranges of ranks. `fix` is the key of the advice if they cannot be read.

    >>> sorted(map(int, read_ranks(Line("cards", "Ace to 3, J"), fix="")))
    [1, 2, 3, 11]
    """
    ranks: set[Rank] = set()
    # The Spanish for "to" would pass for an Ace, and "A a K" for a list with no range in it.
    for first, last in re.findall(r"\b(\w+) a (\w+)", line.value):
        if _RANKS.get(first.lower(), Rank.KING) < _RANKS.get(last.lower(), Rank.ACE):
            raise bad_value(line, Reason.of(fix))
    for word in set(words_of(re.sub(TO, "-", line.value.lower()))):
        first, dash, last = word.partition("-")
        low, high = _RANKS.get(first), _RANKS.get(last if dash else first)
        if low is None or high is None or low > high:
            raise bad_value(line, Reason.of(fix))
        ranks.update(rank for rank in Rank if low <= rank <= high)
    if not ranks:
        raise bad_value(line, Reason.of(fix))
    return frozenset(ranks)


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
    of_rank: Counter[Rank] = Counter()
    copies: Counter[Card] = Counter()
    for card in sorted(named, key=lambda card: card.line or 0):
        why = partial(Reason.of, card=card.rank, symbol=card.rank.symbol, count=rules.decks)
        if card.rank not in rules.ranks:
            raise InvalidGame(why("left_out_rank"), card.line)
        of_rank[card.rank] += 1
        if of_rank[card.rank] > (most := len(Suit) * rules.decks):
            total = sum(one.rank == card.rank for one in named)
            problem = why("too_many_of_rank", named=total, most=most, extra=total - most)
            raise InvalidGame(problem, card.line)
        if card.suit:
            exact = Card(card.rank, card.suit)
            copies[exact] += 1
            if copies[exact] > rules.decks:
                total = sum((one.rank, one.suit) == (card.rank, card.suit) for one in named)
                raise InvalidGame(why("too_many_copies", exact=str(exact), named=total), card.line)


def rank_name(rank: Rank) -> str:
    """In English: Ace, 2 to 10, Jack, Queen or King."""
    return rank.symbol if rank.symbol.isdigit() else rank.name.title()
