"""How much a sample can vary by luck alone, and what that lets a class conclude."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import accumulate
from math import comb, sqrt

from trash_lessons.teaching.chance.parts import counted

_TAIL = 1 / 40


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


def usual_wins(rounds: int, chance: float) -> range:
    """The wins that at least 19 samples in 20 get: the binomial without its two tails.

    >>> usual_wins(10, 0.5)
    range(2, 9)
    """
    each = (comb(rounds, n) * chance**n * (1 - chance) ** (rounds - n) for n in range(rounds + 1))
    up_to = list(accumulate(each))
    return range(bisect_right(up_to, _TAIL), bisect_left(up_to, 1 - _TAIL) + 1)


def margin(score: Score) -> float:
    """How far a large sample's share is from the true chance at most, in 19 samples of 20."""
    return 1.96 * sqrt(score.share * (1 - score.share) / score.rounds)


def verdict(ours: Score, chance: float, players: int) -> tuple[str, str]:
    """How a class's score sits with the computer's, and with an even game."""
    usual, even = usual_wins(ours.rounds, chance), usual_wins(ours.rounds, 1 / players)
    rounds = counted(ours.rounds, "round")
    beside_computer = (
        f"Luck matters: in {rounds}, at least 19 classes in 20 would get {_span(usual)} wins. "
    ) + (
        f"Our {ours.wins:,} is in that range."
        if ours.wins in usual
        else f"Our {ours.wins:,} is outside that range. Was it rare luck, or other rules?"
    )
    beside_even = f"An even game would usually give {_span(even)}. " + (
        f"So our {rounds} alone cannot show that this is unfair."
        if ours.wins in even
        else "Our result would be a surprise in an even game."
    )
    return beside_computer, beside_even


def _span(wins: range) -> str:
    return f"{wins[0]:,} to {wins[-1]:,}"
