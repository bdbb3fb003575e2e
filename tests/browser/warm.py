"""Contexts that are wiped and used again, as a second visit needs far less time than a first.

Their caches, and the code that their process has compiled, are all that a test leaves to the next.
"""

from contextlib import contextmanager
from urllib.parse import urlsplit

# Most tests ask for no others. A context with any other option is closed after its test.
_USUAL_OPTIONS = {"offline", "reduced_motion", "service_workers"}
_HAS_REAL_CLOCK = "String(setTimeout).includes('[native code]')"


class WarmBrowser:
    """Stands for a browser wherever a context is made and used in a `with` block."""

    def __init__(self, browser):
        self.browser_type = browser.browser_type
        self._browser = browser
        self._idle = {}

    @contextmanager
    def new_context(self, **options):
        if options.keys() - _USUAL_OPTIONS:
            with self._browser.new_context(**options) as context:
                yield context
            return
        kind = frozenset(options.items())
        warm = self._idle.pop(kind, None) or _WarmContext(self._browser.new_context(**options))
        try:
            warm.wipe()
            yield warm.context
            if kind not in self._idle and warm.can_be_wiped():
                warm.close_pages()
                self._idle[kind] = warm
        finally:
            if self._idle.get(kind) is not warm:
                warm.context.close()


class _WarmContext:
    def __init__(self, context):
        self.context = context
        # This page keeps alive the process that Chromium gives to all of loopback's pages.
        self._anchor = context.new_page()
        self._anchor.route("**", lambda route: route.fulfill(content_type="text/html"))
        self._anchor.goto("http://127.0.0.1/")
        self._debugger = context.new_cdp_session(self._anchor)
        self._visited = set()
        context.on("request", lambda request: self._visited.add(urlsplit(request.url)[:2]))

    def can_be_wiped(self):
        """A stand-in clock is there for good, and a service worker ends in its own time."""
        if self._anchor.is_closed() or self.context.service_workers:
            return False
        return self._anchor.evaluate(_HAS_REAL_CLOCK)

    def close_pages(self):
        for page in self.context.pages:
            if page is not self._anchor:
                page.close()

    def wipe(self):
        self.context.unroute_all()
        self.context.clear_cookies()
        while self._visited:
            origin = "://".join(self._visited.pop())
            self._debugger.send(
                "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"}
            )
