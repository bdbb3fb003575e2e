"""Stepping through a round."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import TableOnPage, table_cell
from trash_lessons import Game, Table

CHAIN = """
player Ana: A ? ? (J) ? / ? (4) ? ? (K)
player Ben: ? ? ? ? ? / ? ? ? ?
draw pile: 7 10
discard pile: Q
"""
SHORT = "player Ana: A ?\nplayer Ben: ? ?\ndraw pile: 2\ndiscard pile: Q"


def test_next_steps_through_a_chain_and_back_undoes_it(show):
    table = show(Table(Game.from_text(CHAIN)))
    expect(table.button("Back")).to_be_disabled()
    table.press("Next")
    table.says("Ana draws a 7. The Queen on the trash pile is no help.")
    expect(table.place("In hand")).to_have_accessible_name("In hand, 7")

    table.press("Next")
    table.says("The 7 goes in spot 7. Five on top. Count on: six, seven.")
    assert table.lights()[-2:] == [["Ana, spot 6, face down", "count"], ["Ana, spot 7, 7", "count"]]
    table.press("Next")
    table.says("Look what was under it: a 4!")

    table.press("Next", 5)
    table.says("Ana cannot use the King. Trash it! A King is a stop card.")
    assert table.lights() == [["Trash pile, King on top", "stop"]]
    expect(table.root.get_by_label("The chain so far: 7, 4, Jack, King")).to_be_visible()

    table.press("Back", 7)
    table.says("Ana draws a 7.")
    expect(table.place("Ana, spot 7")).to_have_accessible_name("Ana, spot 7, face down")


def test_a_card_slides_from_where_it_was(show):
    table = show(Table(Game.from_text(CHAIN)), reduced_motion="no-preference")
    table.press("Next")
    start = table.root.evaluate(
        """async root => {
            root.querySelector(".tt-next").click();
            await new Promise(requestAnimationFrame);
            const card = root.querySelector('[aria-label="Ana, spot 7, 7"] .tt-top');
            card.getAnimations()[0].pause();
            return card.getBoundingClientRect().toJSON();
        }"""
    )
    hand = table.place("In hand").bounding_box()
    assert (start["x"], start["y"]) == pytest.approx((hand["x"], hand["y"]), abs=1)


def test_ask_first_waits_coaches_and_then_gives_the_reason(show):
    table = show(Table(Game.from_text(CHAIN)))
    table.switch("Ask first")
    table.press("Next", 2)
    table.says("Where does this 7 go?")
    table.place("Ana, spot 6").click()
    table.says("That is spot 6. You have a 7.")
    table.place("Trash pile").click()
    table.says("Let's count to 7.")
    table.place("Ben, spot 7").click()
    assert table.lights() == [["Ana, spot 7, face down", "target"]]
    table.place("Ana, spot 7").click()
    table.says("Yes! The 7 goes in spot 7. Five on top.")

    table.press("Next", 3)
    table.says("The 4 goes in spot 4.")
    table.press("Next", 2)
    table.says("Where does this Jack go?")
    table.place("Ana, spot 2").click()
    table.says("Yes! Your spot works too. Ana puts the Jack in spot 10.")
    table.press("Next")
    table.place("Trash pile").click()
    table.says("Yes! Ana cannot use the King.")


def test_the_teacher_menu_moves_about_the_game(show):
    table = show(Table(Game.from_text(CHAIN)))
    table.open_menu()
    table.press("Next turn", 2)
    table.says("Ben draws a 10.")
    table.press("Start again")
    table.says("Round 1. Ana goes first.")
    table.root.get_by_role("slider").press("End")
    table.says("wins the round!")
    table.press("Next")
    table.says("Round 2. Ben goes first.")
    table.press("Back")
    table.says("wins the round!")
    table.root.get_by_label("Go to").select_option("Round 5")
    table.says("Round 5.")

    expect(table.place("Ana, spot 3")).to_have_text("3")
    table.switch("Spot numbers")
    expect(table.place("Ana, spot 3")).to_have_text("")


def test_auto_play_goes_on_into_the_next_round_until_paused(show):
    table = show(Table(Game.from_text(SHORT)))
    page = table.page
    page.clock.install()
    table.switch("Auto-play")
    page.clock.run_for(30_000)
    expect(table.root.locator(".tt-whereabouts")).to_contain_text("Round 2")
    table.press("Pause")
    words = table.status.text_content()
    page.clock.run_for(30_000)
    assert table.status.text_content() == words


def test_a_step_within_a_round_needs_no_kernel(show):
    table = show(Table(Game.from_text(CHAIN)))
    table.page.evaluate("kernel.alive = false")
    table.press("Next", 2)
    table.says("The 7 goes in spot 7.")
    assert table.page.evaluate("kernel.requests") == []


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_keys_and_a_clicker_step_one_table_and_disturb_nothing_else(open_notebook, host):
    page = open_notebook(table_cell(CHAIN), table_cell(f"numbers: 11 to 20\n{SHORT}"), host=host)
    second = TableOnPage.of(page, 1)
    second.root.scroll_into_view_if_needed()
    second.press("Next")
    first = TableOnPage.of(page)
    first.press("Next")
    first.press("Back")
    surroundings = """() => [
        document.querySelector(".trash-table").getBoundingClientRect().top,
        window.jupyterapp?.shell.currentWidget?.content?.activeCellIndex,
    ]"""
    before = page.evaluate(surroundings)

    for key, words in [
        ("Space", "Ana draws a 7."),
        ("ArrowRight", "The 7 goes in spot 7."),
        ("PageDown", "a 4!"),
        ("ArrowDown", "The 4 goes in spot 4."),
        ("ArrowUp", "a 4!"),
        ("PageUp", "The 7 goes in spot 7."),
        ("ArrowLeft", "Ana draws a 7."),
    ]:
        page.keyboard.press(key)
        first.says(words)

    assert page.evaluate(surroundings) == before
    second.says("Ana draws a 12.")
    assert first.place("In hand").locator("text").first.text_content() == "7"
    assert second.place("In hand").locator("text").first.text_content() == "12"

    first.switch("Ask first")
    first.place("Ana, spot 7").click()
    first.says("Yes! The 7 goes in spot 7.")


def test_two_views_of_one_table_each_keep_their_place(show):
    one = show(Table(Game.from_text(CHAIN)))
    one.page.evaluate("kernel.addView()")
    other = TableOnPage.of(one.page, 1)
    one.press("Next", 2)
    other.press("Next")
    one.says("The 7 goes in spot 7.")
    other.says("Ana draws a 7.")


def test_drawing_the_same_table_again_writes_nothing_to_the_page(show):
    table = show(Table(Game.from_text(CHAIN)))
    table.press("Next", 2)
    written = table.root.evaluate(
        """root => {
            const watcher = new MutationObserver(() => {});
            const all = {subtree: true, attributes: true, childList: true, characterData: true};
            watcher.observe(root, all);
            root.querySelector("[data-place=draw]").click();
            return watcher.takeRecords().map(record => record.attributeName ?? record.type);
        }"""
    )
    assert written == []


def test_every_style_is_scoped_to_the_table(show):
    selectors = show(Table(Game.from_text(CHAIN))).page.evaluate(
        """() => {
            const within = rules =>
                [...rules].flatMap(rule => rule.selectorText ?? within(rule.cssRules ?? []));
            const sheets = [...document.styleSheets].map(sheet => within(sheet.cssRules));
            return sheets.find(found => found.includes(".trash-table"));
        }"""
    )
    assert len(selectors) > 50
    assert [one for one in selectors if not re.search(r"\.trash-table|\.tt(?![\w-])", one)] == []
