"""Page to first card, and the kernel's memory, beside a page with a bare counter."""

from statistics import median
from time import perf_counter

from tests.benchmarks.counter import COUNTER_CELL
from tests.browser.notebooks import voila_kernel, write_notebook
from tests.browser.pages import watched_page
from tests.support.servers import wait_until

PAGES = {"start page": "start.ipynb", "lesson": "01-lets-play.ipynb", "Play page": "play.ipynb"}
LOADS = 15


def opened(browser, server, notebook):
    """Seconds until the widget shows, in a browser with nothing cached, and its kernel's MB."""
    with watched_page(browser) as page:
        start = perf_counter()
        page.goto(server.url(notebook), wait_until="commit")
        page.wait_for_function("document.querySelector('.counter, .tt-face')?.checkVisibility()")
        seconds = perf_counter() - start
        kernel = voila_kernel(page)
        megabytes = server.kernel_processes()[kernel].memory_info().rss / 1e6
    server.request(f"api/kernels/{kernel}", "DELETE")
    wait_until(lambda: kernel not in server.kernels())
    return seconds, megabytes


def report(browser, server):
    pages = {"counter": write_notebook(server.folder, COUNTER_CELL), **PAGES}
    # The pages take turns, and the first turn only warms the server.
    turns = [[opened(browser, server, page) for page in pages.values()] for _ in range(LOADS + 1)]
    (base_time, base_memory), *medians = (
        map(median, zip(*loads, strict=True)) for loads in zip(*turns[1:], strict=True)
    )
    for name, (seconds, megabytes) in zip(PAGES, medians, strict=True):
        yield (
            f"{name}: first card {seconds / base_time:.2f}x ({seconds:.2f} and {base_time:.2f} s), "
            f"memory {megabytes / base_memory:.2f}x ({megabytes:.0f} and {base_memory:.0f} MB)"
        )
