"""A game as `.trash` text: its header, then each round's moves."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from trash_lessons.engine.cards import Pile, Rank
from trash_lessons.engine.history import History, Round
from trash_lessons.engine.layout import Spot
from trash_lessons.engine.moves import NEXT_ROUND, Move
from trash_lessons.engine.rulebook import (
    MOST_SPOTS,
    ROW,
    Numbers,
    Rulebook,
    usual_decks,
    usual_spots,
)
from trash_lessons.engine.setup import Setup, TypedTable
from trash_lessons.notation.lines import FORMAT

_Entries = Iterator[tuple[str, object]]


def write_game(history: History) -> str:
    """The whole text, which reads back as an equal game."""
    return write_header(history.setup) + "".join(map(write_round, history.rounds))


def write_header(setup: Setup) -> str:
    """Every line before the moves. A house rule left at its default gets no line."""
    return _text(_header(setup))


def write_round(round: Round) -> str:
    """A round's `moves` lines, one turn a line. A later round opens with `next round`."""
    return _text(("moves", ", ".join(map(str, turn))) for turn in _turns(round))


def rule_lines(rules: Rulebook, players: int) -> list[str]:
    """A line for each rule that is not the usual one."""
    rule_set = [("rules", rules.rule_set)] * (rules.rule_set is not Rulebook().rule_set)
    return _text([*rule_set, *_house_rules(rules, players)]).splitlines()


def _text(entries: Iterable[tuple[str, object]]) -> str:
    return "".join(f"{key}: {value}\n" for key, value in entries)


def _turns(round: Round) -> Iterator[list[Move]]:
    turn: list[Move] = []
    for made in round:
        if made.move:
            turn.append(made.move)
            if made.ends_turn or made.move == NEXT_ROUND:
                yield turn
                turn = []
    if turn:
        yield turn


def _header(setup: Setup) -> _Entries:
    yield "format", FORMAT
    if setup.title:
        yield "title", setup.title
    yield "rules", setup.rules.rule_set
    yield from _house_rules(setup.rules, len(setup.players))
    yield "deal", setup.deal
    if setup.table:
        yield from _table(setup.table, setup.players)
    else:
        yield "players", ", ".join(setup.players)


def _house_rules(rules: Rulebook, players: int) -> _Entries:
    usual = every_house_rule(Rulebook(spots=usual_spots(rules.ranks), decks=usual_decks(players)))
    return ((key, value) for key, value in every_house_rule(rules).items() if value != usual[key])


def every_house_rule(rules: Rulebook) -> dict[str, object]:
    """Each one's value as a file has it, by its key there."""
    return {
        "cards": _ranks(rules.ranks),
        "spots": rules.spots,
        "decks": rules.decks,
        "missing": _cards(rules.missing) or "none",
        "wild": " ".join(rank.symbol for rank in sorted(rules.wild)) or "none",
        "wilds move": "yes" if rules.wilds_move else "no",
        "last chance": "yes" if rules.last_chance else "no",
        "next starter": rules.next_starter,
        "numbers": _numbers(rules.numbers),
    }


def _ranks(ranks: frozenset[Rank]) -> str:
    runs = [list(run) for kept, run in groupby(Rank, key=ranks.__contains__) if kept]
    return ", ".join(
        f"{run[0].symbol} to {run[-1].symbol}" if len(run) > 1 else run[0].symbol for run in runs
    )


def _numbers(numbers: Numbers) -> str:
    ends = f"{numbers.first} to {numbers.of(MOST_SPOTS)}"
    return ends if numbers.by == 1 else f"{ends} by {numbers.by}"


def _table(table: TypedTable, players: tuple[str, ...]) -> _Entries:
    for name, layout in zip(players, table.layouts, strict=True):
        rows = (" ".join(map(_spot, row)) for row in (layout[:ROW], layout[ROW:]) if row)
        yield f"player {name}", " / ".join(rows)
    for key, pile in (("draw pile", table.draw_pile), ("discard pile", table.discard_pile)):
        if pile is not None:
            yield key, _cards(pile) or "empty"
    yield "turn", players[table.turn]


def _spot(spot: Spot | None) -> str:
    if spot is None:
        return "?"
    return str(spot.card) if spot.face_up else f"({spot.card})"


def _cards(cards: Pile) -> str:
    return " ".join(map(str, cards))
