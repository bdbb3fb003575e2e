"""The table fits each screen, and reads from the back of the room."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import SCREENS, TableOnPage, table_cell
from trash_lessons import Game, Table

# The longest trail and the longest sentences: Ana places all ten cards, and a Jack moves twice.
ANA = "player Ana: (2) (3) (4) (J) (6) / (7) (8) (9) (10) (5)\ndraw pile: A\ndiscard pile: Q\n"
MOVES = "moves: draw, " + ", ".join(f"place {n}" for n in (1, 2, 3, 4, 10, 5, 6, 7, 8))
OTHERS = ["Benjamin", "Cy", "Di", "Evangeline", "Finn"]


def table_for(players):
    seats = "".join(f"player {name}: A ? ? J ? / ? 7 ? ?\n" for name in OTHERS[: players - 1])
    return ANA + seats + MOVES


@pytest.mark.parametrize("host", ["voila", "lab"])
def test_nothing_is_clipped_or_overlaps_in_a_notebook(open_notebook, host):
    cells = (table_cell(table_for(players), "ask_first=True") for players in (2, 6))
    page = open_notebook(*cells, host=host, reduced_motion="reduce")
    for nth in 0, 1:
        table = TableOnPage.of(page, nth)
        table.skip(30)
        table.says("Where does this 9 go?")
        for screen in SCREENS:
            table.resize(*screen)
            assert table.misfits() == [], (nth, screen)


@pytest.mark.parametrize("players", [2, 6])
def test_no_frame_of_a_round_is_clipped_or_overlaps(show, players):
    table = show(Table(Game.from_text(table_for(players)), ask_first=True))
    for screen in SCREENS:
        table.resize(*screen)
        assert table.misfits_of_round() == [], screen


@pytest.mark.parametrize("players", [1, 3, 4, 5])
def test_the_fullest_frame_fits_with_any_number_of_players(show, players):
    table = show(Table(Game.from_text(table_for(players)), ask_first=True))
    table.skip(30)
    for screen in SCREENS:
        table.resize(*screen)
        assert table.misfits() == [], screen


def test_the_check_for_misfits_can_fail(show):
    table = show(Table(Game.from_text(table_for(2))))
    table.page.add_style_tag(content=".tt-seat .tt-mat { --tt-card: 200px !important }")
    assert "Ana, spot 1, face down is clipped" in table.misfits()


@pytest.mark.parametrize("players", [2, 6])
def test_in_full_screen_the_words_and_the_ranks_are_large(show, players):
    table = show(Table(Game.from_text(table_for(players))))
    page = table.page
    table.press("Next", 3)
    for width, height in SCREENS:
        table.resize(width, height)
        table.press("Full screen")
        page.wait_for_function("document.fullscreenElement?.matches('.trash-table.tt-full')")
        assert table.root.bounding_box() == {"x": 0, "y": 0, "width": width, "height": height}
        assert table.misfits() == [], (width, height)

        what = table.root.locator(".tt-what").evaluate("w => getComputedStyle(w).fontSize")
        assert float(what.removesuffix("px")) >= min(width, height) / 24
        for name in "Ana, spot 1", "In hand", "Trash pile":
            assert rank_height(table.place(name)) >= min(width, height) / 20, (name, width)

        table.press("Full screen")
        expect(table.button("Full screen")).to_have_attribute("aria-pressed", "false")


def rank_height(place):
    """How tall the ink of a figure stands on this place's card, in pixels."""
    return place.evaluate(
        """place => {
            const face = place.querySelector(".tt-top .tt-face");
            const pen = document.createElement("canvas").getContext("2d");
            pen.font = getComputedStyle(face.querySelector("text")).font;
            const scale = place.getBoundingClientRect().height / face.viewBox.baseVal.height;
            return pen.measureText("7").actualBoundingBoxAscent * scale;
        }"""
    )


def test_the_player_whose_turn_it_is_stays_large_and_the_others_shrink(show):
    for players, screen in (6, (1024, 768)), (2, (390, 844)):
        table = show(Table(Game.from_text(table_for(players))))
        table.resize(*screen)
        ana, ben = (table.place(f"{name}, spot 1").bounding_box() for name in ("Ana", "Benjamin"))
        assert ana["width"] > 1.5 * ben["width"]


def test_words_and_ranks_have_seven_to_one_contrast(show):
    table = show(Table(Game.from_text(table_for(2)), ask_first=True))
    table.press("Next")
    table.place("Ana, spot 1").click()
    table.open_menu()
    colours = table.root.evaluate(
        """root => {
            const style = part => getComputedStyle(part);
            const ground = part => style(part).backgroundColor.startsWith("rgb(")
                ? style(part).backgroundColor : ground(part.parentElement);
            const words = [...root.querySelectorAll(":not(svg, svg *)")]
                .filter(part => [...part.childNodes].some(n => n.nodeType === 3 && n.data.trim()))
                .map(part => [style(part).color, ground(part)]);
            const ranks = [...root.querySelectorAll("face text")]
                .map(rank => [style(rank).fill, style(rank.closest("face").firstChild).fill]);
            return [...words, ...ranks];
        }"""
    )
    assert len(colours) > 52
    assert [pair for pair in colours if contrast(*pair) < 7] == []


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def luminance(colour):
    parts = (int(part) / 255 for part in colour.removeprefix("rgb(").rstrip(")").split(","))
    linear = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
