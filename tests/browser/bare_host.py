"""The least that anywidget asks of a host: the real bundle on an empty page, and a real `Table`.

It has no Jupyter in it, and so no `--jp-*` variables. The test's own process is the kernel.
"""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from tests.browser.table import TableOnPage

_PAGE = Path(__file__).with_name("bare_host.html").read_bytes()


class _OnePage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        self.wfile.write(_PAGE)

    def log_message(self, *_):
        pass


@contextmanager
def bare_host(table):
    """Gives a function that opens the table in a page.

    `table` may be a function that makes one, which is called at each load as a notebook is run.
    """

    def open_in(page):
        kernel = {}

        def start():
            kernel["table"] = table() if callable(table) else table
            return _traits(kernel["table"])

        def answer(request):
            before = _traits(kernel["table"])
            kernel["table"]._handle_custom_msg(request, [])
            return dict(_traits(kernel["table"]).items() - before.items())

        page.expose_function("startKernel", start)
        page.expose_function("askKernel", answer)
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        return TableOnPage.of(page)

    with ThreadingHTTPServer(("127.0.0.1", 0), _OnePage) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield open_in
        finally:
            server.shutdown()


def _traits(table):
    return {name: value for name, value in table.get_state().items() if isinstance(value, str)}
