"""A pattern is named when it recurs, and only then."""

import pytest

from tests.support.scripted_children import HABITS, named, practiced, with_habit
from trash_lessons.classroom.grid import Standing, grid, groups
from trash_lessons.classroom.patterns import GUESSING, PATTERNS
from trash_lessons.classroom.tries import read_tries

SEEDS = range(10)
ROW_TOO_HIGH = "spot 0 where .......... 7 K 1+1 J usual 7 spot:0:2 - one"
FOUND = "spot 0 where .......... 7 K 1+1 J usual 7 spot:0:7 - on"
DRAWS = "pile 0 pile ..... - 3 1+1 J usual trash draw n -"
TAKES = "pile 0 pile ..... - K 1+1 J usual draw trash n -"
DRAWS_WELL, TAKES_WELL = TAKES.replace("draw trash", "draw draw"), DRAWS.replace("draw", "trash")


def played(*tries, badge=1):
    return [f"{time} {badge} play {one}" for time, one in enumerate(tries, 1)]


@pytest.mark.parametrize("pattern", PATTERNS)
def test_three_sets_name_a_scripted_childs_pattern_and_no_other(pattern):
    found = [named(with_habit(pattern, seed)) for seed in SEEDS]
    assert found.count({PATTERNS[pattern]}) >= 0.9 * len(SEEDS)


@pytest.mark.parametrize("slips", [0, 0.1])
def test_a_child_who_is_right_or_only_slips_is_given_no_pattern(slips):
    skills = {skill for skill, _ in HABITS.values()}
    found = [named(practiced(skill, seed, slips=slips)) for skill in skills for seed in range(5)]
    assert sum(map(bool, found)) < 0.05 * len(found)


def test_a_mistake_is_named_the_third_time():
    assert named(played(*[ROW_TOO_HIGH] * 2)) == set()
    assert named(played(*[ROW_TOO_HIGH] * 3)) == {PATTERNS["starts_again"]}


def test_a_mistake_that_is_outgrown_is_named_no_more():
    assert named(played(*[ROW_TOO_HIGH] * 9, *[FOUND] * 5)) == {PATTERNS["starts_again"]}
    assert named(played(*[ROW_TOO_HIGH] * 9, *[FOUND] * 6)) == set()


def test_either_pile_can_be_the_one_but_missing_both_ways_is_guessing():
    assert named(played(*[DRAWS] * 10)) == named(played(*[TAKES] * 10)) == {PATTERNS["one_pile"]}
    assert named(played(*[DRAWS] * 5)) == named(played(*[DRAWS, TAKES] * 5)) == set()
    assert named(played(*[DRAWS, TAKES, DRAWS_WELL, TAKES, DRAWS, TAKES_WELL, DRAWS] * 2)) == {
        GUESSING
    }


def test_being_one_off_among_neighboring_buttons_takes_more_than_a_few_times():
    one_off = "how_many 1 filled A2.4. - - 1+1 J usual 3 answer:4 - -"
    assert named(played(*[one_off] * 6)) == set()
    assert named(played(*[one_off] * 10)) == {PATTERNS["one_off"]}


@pytest.mark.parametrize(
    "tried",
    [
        "spot 0 where .......... 6 K 1+1 J dots 6 spot:0:9 n -",
        "spot 0 where .......... 6 K 10+10 J usual 6 spot:0:9 n -",
        "wild 0 where .......... J K 1+1 J usual 1,2,3,4,5,6,7,8,9,10 spot:0:10 n -",
        "unusable 0 where .......... J K 1+1 K usual trash spot:0:10 n -",
        "make_ten 0 to_go A2345..... - - 1+1 J usual 5 answer:5 - -",
    ],
)
def test_a_try_that_could_not_show_a_pattern_is_no_evidence(tried):
    assert named(played(*[tried] * 5)) == set()


@pytest.mark.parametrize(
    ("right", "wrong", "hinted", "standing"),
    [
        (4, 0, 0, Standing.UNKNOWN),
        (6, 2, 0, Standing.SECURE),
        (5, 0, 3, Standing.GROWING),
        (3, 5, 0, Standing.NEEDS_HELP),
        (20, 8, 0, Standing.NEEDS_HELP),
    ],
)
def test_a_cell_stands_on_the_last_eight_tries_with_no_hint(right, wrong, hinted, standing):
    tries = [FOUND] * right + [ROW_TOO_HIGH] * wrong + [FOUND.replace(" - ", " h ")] * hinted
    (child,) = grid(read_tries(played(*tries)), {})
    assert child.cells["count"].standing is standing


def test_groups_are_small_and_no_child_is_in_two():
    needy = [[ROW_TOO_HIGH] * 3 + [DRAWS] * 5] * 7 + [[DRAWS, TAKES, DRAWS_WELL] * 2, [FOUND] * 8]
    lines = [line for badge, own in enumerate(needy, 1) for line in played(*own, badge=badge)]
    assert [
        (group.skill, group.pattern, [child.badge for child in group.children])
        for group in groups(grid(read_tries(lines), {20: "Ana"}))
    ] == [
        ("count", PATTERNS["starts_again"], [1, 3, 5, 7]),
        ("count", PATTERNS["starts_again"], [2, 4, 6]),
        ("pile", None, [8]),
        ("spot", None, [9]),
        ("spot", None, [20]),
    ]
