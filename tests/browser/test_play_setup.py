"""The teacher's setup on the Play page."""

import pytest
from playwright.sync_api import expect

from tests.browser.notebooks import voila_kernel
from tests.browser.table import TableOnPage
from trash_lessons.teaching import play_page

MARKUP = "<img src=x onerror=alert(1)>"


def open_setup(page):
    TableOnPage.of(page)
    expect(page.get_by_label("Deal number")).to_be_hidden()
    page.get_by_text("Teacher's setup").click()
    page.get_by_role("button", name="All settings").click()
    return page


@pytest.fixture
def page(open_widget):
    return open_setup(open_widget(play_page))


def apply(page):
    page.get_by_role("button", name="Apply", exact=True).click()


def test_the_set_up_reaches_the_table_and_a_game_in_progress_is_not_lost_unasked(page):
    table = TableOnPage.of(page)
    page.get_by_label("Number of players").select_option("3")
    page.get_by_label("Name of player 1").fill("Ana")
    page.get_by_label("Name of player 3").fill("Robot")
    page.get_by_label("Player 3 is the computer").check()
    page.get_by_label("Numbers, such as").fill("11 to 20")
    page.get_by_label("Deal number").fill("7")
    apply(page)
    table.says("You are Ana.")
    page.clock.install()
    table.press("Play")
    expect(table.place("Robot, spot 15")).to_be_visible()
    table.comes_to("Draw a card")
    table.place("Draw pile").click()
    table.says("Where does")
    expect(table.root).to_contain_text("Deal 7")

    apply(page)
    expect(page.locator(".trash-form").get_by_role("alert")).to_contain_text("in progress")
    table.says("Where does")
    page.get_by_role("button", name="End that game and apply").click()
    table.says("Let's play Trash!")


def test_a_bad_set_up_is_explained_in_plain_text_and_changes_nothing(page):
    for player in 1, 2:
        page.get_by_label(f"Name of player {player}").fill(MARKUP)
    apply(page)
    message = page.locator(".trash-form").get_by_role("alert")
    expect(message).to_contain_text(f'Two players have the name "{MARKUP}"')
    expect(page.locator(".trash-form img")).to_have_count(0)
    TableOnPage.of(page).says("You are Fox.")


def test_from_the_start_page_every_label_is_whole_and_a_preset_brings_the_table_into_view(
    launcher, new_page
):
    page = new_page(reduced_motion="reduce")
    page.goto(launcher.link)
    voila_kernel(page)
    page.get_by_role("link", name="Play", exact=True).click()
    TableOnPage.of(page).says("Let's play Trash!")

    open_setup(page)
    page.get_by_label("Number of players").select_option("6")
    expect(page.get_by_label("Name of player 6")).to_be_visible()
    fields = page.locator(".trash-form", has_text="All settings").locator("input, select")
    assert fields.count() == 26
    for width in 390, 1024:
        page.set_viewport_size({"width": width, "height": 768})
        assert not fields.evaluate_all(
            """fields => fields.filter(({labels: [label]}) =>
                !label?.innerText.trim()
                || label.scrollWidth > label.clientWidth
                || label.scrollHeight > label.clientHeight
                || label.getBoundingClientRect().right > innerWidth
            ).map(field => field.parentElement.outerHTML)"""
        )

    page.get_by_label("Number of players").select_option("2")
    expect(page.get_by_label("Name of player 6")).to_be_hidden()
    page.set_viewport_size({"width": 768, "height": 1024})
    page.get_by_role("button", name="Sums").click()
    expect(page.get_by_text('with "Sums"')).to_be_attached()
    expect(TableOnPage.of(page).status).to_be_in_viewport(ratio=1)
