"""Which name goes with which badge."""

from collections.abc import Collection, Mapping, Sequence
from unicodedata import normalize

from trash_lessons.classroom.class_list import Row, read_list
from trash_lessons.classroom.tries import BADGES
from trash_lessons.notation.errors import described, quoted
from trash_lessons.words.phrasebook import wording


def read_roster(text: str) -> dict[int, str]:
    r"""A class list as `{badge: name}`, or a `ValueError` that says what is unclear.

    Names take the badges in order, unless the list gives each a number.

    >>> read_roster("Ana, Ben"), read_roster("Last name\tFirst name\tBadge\nKim\tBen\t7")
    ({1: 'Ana', 2: 'Ben'}, {7: 'Ben'})
    """
    if not isinstance(text, str):
        raise ValueError(f"Give the class list as text, not {described(text)}.")
    read = read_list(text)
    if read.doubts:
        raise ValueError(read.doubts[0])
    if len({row.badge is None for row in read.rows}) > 1:
        raise ValueError(wording("en", "class.problem")("half_numbered"))
    badges = give_badges(read.rows, {})
    return {badge: row.name for badge, row in zip(badges, read.rows, strict=True)}


def give_badges(
    rows: Sequence[Row],
    known: Mapping[int, str],
    used: Collection[int] = (),
    language: str = "en",
) -> list[int]:
    """A badge for each row. A `known` name keeps its own. Others get the row's, or a free one.

    A badge that is known or `used` is the last to be given out. Raises `ValueError`.
    """
    say, given = wording(language, "class.problem"), dict[int, int]()
    # Of two children with one name, each keeps the badge that her row gives.
    for by_number in True, False:
        for at, row in enumerate(rows):
            own = (one for one, name in sorted(known.items()) if is_same_name(name, row.name))
            free = (
                one for one in own if one not in given.values() and (one == row.badge) >= by_number
            )
            if at not in given and (badge := next(free, None)):
                given[at] = badge
    held = set(given.values())
    for at, (name, badge) in enumerate(rows):
        if at in given or badge is None or badge in held:
            continue
        if badge not in BADGES:
            raise ValueError(say("no_such_badge", name=quoted(name), badge=badge, last=BADGES[-1]))
        for other in (rows[one].name for one in given if given[one] == badge):
            raise ValueError(
                say("same_badge", first=quoted(other), second=quoted(name), badge=badge)
            )
        given[at] = badge
    spare = sorted(set(BADGES) - set(given.values()), key=lambda n: (n in used, n in known, n))
    for at, (name, _) in enumerate(rows):
        if at not in given and not spare:
            last = BADGES[-1]
            raise ValueError(say("no_such_badge", name=quoted(name), badge=last + 1, last=last))
        given[at] = given.get(at) or spare.pop(0)
    return [given[at] for at in range(len(rows))]


def is_same_name(one: str, other: str) -> bool:
    return normalize("NFC", one).casefold() == normalize("NFC", other).casefold()


def write_roster(names: Mapping[int, str]) -> str:
    return "\n".join(f"{badge} {name}" for badge, name in sorted(names.items()))
