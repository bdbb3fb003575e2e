"""On small, zoomed and turned screens, and on paper, what is needed can be seen and tapped."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.child import Child, center
from tests.browser.notebooks import notebook_page
from tests.browser.test_class_page import open_files
from tests.browser.test_everyone import center as play_page
from tests.browser.test_everyone import tap_picture
from tests.browser.test_projector import table_for
from tests.browser.test_real_hands import playing
from tests.support.scripted_children import with_habit
from trash_lessons import Game, Table
from trash_lessons.classroom.class_file import write_class_file
from trash_lessons.teaching import lesson

LETTER = {"width": 720, "height": 960}
SCROLLERS_AND_SPILLS = """page => [...page.querySelectorAll(".trash-scroll, th, td button")]
    .filter(one => one.scrollWidth > one.clientWidth + 1 || one.scrollHeight > one.clientHeight + 3
        || one.getBoundingClientRect().right > innerWidth)
    .map(one => one.textContent.slice(0, 40))"""


def width(table, place):
    return table.place(place).bounding_box()["width"]


@pytest.mark.parametrize("by", ["finger", "keyboard"])
def test_play_brings_the_tables_words_into_view(show, by):
    table = show(play_page, has_touch=True, viewport={"width": 768, "height": 1024})
    table.page.evaluate("document.body.style.paddingBottom = '100vh'; scrollTo(0, 400)")
    expect(table.status).not_to_be_in_viewport()
    play = table.button("Play")
    Child(table).answered(play.tap if by == "finger" else lambda: play.press("Enter"))
    expect(table.status).to_be_in_viewport(ratio=1)
    expect(table.button("Hint")).to_be_in_viewport(ratio=1)


def test_zooming_in_makes_no_card_smaller(show):
    table = show(playing(table_for(2)))
    for across, down in (1024, 768), (1366, 768), (768, 1024):
        table.resize(across, down)
        usual = {place: width(table, place) for place in ("In hand", "Ana, spot 1")}
        table.resize(across // 2, down // 2)
        for place, size in usual.items():
            assert 2 * width(table, place) >= 0.8 * size, (place, across)
        assert width(table, "In hand") >= 40


def test_a_small_phone_and_a_nearly_square_table_have_room_to_play(show):
    table = show(playing(table_for(2)))
    for screen in (375, 667), (512, 600), (600, 700), (768, 954), (768, 1024):
        table.resize(*screen)
        assert table.misfits() == [], screen


def test_on_a_low_screen_the_numbers_of_all_six_players_can_be_read(show):
    table = show(playing(table_for(6)), viewport={"width": 1024, "height": 600})
    assert table.misfits() == []
    expect(table.place("Finn, spot 2").locator(".tt-number")).to_be_visible()


@pytest.mark.parametrize("players", [2, 6])
def test_a_table_as_small_as_the_teachers_is_set_up_with_a_finger(show, players):
    table = show(Table(Game.from_text(table_for(players))))
    table.open_menu()
    table.press("Set up a table")
    table.says("Tap a spot to turn it up.")
    # The sizes that her page gives the table, on laptops and on a tablet either way up.
    for across, down in (565, 500), (583, 568), (583, 700), (725, 568), (737, 760), (787, 760):
        table.resize(across + 16, down + 96)
        assert table.misfits() == [], (across, down)
        sides = "mats => mats.flatMap(mat => [mat.offsetWidth, mat.offsetHeight])"
        assert min(table.root.locator(".tt-mat").evaluate_all(sides)) >= 44


def test_a_dragged_card_stays_under_the_finger_or_goes_home_when_the_tablet_is_turned(show):
    table = show(playing(), viewport={"width": 768, "height": 1024})
    table.page.evaluate("document.body.style.paddingBottom = '100vh'")
    hand, mouse = table.place("In hand"), table.page.mouse
    card = hand.locator(".tt-top")
    mouse.move(*center(hand))
    mouse.down()
    mouse.move(300, 500)
    table.page.evaluate("scrollTo(0, 100)")
    mouse.move(310, 510)
    assert center(card) == pytest.approx((310, 510), abs=2)
    table.resize(1024, 768)
    expect(table.root).not_to_have_attribute("data-dragging", "")
    assert center(card) == center(hand)
    mouse.move(*center(table.place("Ana, spot 3")))
    mouse.up()
    assert table.requests() == []


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_kept_games_date_and_the_pictures_labels_are_whole(show, language):
    table = show(lambda: play_page(language, players=6))
    tap_picture(table, -1)
    table.skip(60)
    Child(table).answered(table.root.locator("[data-place=draw]").click)
    table.page.evaluate(
        """() => {
            const slot = Object.keys(localStorage).find(name => name.startsWith("trash-table:"));
            localStorage[`${slot}b`] = localStorage[slot];
        }"""
    )
    table.page.reload()
    expect(table.root.locator(".tt-pictured")).to_have_count(3)
    for screen in (360, 640), (768, 1024), (1024, 600):
        table.resize(*screen)
        assert table.misfits() == [], screen


def test_the_names_of_a_lessons_parts_are_whole(show):
    table = show(lesson("jacks"))
    table.choose("Language", "Español")
    expect(table.button("Seguir")).to_be_visible()
    for part in "Para empezar", "Conversamos":
        table.open_menu()
        table.root.locator("[data-action=round]").select_option(label=part)
        table.root.locator(".tt-teacher").click()
        expect(table.root.locator(".tt-whereabouts")).to_contain_text(part)
        for screen in (660, 960), (737, 1024), (768, 1024), (820, 1180), (920, 700), (1024, 768):
            table.resize(*screen)
            assert table.misfits() == [], (part, screen)


def test_class_gives_each_notice_a_line_and_prints_whole_with_no_backgrounds(browser, launcher):
    tries = with_habit("one_off", 1, badge=1, sets=1)
    lines = [one.replace(" 1 ", f" {badge} ", 1) for badge in range(1, 31) for one in tries]
    with notebook_page(browser, launcher, "class.ipynb") as page:
        expect(page.get_by_text("No tries here yet")).to_be_visible()
        open_files(page, write_class_file("", lines), "no class")
        expect(page.get_by_role("rowheader")).to_have_count(30)
        notices = [one.bounding_box() for one in page.locator(".trash-class p[role]:visible").all()]
        assert len(notices) >= 3
        assert all(a["y"] + a["height"] <= b["y"] for a, b in pairwise(notices))

        page.set_viewport_size(LETTER)
        page.emulate_media(media="print")
        expect(page.get_by_role("columnheader")).to_have_count(1 + 14)
        assert page.locator(".trash-class").evaluate(SCROLLERS_AND_SPILLS) == []
        marks = page.locator(".trash-legend :is(.trash-mark, .trash-flag)").all()
        assert len(marks) == 4
        for mark in marks:
            expect(mark).to_have_css("-webkit-print-color-adjust", "exact")
