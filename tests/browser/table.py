"""A table in a page, used as a person uses it: by roles and names."""

from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Locator, expect

_MISFITS = Path(__file__).with_name("misfits.js").read_text()

# Projectors, a tablet either way up, and a phone.
SCREENS = [(1024, 768), (1366, 768), (1920, 1080), (820, 1180), (1180, 820), (390, 844)]

IMPORTS = "from trash_lessons import Game, Rules, Table"


def table_cell(text, options=""):
    """A notebook cell that shows `.trash` text on a table."""
    return f"{IMPORTS}\ntable = Table(Game.from_text({text!r}), {options})\ntable"


@dataclass(frozen=True)
class TableOnPage:
    root: Locator

    @classmethod
    def of(cls, page, nth=0):
        root = page.locator(".trash-table").nth(nth)
        expect(root.get_by_role("status")).not_to_be_empty()
        page.evaluate("document.fonts.ready")
        return cls(root)

    @property
    def page(self):
        return self.root.page

    @property
    def status(self):
        return self.root.get_by_role("status")

    def says(self, words):
        expect(self.status).to_contain_text(words)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def place(self, name):
        """A pile or a spot, by the start of its name, such as "Ana, spot 4"."""
        return self.root.locator(f'[aria-label^="{name},"]')

    def press(self, name, times=1):
        for _ in range(times):
            self.button(name).click()

    def step(self, times=1):
        """Press a clicker's forward button, which is quicker than aiming at Next."""
        self.root.focus()
        for _ in range(times):
            self.page.keyboard.press("PageDown")

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        # Lab lays its panels out by script, a frame or two later.
        self.root.evaluate(
            """async root => {
                for (let still = 0, last; still < 3; ) {
                    root.scrollIntoView({block: "nearest"});
                    await new Promise(requestAnimationFrame);
                    const now = JSON.stringify(root.getBoundingClientRect());
                    [still, last] = [now === last ? still + 1 : 0, now];
                }
            }"""
        )

    def open_menu(self):
        if not self.root.locator(".tt-menu").count():
            self.root.locator(".tt-teacher").click()

    def switch(self, name):
        self.open_menu()
        self.root.get_by_role("switch", name=name).click()

    def lights(self):
        """The lit places, in the order that they light up, each with its kind of light."""
        return self.root.locator("[data-light]").evaluate_all(
            """places => {
                const beat = place => place.style.getPropertyValue("--beat");
                return places
                    .sort((a, b) => beat(a) - beat(b))
                    .map(place => [place.getAttribute("aria-label"), place.dataset.light]);
            }"""
        )

    def settle(self):
        """Put every moving card down and every light on."""
        self.root.evaluate(
            """root => root.getAnimations({subtree: true}).forEach(running =>
                running.effect.getTiming().iterations === Infinity
                    ? running.cancel() : running.finish())"""
        )

    def misfits(self):
        """Whatever is clipped, overlaps, or is too small to tap."""
        self.settle()
        return self.root.evaluate(_MISFITS)

    def misfits_of_round(self):
        """The misfits of every frame to the end of the round, which is then wound back."""
        return self.root.evaluate(
            f"""root => {{
                const press = key => root.dispatchEvent(new KeyboardEvent("keydown", {{key}}));
                const words = () => root.querySelector("[role=status]").textContent.trim();
                const found = [];
                let presses = 0;
                for (; presses < 200; presses += 1) {{
                    found.push(...({_MISFITS})(root).map(misfit => `${{words()}}: ${{misfit}}`));
                    if (root.querySelector("[data-light=won]")) break;
                    press("PageDown");
                }}
                while (presses--) press("PageUp");
                return found;
            }}"""
        )
