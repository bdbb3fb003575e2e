"""A game's record: its moves and the steps that they caused, round by round."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from trash_lessons.engine.automatic import automatic_move
from trash_lessons.engine.moves import DISCARD, NEXT_ROUND, Move, Refusal
from trash_lessons.engine.position import Phase, Position
from trash_lessons.engine.rounds import start
from trash_lessons.engine.setup import Setup
from trash_lessons.engine.steps import Kind, Steps
from trash_lessons.engine.turn import play


@dataclass(frozen=True, slots=True)
class Play:
    """A move and the steps that it caused. The opening of a game is a play with no move."""

    move: Move | None
    steps: Steps

    @property
    def after(self) -> Position:
        return self.steps[-1].after

    @property
    def ends_round(self) -> bool:
        return self.after.phase is not Phase.PLAYING

    @property
    def ends_turn(self) -> bool:
        return self.move == DISCARD or self.steps[-1].kind is Kind.ROUND_WON or self.ends_round


Round = tuple[Play, ...]
"""The plays of one round. The first is its deal."""


@dataclass(frozen=True, slots=True)
class History:
    """The plays, grouped by round so that adding one copies only the last round."""

    rounds: tuple[Round, ...]

    @classmethod
    def begin(cls, setup: Setup) -> "History":
        """A game with its first round dealt and no move made."""
        return cls(((Play(None, start(setup)),),))

    @property
    def position(self) -> Position:
        return self.rounds[-1][-1].after

    @property
    def setup(self) -> Setup:
        return self.position.setup

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(made.move for made in self.plays() if made.move)

    @property
    def has_moves(self) -> bool:
        return any(made.move for made in self.plays())

    def plays(self) -> Iterator[Play]:
        return (play for round in self.rounds for play in round)

    def extended(self, plays: Iterable[Play]) -> "History":
        """This history followed by more plays, which must go on from its position."""
        rounds = [list(self.rounds[-1])]
        for made in plays:
            if made.move == NEXT_ROUND:
                rounds.append([])
            rounds[-1].append(made)
        return History((*self.rounds[:-1], *map(tuple, rounds)))

    def until(self, round: int, plays: int) -> "History":
        """The game as it stood after the first so many plays of a round. The deal is one."""
        return History((*self.rounds[: round - 1], self.rounds[round - 1][:plays]))

    def with_automatic_turn(self) -> "History":
        """Play to the end of a turn, dealing first if between rounds."""
        return self.extended(automatic_plays(self.position, lambda made: made.ends_turn))

    def with_automatic_round(self) -> "History":
        """Play to the end of a round, dealing first if between rounds."""
        return self.extended(automatic_plays(self.position, lambda made: made.ends_round))

    def with_automatic_game(self) -> "History":
        """Play to the end of the game."""
        return self.extended(automatic_plays(self.position, lambda _: False))


def automatic_plays(position: Position, is_last: Callable[[Play], bool]) -> Iterator[Play]:
    """The computer's plays from a position, to the last one wanted or the end of the game."""
    while position.phase is not Phase.GAME_OVER:
        move = automatic_move(position)
        steps = play(position, move)
        assert not isinstance(steps, Refusal)
        made = Play(move, steps)
        yield made
        if is_last(made):
            return
        position = made.after
