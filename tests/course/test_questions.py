import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from tests.activities.requests import frames, scene, send
from trash_lessons.activities.lesson import Learning
from trash_lessons.classroom.tries import read_tries, read_try
from trash_lessons.course.notebooks import course, packaged_lesson
from trash_lessons.course.practice import needed_skill
from trash_lessons.course.questions import LEVELS, SKILLS
from trash_lessons.teaching import Lesson, Where, practice_page, questions
from trash_lessons.words.catalogue import catalogue

every_skill = pytest.mark.parametrize("skill", SKILLS)


def try_line(question, tapped, time=1, source="practice"):
    return f"{time} 1 {source} {question['record']} {tapped} n -"


def test_every_skill_has_questions():
    assert list(SKILLS) == list(catalogue("en").section("skill"))


@every_skill
@pytest.mark.parametrize("level", LEVELS)
def test_a_set_is_varied_and_no_one_answer_or_place_passes_it(skill, level):
    for seed in range(6):
        asked = questions(skill, level=level, count=8, seed=seed)
        shown = Learning(Lesson(questions=asked)).scene("en")["frames"]
        taps = [frame for frame in shown if frame["question"]]
        answers = Counter(answer for question in asked for answer in question.answers)
        places = Counter(
            list(frame["answers"]).index(place) if "answers" in frame else place
            for frame in taps
            for place in frame["question"]["right"]
        )
        assert max(*answers.values(), *places.values()) <= 4
        assert len({(question.game, *question.answers) for question in asked}) >= 5
        for frame, question in zip(taps, asked, strict=True):
            right = read_try(try_line(frame["question"], next(iter(frame["question"]["right"]))))
            assert (right.skill, right.level, right.is_right) == (skill, level, True)
            assert not read_try(
                try_line(frame["question"], [*frame["question"]["wrong"]][-1])
            ).is_right
            moves = {answer for answer in question.answers if isinstance(answer, str)}
            assert moves <= set(question.game.legal_moves)


@pytest.mark.parametrize("skill", ["add", "subtract"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_set_shows_no_sum_twice_though_two_suits_may_share_one(skill, level):
    for seed in range(10):
        asked = questions(skill, level=level, count=8, seed=seed)
        shown = Learning(Lesson(questions=asked)).scene("en")["frames"]
        assert len({frame["what"] for frame in shown if frame["question"]}) == 8


def test_a_seed_gives_the_same_questions_and_no_seed_fresh_ones():
    def games(**options):
        return [question.game for question in questions("count", level=2, **options)]

    assert games(seed=1) == games(seed=1) != games(seed=2)
    assert games() != games()
    assert "text/plain" in questions("pile")[0]._repr_mimebundle_()[0]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["counting"], "The skills are: spot, count"),
        (["count", 4], "A level is 1, 2 or 3"),
        (["count", 1, 10**9], "1 to 50 questions"),
        (["count", 1, 8, "one"], "A seed is a whole number"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(ValueError, match=message):
        questions(*arguments)


def test_the_level_moves_with_the_child_and_the_next_set_starts_where_it_ended():
    page, lines, levels = practice_page(), [], []
    for mark in [None, *[True] * 7, False, None, False, True, True]:
        if mark is None:
            send(page, do="practice", skill="count", tries="\n".join(lines))
        else:
            question = frames(page)[0]["question"]
            place = min(question["right" if mark else "wrong"].keys() - {"draw"})
            lines.append(try_line(question, place, len(lines)))
            send(page, do="answered", first_try=mark, place=place)
        question = frames(page)[0]["question"]
        levels.append(question["record"].split()[1] if question else frames(page)[0]["kind"])
    assert " ".join(levels).startswith("1 1 1 2 2 2 3 3 results 3 ")
    assert scene(page)["saved"].startswith("2 count 2 2 ")


def test_a_reload_comes_back_to_the_same_question():
    page, reloaded = practice_page(), practice_page()
    send(page, do="practice", skill="", tries="")
    for mark in False, True, True:
        send(page, do="answered", first_try=mark, place="")
    send(
        reloaded,
        do="restore",
        game=-1,
        text=scene(page)["saved"],
        playing=False,
        chapter=0,
        setting_up="",
    )
    assert frames(reloaded) == frames(page)


def test_a_child_is_given_the_first_skill_that_is_not_secure_or_else_the_one_left_longest():
    def tries(skill, right, start):
        asked = f"{skill} 1 where ... 2 - 1+1 J usual 2"
        taps = ["spot:0:2"] * right + ["trash"] * (8 - right)
        return [f"{start + at} 1 practice {asked} {tap} n -" for at, tap in enumerate(taps)]

    assert needed_skill([]) == "spot"
    assert needed_skill(read_tries(tries("spot", 6, 0) + tries("count", 5, 10))) == "count"
    starts = Random(1).sample(range(10, 999, 10), len(SKILLS))
    secure = [
        line for skill, at in zip(SKILLS, starts, strict=True) for line in tries(skill, 8, at)
    ]
    assert needed_skill(read_tries(secure)) == list(SKILLS)[starts.index(min(starts))]


@pytest.mark.parametrize("name", course())
def test_a_lessons_later_children_get_other_questions_of_its_skills(name):
    lesson = packaged_lesson(name)
    own, *others = lesson.question_sets
    assert len({tuple(beat.game for beat in one) for one in (own, *others)}) == 6
    for other in others:
        assert list(map(lesson.skill, other)) == list(map(lesson.skill, own))
        assert all(one.gist != following.gist for one, following in pairwise(other))
        assert [("discard" in one.answers) for one in other] == [
            ("discard" in one.answers) for one in own
        ]


def test_every_child_of_lesson_10_stays_within_10():
    shown = Learning(packaged_lesson("work-it-out")).scene("en")["frames"]
    asked = " ".join(frame["what"] for frame in shown if "set" in frame)
    assert max(map(int, re.findall(r"\d+", asked))) == 10


@every_skill
@pytest.mark.parametrize("level", LEVELS)
def test_no_set_asks_the_same_thing_twice_running(skill, level):
    for seed in range(4):
        shown = Learning(Lesson(questions=questions(skill, level, 6, seed))).scene("en")["frames"]
        asked = [read_try(try_line(one["question"], "draw")) for one in shown if one["question"]]
        said = [(one.hand, one.trash, one.numbers, one.right) for one in asked]
        assert skill == "compare" or all(one != other for one, other in pairwise(said))


def test_a_sum_that_shows_its_answer_is_never_asked_and_counts_for_no_adding():
    assert "A" not in {beat.card for seed in range(8) for beat in questions("add", 1, 8, seed)}
    one = Where("? ?", hand="A", faces="sums")
    assert one.skill == one.drafts(one.phrases("en"))[0].question["record"].split()[0] == "spot"
