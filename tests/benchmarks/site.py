"""The static site, beside the same pages under Voilà."""

import re
import sys
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks import memory
from tests.browser.child import Child
from tests.browser.notebooks import voila_kernel
from tests.browser.pages import watched_page
from tests.browser.site import python_started, ready_offline
from tests.browser.table import TableOnPage
from tests.support.static_host import gzipped, static_host
from trash_lessons.site.build import write_site
from trash_lessons.words.catalogue import LANGUAGES

LESSON, HEAVIEST, LOADS = "01-lets-play", "08-other-numbers", 11
# One child, so that no move waits for the computer's.
GAME = "players=1&deal=4"

_CARD = "document.querySelector('.tt-face')?.checkVisibility()"
_BYTES = """() => ["navigation", "resource"].flatMap(kind => performance.getEntriesByType(kind))
    .reduce((sum, file) => sum + file.encodedBodySize, 0)"""
_TIMED_TAP = """async place => {
    await new Promise(rest => setTimeout(rest, 50));
    const changed = new Promise(done => new MutationObserver(done).observe(
        place.closest(".trash-table").querySelector("[role=status]"),
        {subtree: true, childList: true, characterData: true}));
    const start = performance.now();
    place.click();
    await changed;
    return performance.now() - start;
}"""


@contextmanager
def new_page(browser, server):
    """With nothing cached. A kernel that it has started ends with it."""
    with watched_page(browser, reduced_motion="reduce") as page:
        yield page
        kernel = f":{server.port}/" in page.url and voila_kernel(page)
    if kernel:
        server.request(f"api/kernels/{kernel}", "DELETE")


def first_card(page, url):
    start = perf_counter()
    page.goto(url, wait_until="commit")
    page.wait_for_function(_CARD)
    return perf_counter() - start


def lesson_bytes(browser, host, language):
    """Share's files and the icon are held back, so only what the card waits for is counted."""
    with watched_page(browser, service_workers="block") as page:
        held = []
        page.route(re.compile(r"-forms\.|icon|manifest"), lambda route: held.append(route))
        first_card(page, host.url(f"{HEAVIEST}.html?language={language}"))
        assert page.locator(".trash-table").get_attribute("lang").startswith(language)
        size = page.evaluate(_BYTES)
        for route in held:
            route.continue_()
    return size


def first_move(page, url):
    """Seconds to the first screen, and until Play, pressed at once, and a draw are answered."""
    start = perf_counter()
    card = first_card(page, url)
    page.locator("[data-action=play]").dispatch_event("click")
    page.wait_for_function("document.querySelector('[data-place=draw]')")
    child = Child(TableOnPage(page.locator(".trash-table")))
    child.answered(child.clicks, child.wants())
    return card, perf_counter() - start


def first_answer(page, url):
    """Seconds until a badge, picked at once, has brought Practice's first question."""
    start = perf_counter()
    badge = page.locator("[data-action=badge]").first
    page.goto(url, wait_until="commit")
    badge.dispatch_event("click")
    page.wait_for_function("document.querySelector('[role=status]').innerText.includes('?')")
    return perf_counter() - start


def opening(browser, server, host):
    """One load of each page on each host, in seconds."""
    found = {}
    for name, url in ("site", host.url(f"{LESSON}.html")), ("Voilà", server.url(f"{LESSON}.ipynb")):
        with new_page(browser, server) as page:
            found["lesson", name] = first_card(page, url)
    with new_page(browser, server) as page:
        found["screen", "site"], found["cold", "site"] = first_move(page, host.url("play.html"))
        page.wait_for_timeout(2000)
        ready_offline(page, host.url())
        page.evaluate("localStorage.clear()")
        _, found["again", "site"] = first_move(page, host.url("play.html"))
    with new_page(browser, server) as page:
        url = server.url("play.ipynb")
        found["screen", "Voilà"], found["cold", "Voilà"] = first_move(page, url)
        page.evaluate("localStorage.clear()")
        _, found["again", "Voilà"] = first_move(page, url)
    for name, url in ("site", host.url("practice.html")), ("Voilà", server.url("practice.ipynb")):
        with new_page(browser, server) as page:
            found["practice", name] = first_answer(page, url)
            if name == "site":
                page.wait_for_timeout(2000)
                ready_offline(page, host.url())
            page.evaluate("sessionStorage.clear()")
            found["practice again", name] = first_answer(page, url)
    return found


def moves(browser, server, host):
    """The two pages take turns at the same round, so that both meet the same noise."""
    with new_page(browser, server) as on_site, new_page(browser, server) as served:
        on_site.goto(host.url(f"play.html?{GAME}"))
        python_started(on_site)
        served.goto(f"{server.url('play.ipynb')}&{GAME}")
        served.get_by_text("New games use").wait_for(state="attached")
        children, times = [Child(TableOnPage.of(page)) for page in (on_site, served)], ([], [])
        for child in children:
            child.table.press("All the cards")
            child.answered(child.table.press, "Play")
        while len(times[0]) < 90:
            for child, its in zip(children, times, strict=True):
                if place := child.wants():
                    its.append(place.evaluate(_TIMED_TAP))
                else:
                    child.answered(child.clicks, child.table.button("Again"))
    return [quantiles(its, n=20)[18] for its in times]


def report(browser, server):
    assert not sys.dont_write_bytecode, "Unset PYTHONDONTWRITEBYTECODE: it slows Voilà down."
    with TemporaryDirectory() as folder, static_host(Path(folder), like_pages=True) as host:
        write_site(Path(folder))
        size = sum(
            len(gzipped(one.read_bytes())) for one in Path(folder).rglob("*.*") if one.is_file()
        )
        # The first turn only warms the servers.
        _, *turns = (opening(browser, server, host) for _ in range(LOADS + 1))
        found = {figure: median(turn[figure] for turn in turns) for figure in turns[0]}
        for figure, name in {
            "lesson": "a lesson's first card",
            "screen": "Play's first screen",
            "cold": "Play, cold, until a move is answered",
            "again": "Play, second visit",
            "practice": "Practice, cold, until its first question",
            "practice again": "Practice, second visit",
        }.items():
            ours, theirs = found[figure, "site"], found[figure, "Voilà"]
            yield f"{name}: {ours / theirs:.2f}x ({ours:.2f} and {theirs:.2f} s)"
        weights = (f"{code} {lesson_bytes(browser, host, code) / 1e3:.0f}" for code in LANGUAGES)
        yield f"a lesson's KB before its first card: {', '.join(weights)}"
        yield f"the whole site: {size / 1e6:.2f} MB"
        ours, theirs = moves(browser, server, host)
        yield f"a move, 95th percentile: {ours / theirs:.2f}x ({ours:.1f} and {theirs:.1f} ms)"
        sizes = " ".join(f"{one:.0f}" for one in memory.after_each_game(host))
        yield f"a tab's memory after each of {memory.GAMES} games: {sizes} MB"
