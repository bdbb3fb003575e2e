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

    def comes_to(self, words):
        """As `says`, for words that a frame or two hold back. `page.clock` must be installed."""
        for _ in range(20):
            if words in self.status.text_content():
                break
            self.page.clock.run_for(500)
        self.says(words)

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def place(self, name):
        """A pile or a spot, by the start of its name, such as "Ana, spot 4"."""
        return self.root.locator(f'[aria-label^="{name},"]')

    def put(self, name):
        """With the numbers hidden: touch a spot, and then tap the card to put it there."""
        self.place(name).click()
        self.place("In hand").click()

    def press(self, name, times=1):
        for _ in range(times):
            self.button(name).click()

    def step(self, times=1):
        """Press a clicker's forward button, which is quicker than aiming at Next."""
        self.root.focus()
        for _ in range(times):
            self.page.keyboard.press("PageDown")

    def skip(self, frames):
        """As `step`, within one scene, with no wait for each frame to be painted."""
        self.root.evaluate(
            """(root, frames) => {
                while (frames--)
                    root.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown"}));
            }""",
            frames,
        )

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        # Lab lays its panels out by script, a frame or two later. The bare page needs no frame.
        self.root.evaluate(
            """async (root, size) => {
                while (window.kernel && `${[innerWidth, innerHeight]}` !== `${size}`)
                    await new Promise(requestAnimationFrame);
                root.scrollIntoView({block: "nearest"});
                for (let still = 0, last; !window.kernel && still < 3; ) {
                    root.scrollIntoView({block: "nearest"});
                    await new Promise(requestAnimationFrame);
                    const now = JSON.stringify(root.getBoundingClientRect());
                    [still, last] = [now === last ? still + 1 : 0, now];
                }
            }""",
            [width, height],
        )

    def open_menu(self):
        if not self.root.locator(".tt-menu").count():
            self.root.locator(".tt-teacher").click()

    def switch(self, name):
        self.open_menu()
        self.root.get_by_role("switch", name=name).click()

    def choose(self, name, option):
        self.open_menu()
        self.root.get_by_role("combobox", name=name).select_option(label=option)

    def stop_clock(self):
        """From now on the page's timers run only when the returned clock is told to."""
        now = self.page.evaluate("Date.now()") / 1000
        self.page.clock.install(time=now - 60)
        self.page.clock.pause_at(now)
        return self.page.clock

    def requests(self):
        """What a bare page has asked of its kernel."""
        return [request["do"] for request in self.page.evaluate("kernel.requests")]

    def saved_text(self):
        """Press the first Save button on show, and read the file."""
        with self.page.expect_download() as download:
            self.button("Save").first.click()
        assert download.value.suggested_filename.endswith(".trash")
        return download.value.path().read_text(encoding="utf-8")

    def open_file(self, content):
        self.open_menu()
        with self.page.expect_file_chooser() as chooser:
            self.press("Open")
        chooser.value.set_files({"name": "a.trash", "mimeType": "text/plain", "buffer": content})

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
            """async root => {
                await new Promise(requestAnimationFrame);
                for (const running of root.getAnimations({subtree: true})) {
                    if (running.effect.getTiming().iterations === Infinity) running.cancel();
                    else running.finish();
                }
            }"""
        )

    def misfits(self):
        """Whatever is clipped, overlaps, or is too small to tap."""
        self.settle()
        return self.root.evaluate(_MISFITS)

    def misfits_of_round(self, until="[data-light=won]"):
        """The misfits of every frame to the end of the round, which is then wound back."""
        return self.root.evaluate(
            f"""root => {{
                const press = key => root.dispatchEvent(new KeyboardEvent("keydown", {{key}}));
                const words = () => root.querySelector("[role=status]").textContent.trim();
                const found = [];
                let presses = 0;
                for (; presses < 200; presses += 1) {{
                    found.push(...({_MISFITS})(root).map(misfit => `${{words()}}: ${{misfit}}`));
                    if (root.querySelector("{until}")) break;
                    press("PageDown");
                }}
                while (presses--) press("PageUp");
                return found;
            }}"""
        )
