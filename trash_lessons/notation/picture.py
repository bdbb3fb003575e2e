"""A position as a small text picture. It shows no face-down card."""

from collections.abc import Iterator

from trash_lessons.engine.layout import Layout
from trash_lessons.engine.position import Phase, Position
from trash_lessons.engine.rulebook import ROW


def picture(position: Position) -> str:
    """The layouts, the piles and whose turn it is, with ranks written as in a file."""
    setup, top = position.setup, position.top_discard
    lines = [setup.title] if setup.title else []
    lines.append(f"Trash, {setup.rules.rule_set} rules, deal {setup.deal}, round {position.round}")
    for name, layout in zip(setup.players, position.layouts, strict=True):
        lines += [name, *_rows(layout)]
    lines.append(f"Draw pile: {_count(len(position.draw_pile))}")
    lines.append(f"Trash pile: {f'{top.rank.symbol} on top' if top else 'empty'}")
    return "\n".join([*lines, _status(position)])


def _rows(layout: Layout) -> Iterator[str]:
    for start in range(0, len(layout), ROW):
        row = layout[start : start + ROW]
        yield "".join(f"{spot.card.rank.symbol if spot.face_up else '?':>3}" for spot in row)


def _count(cards: int) -> str:
    return {0: "empty", 1: "1 card"}.get(cards, f"{cards} cards")


def _status(position: Position) -> str:
    def names(players: tuple[int, ...]) -> str:
        return ", ".join(position.setup.players[player] for player in players)

    match position.phase:
        case Phase.PLAYING:
            holding = f", holding {position.hand.rank.symbol}" if position.hand else ""
            return f"Turn: {names((position.turn,))}{holding}"
        case Phase.ROUND_OVER:
            return f"Round won by {names(position.winners)}" if position.winners else "Round stuck"
        case Phase.GAME_OVER if 0 in position.next_sizes:
            return f"Game won by {names(position.leaders)}"
        case Phase.GAME_OVER:
            return f"Game stopped, led by {names(position.leaders)}"
