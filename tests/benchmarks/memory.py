"""The memory of the tab that fetched the site, over ten games.

Playwright is not used: with it attached, the same tab holds 40 to 70 MB more.
"""

import json
import os
import subprocess
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import psutil
from websocket import create_connection

from tests.browser.chromium import FLAGS, find_chromium
from tests.support.servers import PATIENCE, wait_until

GAMES = 10

_READY = "document.body?.innerText.includes('Ready offline')"
_OFFERS_PLAY = "!!document.querySelector('[data-action=play]')"
# It plays as tests/browser/child.py does, and gives the round's last words.
_ROUND = """(async () => {
    const root = document.querySelector(".trash-table");
    const one = selector => root.querySelector(selector);
    const all = selector => [...root.querySelectorAll(selector)];
    const said = () => one("[role=status]").textContent;
    const press = async target => {
        const before = said();
        target.click();
        while (said() === before) await new Promise(requestAnimationFrame);
        await new Promise(rest => setTimeout(rest, 100));
    };
    await press(one("[data-action=play]") ?? all("button").find(b => /Again/.test(b.textContent)));
    for (;;) {
        while (!/^Where does|draw a card/i.test(one(".tt-what").textContent.trim())) {
            if (one(".tt-pictured")) return said();
            root.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown"}));
            await new Promise(requestAnimationFrame);
        }
        const card = one("[data-place=hand]").ariaLabel.replace("In hand, ", "").replace("Ace", 1);
        const fits = new RegExp(card === "Jack" ? "face down$" : ` ${card}, (face down|Jack)$`);
        const spot = all(".tt-in-focus .tt-place").find(spot => fits.test(spot.ariaLabel));
        const pile = one(`[data-place=${card === "no card" ? "draw" : "trash"}]`);
        await press(spot ?? pile);
    }
})()"""


@contextmanager
def plain_browser():
    """Gives the whole Chromium's process, and a function that sends its one tab a command."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        flags = ["--headless", "--force-prefers-reduced-motion", "--remote-debugging-port=0"]
        # As root, Chromium does not start with its sandbox.
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            flags.append("--no-sandbox")
        flags.append(f"--user-data-dir={profile}")
        command = [find_chromium(whole=True), *FLAGS, *flags, "about:blank"]
        with psutil.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                ports = Path(profile, "DevToolsActivePort")
                wait_until(lambda: ports.exists() and ports.read_text() and _tabs(ports))
                socket = create_connection(_tabs(ports)[0], PATIENCE, suppress_origin=True)

                def send(method, **params):
                    socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                    return json.loads(socket.recv())["result"]

                with closing(socket):
                    yield process, send
            finally:
                process.terminate()


def _tabs(ports):
    with urlopen(f"http://127.0.0.1:{ports.read_text().split()[0]}/json") as listed:
        return [one["webSocketDebuggerUrl"] for one in json.load(listed) if one["type"] == "page"]


def _megabytes(browser):
    """The memory that the largest renderer shares with no other process."""
    renderers = (one for one in browser.children(True) if "--type=renderer" in str(one.cmdline()))
    return max(one.memory_full_info().uss for one in renderers) / 1e6


def after_each_game(host):
    with plain_browser() as (browser, send):

        def value(expression):
            found = send("Runtime.evaluate", expression=expression, awaitPromise=True)
            assert "exceptionDetails" not in found, found
            return found["result"].get("value")

        send("Page.navigate", url=host.url())
        wait_until(lambda: value(_READY))
        send("Page.navigate", url=host.url("play.html?players=1"))
        wait_until(lambda: value(_OFFERS_PLAY))
        for _ in range(GAMES):
            while "the game!" not in value(_ROUND):
                pass
            send("HeapProfiler.collectGarbage")
            yield _megabytes(browser)
