"""The table for a screen reader, in a dark theme, in Spanish, and with motion reduced."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.child import Child
from tests.browser.table import SCREENS, TableOnPage, table_cell
from tests.browser.test_projector import table_for
from trash_lessons import Game, Table
from trash_lessons.activities.center_setup import CenterSetup
from trash_lessons.ui.table import open_center


def violations(table):
    table.settle()
    results = Axe().run(table.page, context=".trash-table")
    assert results.response["passes"]
    return results.generate_snapshot()


def center(language="en", players=2):
    table = Table(Game.new(["Ana"]), mode="play", key="play", language=language)
    open_center(table, CenterSetup(names=("",) * players, deal=3))
    return table


def tap_picture(table, nth):
    Child(table).answered(table.root.locator(".tt-pictured").nth(nth).click)


def test_axe_finds_nothing_in_either_mode_in_labs_dark_theme(open_notebook):
    cells = (
        table_cell(table_for(2), f"mode={mode!r}, ask_first=True") for mode in ("step", "play")
    )
    page = open_notebook(*cells, host="lab", reduced_motion="reduce")
    for nth in 0, 1:
        table = TableOnPage.of(page, nth)
        table.step(4)
        table.open_menu()
    page.evaluate(
        "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Dark'})"
    )
    try:
        expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        assert violations(table) == ""
    finally:
        page.evaluate(
            "jupyterapp.commands.execute('apputils:change-theme', {theme: 'JupyterLab Light'})"
        )


def test_axe_finds_nothing_on_any_screen_of_the_play_page(show):
    table = show(center)
    table.open_menu()
    assert violations(table) == ""
    tap_picture(table, -1)
    Child(table).answered(Child(table).wants().click)
    assert violations(table) == ""
    table.press("Stop here")
    expect(table.button("Next child")).to_be_visible()
    assert violations(table) == ""
    table.page.reload()
    table.says("still here")
    assert violations(table) == ""


@pytest.mark.parametrize("players", [2, 6])
@pytest.mark.parametrize("language", ["en", "es"])
def test_nothing_in_play_is_clipped_or_overlaps(show, language, players):
    def fits(table):
        for screen in SCREENS:
            table.resize(*screen)
            assert table.misfits() == [], (table.status.inner_text(), screen)

    table = show(Table(Game.from_text(table_for(players)), mode="play", language=language))
    fits(table)
    for wrong in "draw", "spot:0:1":
        table.root.locator(f'[data-place="{wrong}"]').click()
        fits(table)

    table = show(lambda: center(language, players))
    fits(table)
    tap_picture(table, -1)
    table.skip(60)
    fits(table)
    table.open_menu()
    Child(table).answered(table.root.locator(".tt-menu .tt-button").nth(1).click)
    table.root.locator(".tt-teacher").click()
    fits(table)
    table.page.reload()
    expect(table.root.locator(".tt-pictured")).to_have_count(2)
    fits(table)


@pytest.mark.parametrize("players", [2, 6])
def test_no_frame_of_a_round_in_spanish_is_clipped_or_overlaps(show, players):
    table = show(Table(Game.from_text(table_for(players)), ask_first=True, language="es"))
    for screen in SCREENS:
        table.resize(*screen)
        assert table.misfits_of_round() == [], screen


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_with_reduced_motion_nothing_moves(show, motion, moves):
    table = show(Table(Game.from_text(table_for(2)), mode="play"), reduced_motion=motion)
    Child(table).answered(table.place("Ana, spot 9").click)
    table.step()
    assert table.root.evaluate("root => root.getAnimations({subtree: true}).length > 0") == moves


def test_a_child_picks_a_level_plays_and_hands_over_with_no_reading(show):
    table = show(center)
    table.press("1 to 10")
    table.press("Play")
    expect(table.button("Read aloud")).to_have_attribute("aria-pressed", "true")
    expect(table.place("Fox, spot 10")).to_be_visible()
    Child(table).plays_round(Child(table).clicks)
    table.press("Next child")
    table.says("You are Frog.")
    expect(table.button("1 to 10")).to_have_attribute("aria-pressed", "true")
    assert table.page.evaluate("localStorage.length") == 0
