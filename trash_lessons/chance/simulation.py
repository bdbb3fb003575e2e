"""Playing a round many times over."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from time import monotonic
from typing import NamedTuple

import numpy as np

from trash_lessons.chance.experiment import Experiment, checked_experiment, whole_number
from trash_lessons.chance.layouts import Mask
from trash_lessons.chance.long_rounds import play_long_rounds
from trash_lessons.chance.outcomes import Outcomes
from trash_lessons.chance.piles import Shuffle
from trash_lessons.chance.short_rounds import play_short_rounds
from trash_lessons.chance.shuffling import Picks, random_picks
from trash_lessons.notation import Rules

MOST_ROUNDS = 100_000_000
# Enough to hide the cost of each call to NumPy, and few enough to stay in the processor's cache.
# A change here changes what every seed gives.
DECKS_AT_ONCE = 65_536
# A long round outlasts its first draw pile. NumPy plays a few of them hardly faster than a
# thousand, so those of several chunks are saved up and played together.
LONG_ROUNDS_AT_ONCE = 32_768
MOST_CHUNKS_WAITING = 4
# Past this share of long rounds, it does not pay to try any as a short one first.
MOSTLY_LONG = 0.7
QUIET_SECONDS = 2.0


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

    >>> outcomes = simulate(100_000, rules="party", seed=1)
    >>> print(f"The starter wins {(outcomes.winners == 0).mean():.0%}.")
    The starter wins 53%.
    """
    chunks = simulate_in_chunks(
        rounds, players=players, rules=rules, sizes=sizes, strategies=strategies, seed=seed
    )
    with closing(_with_progress(chunks, rounds)) as shown:
        return Outcomes.gather(shown, rounds)


def simulate_in_chunks(
    rounds: int,
    *,
    players: int = 2,
    rules: str | Rules = "classroom",
    sizes: Sequence[int] | None = None,
    strategies: Sequence[str] | None = None,
    seed: int | None = None,
) -> Iterator[Outcomes]:
    """The rounds that `simulate` gives, in order, in chunks that each take a moment.

    Bad arguments are refused at once. Nothing is played until a chunk is asked for.

    >>> sum(len(chunk) for chunk in simulate_in_chunks(100_000))
    100000
    """
    rounds = whole_number('"rounds"', rounds, 0, MOST_ROUNDS)
    experiment = checked_experiment(players, rules, sizes, strategies)
    random = np.random.default_rng(None if seed is None else whole_number('"seed"', seed, 0))
    return _chunks(experiment, rounds, random)


def _chunks(experiment: Experiment, rounds: int, random: np.random.Generator) -> Iterator[Outcomes]:
    (reshuffling,) = random.spawn(1)
    decks = _deals(len(experiment.rules.cards()), rounds, random)
    return play_decks(experiment, decks, shuffle=partial(reshuffling.permuted, axis=0))


def _deals(cards: int, rounds: int, random: np.random.Generator) -> Iterator[Picks]:
    for done in range(0, rounds, DECKS_AT_ONCE):
        yield random_picks(cards, min(DECKS_AT_ONCE, rounds - done), random)
        # Unused, but the first release drew it, and a seed must keep giving the same rounds.
        random.integers(2**62)


def play_decks(
    experiment: Experiment, chunks: Iterator[Picks], shuffle: Shuffle
) -> Iterator[Outcomes]:
    """Play a round with each deck, and give the outcomes chunk for chunk.

    A round that proves long is played again with the same cards: a fresh deal in its place would
    leave the long rounds out.
    """
    waiting: list[_Chunk] = []
    for picks in chunks:
        outcomes, is_long = play_short_rounds(experiment, picks)
        waiting.append(_Chunk(outcomes, is_long, picks.compress(is_long, axis=1)))
        long_rounds = sum(np.count_nonzero(chunk.is_long) for chunk in waiting)
        if not 0 < long_rounds < LONG_ROUNDS_AT_ONCE or len(waiting) == MOST_CHUNKS_WAITING:
            yield from _finished(experiment, waiting, shuffle)
            waiting = []
        if is_long.mean() > MOSTLY_LONG:
            break
    yield from _finished(experiment, waiting, shuffle)
    # Only after the `break` above are any chunks left.
    for picks in chunks:
        yield play_long_rounds(experiment, picks, shuffle)


class _Chunk(NamedTuple):
    outcomes: Outcomes
    is_long: Mask
    long_picks: Picks


def _finished(experiment: Experiment, chunks: list[_Chunk], shuffle: Shuffle) -> list[Outcomes]:
    """Play the long rounds of all these chunks together, and put each outcome in its place."""
    if any(chunk.is_long.any() for chunk in chunks):
        picks = np.hstack([chunk.long_picks for chunk in chunks])
        long = play_long_rounds(experiment, picks, shuffle)
        done = 0
        for outcomes, is_long, _ in chunks:
            rounds = np.flatnonzero(is_long)
            part = slice(done, done := done + len(rounds))
            outcomes.turns[rounds], outcomes.winners[rounds] = long.turns[part], long.winners[part]
    return [chunk.outcomes for chunk in chunks]


def _with_progress(chunks: Iterator[Outcomes], rounds: int) -> Generator[Outcomes, None, None]:
    """Pass the chunks on, under a bar once they have taken a while. Closing this clears the bar."""
    # In a notebook tqdm's own delay would still open widgets for every short run.
    quiet_until = monotonic() + QUIET_SECONDS
    done = 0
    for chunk in chunks:
        yield chunk
        done += len(chunk)
        if done < rounds and monotonic() >= quiet_until:
            break
    else:
        return
    from tqdm.auto import tqdm  # Only now, since in a notebook it loads the widgets.

    with tqdm(total=rounds, initial=done, unit=" rounds", unit_scale=True, leave=False) as bar:
        try:
            for chunk in chunks:
                yield chunk
                bar.update(len(chunk))
        finally:
            # A notebook's bar would stay on show, in red, if it were closed short of its total.
            bar.total = bar.n
