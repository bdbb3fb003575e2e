"""What a chance lesson gets back after a reload, and from a browser that holds nonsense."""

import pytest
from ipywidgets import RadioButtons, Text, VBox

from tests.teaching.browser_storage import Browser, entries
from tests.teaching.chance_cells import served
from tests.teaching.filling import field, fill, labels, shown
from tests.teaching.pressing import pressed
from trash_lessons import Game, Rules
from trash_lessons.teaching.chance import IsItFair, WhichCardsHelp

CONTROLS = RadioButtons | Text


def cards_page():
    lesson = WhichCardsHelp()
    return VBox([lesson.guess, lesson.sort, lesson.tally, lesson.graph, lesson.computer])


def fair_page():
    return VBox(list(vars(IsItFair()).values()))


def test_the_notebooks_open_the_entries_that_older_ones_stored():
    for lesson, older in ("which-cards-help", cards_page), ("is-it-fair", fair_page):
        assert entries(VBox(list(served(lesson)[1].values()))) == entries(older())
    assert entries(cards_page()).keys() == {"guess", "sort", "tally"}
    assert entries(fair_page()).keys() == {"fair-first", "fair-discards", "fair-ahead"}


PAGES = [cards_page, fair_page]


def controls(widget):
    if isinstance(widget, CONTROLS):
        yield widget
    for child in getattr(widget, "children", ()):
        yield from controls(child)


def reloaded(page, make):
    return Browser().reload(page, make())


@pytest.mark.parametrize("make", PAGES)
def test_every_control_comes_back_as_it_was_left(make):
    page = make()
    for control in controls(page):
        if hasattr(control, "options"):
            control.index = len(control.options) - 1
        else:
            control.value = "12" if isinstance(control.value, str) else not control.value
    again = reloaded(page, make)
    assert [one.value for one in controls(again)] == [one.value for one in controls(page)]
    assert labels(again) == labels(page)


@pytest.mark.parametrize("make", PAGES)
@pytest.mark.parametrize("nonsense", [None, -1, 1.5, {"a": 1}, [[]]], ids=repr)
def test_an_entry_that_its_field_cannot_take_is_passed_over(make, nonsense):
    page = make()
    before = entries(page)
    tab = {name: dict.fromkeys([*kept, "other"], nonsense) for name, kept in before.items()}
    Browser(tab).load(page)
    assert entries(page) == before
    assert entries(Browser(dict.fromkeys(before, nonsense)).load(make())) == before


def test_a_second_view_restores_nothing():
    page = Browser().load(cards_page())
    fill(page, {"Draws that help": "7"})
    Browser({"tally": {"helps": "1"}}).load(page)
    assert field(page, "Draws that help").value == "7"


def test_the_sorting_goes_on_from_the_same_card():
    page = cards_page()
    pressed(field(page, "It helps"))
    markup = (str(getattr(one, "value", "")) for one in shown(reloaded(page, cards_page)))
    assert "Does the 4 help" in "".join(markup)


def test_a_what_if_does_not_get_back_the_usual_experiments_tally():
    usual = Browser().load(WhichCardsHelp().tally)
    fill(usual, {"Draws that help": "7"})
    what_if = WhichCardsHelp(Game.new(["Ana", "Ben"], rules=Rules(spots=5), deal=1)).tally
    assert field(Browser().reload(usual, what_if), "Draws that help").value == ""
    assert field(Browser().reload(usual, WhichCardsHelp().tally), "Draws that help").value == "7"
