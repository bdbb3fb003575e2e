"""What holds of every form: a reload, a browser that holds nonsense, and another language."""

import json
import re

import pytest

from tests.activities.requests import trait
from tests.forms.tab import Tab
from tests.forms.test_class_page import RECORDS as WHOLE
from trash_lessons.forms.session import Form, FormSession
from trash_lessons.teaching import class_page, play_page, share, teacher_page
from trash_lessons.ui.form import FormShell

TOOLS = "examples", "deals", "own_table", "printables", "offline"
PAGES = {
    **{tool: (teacher_page, {"teacher.tool": tool}) for tool in TOOLS},
    "worksheet": (teacher_page, {"teacher.tool": "printables", "printables.which": "worksheet"}),
    "play": (play_page, {}),
    "class": (class_page, {}),
    "share": (lambda: share("jacks"), {}),
}
# These show how the table or the page stands, which come back by themselves.
MIRRORS = "examples.choice", "class.page_language", "class.label"
RECORDS = WHOLE | {"label": "", "labels": [""], "names": {"1": "Ana"}}
each_page = pytest.mark.parametrize(("make", "stored"), PAGES.values(), ids=PAGES)


@pytest.fixture(autouse=True)
def with_a_site(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_SITE", "https://school.example/trash/")


def unfolded(tab):
    tab.send({"do": "records", **RECORDS})
    while closed := [
        one for one in tab.shown() if (one["kind"], one.get("value")) == ("fold", "no")
    ]:
        tab.send({"do": "edit"}, {one["id"]: "yes" for one in closed})
    return tab


def inputs(tab):
    kinds = "line", "lines", "check", "list"
    return {
        one["id"]: one for one in tab.shown() if one["kind"] in kinds and one["id"] not in MIRRORS
    }


@each_page
def test_every_control_comes_back_as_it_was_left(make, stored):
    tab = unfolded(Tab(make(), stored=stored))
    before = inputs(tab)
    for id, field in before.items():
        flipped = {"yes": "no", "no": "yes"}.get(field["value"], "12")
        tab.send({"do": "edit"}, {id: field.get("options", [[flipped]])[-1][0]})
    again = tab.reloaded(make())
    again.send({"do": "records", **RECORDS})
    assert inputs(again) == inputs(tab)
    assert again.labels == tab.labels
    assert not before or inputs(tab) != before


@each_page
def test_an_entry_that_its_control_cannot_take_is_passed_over(make, stored):
    usual = inputs(unfolded(Tab(make(), stored=stored)))
    chosen = {id: one["value"] for id, one in usual.items() if one["kind"] in ("check", "list")}
    nonsense = dict.fromkeys([*chosen, "play.other"], "-1")
    tab = unfolded(Tab(make(), stored=nonsense | stored, device={"players": "x", "other": "y"}))
    assert {id: inputs(tab)[id]["value"] for id in chosen} == chosen


@each_page
@pytest.mark.parametrize("nonsense", [None, -1, 1.5, {"a": 1}, [[]]], ids=repr)
def test_a_malformed_request_changes_nothing(make, stored, nonsense):
    tab = Tab(make(), stored=stored)
    before = tab.form.get_state()
    good = {"ticket": "1", "language": "en", "address": {}, "entries": {}, "event": {"do": "edit"}}
    for request in nonsense, good | {"language": "xx"}, *(good | {key: nonsense} for key in good):
        tab.form._handle_custom_msg({"at": 0, "text": json.dumps(request), "is_last": True}, [])
    tab.form._handle_custom_msg(nonsense, [])
    assert tab.form.get_state() == before


@each_page
def test_in_spanish_no_english_is_left(make, stored):
    def words(language):
        html = unfolded(Tab(make(), stored=stored, language=language)).everything()
        # What is typed in a `.trash` file, and its examples in a field, are English everywhere.
        text = re.sub(r"(?s)<dt>.*?</dt>|https:\S+|<.*?>|\bto\b|\bby\b|\bnone\b", " ", html)
        return set(re.findall(r"[^\W\d]{3,}", text))

    in_both = {"Ana", "Ben", "English", "Español", "Trash", "iPad", "CSV", "Plan", "animal", "real"}
    in_both |= {"Tiếng", "Việt", "العربية"}
    assert words("en") & words("es") <= in_both
    assert len(words("es")) > 15


def test_a_second_view_restores_nothing():
    tab = Tab(play_page(), stored={"play.deal": "7"})
    assert Tab(tab.page, stored={"play.deal": "8"}).entries["play.deal"] == "7"


def test_a_long_request_comes_in_pieces_and_one_that_was_cut_off_spoils_no_other():
    tab = Tab(play_page())
    event = {"ticket": "1", "language": "en", "address": {}, "event": {"do": "edit"}}
    text = json.dumps(event | {"entries": {"play.deal": "7"}})
    for at, end in (0, 9), (0, 20), (20, len(text)):
        piece = {"at": at, "text": text[at:end], "is_last": end == len(text)}
        tab.form._handle_custom_msg(piece, [])
    assert tab.entries == {"play.deal": "7"}


def test_an_errand_is_sent_once_and_a_fault_is_told_without_its_details(capsys):
    def answer(sheet, event):
        if event.get("value") == "fault":
            raise KeyError("detail")
        return sheet.downloading("a.txt", "A") if event["do"] == "press" else sheet

    def parts(sheet):
        return [sheet.button("good", "Good"), sheet.button("bad", "Bad", "fault")]

    tab = Tab(FormShell(FormSession(Form(["test"], parts, answer)), ""))
    assert (tab.saved("Good"), tab.send({"do": "edit"})) == (("a.txt", "A"), [])
    assert tab.problem("Bad").startswith("Something went wrong. What you typed is still here")
    assert "detail" in capsys.readouterr().err
    assert "detail" not in str(trait(tab.form, "_scene"))
