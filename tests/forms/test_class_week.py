"""Setting a class up, Friday's hand-in, Monday's groups and a child's page."""

import csv
import json
import re

import pytest

from tests.forms.test_class_page import ASKED, LINES, NOW, html_of, opened, page_with
from tests.support.scripted_children import SEPTEMBER, with_habit
from trash_lessons.art.animals import badge_picture
from trash_lessons.classroom.class_file import write_class_file
from trash_lessons.classroom.clocks import DAY
from trash_lessons.classroom.tries import BADGES
from trash_lessons.course.questions import SKILLS

RIGHT = ASKED.replace("spot:0:2", "spot:0:7")
TABLETS = [[1, 2], [3, 4]]
NAMES = [[1, "Ana"], [2, "Ben"], [3, "Cy"], [4, "Dee"]]


def scanned(page, lines, label="Room 4", older=None):
    page.press("Read the tablets")
    about = json.dumps({"badges": [3, 4], "older": older or {}})
    return page.send(
        {"do": "scanned", "trouble": "", "text": f"{about}\n{write_class_file(label, lines)}"}
    )


def test_every_badge_keeps_its_animal_and_no_two_look_alike():
    assert len(set(map(badge_picture, BADGES))) == 36
    assert [badge_picture(badge).split()[0] for badge in (1, 7, 31, 36)] == [
        "fox",
        "fox",
        "fox",
        "rabbit",
    ]


def test_an_empty_page_is_three_steps_and_one_press_keeps_them_all(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_SITE", "https://school.example/trash/")
    page = page_with([], label="", labels=[""])
    assert [part["text"][0] for part in page.shown() if part["kind"] == "heading"] == [
        "1",
        "2",
        "3",
    ]
    assert "Type a label" in page.problem("Print badges")
    page.fill({"A label": " Room  5", "First names": "Ana\n<Ben>\nCy", "Tablets": "2"})
    names, tablets, chosen, printed = page.press("Print badges")
    assert (names["names"], tablets["tablets"]) == (
        {"1": "Ana", "2": "<Ben>", "3": "Cy"},
        [[1, 2], [3]],
    )
    assert names["label"] == tablets["label"] == chosen["label"] == "Room 5"
    assert printed["page"].count("&lt;Ben&gt;") == 2
    assert (
        "https://school.example/trash/home.html?class=Room+5&amp;badges=1-2&amp;" in printed["page"]
    )


def test_a_second_class_takes_nothing_of_the_first_and_not_its_label():
    page = page_with(names=NAMES, tablets=TABLETS)
    page.fill({"Class": "A new class…"})
    assert page.value("First names") == ""
    page.fill({"A label": "rOOM 4"})
    assert 'There is already a class "Room 4"' in page.problem("Print badges")
    page.fill({"A label": "Room 5"})
    names, tablets, *_ = page.press("Print badges")
    assert (names["label"], names["names"], tablets["tablets"][-1]) == (
        "Room 5",
        {},
        [21, 22, 23, 24],
    )


def test_a_new_child_joins_the_smallest_tablet_and_nobody_moves():
    page = page_with(names=NAMES[:3], tablets=[[1, 3], [2]])
    page.fill({"Names, tablets": True, "First names": "Zed\nAna\nBen\nCy"})
    assert page.press("Print badges")[1]["tablets"] == [[1, 3], [2, 4]]


def test_a_hand_in_says_what_is_new_and_which_tablets_and_children_are_missing():
    page = page_with(LINES[:1], names=NAMES, tablets=TABLETS, handed={"0": NOW - 8 * DAY})
    handed, added = scanned(page, LINES)
    assert page.says("Tablet 2: 2 new tries, from 3 Cy. Show the next tablet.")
    assert added["sittings"] == [{"label": "Room 4", "lines": sorted(LINES)}]
    page = page_with(names=NAMES, tablets=TABLETS, handed=handed["handed"])
    assert (
        ": tablet 2. Not handed in this week: tablet 1. Not seen this week: 1 Ana, 2 Ben, 4 Dee."
        in page.words
    )
    scanned(page, LINES)
    assert page.says("Tablet 2: nothing new.")


def test_a_file_counts_for_its_tablet_and_a_whole_classs_for_none():
    page = page_with(tablets=TABLETS)
    assert [*opened(page, write_class_file("Room 4", LINES))[0]["handed"]] == ["1"]
    whole = [*LINES, *(line.replace(" 3 play", " 1 play") for line in LINES)]
    assert [one["do"] for one in opened(page, write_class_file("Room 4", whole))] == ["add"]


@pytest.mark.parametrize(("older", "asks"), [({3: 2}, False), ({3: 3}, True), ({4: 1}, True)])
def test_tries_from_skipped_fridays_that_the_code_has_no_room_for_are_asked_for(older, asks):
    page = page_with(LINES[1:], tablets=TABLETS)
    scanned(page, LINES[:1], older=older)
    assert page.says("Press Earlier tries") == asks


def test_another_classs_tablet_and_a_damaged_code_are_named():
    page = page_with(tablets=TABLETS)
    (added,) = scanned(page, LINES, "Room 9")
    assert (added["label"], page.says("went to another class: Room 9")) == ("Room 4", True)
    assert page.send({"do": "scanned", "trouble": "", "text": "[]"}) == []
    assert page.says("Nothing was taken from that tablet.")


@pytest.mark.parametrize("trouble", ["insecure", "denied", "no_camera", "no_reader"])
def test_with_no_camera_it_says_why_and_that_files_serve(trouble):
    page = page_with()
    page.press("Read the tablets")
    page.send({"do": "scanned", "trouble": trouble, "text": ""})
    assert page.says("Files still work")
    assert "<video" not in page.html


def test_tries_in_no_class_are_offered_to_the_one_on_show():
    page = page_with(unlabeled=9)
    assert "9 tries that are in no class" in page.words
    assert page.press("Move them into Room 4") == [{"do": "move", "label": "Room 4"}]


def test_every_child_is_in_a_group():
    def right(badge, skills):
        return [
            f"{NOW - at} {badge} {RIGHT.replace('spot 0', f'{skill} 0').replace(' - ', ' n ')}"
            for skill in skills
            for at in range(5)
        ]

    lines = [*with_habit("starts_again", 1, badge=1), *right(2, ["spot"]), *right(3, SKILLS)]
    page = page_with(lines, names=NAMES)
    page.fill({"Small groups": True})
    assert re.findall(r"<h2>(.*?)</h2>\s*.*?<bdi>(.*?)<", html_of(page, "groups")) == [
        ("Starts again at 1 on the bottom row (Count to it)", "1 Ana"),
        ("Ready for the next skill: Counts to a spot with no numbers", "2 Ben"),
        ("Secure in every skill", "3 Cy"),
        ("Not seen yet, or too little to say", "4 Dee"),
    ]


def test_a_childs_page_and_the_csv_go_month_by_month_with_the_level():
    easy = [f"{SEPTEMBER + at} 3 {RIGHT.replace('spot 0', 'count 1')}" for at in range(6)]
    hard = [
        f"{SEPTEMBER + 61 * DAY + at} 3 {asked.replace('spot 0', 'count 3')}"
        for at, asked in enumerate([RIGHT, RIGHT, ASKED])
    ]
    page = page_with([*easy, *hard, f"5 3 {RIGHT}"], names=NAMES)
    (printed,) = page.send({"do": "press", "button": "class.cell", "value": "3"})
    assert re.findall(r"<th><b>(\w+)</b>(\d+)", html := printed["page"]) == [
        ("Sep", "2025"),
        ("Nov", "2025"),
    ]
    assert re.findall(r'(?s)aria-label="(level \d)".*?<bdi>(.*?)<', html) == [
        ("level 1", "6/6"),
        ("level 3", "2/3"),
    ]
    assert (html.count("<section"), html.count('scope="row"'), html.count("Not tried yet")) == (
        1,
        1,
        1,
    )
    (row,) = (
        one for one in csv.DictReader(page.saved("Save a CSV")[1].splitlines()) if one["first day"]
    )
    assert [*row.values()][-8:] == ["2025-09-04", "2025-11-04", "6", "6", "1", "2", "3", "3"]
    assert [*row][-3:] == ["2025-11 right", "2025-11 tries", "2025-11 level"]
