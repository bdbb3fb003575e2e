"""Simulated children, who answer the real practice sets and leave the lines that a browser would.

A child sees the table and the places that can be tapped, and never the record.
"""

from functools import cache, lru_cache
from random import Random

from trash_lessons.classroom.grid import grid
from trash_lessons.classroom.tries import read_tries, with_skill
from trash_lessons.course.practice import PracticeSet

SETS = 3
SEPTEMBER = 1_757_000_000_000


def _spot(number):
    return f"spot:0:{number}"


def _layout(beat):
    return next(iter(beat.game.layouts.values()))


def _number(beat):
    return 1 if beat.card == "A" else int(beat.card) if beat.card.isdecimal() else 0


def _starts_again(beat, random):
    return _spot(_number(beat) - 5) if _number(beat) > 5 else None


def _one_off(beat, random):
    if beat.choices:
        (answer,) = beat.answers
        beside = [number for number in beat.choices if abs(number - answer) == 1]
        return f"answer:{random.choice(beside)}" if beside else None
    beside = (_number(beat) + by for by in (-1, 1))
    return _spot(random.choice([at for at in beside if 1 <= at <= len(_layout(beat))]))


def _six_and_nine(beat, random):
    return {"6": _spot(9), "9": _spot(6)}.get(beat.card)


def _jack_as_number(beat, random):
    """As an 11 it has no spot. As a 10 it has one only among ten spots."""
    if beat.card != "J":
        return None
    return random.choice(["trash", _spot(10)]) if len(_layout(beat)) == 10 else "trash"


def _leaves_jack(beat, random):
    lying = _layout(beat)[_number(beat) - 1] if _number(beat) else None
    return "trash" if lying and lying.startswith("J") else None


def _filled_for_to_go(beat, random):
    return f"answer:{sum(card is not None for card in _layout(beat))}"


HABITS = {
    "starts_again": ("count", _starts_again),
    "one_off": ("count", _one_off),
    "six_and_nine": ("spot", _six_and_nine),
    "jack_as_number": ("wild", _jack_as_number),
    "leaves_jack": ("wild", _leaves_jack),
    "filled_for_to_go": ("make_ten", _filled_for_to_go),
    "one_pile": ("pile", lambda beat, random: "draw"),
}
"""By pattern: the skill that is practiced, and what the habit taps, if it has a say."""


def guesses(beat, question, random):
    """Any spot, pile or number on show."""
    places = question["right"].keys() | question["wrong"].keys() - {*question.get("off_topic", ())}
    size = max(map(len, beat.game.layouts.values()))
    outlines = {_spot(at) for at in range(size + 1, 11)}
    if beat.skill == "compare":
        return random.choice(["seat:0", "seat:1"])
    return random.choice(sorted(places - outlines))


def one_set(practice, lines, random, *, habit=None, follows=1.0, slips=0.0, guess=False, badge=1):
    """`follows` is how often the habit has its way, and `slips` how often any wrong tap does."""
    while not practice.is_done:
        beat = practice.question
        question = _question(beat)
        wrong = [one for one in question["wrong"] if one not in question.get("off_topic", ())]
        has_way = habit and beat.skill == practice.skill and random.random() < follows
        place = habit(beat, random) if has_way else None
        if random.random() < slips:
            place = random.choice(wrong)
        if guess:
            place = guesses(beat, question, random)
        place = place or random.choice(list(question["right"]))
        assert place in wrong or place in question["right"]
        record = with_skill(question["record"], beat.skill, beat.level)
        counts = beat.hides_numbers and "counting" in question
        way = random.choice(["one", "on", "straight"]) if counts else "-"
        time, help = SEPTEMBER + 9000 * len(lines), "-" if beat.hides_numbers else "n"
        lines.append(f"{time} {badge} practice {record} {place} {help} {way}")
        practice = practice.after(place in question["right"], place)


@lru_cache(maxsize=4096)
def _question(beat):
    return beat.drafts(beat.phrases("en"))[0].question


def practiced(skill, seed, *, sets=SETS, **child):
    """So many sets, from a link that fixes the skill."""
    random, lines = Random(f"{skill} {seed}"), []
    for _ in range(sets):
        practice = PracticeSet.for_child(read_tries(lines), skill, random.randrange(10**9))
        one_set(practice, lines, random, **child)
    return lines


@cache
def _up_to(skill):
    """The lines of a child who is always right, until Practice comes to this skill."""
    lines, random = [], Random(0)
    while (practice := PracticeSet.for_child(read_tries(lines), None, 0)).skill != skill:
        one_set(practice, lines, random)
    return lines


def by_default(skill, seed, *, most_sets=8, set_seeds=10**9, **child):
    """A skill's cell after each set, with no skill in the link, until Practice moves on."""
    random, lines = Random(f"{skill} {seed}"), list(_up_to(skill))
    for _ in range(most_sets):
        practice = PracticeSet.for_child(read_tries(lines), None, random.randrange(set_seeds))
        if practice.skill != skill:
            return
        one_set(practice, lines, random, **child)
        yield grid(read_tries(lines), {})[0].cells[skill]


def patterns_in(cells):
    return {found.pattern.key for cell in cells for found in cell.findings}


def with_habit(pattern, seed, **options):
    skill, habit = HABITS[pattern]
    return practiced(skill, seed, habit=habit, **options)


def named(lines):
    """The patterns that the Class page shows for a child's lines."""
    tries = read_tries(lines)
    assert len(tries) == len(lines)
    (child,) = grid(tries, {})
    return {found.pattern for cell in child.cells.values() for found in cell.findings}
