"""Tap to updated table, beside a bare counter."""

from statistics import quantiles

from tests.benchmarks.counter import COUNTER_CELL
from tests.browser.notebooks import notebook_page, write_notebook
from tests.browser.table import TableOnPage, table_cell
from trash_lessons import Game
from trash_lessons.game import game_of, history_of

PLAYERS = ["Ana", "Ben", "Cy", "Di", "Eve", "Finn"]
# Both the first round of this deal and the last are longer than this.
DEAL, MOVES = 19, 90

# Taps and the counter's clicks take turns, so that both meet the same noise.
_TAP_AND_CLICK = """async (root, moves) => {
    const timed = async (watched, target) => {
        await new Promise(rest => setTimeout(rest, 100));
        const changed = new Promise(done => new MutationObserver(done).observe(
            watched, {subtree: true, childList: true, characterData: true}));
        const start = performance.now();
        target.click();
        await changed;
        return performance.now() - start;
    };
    const counter = document.querySelector(".counter");
    const times = {table: [], counter: []};
    for (const [move, spot] of moves.map(move => move.split(" "))) {
        const hurry = () => root.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown"}));
        for (let frames = 0; frames < 4; frames++) hurry();
        const place = root.querySelector(spot ? `.tt-in-focus [data-place$=":${spot}"]`
            : `[data-place=${move === "draw" ? "draw" : "trash"}]`);
        times.table.push(await timed(root.querySelector("[role=status]"), place));
        times.counter.push(await timed(counter, counter));
    }
    return times;
}"""


def tap_times(browser, server):
    """For the first round and the last, the times of the table and of the counter."""
    history = history_of(Game.new(PLAYERS, deal=DEAL).play_game())
    for round in 1, len(history.rounds):
        text = game_of(history.until(round, 1)).to_text()
        moves = [str(made.move) for made in history.rounds[round - 1][1 : MOVES + 1]]
        notebook = write_notebook(server.folder, table_cell(text, 'mode="play"'), COUNTER_CELL)
        with notebook_page(browser, server, notebook) as page:
            page.locator(".counter").wait_for()
            yield round, TableOnPage.of(page).root.evaluate(_TAP_AND_CLICK, moves)


def report(browser, server):
    for round, times in tap_times(browser, server):
        table, counter = (quantiles(times[name], n=20) for name in ("table", "counter"))
        yield (
            f"round {round}: 95th percentile {table[18] / counter[18]:.2f}x "
            f"({table[18]:.1f} and {counter[18]:.1f} ms), "
            f"medians {table[9]:.1f} and {counter[9]:.1f} ms"
        )
