"""What a simulation gives back."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

NOBODY = -1
MOST_TURNS = 1000


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Outcomes:
    """How some rounds ended, with one entry a round in each array."""

    turns: NDArray[np.int32]
    """Every player's turns: the winning one too, and any last chances."""
    winners: NDArray[np.int8]
    """The first to finish, counting from the starter as 0. It is -1 for a round that is stuck,
    or that nobody has won after 1,000 turns."""

    @classmethod
    def gather(cls, chunks: Iterable["Outcomes"], rounds: int) -> "Outcomes":
        """Join chunks that hold this many rounds in all, keeping only one of them at a time."""
        whole = cls(np.empty(rounds, np.int32), np.empty(rounds, np.int8))
        done = 0
        for chunk in chunks:
            place = slice(done, done := done + len(chunk))
            whole.turns[place], whole.winners[place] = chunk.turns, chunk.winners
        return whole

    def __len__(self) -> int:
        return len(self.turns)

    def __repr__(self) -> str:
        rounds = "1 round" if len(self) == 1 else f"{len(self):,} rounds"
        mean = f", mean {self.turns.mean():.2f} turns" if len(self) else ""
        return f"<Outcomes of {rounds}{mean}>"
