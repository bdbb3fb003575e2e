"""Each printable, printed to PDF by Chromium."""

import os
import re
import shutil
import subprocess
from dataclasses import replace

import pytest

from tests.browser.pages import watched_page
from tests.support.scripted_children import HABITS, SEPTEMBER, practiced, with_habit
from trash_lessons import Rules
from trash_lessons.classroom.clocks import DAY
from trash_lessons.classroom.grid import grid
from trash_lessons.classroom.tries import read_tries
from trash_lessons.course.questions import SKILLS
from trash_lessons.paper.class_report import Report
from trash_lessons.paper.printables import PRINTABLES, printable, printable_languages
from trash_lessons.words import LANGUAGES

PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297)}
CARD = (63.5, 88.9)
PRINTERS_MARGIN = 6.35
PAGES = {"mat": 2, "cards": 7, "worksheet": 3, "checklist": 2, "badges": 3}
# The most words, the widest numbers, and the longest title and names that are accepted.
LONGEST = {
    "rules": Rules(
        "party", wild="J Q", last_chance=True, numbers="100 to 1000 by 100", next_starter="winner"
    ),
    "title": "W" * 80,
    "names": ["W" * 40] * 30,
}
BOXES = """selector => [...document.querySelectorAll(selector)].map(element => {
    const box = element.getBoundingClientRect(), mm = 25.4 / 96;
    const sheet = element.closest(".sheet").getBoundingClientRect();
    return {
        sheet: [...document.querySelectorAll(".sheet")].indexOf(element.closest(".sheet")),
        left: (box.left - sheet.left) * mm, top: (box.top - sheet.top) * mm,
        width: box.width * mm, height: box.height * mm,
        inside: [element.clientWidth * mm, element.clientHeight * mm],
        text: element.textContent.trim(),
    };
})"""
SPILLS = """() => [...document.querySelectorAll(".sheet, .sheet :is(li, td, th, header, .tab)")]
    .filter(box => box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1)
    .map(box => box.textContent.trim().slice(0, 60))"""


@pytest.fixture(scope="module")
def page(browser):
    with watched_page(browser) as page:
        yield page


@pytest.fixture
def pdfinfo():
    if shutil.which("pdfinfo") is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("pdfinfo is not installed. It is in the package poppler-utils.")
    return lambda pdf: subprocess.check_output(["pdfinfo", "-"], input=pdf).decode(errors="replace")


def in_their_languages(names):
    return [(name, language) for name in names for language in printable_languages(name)]


def show(page, name, media="print", **options):
    page.emulate_media(media=media)
    page.set_content(printable(name, **options))
    page.evaluate("document.fonts.ready")


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(("name", "language"), in_their_languages(PRINTABLES))
def test_the_longest_case_prints_on_its_pages(page, pdfinfo, name, language, paper):
    show(page, name, language=language, paper=paper, **LONGEST)
    info = pdfinfo(page.pdf(prefer_css_page_size=True))
    assert int(re.search(r"Pages: +(\d+)", info)[1]) == PAGES.get(name, 1)
    width, height = sorted(PAPERS[paper], reverse=name in {"mat", "cards"})
    points = re.search(r"Page size: +([\d.]+) x ([\d.]+)", info).groups()
    assert [float(side) * 25.4 / 72 for side in points] == pytest.approx([width, height], abs=0.5)

    assert page.evaluate(SPILLS) == []
    for box in page.evaluate(BOXES, ".sheet :not(svg *)"):
        right, bottom = width - box["left"] - box["width"], height - box["top"] - box["height"]
        assert min(box["left"], box["top"], right, bottom) >= PRINTERS_MARGIN, box


@pytest.mark.parametrize("paper", PAPERS)
def test_real_cards_fit_the_mat_in_two_rows_of_five(page, paper):
    show(page, "mat", paper=paper)
    spots = page.evaluate(BOXES, ".spot")
    spots.sort(key=lambda spot: (round(spot["top"]), spot["sheet"], spot["left"]))
    assert [int(spot["text"].split()[0]) for spot in spots] == list(range(1, 11))
    assert [round(spot["top"]) for spot in spots].count(round(spots[0]["top"])) == 5
    for spot in spots:
        assert spot["inside"][0] >= CARD[0] + 1
        assert spot["inside"][1] >= CARD[1] + 1


@pytest.mark.parametrize("paper", PAPERS)
def test_cut_out_cards_are_poker_size(page, paper):
    show(page, "cards", paper=paper)
    sizes = [(card["width"], card["height"]) for card in page.evaluate(BOXES, ".card")]
    assert sizes == [pytest.approx(CARD, abs=0.1)] * 52


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize(
    ("name", "language"), in_their_languages(["rules", "substitute", "letter"])
)
def test_the_longest_account_of_a_deck_fits(page, name, language, paper):
    rules = replace(LONGEST["rules"], cards="A to 6, 8, J to K", decks=3, missing="4 5 6 8 " * 2)
    show(page, name, language=language, paper=paper, **LONGEST | {"rules": rules})
    assert page.evaluate(SPILLS) == []


@pytest.mark.parametrize("skill", ["wild", "pile", "skip", "compare", "subtract"])
@pytest.mark.parametrize("language", ["es", "ar", "vi"])
def test_a_skills_worksheet_fits_its_sheets(page, skill, language):
    show(page, "worksheet", language=language, title=LONGEST["title"], skill=skill, level=2)
    assert page.evaluate(SPILLS) == []


def test_the_bar_on_the_mat_is_as_long_as_it_says(page):
    show(page, "mat")
    (bar,) = page.evaluate(BOXES, ".bar")
    assert bar["width"] == pytest.approx(2 * 25.4, abs=0.1)
    assert page.get_by_text("should measure two inches").is_visible()


def test_a_top_number_on_the_worksheet_is_plainly_nearer_to_its_own_card(page):
    show(page, "worksheet")
    cards, numbers = (page.evaluate(BOXES, f".choices {part}") for part in (".edge", ".caption"))
    middle = numbers[0]["top"] + numbers[0]["height"] / 2
    assert cards[5]["top"] - middle > 1.75 * (middle - cards[0]["top"] - cards[0]["height"])


def test_the_print_button_prints_and_is_not_printed(page):
    show(page, "rules", media="screen")
    page.evaluate("() => { window.print = () => { document.title = 'printed'; }; }")
    button = page.get_by_role("button", name="Print")
    button.click()
    assert page.title() == "printed"
    assert page.get_by_text("100%").is_visible()
    page.emulate_media(media="print")
    assert not button.is_visible()
    assert not page.get_by_text("100%").is_visible()


@pytest.fixture(scope="module")
def children():
    lines = [line for skill in SKILLS for line in practiced(skill, 1, slips=0.7)]
    lines += [line for habit in HABITS for line in with_habit(habit, 2)]
    # Ten months of them.
    lines = [f"{int(line[:13]) + at % 10 * 31 * DAY}{line[13:]}" for at, line in enumerate(lines)]
    return grid(read_tries(lines), {1: "W" * 20})


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_of_a_child_with_every_skill_and_pattern_is_one_sheet(
    page, pdfinfo, children, language
):
    assert sum(len(cell.findings) for cell in children[0].cells.values()) >= 4
    page.emulate_media(media="print")
    page.set_content(Report(language).child_pages("Room 4", children, SEPTEMBER))
    for paper in PAPERS:
        assert re.search(r"Pages: +1\n", pdfinfo(page.pdf(format=paper)))
