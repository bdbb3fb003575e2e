"""Faces that must be worked out, on a real table."""

import pytest

from tests.browser.child import Child
from trash_lessons import Game, Table

CHAIN = "player Ana: ? ? ? ? ? / ? (10S) ? ? (K)\ndraw pile: 7C\ntrash pile: empty"
CUT_OFF = """faces => faces.filter(face => {
    const whole = face.getBoundingClientRect();
    return [...face.querySelectorAll("svg svg path")].some(part => {
        const box = part.getBoundingClientRect();
        return box.top < whole.top - 1 || box.bottom > whole.bottom + 1;
    });
}).length"""


def test_a_child_is_helped_to_a_sum_a_step_at_a_time(show):
    table = show(Table(Game.from_text(CHAIN).play("draw"), mode="play", faces="sums"))
    table.says("Where does 5 + 2 go?")
    for spot, reply in (5, "What is 5 + 2?"), (2, "Count on 2."), (6, "5 + 2 is 7."):
        table.place(f"Ana, spot {spot}").click()
        table.says(reply)
    table.page.clock.install()
    Child(table).answered(table.place("Ana, spot 7").click)
    table.comes_to("Where does 5 + 5 go?")


@pytest.mark.parametrize("numbers", ["1 to 10", "11 to 20"])
def test_no_dot_is_cut_off_in_the_odds(show, numbers):
    table = show(Table(Game.from_text(f"numbers: {numbers}\n{CHAIN}"), faces="dots"))
    table.switch("Odds")
    table.press("Teacher")
    table.resize(1366, 768)
    faces = table.root.locator(".tt-odds .tt-face")
    assert faces.first.bounding_box()["width"] >= 48
    assert (faces.count(), faces.evaluate_all(CUT_OFF)) == (13, 0)
