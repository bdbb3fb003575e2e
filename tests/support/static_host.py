"""A plain web host on loopback, which serves each site under a sub-path."""

import gzip
import mimetypes
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import unquote, urlsplit

FOLDER = "/school/trash/"


@cache
def gzipped(content):
    return gzip.compress(content, compresslevel=6)


class StaticHost(ThreadingHTTPServer):
    def __init__(self, site, *, like_pages=False):
        """`like_pages` gzips files and has them cached for ten minutes, as GitHub Pages does."""
        super().__init__(("127.0.0.1", 0), _Handler)
        self.like_pages = like_pages
        self.sites = {FOLDER: site}
        self.asked, self.logins = [], []
        # The endings of files that are sent only in half.
        self.cut = ()
        # By a file's ending: the type that it is given, and what is sent in its place.
        self.types, self.instead = {}, {}
        self.headers = {}
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def url(self, page="", folder=FOLDER):
        return f"http://127.0.0.1:{self.server_port}{folder}{page}"

    def stop(self):
        self.shutdown()
        self.server_close()

    def file(self, path):
        for folder, site in self.sites.items():
            file = site / (path.removeprefix(folder).lstrip("/") or "index.html")
            if path.startswith(folder) and file.is_file():
                return file
        return None


@contextmanager
def static_host(site, **options):
    host = StaticHost(site, **options)
    try:
        yield host
    finally:
        host.stop()


def _by_ending(choices, path):
    return next((one for ending, one in choices.items() if path.endswith(ending)), None)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, path = self.server, unquote(urlsplit(self.path).path)
        is_cut = path.endswith(host.cut)
        host.asked.append(path)
        host.logins.append(self.headers["Authorization"])
        file, content = host.file(path), _by_ending(host.instead, path)
        if not file and content is None:
            return self.send_error(404)
        content = file.read_bytes() if content is None else content
        kind = _by_ending(host.types, path) or mimetypes.guess_type(file or path)[0]
        self.send_response(302 if "Location" in host.headers else 200)
        for header in host.headers.items():
            self.send_header(*header)
        self.send_header("Content-Type", kind or "application/octet-stream")
        # With nothing in its own cache, a browser that works offline owes that to the site.
        self.send_header("Cache-Control", "max-age=600" if host.like_pages else "no-store")
        if host.like_pages:
            content = gzipped(content)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(content[: len(content) // 2] if is_cut else content)
        return None

    def log_message(self, *_):
        pass
