"""The Class page, with the browser's part acted out."""

import csv
import re
import time
from dataclasses import replace
from html import unescape
from unittest.mock import patch
from urllib.parse import parse_qs, urlsplit
from xml.etree.ElementTree import fromstring

import pytest
from ipywidgets import HTML

from tests.support.scripted_children import HABITS, practiced, with_habit
from tests.teaching.filling import field, fill, labels, says, shown
from tests.teaching.pressing import pressed, replies_to
from trash_lessons.classroom.class_file import write_class_file
from trash_lessons.classroom.tries import read_tries
from trash_lessons.course.questions import SKILLS
from trash_lessons.paper import try_picture
from trash_lessons.teaching import class_page
from trash_lessons.words.catalogue import catalogue

MARKUP = "<img src=x>"
NOW = int(time.time() * 1000)
ASKED = "play spot 0 where ..3....... 7 K 1+1 J usual 7 spot:0:2 - one"
LINES = [f"{NOW - at} 3 {ASKED}" for at in range(3)]


def page_with(lines=LINES, **stored):
    page = class_page()
    usual = {"label": "Room 4", "names": [], "saved": 0, "minutes_ahead": 0, "storage": "kept"}
    stored = usual | {"language": "en"} | stored
    replies_to(page._records, {"is": "piece", "text": "\n".join(lines)})
    assert (
        replies_to(page._records, {"is": "stored", "labels": ["A", stored["label"]], **stored})
        == []
    )
    return page


def opened(page, *texts):
    for text in texts:
        replies_to(page._records, {"is": "piece", "text": text or ""})
        replies_to(page._records, {"is": "file", "name": "a.txt", "fits": text is not None})
    return replies_to(page._records, {"is": "all_files"})


def test_files_give_the_same_in_any_order_and_each_goes_to_its_own_class():
    one, two = write_class_file("B", LINES[:2]), write_class_file("B", LINES[1:])
    other = write_class_file("C", LINES[:1])
    (first,), (second,) = (
        opened(page_with([]), one, two, other),
        opened(page_with([]), other, two, one, two),
    )
    for added in first, second:
        assert added["label"] == "B"
        assert {sitting["label"]: sitting["lines"] for sitting in added["sittings"]} == {
            "B": sorted(LINES),
            "C": LINES[:1],
        }


def test_nothing_is_taken_from_a_wrong_file():
    page = page_with()
    assert opened(page, write_class_file("B", LINES).replace("end: 3", "x\nend: 4"), None) == []
    assert says(page, 'Nothing was taken from "a.txt". Line 6 is not a first try')
    assert says(page, "over 10 MB")


def test_a_groups_link_has_the_class_and_the_skill_and_no_name(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/trash")
    page = page_with(label="A&B 4", names=[[3, "Zoë"]])
    fill(page, {"Small groups": True})
    html = page._links._groups.value
    link = unescape(html.split('href="')[1].split('"')[0])
    to = urlsplit(parse_qs(urlsplit(link).query)["urlpath"][0])
    assert to.path.endswith("/practice.ipynb")
    assert parse_qs(to.query) == {"class": ["A&B 4"], "skill": ["count"], "language": ["en"]}
    assert "3 Zoë" in html
    assert 'alt="QR code: Practice: Count to it"' in html


def test_a_tablets_file_holds_no_name():
    page = page_with(names=[[3, "Zoë"]])
    assert pressed(field(page, "Save this device"))["text"] == write_class_file("Room 4", LINES)


def test_a_link_for_this_device_alone_is_not_offered_for_printing():
    page = page_with(label=MARKUP)
    fill(page, {"Links for this class": True})
    assert MARKUP not in page._links._link.value
    assert MARKUP in unescape(page._links._link.value)
    assert "Print this link" not in labels(page)


def test_names_and_labels_stay_text(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/trash")
    page = page_with(label=MARKUP, names=[[3, MARKUP]])
    fill(page, {"Small groups": True, "Links for this class": True})
    (cell,) = replies_to(page._grid, {"cell": "3 count"})
    printed = [
        pressed(field(page, one))["page"] for one in ("Print a", "Print the g", "Print this")
    ]
    for html in page._grid.html, cell["html"], *printed:
        assert MARKUP not in html
        assert MARKUP in unescape(html)


def test_in_the_csv_no_name_is_a_formula_or_a_value():
    names = ["=1+1", "@Ana", 'Zoë "Z", Jr', "007", "May 5", "True"]
    page = page_with(names=[list(pair) for pair in enumerate(names, 1)])
    text = pressed(field(page, "Save a CSV"))["text"]
    rows = list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))
    assert len(rows) == len(names) * len(SKILLS)
    written = list(dict.fromkeys(row["name"] for row in rows))
    assert written == ["'=1+1", "'@Ana", 'Zoë "Z", Jr', "'007", "'May 5", "'True"]
    (row,) = (row for row in rows if row["patterns"])
    assert (row["badge"], row["standing"], row["tries"]) == ("3", "not enough yet", "3")


def test_a_cell_shows_what_was_asked_and_tapped_and_how_the_child_counted():
    (cell,) = replies_to(page_with()._grid, {"cell": "3 count"})
    for words in (
        "In hand: 7. On the trash pile: King. 10 spots, with 3 in spot 3.",
        "Tapped spot 2, not spot 7.",
        "counted from one (3)",
        "3 times in the last 3 chances",
    ):
        assert words in cell["html"]


def test_a_try_names_spots_and_cards_as_the_child_saw_them():
    asked = "practice add 3 where A......... 6 - 11+1 J sums:C 6 spot:0:5 n -"
    (one,) = read_tries([f"{NOW} 3 {asked}"])
    assert try_picture.outcome(one, "en") == "Tapped spot 15, not spot 16."
    assert try_picture.described(one, "en") == "In hand: 9 + 7. 10 spots, with 9 + 2 in spot 11."


def test_what_is_to_be_erased_stays_chosen_when_the_language_changes():
    page = page_with([*LINES, f"{NOW} 4 {ASKED}"])
    page._to_erase.value = 4
    page._found(replace(page._now, language="es"), "kept")
    assert page._to_erase.label == "4 Gato"


def test_the_links_follow_the_pages_language_until_they_are_given_their_own():
    page = page_with()
    links = page._links._language
    page._found(replace(page._now, language="es"), "kept")
    assert links.value == "es"
    links.value = "en"
    for language in "en", "es":
        page._found(replace(page._now, language=language), "kept")
    assert links.value == "en"


@pytest.mark.parametrize("skill", SKILLS)
@pytest.mark.parametrize(
    ("language", "tapped", "right"), [("en", "tapped", "right"), ("es", "tocó", "correcto")]
)
def test_every_skills_picture_marks_what_was_tapped_and_a_missed_answer(
    skill, language, tapped, right
):
    for one in read_tries(practiced(skill, 1, slips=0.5, sets=1)):
        words = list(fromstring(try_picture.picture(one, language)).itertext())
        assert try_picture.asked(one, language)
        assert (words.count(tapped), right in words) == (1, not one.is_right)


def test_it_warns_of_what_may_be_lost(monkeypatch):
    old = [f"{NOW - 6 * 86_400_000} 3 {ASKED}"]
    assert says(page_with(old), "have not been saved")
    assert not says(page_with(old, saved=NOW), "have not been saved")
    assert not says(page_with(), "have not been saved")
    assert says(page_with(storage="full"), "storage is full")
    assert not says(page_with(), "On Binder")
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    assert says(page_with(), "On Binder only a saved file lasts")


def test_a_class_is_made_by_its_label():
    page = page_with()
    with patch.object(page._records, "send") as send:
        assert "Type a label" in pressed(field(page, "Make class"))["problem"]
        fill(page, {"New class label": " Room  5"})
        pressed(field(page, "Make class"))
    send.assert_called_once_with({"do": "choose", "label": "Room 5"})


def test_a_label_typed_again_with_other_capitals_is_the_same_class():
    page = page_with()
    fill(page, {"New class label": "rOOM 4"})
    with patch.object(page._records, "send") as send:
        pressed(field(page, "Make class"))
    send.assert_called_once_with({"do": "choose", "label": "Room 4"})


def test_a_tablet_is_linked_to_the_class_page_of_this_class():
    page = page_with()
    fill(
        page, {"Links for this class": True, "Link to": "This Class page, to save a tablet's file"}
    )
    assert "class.ipynb?class=Room+4" in page._links._link.value


def everything_said(language):
    """On the screen with every fold open, in each cell that has tries, on paper and in the CSV."""
    habits = [with_habit(name, 1, badge=at) for at, name in enumerate(HABITS, 1)]
    skills = [practiced(skill, 1, slips=0.5, sets=1, badge=20) for skill in SKILLS]
    lines = [line for one in (*habits, *skills) for line in one]
    page = page_with(lines, label="", storage="full", language=language)
    for opener in [one for one in shown(page) if "trash-opener" in one._dom_classes]:
        opener.value = True
    opened(page, "?", None, write_class_file("", lines[:1]))
    said = [*labels(page), page._grid.html]
    for part in shown(page):
        said += [getattr(part, "placeholder", ""), *getattr(part, "_options_labels", ())]
        said += [part.value] if isinstance(part, HTML) else []
    for value in re.findall(r'value="(.*?)"[^>]*><i', page._grid.html):
        said += [reply["html"] for reply in replies_to(page._grid, {"cell": value})]
    said += [page._child_pages().page, page._csv().text]
    return unescape(" ".join(said))


def test_in_spanish_no_english_is_left(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/trash")

    def words(html):
        named = " ".join(re.findall(r'(?:aria-label|alt|title)="(.*?)"', html))
        text = re.sub(r"<style>.*?</style>|<.*?>|https:\S+", " ", html, flags=re.DOTALL)
        return set(re.findall(r"\w\w+", f"{text} {named}"))

    spanish = everything_said("es")
    both = {word for word in words(everything_said("en")) & words(spanish) if not word.isdigit()}
    assert both == {"CSV", "English", "Español", "MB", "QR", "no", "txt"}
    for name in HABITS:
        assert catalogue("es").section("class.pattern")[f"{name}.advice"] in spanish


def test_refusals_are_in_the_pages_language():
    page = page_with(language="es")
    opened(page, write_class_file("B", LINES).replace("end: 3", "x\nend: 4"))
    assert says(page, 'No se pudo abrir "a.txt". La línea 6 no es un primer intento: "x".')
    page._names.value, page._new_label.value = "Ana, Ben, Cy\nDi", "a\x07"
    assert "un carácter que no" in pressed(field(page, "Crear clase"))["problem"]
    fill(page, {"Nombres": True})
    assert "una persona o varias" in pressed(field(page, "Guardar nombres"))["problem"]
