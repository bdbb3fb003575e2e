"""Rounds played by the computer, a chunk at a time: progress shows, and memory stays small."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from zlib import crc32

from trash_lessons.chance.outcomes import Outcomes
from trash_lessons.chance.simulation import simulate_in_chunks

SAMPLE_SIZES = 10, 100, 10_000
SAMPLES = 20

Advance = Callable[[int], None]
"""Called after each chunk with its number of rounds."""


@dataclass(frozen=True, slots=True)
class Matchup:
    """Two players, of whom one is watched. Each pair of values has the watched player's first."""

    id: str
    name: str
    player: str
    sizes: tuple[int, int] = (10, 10)
    strategies: tuple[str, str] = ("take", "take")
    seats: tuple[int, ...] = (0, 1)
    """Where the watched player sits, counting from the starter. Each seat gets as many rounds."""


GOING_FIRST = Matchup("first", "Going first", "the player who goes first", seats=(0,))
TAKING_DISCARDS = Matchup(
    "discards", "Taking discards", "the player who may take", strategies=("take", "never_take")
)
A_SPOT_AHEAD = Matchup("ahead", "A spot ahead", "the player with 9 spots", sizes=(9, 10))


@dataclass(frozen=True, slots=True)
class Score:
    wins: int
    rounds: int

    @property
    def share(self) -> float:
        return self.wins / self.rounds

    @property
    def percent(self) -> int:
        """A half rounds up, as it does in school.

        >>> Score(15, 24).percent
        63
        """
        return (200 * self.wins + self.rounds) // (2 * self.rounds)


def play(matchup: Matchup, rounds: int, *, seed: int, advance: Advance) -> Score:
    """The watched player's score. The rounds are shared equally among that player's seats."""
    wins, each = 0, rounds // len(matchup.seats)
    for seat in matchup.seats:
        order = -1 if seat else 1
        chunks = simulate_in_chunks(
            each,
            sizes=matchup.sizes[::order],
            strategies=matchup.strategies[::order],
            seed=_own_seed(matchup.name, seat, seed),
        )
        wins += sum(int((chunk.winners == seat).sum()) for chunk in _reported(chunks, advance))
    return Score(wins, each * len(matchup.seats))


def repeated_samples(*, seed: int, advance: Advance) -> dict[int, list[Score]]:
    """For each sample size, the starter's score in each of the samples."""
    samples = {}
    for size in SAMPLE_SIZES:
        chunks = simulate_in_chunks(SAMPLES * size, seed=_own_seed("samples", size, seed))
        won = [one for chunk in _reported(chunks, advance) for one in (chunk.winners == 0).tolist()]
        samples[size] = [Score(sum(won[at : at + size]), size) for at in range(0, len(won), size)]
    return samples


def solo_turns(rounds: int, *, seed: int, advance: Advance) -> Counter[int]:
    """How many rounds took each number of turns, in the game of `exact_solo_turns`."""
    chunks = simulate_in_chunks(rounds, players=1, rules="party", seed=seed)
    return Counter(turns for chunk in _reported(chunks, advance) for turns in chunk.turns.tolist())


def _own_seed(*names: str | int) -> int:
    """Two runs with one seed would share their shuffles, and so would not be two samples."""
    return crc32(repr(names).encode())


def _reported(chunks: Iterable[Outcomes], advance: Advance) -> Iterator[Outcomes]:
    for chunk in chunks:
        yield chunk
        advance(len(chunk))
