"""A child at the table, who knows the usual rules and sees only what a screen reader would say."""

from dataclasses import dataclass
from math import dist

from tests.browser.table import TableOnPage

# Hurries whatever is being shown, as a clicker would, until the table waits for someone.
_WAIT_FOR_MY_TURN = """async root => {
    const waits = () => /^(Where does|Draw a card|.*, draw a card)/.test(
        root.querySelector(".tt-what").textContent.trim()) || root.querySelector(".tt-pictured");
    while (!waits()) {
        root.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown"}));
        await new Promise(requestAnimationFrame);
    }
    const labels = selector => [...root.querySelectorAll(selector)].map(part => part.ariaLabel);
    return [labels("[data-place=hand]")[0], labels(".tt-in-focus .tt-place")];
}"""


def center(place):
    box = place.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@dataclass
class Child:
    table: TableOnPage
    _last_tap = (0, 0)

    def wants(self):
        """The place to tap next, or None at the end of a round."""
        hand, spots = self.table.root.evaluate(_WAIT_FOR_MY_TURN)
        if hand is None:
            return None
        card = hand.removeprefix("In hand, ").replace("Ace", "1")
        if card == "no card":
            return self.table.place("Draw pile")
        fits = ("face down",) if card == "Jack" else (f" {card}, face down", f" {card}, Jack")
        spot = next((spot for spot in spots if spot.endswith(fits)), None)
        return self.table.place(spot.rpartition(",")[0] if spot else "Trash pile")

    def tap(self, target):
        """Tap with a finger. Two taps in one place would be a double tap, but for one between."""
        if dist(center(target), self._last_tap) < 60:
            self.table.status.tap()
        self._last_tap = center(target)
        target.tap()

    def clicks(self, target):
        """The quickest way, for a long game: it skips aiming the mouse."""
        target.dispatch_event("click")

    def plays_round(self, use):
        """`use` taps, drags or types a move. Returns how many were made."""
        moves = 0
        while place := self.wants():
            self.answered(use, place)
            moves += 1
        return moves

    def answered(self, use, *arguments):
        """Do something, and wait for the words to change."""
        before = self.table.status.text_content()
        use(*arguments)
        self.table.page.wait_for_function(
            "([status, before]) => status.textContent !== before",
            arg=[self.table.status.element_handle(), before],
        )
