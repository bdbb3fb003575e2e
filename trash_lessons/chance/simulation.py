"""Playing a round many times over."""

from collections.abc import Sequence
from contextlib import closing

from trash_lessons.chance.chunks import simulate_in_chunks
from trash_lessons.chance.outcomes import Outcomes
from trash_lessons.chance.progress import with_progress
from trash_lessons.notation import Rules


def simulate(
    rounds: int,
    *,
    players: int = 2,
    rules: str | Rules = "classroom",
    sizes: Sequence[int] | None = None,
    strategies: Sequence[str] | None = None,
    seed: int | None = None,
) -> Outcomes:
    """Play up to 100 million rounds, each from a fresh shuffle, and give their turns and winners.

    Players count from the starter. `sizes` holds a layout size for each, and `strategies` either
    "take" (a usable discard, the default) or "never_take". The same arguments and seed give the
    same rounds. A bad argument raises `InvalidGame`.

    A round that outlasts its draw pile takes thousands of times longer than one that does not.
    That is rare, unless the deck is thin for the table.

    >>> outcomes = simulate(100_000, rules="party", seed=1)
    >>> print(f"The starter wins {(outcomes.winners == 0).mean():.0%}.")
    The starter wins 53%.
    """
    chunks = simulate_in_chunks(
        rounds, players=players, rules=rules, sizes=sizes, strategies=strategies, seed=seed
    )
    with closing(with_progress(chunks, rounds)) as shown:
        return Outcomes.gather(shown, rounds)
