"""A context that is used again has nothing of the test before."""

import pytest

from tests.browser.pages import watched_page
from tests.support.static_host import static_host

LEAVE_TRACES = """async () => {
    const store = () => localStorage.trace = sessionStorage.trace = "left";
    store();
    addEventListener("pagehide", store);
    document.cookie = "trace=left";
    await caches.open("trace");
    await new Promise(done => indexedDB.open("trace").onsuccess = done);
}"""
TRACES = """async () => [
    ...Object.keys(localStorage), ...Object.keys(sessionStorage), ...document.cookie,
    ...await caches.keys(), ...await indexedDB.databases(),
]"""


@pytest.fixture(params=["host", "file"])
def address(request, tmp_path):
    (file := tmp_path / "index.html").write_text('<link rel="icon" href="data:,">As served')
    with static_host(tmp_path) as host:
        yield host.url() if request.param == "host" else file.as_uri()


def test_no_storage_route_or_tab_is_left(browser, address):
    with watched_page(browser) as first:
        first.goto(address)
        first.evaluate(LEAVE_TRACES)
        first.context.route("**", lambda route: route.abort())
        tab = first.context.new_page()
    with watched_page(browser) as second:
        assert second.context is first.context
        second.goto(address)
        assert (second.evaluate(TRACES), tab.is_closed()) == ([], True)


def test_no_stand_in_clock_is_left(browser):
    with watched_page(browser) as first:
        first.clock.install(time=0)
    with watched_page(browser) as second:
        assert second.evaluate("new Date().getFullYear()") > 1970


def test_pages_that_are_open_at_once_share_no_context(new_page):
    assert new_page().context is not new_page().context
