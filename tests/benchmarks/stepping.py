"""Main-thread time of one step with six players: `uv run python -m tests.benchmarks.stepping`."""

from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from tests.browser.chromium import chromium
from tests.browser.notebooks import notebook_page, write_notebook
from tests.browser.table import TableOnPage, table_cell
from tests.servers import voila_server

SIX_PLAYERS = "players: Ana, Ben, Cy, Di, Eve, Finn\ndeal: 7"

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


def step_times(browser, server):
    notebook = write_notebook(server.folder, table_cell(SIX_PLAYERS))
    with notebook_page(browser, server, notebook, viewport={"width": 1366, "height": 768}) as page:
        return TableOnPage.of(page).root.evaluate(_STEP_TO_THE_WIN)


if __name__ == "__main__":
    with (
        chromium() as browser,
        TemporaryDirectory() as folder,
        voila_server(Path(folder)) as server,
    ):
        times = step_times(browser, server)
    cuts = quantiles(times, n=20)
    print(f"{len(times)} steps: median {cuts[9]:.1f} ms, 95th percentile {cuts[18]:.1f} ms")
