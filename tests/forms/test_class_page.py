"""The Class page, with the browser's part acted out."""

import csv
import re
import time
from html import unescape
from urllib.parse import parse_qs, urlsplit
from xml.etree.ElementTree import fromstring

import pytest

from tests.forms.tab import Tab
from tests.support.scripted_children import HABITS, practiced, with_habit
from trash_lessons.classroom.class_file import write_class_file
from trash_lessons.classroom.tries import read_tries
from trash_lessons.course.questions import SKILLS
from trash_lessons.paper import try_picture
from trash_lessons.teaching import class_page
from trash_lessons.words.catalogue import catalogue, language_names

MARKUP = "<img src=x>"
NOW = int(time.time() * 1000)
ASKED = "play spot 0 where ..3....... 7 K 1+1 J usual 7 spot:0:2 - one"
LINES = [f"{NOW - at} 3 {ASKED}" for at in range(3)]
RECORDS = {"do": "records", "label": "Room 4", "saved": 0, "minutes_ahead": 0, "storage": "kept"}
RECORDS |= {
    "labels": ["A", "Room 4"],
    "lines": "",
    "names": {},
    "came": {},
    "erased": [],
    "news": "",
    "tablets": [],
    "handed": {},
    "unlabeled": 0,
}


def page_with(lines=LINES, language="en", names=(), **stored):
    page = Tab(class_page(), language=language)
    records = RECORDS | stored
    records |= {
        "labels": ["A", records["label"]],
        "names": {str(n): name for n, name in names},
        "lines": "\n".join(lines),
    }
    page.send(records)
    return page


def opened(page, *texts):
    return page.send({"do": "files", "files": [{"name": "a.txt", "text": one} for one in texts]})


def cell(page, value):
    """The HTML in the dialog that a cell opens."""
    page.send({"do": "press", "button": "class.cell", "value": value})
    (dialog,) = (part for part in page.shown() if part["kind"] == "dialog")
    return dialog["parts"][-1]["html"]


def html_of(page, id):
    (html,) = (
        part["html"] for part in page.shown() if (part["kind"], part.get("id")) == ("html", id)
    )
    return html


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
    assert page.says('Nothing was taken from "a.txt". Line 6 is not a first try')
    assert page.says("over 10 MB")


def test_a_groups_link_has_the_class_and_the_skill_and_no_name(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/trash")
    page = page_with(label="A&B 4", names=[[3, "Zoë"]])
    page.fill({"Small groups": True})
    html = html_of(page, "groups")
    link = unescape(html.split('href="')[1].split('"')[0])
    to = urlsplit(parse_qs(urlsplit(link).query)["urlpath"][0])
    assert to.path.endswith("/practice.ipynb")
    assert parse_qs(to.query) == {"class": ["A&B 4"], "skill": ["count"], "language": ["en"]}
    assert "3 Zoë" in html
    assert 'alt="QR code: Practice: Count to it"' in html


def test_a_tablets_file_holds_no_name():
    page = page_with(names=[[3, "Zoë"]])
    assert page.saved("Save this device")[1] == write_class_file("Room 4", LINES)


def test_a_link_for_this_device_alone_is_not_offered_for_printing():
    page = page_with(label=MARKUP)
    page.fill({"Links for this class": True})
    assert MARKUP not in html_of(page, "link")
    assert MARKUP in unescape(html_of(page, "link"))
    assert "Print this link" not in page.labels


def test_names_and_labels_stay_text(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/trash")
    page = page_with(label=MARKUP, names=[[3, MARKUP]])
    page.fill({"Small groups": True, "Links for this class": True})
    printed = [page.press(one)[0]["page"] for one in ("Print a", "Print the g", "Print this")]
    for html in html_of(page, "class.cell"), cell(page, "3 count"), *printed:
        assert MARKUP not in html
        assert MARKUP in unescape(html)


def test_in_the_csv_no_name_is_a_formula_or_a_value():
    names = ["=1+1", "@Ana", 'Zoë "Z", Jr', "007", "May 5", "True"]
    page = page_with(names=[list(pair) for pair in enumerate(names, 1)])
    text = page.saved("Save a CSV")[1]
    rows = list(csv.DictReader(text.removeprefix("\ufeff").splitlines()))
    assert len(rows) == len(names) * len(SKILLS)
    written = list(dict.fromkeys(row["name"] for row in rows))
    assert written == ["'=1+1", "'@Ana", 'Zoë "Z", Jr', "'007", "'May 5", "'True"]
    (row,) = (row for row in rows if row["patterns"])
    assert (row["badge"], row["standing"], row["tries"]) == ("3", "not enough yet", "3")


def test_a_cell_shows_what_was_asked_and_tapped_and_how_the_child_counted():
    html = cell(page_with(), "3 count")
    for words in (
        "In hand: 7. On the trash pile: King. 10 spots, with 3 in spot 3.",
        "Tapped spot 2, not spot 7.",
        "counted from one (3)",
        "3 times in the last 3 chances",
    ):
        assert words in html


def test_a_try_names_spots_and_cards_as_the_child_saw_them():
    asked = "practice add 3 where A......... 6 - 11+1 J sums:C 6 spot:0:5 n -"
    (one,) = read_tries([f"{NOW} 3 {asked}"])
    assert try_picture.outcome(one, "en") == "Tapped spot 15, not spot 16."
    assert try_picture.described(one, "en") == "In hand: 9 + 7. 10 spots, with 9 + 2 in spot 11."


def test_what_is_to_be_erased_stays_chosen_when_the_language_changes():
    page = page_with([*LINES, f"{NOW} 4 {ASKED}"])
    page.fill({"Erase records": True, "What to erase": "4 Cat"})
    page.change(language="es")
    assert page.value("Qué borrar") == "4 Gato"


@pytest.mark.parametrize(
    ("what", "question", "errand"),
    [
        ("3 Frog", "of 3 Frog?", {"do": "erase", "badge": 3}),
        ("This whole class", "of Room 4?", {"do": "erase"}),
        ("Everything on this device", "every class's", {"do": "erase_all"}),
    ],
)
def test_erasing_asks_first_and_takes_names_that_were_only_typed(what, question, errand):
    page = page_with()
    page.fill({"Names": True, "First names": "3 Zoë", "Erase records": True, "What to erase": what})
    assert (page.press("Erase"), page.says(question), page.press("Cancel")) == ([], True, [])
    assert "Yes, erase" not in page.labels
    page.press("Erase")
    (sent,) = page.press("Yes, erase")
    assert sent == errand | {"label": "Room 4", "news": sent["news"]}
    assert not page.says("Erased")
    page.send(RECORDS | {"news": sent["news"]})
    assert page.says("Erased")
    assert page.says("Other devices keep their copies")
    assert "Zoë" not in str(page.entries)


def test_names_that_are_only_typed_outlast_a_reload_and_stay_with_their_class():
    page = page_with()
    page.fill({"Names": True, "First names": "Ana"})
    again = page.reloaded(class_page())
    for label, typed in ("Room 4", "Ana"), ("A", ""):
        again.send(RECORDS | {"label": label})
        assert again.value("First names") == typed


def test_the_links_follow_the_pages_language_until_they_are_given_their_own():
    page = page_with()
    page.fill({"Links for this class": True})
    page.change(language="es")
    assert page.value("El enlace se abre en") == "Español"
    page.fill({"El enlace se abre en": "English"})
    for language in "en", "es":
        page.change(language=language)
    assert page.value("El enlace se abre en") == "English"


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
    assert page_with(old).says("have not been saved")
    assert not page_with(old, saved=NOW).says("have not been saved")
    assert not page_with().says("have not been saved")
    assert page_with(storage="full").says("storage is full")
    assert not page_with().says("On Binder")
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    assert page_with().says("On Binder only a saved file lasts")


@pytest.mark.parametrize(
    ("how", "is_saved", "words"),
    [
        ("shared", True, "a.txt went where you chose."),
        ("saved", True, "Look for a.txt in your downloads."),
        ("unsure", False, "If it is not there, nothing was saved"),
        ("held", False, "a.txt is ready, and not yet saved."),
    ],
)
def test_a_class_counts_as_saved_only_once_its_file_has_surely_left(how, is_saved, words):
    page = page_with()
    assert [errand["do"] for errand in page.press("Save this device")] == ["download"]
    assert not page.says("a.txt")
    errands = page.send({"do": "delivered", "button": "class.save", "file": "a.txt", "how": how})
    assert (errands, page.says(words)) == ([{"do": "saved", "label": "Room 4"}] * is_saved, True)


def test_names_go_to_no_class_but_the_one_that_they_were_typed_for():
    page = page_with()
    page.fill({"Names": True, "First names": "Ana"})
    keep = page.field("Keep names")
    page.fill({"Class": "A"})
    assert page.send({"do": "press", "button": keep["id"], "value": keep["value"]}) == []
    page.send(RECORDS | {"lines": LINES[0]})
    assert page.press("Keep names") == [{"do": "note", "label": "Room 4", "names": {"1": "Ana"}}]


def everything_said(language):
    """On the screen with every fold open, in each cell that has tries, on paper and in the CSV."""
    habits = [with_habit(name, 1, badge=at) for at, name in enumerate(HABITS, 1)]
    skills = [practiced(skill, 1, slips=0.5, sets=1, badge=20) for skill in SKILLS]
    lines = [line for one in (*habits, *skills) for line in one]
    page = page_with(lines, label="", storage="full", language=language)
    page.fill({part["label"]: True for part in page.shown() if part["kind"] == "fold"})
    opened(page, "?", None, write_class_file("", lines[:1]))
    said = [page.everything()]
    said += [cell(page, one) for one in re.findall(r'value="(.*?)"[^>]*><i', page.html)]
    for button, part in ("class.print", "page"), ("class.save_csv", "text"):
        said.append(page.send({"do": "press", "button": button, "value": ""})[0][part])
    return unescape(" ".join(said))


def test_in_spanish_no_english_is_left(monkeypatch):
    monkeypatch.setenv("TRASH_LESSONS_REPO", "https://github.com/school/trash")

    def words(html):
        named = " ".join(re.findall(r'(?:aria-label|alt|title)="(.*?)"', html))
        text = re.sub(r"<style>.*?</style>|<.*?>|https:\S+", " ", html, flags=re.DOTALL)
        return set(re.findall(r"\w\w+", f"{text} {named}"))

    spanish = everything_said("es")
    both = {word for word in words(everything_said("en")) & words(spanish) if not word.isdigit()}
    assert both == {
        "CSV",
        "MB",
        "QR",
        "No",
        "no",
        "txt",
        "Trash",
        *" ".join(language_names().values()).split(),
    }
    for name in HABITS:
        assert catalogue("es").section("class.pattern")[f"{name}.advice"] in spanish


def test_refusals_are_in_the_pages_language():
    page = page_with(language="es")
    opened(page, write_class_file("B", LINES).replace("end: 3", "x\nend: 4"))
    assert page.says('No se pudo abrir "a.txt". La línea 6 no es un primer intento: "x".')
    page.fill({"Nombres": True, "Nombres de pila": "Ana, Ben, Cy\nDi"})
    assert page.says("una persona o varias")
    page.fill({"Clase": "Una clase nueva…", "Un nombre para": "a\x07"})
    assert "un carácter que no" in page.problem("Imprimir insignias")
