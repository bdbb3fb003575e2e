"""Main-thread time of one step with six players."""

from statistics import quantiles

from tests.browser.notebooks import notebook_page, write_notebook
from tests.browser.table import TableOnPage, table_cell

SIX_PLAYERS = "players: Ana, Ben, Cy, Di, Eve, Finn"
DEALS = 7, 8, 9

# A press costs its key handler, and the next frame until that is styled, laid out and painted.
_STEP_TO_THE_WIN = """async root => {
    const times = [];
    while (!root.querySelector("[data-light=won]")) {
        await new Promise(rest => setTimeout(rest, 60));
        const frameBegins = new Promise(requestAnimationFrame);
        const pressed = performance.now();
        root.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown"}));
        const handling = performance.now() - pressed;
        await frameBegins;
        const start = performance.now();
        const {port1, port2} = new MessageChannel();
        await new Promise(painted => { port1.onmessage = painted; port2.postMessage(0); });
        times.push(handling + performance.now() - start);
    }
    return times;
}"""


def report(browser, server):
    times = []
    for deal in DEALS:
        notebook = write_notebook(server.folder, table_cell(f"{SIX_PLAYERS}\ndeal: {deal}"))
        screen = {"width": 1366, "height": 768}
        with notebook_page(browser, server, notebook, viewport=screen) as page:
            times += TableOnPage.of(page).root.evaluate(_STEP_TO_THE_WIN)
    cuts = quantiles(times, n=20)
    yield f"{len(times)} steps: 95th percentile {cuts[18]:.1f} ms, median {cuts[9]:.1f} ms"
