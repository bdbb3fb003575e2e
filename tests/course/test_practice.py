"""Which question comes next, for simulated children."""

from itertools import combinations, pairwise
from random import Random

import pytest

from tests.activities.requests import restore, scene, send
from tests.support.scripted_children import HABITS, by_default, one_set, patterns_in, practiced
from trash_lessons.classroom.grid import Standing
from trash_lessons.classroom.tries import read_tries
from trash_lessons.course.practice import Ladder, PracticeSet
from trash_lessons.course.questions import SKILLS
from trash_lessons.teaching import practice_page

SEEDS = range(6)


def answered(practice, marks):
    for mark in marks:
        practice = practice.after(mark)
    return practice


@pytest.mark.parametrize("skill", SKILLS)
def test_every_missed_question_comes_back_after_one_other(skill):
    for seed in range(2):
        asked = [
            one.gist for one in answered(PracticeSet(skill, Ladder(3), seed), [False] * 8).done
        ]
        assert (asked[2:4], asked[6:8]) == (asked[0:2], asked[4:6])
        assert all(one != other for one, other in pairwise(asked))


def test_it_comes_back_on_another_table():
    for seed in SEEDS:
        first, _, again = answered(PracticeSet("spot", Ladder(2), seed), [False, True, True]).done
        assert (again.hand, again.table != first.table) == (first.hand, True)


def test_a_miss_at_the_end_of_a_set_opens_the_next_even_of_another_skill():
    tries = answered(PracticeSet("spot", Ladder(), 1), [True] * 7 + [False]).done
    following = PracticeSet.for_child(tries, None, 2)
    first, second = answered(following, [True, True]).done
    assert (following.skill, first.gist, second.skill) == ("count", tries[-1].gist, "count")
    assert PracticeSet.for_child(tries, "add", 2).question.skill == "add"


def test_a_run_of_misses_goes_on_from_one_set_to_the_next():
    tries = answered(PracticeSet("spot", Ladder(), 1), [True] * 7 + [False]).done
    assert PracticeSet.for_child(tries, "spot", 2).after(False).ladder == Ladder(2, 0)


@pytest.mark.parametrize("skill", ["spot", "count"])
def test_a_steady_child_gets_no_question_twice_and_no_card_twice_running(skill):
    for seed in range(20):
        asked = answered(PracticeSet(skill, Ladder(), seed), [True] * 8).done
        assert all((a.table, a.hand) != (b.table, b.hand) for a, b in combinations(asked, 2))
        assert all(one.hand != other.hand for one, other in pairwise(asked))


def test_a_set_about_trashing_has_cards_to_trash_and_cards_to_keep():
    for seed in range(20):
        tries = read_tries(practiced("unusable", seed, sets=1))
        assert 2 <= sum(one.right == "trash" for one in tries) <= len(tries) - 2


@pytest.mark.parametrize("pattern", HABITS)
def test_a_steady_habit_is_named_before_practice_leaves_its_skill(pattern):
    skill, habit = HABITS[pattern]
    for seed in SEEDS:
        cells = list(by_default(skill, seed, habit=habit, most_sets=3))
        assert patterns_in(cells) == {pattern}
        assert Standing.SECURE not in {cell.standing for cell in cells if cell.findings}


@pytest.mark.parametrize("skill", ["spot", "how_many", "make_ten"])
def test_a_child_who_guesses_is_said_to_and_is_given_no_habit(skill):
    for seed in SEEDS:
        assert patterns_in(by_default(skill, seed, guess=True, most_sets=3)) == {"guessing"}


def test_a_child_who_is_past_a_skill_gets_through_it_in_five_and_one_miss_makes_it_eight():
    lines, random = [], Random(1)
    for skill in list(SKILLS)[:4]:
        practice = PracticeSet.for_child(read_tries(lines), None, 1)
        assert practice.skill == skill
        one_set(practice, lines, random)
    assert [one.level for one in read_tries(lines)] == [1, 2, 2, 3, 3] * 4
    slipped = answered(PracticeSet.for_child([], None, 1), [True, False, True, True, True])
    assert not slipped.is_done
    assert PracticeSet.for_child(slipped.done, "spot", 2).ladder == slipped.ladder


def test_tries_from_a_clock_that_ran_ahead_are_not_the_latest():
    lines, ahead = [], []
    one_set(PracticeSet("spot", Ladder(), 1), lines, Random(1))
    one_set(PracticeSet("spot", Ladder(), 1), ahead, Random(1), slips=1)
    tries = "\n".join([*lines, *("9" + line[1:] for line in ahead)])
    send(page := practice_page(), do="practice", skill="", tries=tries)
    assert scene(page)["saved"].split()[1] == "count"


def test_a_set_that_the_second_release_left_in_a_tab_goes_on():
    restore(page := practice_page(), "count 2 77 101", playing=False)
    assert scene(page)["marks"] == [True, False, True]
    assert scene(page)["frames"][0]["question"]["record"].startswith("count 2 ")
