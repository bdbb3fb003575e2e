"""Fresh questions for every skill, at three levels. The engine works out their answers."""

import os
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, pairwise
from random import Random, SystemRandom
from typing import TypeVar

from trash_lessons.course.beats import Beat, HowMany, Where, WhichPile, WhoLeads, refusing_plainly
from trash_lessons.engine.cards import Rank
from trash_lessons.engine.rulebook import MOST_SPOTS, ROW
from trash_lessons.notation.errors import LONGEST_QUOTE, described

LEVELS = 1, 2, 3
MOST_QUESTIONS = 50

SERVER_SEED = "TRASH_LESSONS_SEED"
"""A server sets this for its kernels, to another value each time that it starts."""

# The spots' numbers would give these skills' answers away.
_WITHOUT_NUMBERS = "count", "how_many", "make_ten", "more_less", "skip"
_PATIENCE = 60

T = TypeVar("T")

_unseeded: Counter[str] = Counter()


class _Dice:
    """Seeded choices built on `random()`, whose numbers alone stay the same in every Python."""

    def __init__(self, seed: str) -> None:
        self._next = Random(seed).random

    def pick(self, *options: T) -> T:
        return options[int(self._next() * len(options))]

    def between(self, low: int, high: int) -> int:
        return low + int(self._next() * (high - low + 1))

    def mixed(self, things: list[T]) -> list[T]:
        return sorted(things, key=lambda _: self._next())

    def others(self, count: int, size: int, *apart: int) -> list[int]:
        """`count` random spots of a layout of `size`, leaving out those in `apart`."""
        return self.mixed([spot for spot in range(1, size + 1) if spot not in apart])[:count]


@refusing_plainly('questions("make_ten", level=2, count=4, seed=1)')
def questions(skill: str, level: int = 1, count: int = 8, seed: int | None = None) -> list[Beat]:
    """Questions of a skill, at level 1, 2 or 3, for any `Lesson`. A seed always gives the same.

    Each has its `game`, and its `answers`: a set of moves such as "place 4", or of numbers.
    They all differ, and no one answer is right for more than half.

    >>> asked = questions("count", level=2, count=2, seed=1)
    >>> [question.answers <= set(question.game.legal_moves) for question in asked]
    [True, True]
    """
    _check(skill, level, count, seed)
    dice = _Dice(f"{skill}:{level}:{_fresh_seed() if seed is None else seed}")
    chosen: list[Beat] = []
    given: Counter[object] = Counter()

    def flaws(beat: Beat) -> tuple[bool, bool]:
        is_predictable = any(given[answer] >= max(1, count // 2) for answer in _guesses(beat))
        return is_predictable, any(beat.is_like(other) for other in chosen)

    for _ in range(count):
        tried: list[Beat] = []
        for beat in islice(_endless(skill, level, dice), _PATIENCE):
            tried.append(beat)
            if not any(flaws(beat)):
                break
        chosen.append(min(tried, key=flaws))
        given.update(_guesses(chosen[-1]))
    return _spread(dice.mixed(chosen))


def endless(skill: str, level: int, seed: int) -> Iterator[Beat]:
    """Questions as they come, with no care for variety."""
    return _endless(skill, level, _Dice(f"endless:{seed}"))


def _spread(beats: list[Beat]) -> list[Beat]:
    """In the same order, but for those that would ask the same thing twice running."""

    def repeats(order: list[Beat]) -> int:
        return sum(gists[one] == gists[other] for one, other in pairwise(order))

    gists = {beat: beat.gist for beat in beats}
    spread: list[Beat] = []
    for beat in beats:
        places = reversed(range(len(spread) + 1))
        spread = min(([*spread[:at], beat, *spread[at:]] for at in places), key=repeats)
    return spread


def _fresh_seed() -> str:
    """A served page is run again at each reload, and keeps its place only if it comes out the same.

    So there the questions are fresh at each call and each start of the server, but not each load.
    """
    if not (address := os.environ.get("VOILA_REQUEST_URL")):
        return str(SystemRandom().random())
    page = address.partition("?")[0]
    _unseeded[page] += 1
    return f"{os.environ.get(SERVER_SEED)}:{page}:{_unseeded[page]}"


def _endless(skill: str, level: int, dice: _Dice) -> Iterator[Beat]:
    while True:
        beat = SKILLS[skill](level, dice)
        # A card such as 1 + 0 shows its own answer, and so does not test the skill.
        if beat.faces.skill and beat.skill != skill:
            continue
        beat.skill, beat.level, beat.hides_numbers = skill, level, skill in _WITHOUT_NUMBERS
        yield beat


def _guesses(beat: Beat) -> list[object]:
    """Each way to be right without thinking: by an answer, or by its place among the choices."""
    places = [("choice", beat.choices.index(n)) for n in beat.choices if n in beat.answers]
    return [*beat.answers, *places]


def _check(skill: object, level: object, count: object, seed: object) -> None:
    if not isinstance(skill, str) or skill not in SKILLS:
        from difflib import get_close_matches  # Here, so that a child's page need not wait for it.

        close = get_close_matches(str(skill).lower()[:LONGEST_QUOTE], SKILLS, n=1)
        guess = f" Did you mean {close[0]!r}?" if close else ""
        raise ValueError(
            f"There is no skill {skill!r}.{guess} The skills are: {', '.join(SKILLS)}."
        )
    if type(level) is not int or level not in LEVELS:
        raise ValueError(f"A level is 1, 2 or 3, not {_named(level)}.")
    if type(count) is not int or not 1 <= count <= MOST_QUESTIONS:
        raise ValueError(f"Ask for 1 to {MOST_QUESTIONS} questions, not {_named(count)}.")
    if seed is not None and type(seed) is not int:
        raise ValueError(f"A seed is a whole number, not {described(seed)}.")


def _named(value: object) -> str:
    return str(value) if type(value) is int else described(value)


def _layout(size: int, up: list[int], jack: int = 0) -> str:
    spots = range(1, size + 1)
    return " ".join("J" if at == jack else _card(at) if at in up else "?" for at in spots)


def _card(spot: int) -> str:
    return Rank(spot).symbol


def _size(level: int) -> int:
    return ROW if level == 1 else MOST_SPOTS


def _wanted_spot(level: int, dice: _Dice) -> int:
    """The bottom row is the hard one, and 6 and 9 the hard cards."""
    if level == 1:
        return dice.between(1, ROW)
    return dice.pick(*range(2 * level - 3, MOST_SPOTS + 1), 6, 9, dice.between(6, 9))


def _spot(level: int, dice: _Dice) -> Beat:
    size, spot = _size(level), _wanted_spot(level, dice)
    up = dice.others(dice.between(0, 2 * level), size, spot)
    return Where(_layout(size, up), hand=_card(spot))


def _count(level: int, dice: _Dice) -> Beat:
    """At the top level no face-up card is near enough to help."""
    size, spot = _size(level), _wanted_spot(level, dice)
    near = range(spot - 2, spot + 3) if level == 3 else [spot]
    return Where(_layout(size, dice.others(dice.between(0, 2), size, *near)), hand=_card(spot))


def _card_to_judge(level: int, dice: _Dice) -> tuple[str, str]:
    """A layout, and a card that is usable half the time. Each level adds a kind of useless card."""
    size = dice.between(6, 9) if level == 3 else _size(level)
    free, *up = dice.others(dice.between(2, 4), size)
    useless = dice.pick("Q", "K"), _card(up[0]), _card(dice.pick(size + 1, MOST_SPOTS))
    return _layout(size, up), dice.pick(_card(free), dice.pick(*useless[:level]))


def _unusable(level: int, dice: _Dice) -> Beat:
    layout, card = _card_to_judge(level, dice)
    return Where(layout, hand=card)


def _pile(level: int, dice: _Dice) -> Beat:
    layout, card = _card_to_judge(level, dice)
    return WhichPile(layout, trash=card)


def _wild(level: int, dice: _Dice) -> Beat:
    """A Jack to place, or a card that frees one, or a card that only looks as if it might."""
    size = _size(level)
    spot, other, *rest = dice.others(size, size)
    match dice.pick("jack", "jack", *["frees", "frees"] * (level > 1), "neither"):
        case "jack":
            return Where(_layout(size, rest[dice.between(0, 1) :]), hand="J", spot=spot)
        case "frees":
            return Where(_layout(size, rest[: dice.between(1, 4)], jack=spot), hand=_card(spot))
        case _:
            card = _card(other) if level == 3 else dice.pick("Q", "K")
            return Where(_layout(size, [other, *rest[:1]], jack=spot), hand=card)


def _filled(asks: str, size: int, in_a_run: bool, dice: _Dice, fewest: int = 1) -> Beat:
    count = dice.between(fewest, size - 1)
    up = list(range(1, count + 1)) if in_a_run else dice.others(count, size)
    return HowMany(asks, _layout(size, up, jack=dice.pick(0, 0, dice.pick(*up))))


def _more_less(level: int, dice: _Dice) -> Beat:
    size, by = _size(level), dice.pick(1, 1 if level == 1 else -1)
    known = dice.between(1, size - 1) + (by < 0)
    # "One more" asks about the highest face-up card, so others must be lower. "One less": higher.
    behind = [at for at in dice.others(dice.between(0, 2), size) if (known - at) * by > 0]
    rules = "numbers: 11 to 20" if level == 3 else "classroom"
    return HowMany(
        "one more" if by > 0 else "one less", _layout(size, [known, *behind]), rules=rules
    )


def _teens(level: int, dice: _Dice) -> Beat:
    spot = dice.between(1, 5 if level == 1 else 9)
    lower = list(range(1, spot)) if level < 3 else []
    up = [spot, *dice.mixed(lower)[dice.between(0, 2) :]]
    return HowMany("ones", _layout(MOST_SPOTS, up), rules="numbers: 11 to 20")


def _skip(level: int, dice: _Dice) -> Beat:
    by = dice.pick(*((10,), (10, 2), (2, 5))[level - 1])
    last = dice.between(1, 9)
    up = list(range(dice.between(1, last if level == 3 else max(1, last - 2)), last + 1))
    return HowMany(
        "comes next", _layout(MOST_SPOTS, up), rules=f"numbers: {by} to {10 * by} by {by}"
    )


def _compare(level: int, dice: _Dice) -> Beat:
    gap = dice.between(*((3, 5), (2, 3), (1, 1))[level - 1])
    fewer = dice.between(1, (7 if level == 1 else MOST_SPOTS) - gap)
    return WhoLeads([_layout(size, []) for size in dice.mixed([fewer, fewer + gap])])


def _worked_out(faces: str, level: int, dice: _Dice) -> Beat:
    """To 5, to 10, and then the teens. The suit decides which sum or which dots a card shows."""
    spot = dice.between(*((1, ROW), (3, MOST_SPOTS), (1, 9))[level - 1])
    # Diamonds and hearts show the easiest differences, which take away 1 or 2.
    suit = dice.pick(*("DH" if (faces, level) == ("differences", 1) else "CDHS"))
    rules = "numbers: 11 to 20" if level == 3 else "classroom"
    return Where(_layout(_size(level), []), hand=_card(spot) + suit, rules=rules, faces=faces)


SKILLS: dict[str, Callable[[int, _Dice], Beat]] = {
    "spot": _spot,
    "count": _count,
    "unusable": _unusable,
    "wild": _wild,
    "pile": _pile,
    "how_many": lambda level, dice: _filled("filled", _size(level), level == 2, dice),
    "make_ten": lambda level, dice: _filled(
        "to go", MOST_SPOTS, level < 3, dice, 5 if level == 1 else 1
    ),
    "more_less": _more_less,
    "teens": _teens,
    "skip": _skip,
    "compare": _compare,
    "dots": partial(_worked_out, "dots"),
    "add": partial(_worked_out, "sums"),
    "subtract": partial(_worked_out, "differences"),
}
"""In the order that they are taught."""
