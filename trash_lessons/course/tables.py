"""The table of a beat, in any of the ways that an author may give it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict, Unpack

from trash_lessons.engine.cards import Card, Pile, Rank, Suit
from trash_lessons.engine.history import History
from trash_lessons.engine.layout import Spot, with_card
from trash_lessons.engine.position import Position
from trash_lessons.engine.rulebook import MOST_SPOTS, ROW, Numbers, RuleSet
from trash_lessons.game import Game, game_of, history_of
from trash_lessons.notation import InvalidGame, Rules, read_game
from trash_lessons.notation.characters import COLONS
from trash_lessons.notation.errors import described, quoted
from trash_lessons.notation.rules import as_lines

FRESH = "? ? ? ? ? / ? ? ? ? ?"
PLAYERS = "Ana", "Ben", "Cy", "Di", "Eve", "Finn"

Table = str | Sequence[str] | Game
"""One layout, a list of layouts, `.trash` text, or a game."""


class Extras(TypedDict, total=False):
    """What may be said of a table beside its layouts."""

    hand: str | int
    draw: str | int
    trash: str | int
    rules: Rules | str
    faces: str


_KEYS = {"hand": "in hand", "draw": "draw pile", "trash": "trash pile"}
_CARD = r"(?:10|[1-9]|ace|jack|queen|king|[AJQK])"
_SUITED = re.compile(rf"\b{_CARD}(?:[CDHS]\b|[♣♦♥♠♧♢♡♤])", re.IGNORECASE)
_FACE_UP = re.compile(rf"(?<![(\w]){_CARD}[CDHS♣♦♥♠]?(?![)\w])", re.IGNORECASE)
_LAYOUT = re.compile(rf"(?im)^ *player [^{COLONS}]*[{COLONS}](.*)")
_SPOT = re.compile(r"\([^)]*\)|\?|\w+")
_HAND_OR_PILE = re.compile(rf"(?im)^ *(in hand|\w+ pile) *[{COLONS}](.*)")


def read_table(table: Table, **extras: Unpack[Extras]) -> History:
    """Raises `InvalidGame`."""
    if isinstance(table, Game) and extras.keys() <= {"faces"}:
        return history_of(table)
    text = _text(table, extras)
    try:
        history = read_game(text)
    except InvalidGame as error:
        # A line's number is no help in a text that the author has not seen.
        problem = error.problem if text != table else str(error)
        if "is not a card" in problem and "numbers:" in text:
            problem += " Whatever its number, write a card by its spot."
        raise InvalidGame(problem) from None
    return history if _SUITED.search(text) else _with_mixed_suits(history)


def read_mistake(table: Table, **extras: Unpack[Extras]) -> tuple[History, Position, int]:
    """A table with its one misplaced card face down, the same with it face up, and its spot."""
    text = _text(table, extras)
    for player, layout in enumerate(_LAYOUT.finditer(text)):
        for card in _FACE_UP.finditer(text, *layout.span(1)):
            before, after = text[: card.start()], text[card.end() :]
            with suppress(InvalidGame):
                history = read_table(f"{before}({card[0]}){after}")
                earlier = text[layout.start(1) : card.start()]
                spot, position = len(_SPOT.findall(earlier)) + 1, history.position
                shown = list(position.layouts)
                lying = shown[player][spot - 1].card
                if lying.rank != spot and lying.rank not in position.rules.wild:
                    shown[player] = with_card(shown[player], spot, lying)
                    return history, replace(position, layouts=tuple(shown), turn=player), spot
    try:
        read_table(table, **extras)
    except InvalidGame as error:
        lead = "Just one card may be in the wrong spot. " * ("cannot be face up" in str(error))
        raise InvalidGame(f"{lead}{error}") from None
    raise InvalidGame('Every card is in its own spot. Put one in another, as in "A 2 5 ? ?".')


def after_moves(history: History, moves: Iterable[object]) -> History:
    """Each move is a `Move` or its text. Raises `IllegalMove`."""
    game = game_of(history)
    for move in moves:
        game = game.play(str(move))
    return history_of(game)


def table_slips(table: Table, extras: Extras, numbers: Numbers) -> Iterator[str]:
    """What a table that can be read may not mean as its author does."""
    text = _text("?" if isinstance(table, Game) else table, extras)
    for layout in _LAYOUT.findall(text):
        top, *lower = (len(_SPOT.findall(row)) for row in layout.split("/"))
        if any(lower) and top != ROW:
            yield (
                f"In {quoted(layout.strip())} the / comes after spot {top}, and the layout ends at "
                f"spot {top + sum(lower)}. Put {ROW} cards before the /, or leave the / out if you "
                f"mean {top + sum(lower)} spots."
            )
    spots = {str(numbers.of(spot)): spot for spot in range(1, MOST_SPOTS + 1)}
    for key, cards in _HAND_OR_PILE.findall(text):
        # Copies of "Other numbers" rightly draw a 4 among twos, and a 5 among fives.
        for card in re.findall(r"\b10\b" if "draw" in key.lower() else r"\b\d+\b", cards):
            if spots.get(card, int(card)) != int(card) and not _SUITED.search(cards):
                shows = numbers.of(int(card))
                yield (
                    f'A card is written by its spot, so "{card}" is the card that shows {shows}. '
                    f'Write "{Rank(spots[card]).symbol}" for the one that shows {card}, '
                    f'or add a suit, as in "{card}H", if you mean {shows}.'
                )


def _text(table: Table, extras: Extras) -> str:
    if unknown := extras.keys() - {*_KEYS, "rules", "faces"}:
        raise InvalidGame(
            f"It takes no {min(unknown)}=. A table takes hand=, draw=, trash=, rules=, faces=."
        )
    if isinstance(table, Game):
        lines = [table.to_text()]
    elif isinstance(table, str) and re.search(f"[{COLONS}]", table):
        lines = [table]
    else:
        lines = _layout_lines([table] if isinstance(table, str) else table)
        lines += ["trash pile: empty"] * ("trash" not in extras)
    for name, value in extras.items():
        if name == "rules" and isinstance(value, Rules):
            lines += (f"{line.key}: {line.value}" for line in as_lines(value))
        elif name == "rules" and isinstance(value, str):
            if ":" not in value and value.strip().lower() not in list(RuleSet):
                raise InvalidGame('Write its rules as in rules="wild: K" or rules="party".')
            lines.append(value if ":" in value else f"rules: {value}")
        elif isinstance(value, str | int) and name in _KEYS:
            lines.append(f"{_KEYS[name]}: {value}")
        elif name != "faces":
            raise InvalidGame(f"Its {name}= cannot be {described(value)}. Put it in quotes.")
    return "\n".join(lines)


def _layout_lines(layouts: object) -> list[str]:
    if not isinstance(layouts, list | tuple) or not all(isinstance(one, str) for one in layouts):
        raise InvalidGame(f'Its table cannot be {described(layouts)}. Write one as "A ? 3 ? ?".')
    if not 1 <= len(layouts) <= len(PLAYERS):
        raise InvalidGame(f"A table has 1 to {len(PLAYERS)} layouts.")
    named = zip(PLAYERS, layouts, strict=False)
    return [f"player {name}: {' '.join(layout.split())}" for name, layout in named]


def _with_mixed_suits(history: History) -> History:
    """Vary the suits, since cards typed with none would all be clubs. Play stays the same."""
    setup, suits = history.setup, list(Suit)
    if not (table := setup.table):
        return history

    def turned(card: Card) -> Card:
        return Card(card.rank, suits[(suits.index(card.suit) + card.rank) % len(suits)])

    def pile(cards: Pile | None) -> Pile | None:
        return cards and tuple(map(turned, cards))

    layouts = tuple(
        tuple(spot and Spot(turned(spot.card), spot.face_up) for spot in layout)
        for layout in table.layouts
    )
    table = replace(
        table,
        layouts=layouts,
        draw_pile=pile(table.draw_pile),
        discard_pile=pile(table.discard_pile),
    )
    rules = replace(setup.rules, missing=tuple(sorted(map(turned, setup.rules.missing))))
    return after_moves(History.begin(replace(setup, table=table, rules=rules)), history.moves)
