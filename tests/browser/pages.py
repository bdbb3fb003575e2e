"""Browser pages that may not log an error or ask an outside host for anything."""

import re
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.servers import PATIENCE

# A page waits for its kernel, which a busy machine is slow to start.
expect.set_options(timeout=30_000)

OTHER_FONTS = """root => [...root.querySelectorAll("*")]
    .filter(one => one.checkVisibility() && !one.closest("code, samp, textarea, dt"))
    .filter(one => [...one.childNodes].some(node => node instanceof Text && node.data.trim()))
    .filter(one => !getComputedStyle(one).fontFamily.startsWith('"Trash Andika"'))
    .map(one => one.outerHTML.slice(0, 100))"""


@contextmanager
def watched_page(browser, *, expected_errors=(), **context_options):
    """A page with cookies of its own. Leaving the block fails if the page misbehaved.

    `expected_errors` are regular expressions for what the test means to provoke. The page's own
    server is the first one that it visits.
    """
    errors, urls = [], []

    def note_console(message):
        if message.type == "error":
            errors.append(f"console error: {message.text} ({message.location['url']})")

    listeners = {
        "console": note_console,
        "weberror": lambda raised: errors.append(f"page error: {raised.error}"),
        "request": lambda request: urls.append(request.url),
        "page": lambda page: page.on("websocket", lambda ws: urls.append(ws.url)),
    }
    with browser.new_context(**context_options) as context, ExitStack() as listening:
        context.set_default_timeout(PATIENCE * 1000)
        for event, listener in listeners.items():
            context.on(event, listener)
            listening.callback(context.remove_listener, event, listener)
        yield context.new_page()
        problems = errors + [f"outside request: {url}" for url in _outside(urls)]

    unexpected = [
        problem
        for problem in problems
        if not any(re.search(pattern, problem) for pattern in expected_errors)
    ]
    assert not unexpected, "\n".join(unexpected)


def has_one_font(page):
    expect(page.locator(".trash-opener:visible").last).to_be_visible()
    assert page.locator("body").evaluate(OTHER_FONTS) == []


def _outside(urls):
    remote = [url for url in map(urlsplit, urls) if url.scheme in {"http", "https", "ws", "wss"}]
    return [
        url.geturl() for url in remote if url.hostname != "127.0.0.1" or url.port != remote[0].port
    ]
