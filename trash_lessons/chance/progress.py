"""A progress bar that only long runs show."""

from collections.abc import Generator, Iterator
from time import monotonic

from trash_lessons.chance.outcomes import Outcomes

QUIET_SECONDS = 2.0


def with_progress(chunks: Iterator[Outcomes], rounds: int) -> Generator[Outcomes, None, None]:
    """Pass the chunks on, under a bar once they have taken a while. Closing this clears the bar."""
    # In a notebook tqdm's own delay would still open widgets for every short run.
    quiet_until = monotonic() + QUIET_SECONDS
    done = 0
    for chunk in chunks:
        yield chunk
        done += len(chunk)
        if done < rounds and monotonic() >= quiet_until:
            yield from _under_a_bar(chunks, done, rounds)


def _under_a_bar(chunks: Iterator[Outcomes], done: int, rounds: int) -> Iterator[Outcomes]:
    # In a notebook this import loads the widgets.
    from tqdm.auto import tqdm

    with tqdm(total=rounds, initial=done, unit=" rounds", unit_scale=True, leave=False) as bar:
        try:
            for chunk in chunks:
                yield chunk
                bar.update(len(chunk))
        finally:
            # A notebook's bar would stay on show, in red, if it were closed short of its total.
            bar.total = bar.n
