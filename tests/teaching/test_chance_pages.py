"""The two chance lessons, used by their labels with no browser."""

import re
import subprocess
import sys
from html import unescape

import pytest
from ipywidgets import HTML

from tests.teaching.chance_cells import served
from tests.teaching.filling import field, fill, labels, notice, says, shown
from tests.teaching.pressing import replies_to
from trash_lessons.chance.lessons import IsItFair, WhichCardsHelp

HELPS, NO_HELP = "Draws that help", "Draws that do not help"
ROUNDS, WINS = "Rounds we played", "Rounds won"


def press(part, label):
    replies = replies_to(field(part, label), {"do": "work", "press": "1"})
    assert replies == [{"press": "1", "is": "done", "problem": ""}]


def markup(part):
    return unescape("".join(one.value for one in shown(part) if isinstance(one, HTML)))


def alternative(part):
    return "".join(re.findall(r'<img [^>]*alt="([^"]*)"', markup(part)))


def groups(part):
    """The names of the cards that help, and of those that do not."""
    _, *piles = markup(part).split('role="group"')
    return [" ".join(re.findall(r'role="img" aria-label="(\w+)"', pile)) for pile in piles]


def test_opening_the_pages_loads_no_chart_library_and_a_chart_loads_no_pyplot():
    script = """
import sys
from tests.teaching.test_chance_pages import press, served
from trash_lessons.teaching.chance import IsItFair, WhichCardsHelp
served("is-it-fair"), served("which-cards-help"), IsItFair(), (lesson := WhichCardsHelp())
assert "matplotlib" not in sys.modules
press(lesson.computer, "Draw 4,300 times")
assert "matplotlib" in sys.modules and "matplotlib.pyplot" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_card_is_sorted_only_into_its_own_group_and_a_wrong_try_gets_the_reason():
    sort, reasons = WhichCardsHelp().sort, {}
    for _ in range(13):
        (card,) = re.findall(r"Does the (\w+) help", markup(sort))
        wrong, right = "It helps", "It does not help"
        if card in ("3", "6", "8", "Jack"):
            wrong, right = right, wrong
        press(sort, wrong)
        reasons[card] = unescape(notice(sort))
        press(sort, right)
        assert says(sort, f"Yes! The {card} ")
    assert groups(sort) == ["3 6 8 Jack", "Ace 2 4 5 7 9 10 Queen King"]
    assert "Look again. Spot 8 is still face down." in reasons["8"]
    assert "Look again. Ana already has an Ace." in reasons["Ace"]
    assert "Look again. A Queen is a stop card." in reasons["Queen"]
    assert "Look again. A Jack is wild." in reasons["Jack"]
    assert "Look again. The Jack is only saving spot 6." in reasons["6"]

    assert labels(sort) == ["Sort again"]
    press(sort, "Sort again")
    assert groups(sort) == ["", ""]


def test_marks_add_to_a_typed_number_and_the_graph_is_drawn_from_the_tally():
    lesson = WhichCardsHelp()
    fill(lesson.tally, {HELPS: " 6 "})
    for label in "+ 1 helps", "+ 1 does not help", "+ 1 does not help":
        field(lesson.tally, label).click()
    marks = re.findall(r'<path d="([^"]*)"', markup(lesson.tally))
    assert [bundle.count("M") for bundle in marks] == [5, 2, 2]
    press(lesson.graph, "Draw our bar graph")
    assert alternative(lesson.graph) == "Bar graph of our 9 draws. Helps: 7. Does not help: 2."

    field(lesson.tally, "+ 1 helps").click()
    assert says(lesson.graph, "The tally has changed.")


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("", "The tally is empty."),
        ("0", "The tally is empty."),
        ("-3", '"Draws that help" cannot be less than 0.'),
        ("2.5", "needs a whole number"),
        ("1,5", "needs a whole number"),
        ("<b>", "needs a whole number"),
        ("1,001", "can be 1,000 at most"),
        pytest.param("9" * 5000, "can be 1,000 at most", id="5000 digits"),
    ],
)
def test_a_bad_tally_is_explained_and_loses_nothing(typed, problem):
    lesson = WhichCardsHelp()
    fill(lesson.tally, {HELPS: "4"})
    press(lesson.graph, "Draw our bar graph")
    fill(lesson.tally, {HELPS: typed})
    press(lesson.graph, "Draw our bar graph")
    assert says(lesson.graph, problem)
    assert "Helps: 4." in alternative(lesson.graph)
    assert field(lesson.tally, HELPS).value == typed


@pytest.mark.parametrize(("typed", "problem"), [("x", "whole number"), ("1000", "is full")])
def test_a_mark_that_cannot_be_added_leaves_the_field_alone(typed, problem):
    tally = WhichCardsHelp().tally
    fill(tally, {NO_HELP: typed})
    field(tally, "+ 1 does not help").click()
    assert says(tally, problem)
    assert field(tally, NO_HELP).value == typed


def test_the_exact_count_is_kept_back_until_the_computer_has_drawn():
    lesson = WhichCardsHelp()
    fill(lesson.guess, {"Our guess": "About half will help."})
    assert groups(lesson.computer) == []
    press(lesson.computer, "Draw 4,300 times")
    helps, no_help = groups(lesson.computer)
    assert helps == "3 3 3 3 6 6 6 6 8 8 8 8 Jack Jack Jack"
    assert len(no_help.split()) == 28
    assert "the 43 cards. Helps: 15. Does not help: 28." in alternative(lesson.computer)
    assert "Our guess was: “About half will help.”" in markup(lesson.computer)


@pytest.mark.parametrize("lesson", ["which-cards-help", "is-it-fair"])
def test_a_served_lesson_shows_no_result_until_a_button_is_pressed(lesson):
    for part in served(lesson)[1].values():
        assert "<figure" not in markup(part)
        assert not re.search(r"Helps: \d", markup(part))


def test_in_lab_a_cell_shows_its_chart_at_once_unless_it_is_told_to_wait():
    experiment = lambda times, _seed: [True] * times, ["3H"], ["3H", "4H"]
    assert "Helps: 200." in alternative(WhichCardsHelp().chart_draws(*experiment))
    assert alternative(WhichCardsHelp().chart_draws(*experiment, wait=True)) == ""


def test_a_card_with_no_suit_is_refused_by_name():
    with pytest.raises(ValueError, match="'3' is not a card"):
        WhichCardsHelp().chart_draws(print, ["3"], ["3H"])


@pytest.mark.parametrize(
    ("what_if", "helping", "reason"),
    [
        ({"wild": "K"}, "3 6 8 King", "The King is only saving spot 6."),
        ({"spots": 5}, "3 Jack", "Ana's spots stop at 5."),
    ],
)
def test_the_sorting_follows_a_what_if(what_if, helping, reason):
    sort, reasons = served("which-cards-help", **what_if)[1]["sort"], ""
    for _ in range(13):
        (card,) = re.findall(r"Does the (\w+) help", markup(sort))
        press(sort, "It helps" if card in helping.split() else "It does not help")
        reasons += unescape(notice(sort))
    assert groups(sort)[0] == helping
    assert reason in reasons


@pytest.mark.parametrize(
    ("name", "cell", "label"),
    [
        ("a_spot_ahead", "a-spot-ahead", "Play 100,000 rounds"),
        ("samples", "samples", "Take samples"),
    ],
)
def test_older_notebooks_give_the_same_first_result_and_again_gives_another(name, cell, label):
    older, part = getattr(IsItFair(), name), served("is-it-fair")[1][cell]
    press(older, label)
    press(part, label)
    assert alternative(part) == alternative(older)
    press(part, f"{label} again")
    assert alternative(part) != alternative(older)


@pytest.mark.parametrize(
    ("page", "name", "label", "result"),
    [
        (WhichCardsHelp, "computer", "Draw 4,300 times", "1,510 of the 4,300 draws helped."),
        (
            IsItFair,
            "million",
            "Play a million rounds",
            "took 9.375 turns on average. The exact mean, rounded, is 9.369.",
        ),
    ],
)
def test_older_notebooks_give_the_results_that_they_were_released_with(page, name, label, result):
    part = getattr(page(), name)
    press(part, label)
    assert result in markup(part)


def test_the_class_and_the_computer_each_keep_their_result_when_the_other_changes():
    part = IsItFair().going_first
    press(part, "Play 100,000 rounds")
    computer = alternative(part)
    fill(part, {ROUNDS: "24", WINS: "15"})
    press(part, "Compare our results")
    assert alternative(part) == f"{computer} Our class: 15 of 24, or 63%."
    press(part, "Play 100,000 rounds again")
    assert alternative(part).endswith("Our class: 15 of 24, or 63%.")


@pytest.mark.parametrize(
    ("rounds", "wins", "problem"),
    [
        ("", "", "Type how many rounds the class played"),
        ("0", "0", "Type how many rounds the class played"),
        ("24", "", "even if it is 0"),
        ("24", "-1", "cannot be less than 0"),
        ("24", "25", "There cannot be more wins (25) than rounds (24)."),
    ],
)
def test_bad_results_are_explained_and_lose_nothing(rounds, wins, problem):
    part = IsItFair().taking_discards
    fill(part, {ROUNDS: "2", WINS: "0"})
    press(part, "Compare our results")
    fill(part, {ROUNDS: rounds, WINS: wins})
    press(part, "Compare our results")
    assert says(part, problem)
    assert "Our class: 0 of 2" in alternative(part)
    assert (field(part, ROUNDS).value, field(part, WINS).value) == (rounds, wins)


def test_playing_again_uses_the_numbers_in_the_fields_and_never_older_ones():
    part = IsItFair().going_first
    fill(part, {ROUNDS: "24", WINS: "15"})
    press(part, "Compare our results")
    fill(part, {ROUNDS: "48", WINS: "20"})
    assert says(part, "Our numbers have changed.")
    press(part, "Play 100,000 rounds again")
    assert ("Our class: 20 of 48" in alternative(part), notice(part)) == (True, "")
    assert "Our 20 is in that range." in markup(part)
    fill(part, {WINS: "49"})
    press(part, "Play 100,000 rounds again")
    assert ("Our class" in alternative(part), says(part, "more wins (49)")) == (False, True)


def test_looking_back_quotes_the_guess_that_is_chosen():
    lesson = WhichCardsHelp()
    fill(lesson.guess, {"Our guess": "About half will help."})
    assert "Our guess was" not in markup(lesson.computer)
    press(lesson.computer, "Draw 4,300 times")
    fill(lesson.guess, {"Our guess": "Most draws will help."})
    assert "Our guess was: “Most draws will help.”" in markup(lesson.computer)
