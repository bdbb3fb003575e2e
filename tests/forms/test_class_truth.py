"""Whose tries they are, and when they were made."""

import re
from html import unescape

import pytest

from tests.forms.test_class_page import ASKED, LINES, NOW, RECORDS, cell, html_of, opened, page_with
from trash_lessons.classroom.class_file import write_class_file
from trash_lessons.classroom.clocks import DAY

RIGHT = ASKED.replace("spot:0:2", "spot:0:7")
THREE = [[1, "Ana"], [2, "Ben"], [3, "Cy"]]


def pasted(text, **stored):
    page = page_with(**stored)
    page.fill({"Names": True, "First names": text})
    return page


def preview(page):
    pairs = re.findall(r"<b>(\d+)</b> <bdi.*?>(.*?)</bdi>", html_of(page, "class.drop"))
    return {badge: unescape(name) for badge, name in pairs}


def test_a_list_is_shown_as_badges_to_be_corrected_before_it_is_kept():
    page = pasted("Sunflowers\tA\tB\nLopez\tAna\tK\nKim\t<Ben>\tK")
    assert page.says("may be one child or several")
    page.fill({"The names are in": "A"})
    assert preview(page) == {"1": "A", "2": "Ana", "3": "<Ben>"}
    assert page.send({"do": "press", "button": "class.drop", "value": "0"}) == []
    assert preview(page) == page.press("Keep names")[0]["names"] == {"1": "Ana", "2": "<Ben>"}


def test_what_is_left_out_or_no_longer_listed_is_named():
    page = pasted("Room 4\nAna\nCy", names=THREE)
    assert 'Left out, as titles or headings: "Room 4".' in page.words
    assert page.says("No longer on the list: Ben.")


@pytest.mark.parametrize("text", ["Zed\nAna\nBen\nCy", "1 Zed\n2 Ana\n3 Ben\n4 Cy"])
def test_a_new_child_on_top_moves_nobody(text):
    (kept,) = pasted(text, names=THREE).press("Keep names")
    assert kept["names"] == {"1": "Ana", "2": "Ben", "3": "Cy", "4": "Zed"}


@pytest.mark.parametrize(("answer", "errands"), [("The same", []), ("Another", [("erase", 3)])])
def test_giving_a_used_badge_to_another_name_asks_about_its_tries(answer, errands):
    page = pasted("3 Ana\n2 Ben\n1 Cy", names=THREE)
    page.fill({"Give out the badges by": True})
    assert page.press("Keep names") == []
    assert "3 Cy would go to Ana. Tries stay with a badge. It has 3 here" in page.words
    *erased, kept = page.press(answer)
    assert [(one["do"], one["badge"]) for one in erased] == errands
    assert kept["names"] == {"1": "Cy", "2": "Ben", "3": "Ana"}


@pytest.mark.parametrize(
    ("wrong", "standing"),
    [(NOW + 365 * DAY, "Secure"), (9000, "Needs help")],
    ids=["ahead", "1970"],
)
def test_a_clock_ahead_hides_no_later_work_and_one_at_1970_hides_no_new_work(wrong, standing):
    missed = [f"{wrong + at} 3 {ASKED}".replace("0:2", f"0:{at % 2 + 3}") for at in range(8)]
    page = page_with(missed + [f"{NOW - DAY + at} 3 {RIGHT}" for at in range(80)])
    assert page.says("A tablet's clock is wrong: one try is dated")
    assert page.says("for 3 Frog.")
    assert f"<b>{standing}" in cell(page, "3 count")


def test_a_wrong_time_is_noted_once_and_stays_wrong_when_its_day_comes():
    ahead = NOW + 2 * DAY
    (noted,) = page_with().send(RECORDS | {"lines": f"{ahead} 3 {ASKED}"})
    assert (noted["do"], [*noted["came"]]) == ("note", [str(ahead)])
    later = RECORDS | {"lines": LINES[0], "came": {str(NOW): NOW - 365 * DAY}}
    assert (page := page_with()).send(later) == []
    assert not page.says("clock is wrong")
    assert "date unknown" in cell(page, "3 count")


def test_a_date_shows_its_year():
    assert "Sep 4, 2025" in cell(page_with([f"1757000000000 3 {ASKED}"]), "3 count")


def test_labels_that_differ_in_capitals_or_spaces_are_one_class():
    files = map(write_class_file, ("room 4", "Room  4", "ROOM4"), ([line] for line in LINES))
    (added,) = opened(page_with([]), *files)
    assert added["sittings"] == [{"label": "Room 4", "lines": sorted(LINES)}]


@pytest.mark.parametrize(("label", "badge"), [("room 4", 3), ("Room 4", None), (None, None)])
def test_what_was_erased_stays_out_unless_she_asks_for_it(label, badge):
    old, new = [*LINES, f"5 3 {ASKED}"], [f"{NOW + 9} 3 {ASKED}", f"6 3 {ASKED}"]
    page = page_with([], erased=[{"label": label, "badge": badge, "at": NOW, "times": [5]}])
    (added,) = opened(page, write_class_file("Room 4", old + new))
    assert added["sittings"][0]["lines"] == sorted(new)
    assert page.says("4 tries are left out, because they are from before you erased here.")
    assert page.press("Bring them back")[0]["sittings"][0]["lines"] == sorted(old)


def test_erasing_one_child_keeps_no_other_out():
    page = page_with([], erased=[{"label": "Room 4", "badge": 4, "at": NOW, "times": []}])
    assert opened(page, write_class_file("Room 4", LINES))[0]["sittings"][0]["lines"] == sorted(
        LINES
    )


def test_each_changed_name_has_its_own_answer_though_its_tries_are_still_on_a_tablet():
    page = pasted("1 Anna\n2 Hal\n3 Cy", names=THREE, tablets=[[1, 2, 3]])
    assert page.press("Keep names") == page.press("The same") == []
    assert page.says("Is Hal the child who has worn badge 2")
    erased, kept, _ = page.press("Another")
    assert (erased["badge"], kept["names"]["1"]) == (2, "Anna")


def test_kept_names_get_a_tablet_and_a_child_who_has_left_is_in_no_group():
    page = pasted("Ana\nBen\nZed", names=THREE, tablets=[[1, 2], [3]])
    assert page.press("Keep names")[1]["tablets"] == [[1, 2], [4]]
    assert page.says("new cards to print and scan: 2.")
    page = page_with(names=THREE[:2], tablets=[[1, 2]])
    page.fill({"Small groups": True})
    assert page.says("Children: 2.")
    assert "Frog" in html_of(page, "class.cell")
    assert "Frog" not in html_of(page, "groups")


def test_with_more_tablets_none_has_handed_in_and_the_page_says_what_moving_costs():
    page = page_with(names=THREE, tablets=[[1, 2, 3]], handed={"0": NOW})
    page.fill({"Names": True, "Tablets": "2"})
    assert page.press("Keep names")[1]["handed"] == {}
    assert page.says("starts again there at level 1")
