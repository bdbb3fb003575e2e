"""Each lesson has the course's shape, and each example is what the lesson says of it."""

import json
import re
import subprocess
import sys

import pytest

from trash_lessons.activities.lesson import Learning
from trash_lessons.course.beats import Say, Watch
from trash_lessons.course.examples import EXAMPLES, example_text
from trash_lessons.course.notebooks import cells_of, course, notebooks, notes_of, packaged_lesson
from trash_lessons.game import game_of, history_of
from trash_lessons.teaching import Lesson, lesson
from trash_lessons.words import LANGUAGES
from trash_lessons.words.catalogue import catalogue

LESSONS = {name: packaged_lesson(name) for name in course()}


def state(name, language="en"):
    return Learning(LESSONS[name]).session(language).state


def frames(name, language="en"):
    """With the author's own set of questions."""
    return [frame for frame in state(name, language)["scene"]["frames"] if not frame.get("set")]


def lesson_notes(name):
    return notes_of(cells_of(course()[name]))


def facts(game):
    """What can be said of a table as it opens, and of what then happens on it."""
    start, numbers = game.steps[0].after, game.steps[0].after.rules.numbers
    steps = [step.to_dict() for step in game.steps[1:]]
    up = {at: spot.card.rank.symbol for at, spot in enumerate(start.layouts[0], 1) if spot.face_up}
    held = history_of(game).position.hand
    return {
        "sizes": [len(layout) for layout in start.layouts],
        "up": " ".join(up.values()),
        "filled": len(up),
        "jacks": [at for at, rank in up.items() if rank == "J"],
        "trash": start.top_discard and start.top_discard.rank.symbol,
        "holds": held and held.rank.symbol,
        "numbers": (numbers.of(1), numbers.of(10)),
        "kinds": " ".join(step["kind"] for step in steps),
        "reasons": " ".join(step["reason"] for step in steps if "reason" in step),
        "ends": steps and steps[-1]["kind"],
    }


# What each of a lesson's own sentences needs of its table, in their order.
CLAIMS = {
    "lets-play": {
        "count": {"sizes": [10], "filled": 0},
        "goal": {"up": "A 2 3 4 5 6 7 8 9"},
        "watch": {"sizes": [10, 10], "reasons": "duplicate stop_card"},
        "try": {"ends": "round_won"},
        "talk_spot": {"holds": "5", "up": "A 3"},
        "talk_trash": {"holds": "3", "up": "A 3"},
    },
    "find-the-spot": {
        "top": {"sizes": [10]},
        "bottom": {"sizes": [10]},
        "watch": {"kinds": "draw place place place discard"},
        "try": {"kinds": "draw place place place discard"},
        "talk_nine": {"holds": "9"},
        "talk_six": {"holds": "6"},
    },
    "keep-going": {
        "stop_card": {"kinds": "draw place place place discard", "reasons": "stop_card"},
        "duplicate": {"up": "3 6", "reasons": "duplicate"},
        "no_spot": {"sizes": [8], "reasons": "no_spot"},
        "wild_stays": {"reasons": "wild_stays"},
        "try": {"kinds": "draw place place discard"},
        "talk": {"up": "2 4 6", "sizes": [8]},
    },
    "jacks": {
        "star": {"holds": "J"},
        "wild": {"kinds": "draw place_wild discard"},
        "moves": {"jacks": [3], "kinds": "draw swap_wild place_wild discard"},
        "try": {"jacks": [6], "kinds": "draw swap_wild place_wild place discard"},
        "talk": {"jacks": [2, 7]},
    },
    "which-pile": {
        "piles": {"trash": "6"},
        "take": {"trash": "6", "kinds": "take place discard"},
        "draw": {"trash": "8", "up": "A 5 6 8", "kinds": "draw place discard"},
        "try": {"kinds": "draw place discard take place discard"},
        "talk": {"trash": "4", "up": "2 4 9"},
    },
    "how-many": {
        "four_to_go": {"filled": 6, "sizes": [10]},
        "watch": {"filled": 6, "kinds": "draw place discard"},
        "three_to_go": {"filled": 7, "sizes": [10]},
        "talk": {"filled": 5, "sizes": [10]},
    },
    "one-more": {
        "more": {"up": "3 4"},
        "less": {"up": "7 8"},
        "watch": {"up": "3 9"},
        "try": {"up": "3 5"},
        "talk": {"up": "5"},
    },
    "other-numbers": {
        "teens": {"numbers": (11, 20)},
        "thirteen": {"numbers": (11, 20), "up": "A 3"},
        "watch": {"numbers": (11, 20)},
        "twos": {"numbers": (2, 20)},
        "fives": {"numbers": (5, 50)},
        "tens": {"numbers": (10, 100)},
        "talk": {"numbers": (10, 100), "filled": 9},
    },
    "whole-game": {
        "win": {"filled": 9, "kinds": "draw place round_won deal"},
        "later": {"sizes": [4, 6], "reasons": "no_spot"},
        "try": {"sizes": [1, 3], "ends": "game_won"},
        "talk": {"sizes": [1, 3], "filled": 0},
    },
    "work-it-out": {
        "dots": {"holds": "7"},
        "sum": {"holds": "7"},
        "adds": {"kinds": "draw place place discard"},
        "takes_away": {"kinds": "draw place place discard"},
        "try_sums": {"kinds": "draw place place discard"},
        "try_differences": {"kinds": "draw place place discard"},
        "talk": {"holds": "7", "up": "7"},
    },
}

# The right tap of each quick question, worked out apart from the engine.
ANSWERS = {
    "lets-play": "6 trash 1 trash",
    "find-the-spot": "4 6 9 7",
    "keep-going": "trash 3 trash 8 trash",
    "jacks": "3/5/8 9 trash 1/7",
    "which-pile": "trash draw draw trash",
    "how-many": "7 1 5 7",
    "one-more": "6 8 7 9 5",
    "other-numbers": "4 8 12 20 7",
    "whole-game": "Ben 6 trash Ana",
    "work-it-out": "8 5 10 3 6",
}

SKILLS = {
    "lets-play": "spot unusable spot unusable",
    "find-the-spot": "count count count count",
    "keep-going": "unusable spot unusable spot unusable",
    "jacks": "wild wild unusable wild",
    "which-pile": "pile pile pile pile",
    "how-many": "how_many make_ten make_ten make_ten",
    "one-more": "more_less more_less count more_less more_less",
    "other-numbers": "teens teens skip skip skip",
    "whole-game": "compare more_less unusable compare",
    "work-it-out": "dots add add subtract subtract",
}

each_lesson = pytest.mark.parametrize("name", LESSONS)


@each_lesson
def test_each_example_is_what_its_words_say(name):
    beats = (beat for part in LESSONS[name].parts.values() for beat in part)
    worded = [beat for beat in beats if isinstance(beat, Say | Watch)]
    for beat, claims in zip(worded, CLAIMS[name].values(), strict=True):
        found = facts(game_of(beat.history))
        assert {fact: found[fact] for fact in claims} == claims, beat


@each_lesson
def test_the_quick_questions_have_these_answers(name):
    def right(taps):
        places = list(taps)
        if places[0].startswith("seat"):
            return ("Ana", "Ben")[int(places[0][-1])]
        return "/".join(place.rpartition(":")[2] for place in places)

    questions = [frame["question"] for frame in frames(name) if frame["question"]]
    answers = [right(question["right"]) for question in questions if "skill" in question]
    assert " ".join(answers) == ANSWERS[name]
    assert 3 <= len(answers) <= 5


def test_the_first_lesson_is_short_and_meets_each_idea_of_a_plain_turn_once():
    parts = LESSONS["lets-play"].parts
    watched, tried = (game_of(parts[part][0].history) for part in ("watch", "your_turn"))
    for name, layout in game_of(history_of(tried).until(1, 1)).layouts.items():
        assert all(
            not card or card[:-1] == later[:-1]
            for card, later in zip(watched.layouts[name], layout, strict=True)
        )
    steps = [step.to_dict() for step in (*watched.steps, *tried.steps)]
    met = [step.get("reason", step["kind"]) for step in steps]
    assert [met.count(idea) for idea in ("stop_card", "duplicate", "round_won")] == [1] * 3
    assert not {"take", "place_wild", "swap_wild"} & set(met)
    assert len(frames("lets-play")) <= 35


def test_a_lesson_that_names_no_steps_with_real_cards_still_ends_on_one():
    ending = Learning(Lesson(warm_up=Say("Look."))).scene("es")["real_cards"]
    assert ending["steps"] == [{"text": "Juega una ronda.", "language": "es"}]


def test_a_lesson_has_the_name_under_which_the_last_release_left_its_bookmark():
    assert state("jacks")["config"]["name"] == "b00e26f1"


def test_a_jack_is_seen_in_many_spots_and_never_in_spot_ten():
    said = " ".join(frame["what"] for frame in frames("jacks"))
    assert sorted(map(int, re.findall(r"puts the Jack in spot (\d+)", said))) == [1, 2, 3, 5, 8]


def test_the_sums_that_a_lesson_speaks_of_are_on_its_cards():
    shown = state("work-it-out")["scene"]
    _, said, *_, talk = (frame for frame in shown["frames"] if frame["kind"] == "say")
    assert [frame["hand"]["label"] for frame in (said, talk)] == [
        "In hand, 5 + 2",
        "In hand, 2 + 5",
    ]
    assert shown["seats"][talk["seats"][0]]["spots"][6]["label"] == "Ana, spot 7, 5 + 2"


def test_one_more_one_less_explains_every_card_by_its_neighbour():
    whys = [frame["why"] for frame in frames("one-more") if frame["kind"] == "place"]
    assert [re.search("one (more|less)", why)[1] for why in whys] == [*["more", "less"] * 2, "less"]


@each_lesson
@pytest.mark.parametrize("language", LANGUAGES)
def test_it_has_six_parts_short_sentences_and_a_picture_for_every_face(name, language):
    config, scene = map(state(name, language).get, ("config", "scene"))
    starts = [part["at"] for part in scene["parts"]]
    assert (len(starts), starts) == (6, sorted(set(starts)))
    for frame in scene["frames"]:
        for sentence in re.split(r"[.?!]", f"{frame['what']}. {frame['why']}"):
            assert len(sentence.split()) <= 14, sentence
        for shown in frame["hand"], *frame.get("answers", {}).values():
            assert not shown["face"] or frame["deck"] + shown["face"] in config["faces"]


def test_every_skill_is_asked_about():
    asked = {one.skill(beat) for one in LESSONS.values() for beat in one.parts["questions"]}
    assert asked == catalogue("en").section("skill").keys()


@each_lesson
def test_its_notebook_has_its_notes_and_cells_that_fit_a_screen(name):
    cells, notes = cells_of(course()[name]), lesson_notes(name)
    assert cells[0]["source"].startswith(f"# {state(name)['config']['title']}\n")
    for heading in "Goal", "You need", "Mistakes to expect", "Easier", "Harder", "Common Core":
        assert re.search(rf"(\*\*|## ){heading}", notes)
    assert max(cell["source"].count("\n") for cell in cells) < 32


@each_lesson
def test_its_skills_follow_from_its_tables(name):
    assert " ".join(map(LESSONS[name].skill, LESSONS[name].parts["questions"])) == SKILLS[name]


def test_every_sentence_of_every_lesson_is_translated_and_no_other():
    shown = {"What happens?"}
    for name, one in LESSONS.items():
        shown |= {one.title["en"], *(step["en"] for step in one.real_cards)}
        own = (frame for frame in frames(name) if "languages" in frame and frame["kind"] == "say")
        shown |= {frame[line] for frame in own for line in ("what", "why")}
    for name in EXAMPLES:
        shown |= set(re.findall(r"^(?:title:|#) (.*)", example_text(name), re.MULTILINE))
    assert shown == catalogue("es").translations.keys()


@each_lesson
def test_a_standard_about_counting_is_claimed_only_with_the_spot_numbers_hidden(name):
    counts = bool(re.search(r"K\.CC\.(A\.2|B\.4)", lesson_notes(name)))
    assert not (counts and LESSONS[name].spot_numbers)


def test_bad_arguments_are_named():
    with pytest.raises(ValueError, match=r"no lesson 'queens'.*lets-play, find-the-spot"):
        lesson("queens")
    with pytest.raises(ValueError, match="no language 'xx'"):
        lesson("jacks", language="xx")


def test_the_younger_childrens_pages_load_neither_numpy_nor_the_chart_library():
    pages = (json.loads(notebooks()[name].read_bytes()) for name in ("start", "play", *LESSONS))
    cells = (cell for page in pages for cell in page["cells"] if cell["cell_type"] == "code")
    script = "\n".join("".join(cell["source"]) for cell in cells)
    command = [sys.executable, "-c", f"{script}\nimport sys; print(*sys.modules)"]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert {"anywidget", "numpy", "matplotlib"} & set(loaded) == {"anywidget"}
