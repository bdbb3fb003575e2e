"""The languages that only families meet, on the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import TableOnPage
from trash_lessons.activities.lesson import Learning
from trash_lessons.course.notebooks import course
from trash_lessons.export.one_file import packaged_page
from trash_lessons.teaching import Lesson, Where, home_page, lesson, play_page
from trash_lessons.teaching.lesson_table import LessonTable
from trash_lessons.words.catalogue import LANGUAGES, about, catalogue, language_names

FAMILIES = [code for code in LANGUAGES if about(code)["audience"] == "families"]
# The smallest of each shape.
SCREENS = (1024, 768), (390, 844)
_MISSING = """text => {
    const paper = document.createElement("canvas").getContext("2d", {willReadFrequently: true});
    const drawn = (letter, fonts) => {
        paper.clearRect(0, 0, 40, 40);
        paper.font = `700 24px ${fonts}`;
        paper.fillText(letter, 8, 30);
        return paper.getImageData(0, 0, 40, 40).data.join();
    };
    const isMissing = letter => /\\p{sc=Latin}/u.test(letter)
        ? drawn(letter, '"Trash Andika", serif') !== drawn(letter, '"Trash Andika", monospace')
        : drawn(letter, "system-ui") === drawn("\\u0378", "system-ui");
    return [...new Set(text.match(/\\p{L}/gu))].filter(isMissing);
}"""


@pytest.mark.parametrize("language", FAMILIES)
def test_nothing_in_a_lesson_or_before_a_game_is_cut_off(show, language):
    for name in course():
        table = show(lesson(name, language=language))
        for screen in SCREENS:
            table.resize(*screen)
            assert table.misfits_of_round(until=".tt-real-cards") == [], (name, screen)
        table.page.close()
    for table in show(home_page(language=language).children[0]), show(play_page().table):
        table.open_menu()
        table.root.get_by_role("combobox").select_option(language)
        expect(table.root).to_have_attribute("lang", language)
        table.root.locator(".tt-teacher").click()
        for screen in SCREENS:
            table.resize(*screen)
            assert table.misfits() == [], screen


def test_one_file_has_every_language_and_every_letter_has_a_glyph(new_page, tmp_path):
    (file := tmp_path / "a.html").write_text(packaged_page("jacks", "zh"), encoding="utf-8")
    (page := new_page()).goto(file.as_uri())
    (table := TableOnPage.of(page)).open_menu()
    expect(table.root).to_have_attribute("lang", "zh")
    for code in FAMILIES:
        table.root.locator("[data-action=language]").select_option(label=language_names()[code])
        expect(table.root).to_have_attribute("lang", code)
        page.evaluate("Promise.all([...document.fonts].map(font => font.load()))")
        assert page.evaluate(_MISSING, repr(catalogue(code))) == []


def test_in_arabic_the_controls_and_keys_turn_round_and_the_spots_do_not(show):
    table = show(lesson("jacks", language="ar"))
    expect(table.root).to_have_attribute("dir", "rtl")

    def x(selector):
        return table.root.locator(selector).first.bounding_box()["x"]

    assert x("[data-action=next]") < x("[data-action=back]")
    assert x('[data-place="spot:0:1"]') < x('[data-place="spot:0:2"]')
    first = table.status.text_content()
    table.root.press("ArrowLeft")
    expect(table.status).not_to_have_text(first)
    table.root.press("ArrowRight")
    expect(table.status).to_have_text(first)


def test_in_an_arabic_sentence_a_difference_reads_from_the_left(show):
    asked = Lesson(questions=Where("? ? ? ? ? / ? ?", hand="7H", faces="differences"))
    table = show(LessonTable(Learning(asked), "ar"))
    first, second = table.root.locator(".tt-what span").evaluate(
        """({firstChild: text}) => [...text.data.matchAll(/\\d+/g)].map(({index}) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + 1);
            return range.getBoundingClientRect().x;
        })"""
    )
    assert first < second
