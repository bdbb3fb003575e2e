"""A position as a small text picture. It shows no face-down card."""

from collections.abc import Iterator

from trash_lessons.engine.cards import Rank
from trash_lessons.engine.layout import Layout
from trash_lessons.engine.position import Phase, Position
from trash_lessons.engine.rulebook import MOST_SPOTS, ROW, Numbers


def picture(position: Position) -> str:
    """The layouts, the piles and whose turn it is."""
    setup, top, numbers = position.setup, position.top_discard, position.rules.numbers
    lines = heading(position)
    for name, layout in zip(setup.players, position.layouts, strict=True):
        lines += [name, *_rows(layout, numbers)]
    lines.append(f"Draw pile: {_count(len(position.draw_pile))}")
    lines.append(f"Trash pile: {f'{shown_rank(top.rank, numbers)} on top' if top else 'empty'}")
    return "\n".join([*lines, status(position)])


def heading(position: Position) -> list[str]:
    """The title, if there is one, and a line that says which game and round this is."""
    setup = position.setup
    game = f"Trash, {setup.rules.rule_set} rules, deal {setup.deal}, round {position.round}"
    return [setup.title, game] if setup.title else [game]


def shown_rank(rank: Rank, numbers: Numbers) -> str:
    """What a card of this rank shows: its symbol, or its number in a renumbered deck."""
    return str(numbers.of(rank)) if rank.is_number and not numbers.are_usual else rank.symbol


def _rows(layout: Layout, numbers: Numbers) -> Iterator[str]:
    width = len(str(numbers.of(MOST_SPOTS))) + 1
    faces = [shown_rank(spot.card.rank, numbers) if spot.face_up else "?" for spot in layout]
    for start in range(0, len(faces), ROW):
        yield "".join(face.rjust(width) for face in faces[start : start + ROW])


def _count(cards: int) -> str:
    return {0: "empty", 1: "1 card"}.get(cards, f"{cards} cards")


def status(position: Position) -> str:
    """Whose turn it is, or how play ended."""

    def names(players: tuple[int, ...]) -> str:
        return ", ".join(position.setup.players[player] for player in players)

    match position.phase:
        case Phase.PLAYING:
            hand = position.hand
            holding = f", holding {shown_rank(hand.rank, position.rules.numbers)}" if hand else ""
            return f"Turn: {names((position.turn,))}{holding}"
        case Phase.ROUND_OVER:
            return f"Round won by {names(position.winners)}" if position.winners else "Round stuck"
        case Phase.GAME_OVER if 0 in position.next_sizes:
            return f"Game won by {names(position.leaders)}"
        case Phase.GAME_OVER:
            return f"Game stopped, led by {names(position.leaders)}"
