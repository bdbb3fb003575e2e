"""Tries from a tablet whose clock is wrong. Their times must not decide what is latest."""

from collections.abc import Iterable, Mapping

from trash_lessons.classroom.tries import FirstTry

DAY = 24 * 60 * 60 * 1000
WEEK = 7 * DAY
EARLIEST = 1_735_689_600_000
"""The start of 2025, before any try was made. widgets/src/storage/classes.ts has it too."""


def is_possible(time: int, now: int) -> bool:
    """Whether a try could have been made at this time. A day ahead allows for a wrong time zone.

    If this device's own clock is before `EARLIEST`, it cannot tell what is ahead.
    """
    return time >= EARLIEST and (time <= now + DAY or now < EARLIEST)


def in_order(tries: Iterable[FirstTry], came: Mapping[str, int]) -> list[FirstTry]:
    """Oldest first. `came` has each impossible time, and when this device first met it.

    A clock that has been reset stamps new work, so its tries count from when they came. One that
    runs ahead may have been put right since, so its tries go before that week's others.
    """

    def placed(one: FirstTry) -> FirstTry:
        if (met := came.get(str(one.time))) is None:
            return one
        return one._replace(time=met - WEEK if one.time > met else met, has_date=False)

    return sorted(map(placed, tries), key=lambda one: one.time)
