"""Which children use which tablet, and the code in which a tablet hands in its tries."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from trash_lessons.classroom.class_file import ClassFile, read_class_file
from trash_lessons.classroom.tries import BADGES
from trash_lessons.words.phrasebook import wording

MOST_TABLETS = len(BADGES)

Tablets = Sequence[Sequence[int]]
"""Each tablet's badges."""


def share_out(badges: Collection[int], count: int, earlier: Tablets = ()) -> list[list[int]]:
    """Each tablet's badges, evenly and in order.

    With as many tablets as `earlier`, no child moves, since her tablet holds her level.

    >>> share_out(range(1, 8), 3), share_out([1, 2, 3, 22], 2, [[1, 2], [3, 4]])
    ([[1, 2, 3], [4, 5], [6, 7]], [[1, 2], [3, 22]])
    """
    listed, count = sorted(badges), min(count, len(badges))
    if len(earlier) == count:
        tablets = [[badge for badge in its if badge in badges] for its in earlier]
        for badge in listed:
            if not any(badge in its for its in tablets):
                min(tablets, key=len).append(badge)
        if all(tablets):
            return [*map(sorted, tablets)]
    sizes = [len(listed[at::count]) for at in range(count)]
    return [listed[sum(sizes[:at]) :][:size] for at, size in enumerate(sizes)]


def badge_ranges(badges: Iterable[int]) -> str:
    """Badges as a link's `badges=` has them.

    >>> badge_ranges([22, 1, 2, 3])
    '1-3,22'
    """
    runs = groupby(enumerate(sorted(set(badges))), key=lambda pair: pair[1] - pair[0])
    spans = ([badge for _, badge in run] for _, run in runs)
    return ",".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def tablet_of(badges: Iterable[int], tablets: Tablets) -> int | None:
    """The tablet, from 0, with over two thirds of these badges. A whole class's file has none."""
    homes = {badge: at for at, its in enumerate(tablets) for badge in its}
    seen = Counter(map(homes.get, badges))
    return next((at for at, times in seen.items() if times > 2 / 3 * seen.total()), None)


@dataclass(frozen=True, slots=True)
class HandIn:
    file: ClassFile
    badges: Sequence[int]
    """The tablet's own."""
    older: dict[int, int]
    """By badge, how many older tries it holds than there was room for."""


def read_hand_in(text: str, language: str = "en") -> HandIn:
    """What widgets/src/tablet/hand-in.ts wrote. Raises `ValueError`."""
    about, _, file = text.partition("\n")
    try:
        said = json.loads(about)
        older = {int(badge): int(count) for badge, count in said["older"].items()}
        badges = [*map(int, said["badges"])]
    except (ValueError, TypeError, KeyError, AttributeError):
        raise ValueError(wording(language, "class.problem")("not_ours")) from None
    return HandIn(read_class_file(file, language), badges, older)
