"""The least that anywidget asks of a host: the real bundles on an empty page, and real widgets.

It has no Jupyter in it, and so no `--jp-*` variables. The test's own process is the kernel.
"""

from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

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
def bare_host(widget):
    """Gives a function that opens a table, a form, or a box of them in a page.

    `widget` may be a function that makes one, which is called at each load as a notebook is run.
    """

    def open_in(page, query=""):
        widgets = []

        def start():
            made = widget() if callable(widget) else widget
            widgets[:] = getattr(made, "children", [made])
            return [_traits(one) for one in widgets]

        def answer(nth, request):
            before = [_traits(one) for one in widgets]
            message = {"method": "custom", "content": request}
            widgets[nth].comm.handle_msg({"content": {"data": message}, "buffers": []})
            after = map(_traits, widgets)
            return [dict(new.items() - old.items()) for old, new in zip(before, after, strict=True)]

        page.expose_function("startKernel", start)
        page.expose_function("askKernel", answer)
        page.goto(f"http://127.0.0.1:{server.server_port}/{query}")
        return page

    with ThreadingHTTPServer(("127.0.0.1", 0), _OnePage) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield open_in
        finally:
            server.shutdown()


def _traits(widget):
    return {name: value for name, value in widget.get_state().items() if isinstance(value, str)}
