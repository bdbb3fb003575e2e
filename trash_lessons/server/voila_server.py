"""A Voilà server for one folder of notebooks, on loopback and behind a token."""

import asyncio
import mimetypes
import os
import secrets
import socket
import sys
from collections.abc import Sequence
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.httpserver import HTTPServer
from tornado.log import gen_log
from tornado.web import HTTPError, RedirectHandler, authenticated
from traitlets import Unicode
from voila.app import Voila
from voila.handler import BaseVoilaHandler
from voila.tornado.handler import TornadoVoilaHandler

from trash_lessons.course.notebooks import ALONE, START_PAGE
from trash_lessons.server.home_folders import replace_read_only_folders
from trash_lessons.server.launch import LOOPBACK, listen_from, offer_until_stopped
from trash_lessons.server.settings import server_settings
from trash_lessons.server.voila_page import show_any_failure

# Each open page holds about 23 files, so a dozen tabs would pass the 256 that macOS starts with.
_OPEN_FILES = 4096
# A socket's path may have only 103 bytes, which macOS's own temporary folder would overrun.
_SOCKET_FOLDER = "/tmp" if os.name == "posix" and os.access("/tmp", os.W_OK) else None

# pyzmq warns when a stream closes before a poll that pyzmq itself has queued. Nothing is wrong.
gen_log.addFilter(lambda record: record.msg != "Got events for closed stream %s")


def serve(folder: Path, *, port: int, open_browser: bool, only: str | None = None) -> None:
    """Serve the notebooks in `folder`, with their code hidden, until the user stops the program.

    `only` names an author's notebook. Nothing else in the folder is then listed, read or run.
    """
    replace_read_only_folders()
    _allow_many_open_files()
    # Some Windows registries call these plain text, and a browser then refuses them.
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("text/javascript", ".js")
    settings = server_settings()
    if only:
        os.environ[ALONE] = "yes"
        settings.VoilaExecutor.on_cell_error = show_any_failure
        usual = settings.VoilaConfiguration.page_config_hook
        # widgets/src/storage/tries.ts looks for this, and then records no tries.
        settings.VoilaConfiguration.page_config_hook = lambda page_config, **_: (
            usual(page_config) | {"trashAlone": True}
        )
    if _SOCKET_FOLDER:
        # Sockets in a private folder: a port is open to other users, and may be taken while the
        # kernel starts.
        settings.KernelManager.transport = "ipc"
    with (
        listen_from(port) as listener,
        # Windows cannot delete a file that a dying kernel or a virus scanner still has open.
        TemporaryDirectory(
            prefix="trash-", dir=_SOCKET_FOLDER, ignore_cleanup_errors=True
        ) as scratch,
    ):
        voila = _LessonVoila(
            only=only,
            config=settings,
            # A voila.py that happens to be in the current folder is not ours to run.
            config_file_paths=[],
            root_dir=str(folder),
            connection_dir_root=scratch,
            token=secrets.token_hex(24),
            log_level="ERROR",
            tornado_settings={
                "allow_remote_access": False,
                "log_function": lambda _request: None,
                # Loopback needs no pings. With them on, Jupyter's timeout makes Tornado print a
                # warning, and a shorter timeout disconnects every page after 30 seconds.
                "ws_ping_interval": 0,
            },
        )
        # On Windows this picks the kind of event loop that zmq needs, so it comes before the loop.
        voila.initialize([])
        if only:  # The page says what failed, in fewer words.
            voila.log.addFilter(lambda record: "while executing cell" not in str(record.msg))
        asyncio.run(_run(voila, listener, open_browser=open_browser))


def _allow_many_open_files() -> None:
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(_OPEN_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


async def _run(voila: Voila, listener: socket.socket, *, open_browser: bool) -> None:
    voila.start()
    server = HTTPServer(voila.app)
    listener.setblocking(False)
    server.add_socket(listener)
    link = f"http://{LOOPBACK}:{listener.getsockname()[1]}/?token={voila.token}"
    try:
        await offer_until_stopped(link, open_browser=open_browser)
    finally:
        server.stop()
        await voila.kernel_manager.shutdown_all(now=True)


class _LessonVoila(Voila):  # type: ignore[misc]
    only = Unicode(None, allow_none=True)

    def listen(self) -> None:
        """Leave listening to `_run`: Voilà's own way hides the token and may pick a random port."""

    def init_handlers(self) -> Sequence[tuple[Any, ...]]:
        """Put the start page in place of the file list, and plain words in place of the login."""
        error_page = {"voila_configuration": self.voila_configuration}
        page = error_page | {
            "template_paths": self.template_paths,
            "config": self.config,
            "only": self.only,
        }
        first = f"/voila/render/{quote(self.only or START_PAGE)}"
        missing = error_page | {"status": HTTPStatus.NOT_FOUND}
        listings = [("/voila/(?:tree|api/contents).*", _ErrorPage, missing)] if self.only else []
        return [
            ("/", RedirectHandler, {"url": first, "permanent": False}),
            ("/login", _ErrorPage, error_page | {"status": HTTPStatus.FORBIDDEN}),
            ("/voila/render/(.*)", _Page, page),
            *listings,
            *super().init_handlers(),
            (".*", _ErrorPage, missing),
        ]


class _Page(TornadoVoilaHandler):  # type: ignore[misc]
    """Voilà's page of a notebook. With `only`, no other notebook has one."""

    def initialize(self, only: str | None, **options: Any) -> None:
        super().initialize(**options)
        self._only = only

    @authenticated
    async def get(self, path: str | None = None) -> None:
        if self._only and path != self._only:
            raise HTTPError(HTTPStatus.NOT_FOUND.value)
        await super().get(path)


class _ErrorPage(BaseVoilaHandler):  # type: ignore[misc]
    def initialize(self, status: HTTPStatus, **options: Any) -> None:
        super().initialize(**options)
        self._status = status

    @allow_unauthenticated
    def get(self) -> None:
        raise HTTPError(self._status.value)
