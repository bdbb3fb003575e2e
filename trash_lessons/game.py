"""A game of Trash: a setup and the moves made on it."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from random import SystemRandom

from trash_lessons import notation
from trash_lessons.engine import turn
from trash_lessons.engine.history import History, Play
from trash_lessons.engine.moves import Move, Refusal, legal_moves
from trash_lessons.engine.position import Phase
from trash_lessons.engine.setup import Setup
from trash_lessons.engine.steps import Steps
from trash_lessons.notation import Rules
from trash_lessons.notation.errors import described, quoted
from trash_lessons.notation.limits import check_move_count, check_size
from trash_lessons.words import explain_refusal

# Short enough to copy into a lesson plan.
_RANDOM_DEALS = range(1, 100_000)


class IllegalMove(ValueError):
    """A move is refused. The message says what is wrong and what would be right."""

    def _render_traceback_(self) -> list[str]:
        """A notebook shows the sentence alone."""
        return [str(self)]


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """A game never changes: each way to play gives a new one.

    Begin with `Game.new`, `Game.from_text` or `Game.load`. Two games are equal when they have
    the same setup and the same moves.

    >>> game = Game.from_text("player Ana: A ? (K) ? ? \\n draw pile: 3 \\n discard pile: Q")
    >>> game.play("draw").legal_moves
    ['place 3', 'stop']
    >>> game.play_turn()
    Trash, classroom rules, deal 1, round 1
    Ana
      A  ?  3  ?  ?
    Draw pile: 45 cards
    Trash pile: K on top
    Turn: Ana
    """

    _history: History

    def __post_init__(self) -> None:
        if not isinstance(self._history, History):
            raise TypeError('Begin a game with Game.new(["Ana", "Ben"]), from_text or load.')

    @classmethod
    def new(
        cls, players: Iterable[str], *, rules: str | Rules = "classroom", deal: int | None = None
    ) -> "Game":
        """Deal a game. With no deal number, one is picked at random; the game prints it."""
        if deal is None:
            deal = random_deal()
        return cls(History.begin(notation.new_setup(players, rules, deal)))

    @classmethod
    def from_text(cls, text: str) -> "Game":
        """Read `.trash` text, or raise `InvalidGame`."""
        return cls(notation.read_game(text))

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Game":
        """Read a `.trash` file. Raises `InvalidGame`, or `OSError` if it cannot be opened."""
        return cls.from_text(notation.read_file(path))

    def to_text(self) -> str:
        """The game as `.trash` text, one turn a line."""
        return notation.write_game(self._history)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a `.trash` file. If that fails, a file already at the path is as it was."""
        check_move_count(len(self._history.moves))
        text = self.to_text()
        check_size(len(text.encode()))
        notation.write_file(path, text)

    @property
    def players(self) -> tuple[str, ...]:
        """The names, in the order of play."""
        return self._history.setup.players

    @property
    def round(self) -> int:
        """The round that is on the table, counting from 1."""
        return self._history.position.round

    @property
    def turn(self) -> str | None:
        """Whose turn it is. It is nobody's between rounds, or once the game is over."""
        position = self._history.position
        return self.players[position.turn] if position.phase is Phase.PLAYING else None

    @property
    def winner(self) -> str | None:
        """Who has won the game, not just a round. A game that was stopped has no winner."""
        sizes = self._history.position.next_sizes
        return self.players[sizes.index(0)] if 0 in sizes else None

    @property
    def hand(self) -> str | None:
        """The card that is being held, such as "7H"."""
        card = self._history.position.hand
        return str(card) if card else None

    @property
    def top_discard(self) -> str | None:
        """The card on top of the trash pile, unless that is empty."""
        card = self._history.position.top_discard
        return str(card) if card else None

    @property
    def layouts(self) -> dict[str, tuple[str | None, ...]]:
        """Each player's cards, from spot 1. A face-down card is None."""
        return {
            name: tuple(str(spot.card) if spot.face_up else None for spot in layout)
            for name, layout in zip(self.players, self._history.position.layouts, strict=True)
        }

    @property
    def steps(self) -> Steps:
        """All that has happened, from the first cut or deal."""
        return tuple(step for made in self._history.plays() for step in made.steps)

    @property
    def legal_moves(self) -> list[str]:
        """The moves that may be made now. There are none once the game is over."""
        return [str(move) for move in legal_moves(self._history.position)]

    def play(self, move: str) -> "Game":
        """The game after one move, such as "draw" or "place 4". Raises `IllegalMove`."""
        position, chosen = self._history.position, self._read_move(move)
        steps = turn.play(position, chosen)
        if isinstance(steps, Refusal):
            raise IllegalMove(explain_refusal(position, chosen, steps))
        return Game(self._history.extended([Play(chosen, steps)]))

    def play_turn(self) -> "Game":
        """Play automatically to the end of a turn, dealing first if between rounds."""
        return Game(self._history.with_automatic_turn())

    def play_round(self) -> "Game":
        """Play automatically to the end of a round, dealing first if between rounds."""
        return Game(self._history.with_automatic_round())

    def play_game(self) -> "Game":
        """Play automatically to the end of the game."""
        return Game(self._history.with_automatic_game())

    def __eq__(self, other: object) -> bool:
        return self._identity() == other._identity() if isinstance(other, Game) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return notation.picture(self._history.position)

    def _repr_svg_(self) -> str:
        from trash_lessons.art.tabletop import tabletop  # Here, since a site never needs it.

        return tabletop(self._history.position)

    def _identity(self) -> tuple[Setup, tuple[Move, ...]]:
        return self._history.setup, self._history.moves

    def _read_move(self, written: object) -> Move:
        if not isinstance(written, str):
            problem = f"A move is text, not {described(written)}."
        elif move := notation.read_move(written):
            return move
        else:
            problem = f"{quoted(written)} is not a move."
        now = f"Legal now: {', '.join(self.legal_moves)}." if self.legal_moves else ""
        raise IllegalMove(f"{problem} {now or 'The game is over.'}")


def random_deal() -> int:
    """A deal number for a game that was given none."""
    return SystemRandom().choice(_RANDOM_DEALS)


def history_of(game: Game) -> History:
    """The engine's record of a game, for the other parts of this package."""
    return game._history


def game_of(history: History) -> Game:
    """The game that an engine's record describes, for the other parts of this package."""
    return Game(history)
