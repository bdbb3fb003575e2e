"""A Voilà server for one folder of notebooks, on loopback and behind a token."""

import asyncio
import secrets
import socket
from collections.abc import Sequence
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.httpserver import HTTPServer
from tornado.web import HTTPError, RedirectHandler
from voila.app import Voila
from voila.handler import BaseVoilaHandler

from trash_lessons.cli.ports import LOOPBACK, listen_from
from trash_lessons.cli.server_settings import server_settings
from trash_lessons.cli.terminal import offer_until_stopped
from trash_lessons.lesson_files import START_PAGE


def serve(folder: Path, *, port: int, open_browser: bool) -> None:
    """Serve the notebooks in `folder`, with their code hidden, until the user stops the program."""
    with listen_from(port) as listener, TemporaryDirectory(prefix="trash-lessons-") as scratch:
        voila = _LessonVoila(
            config=server_settings(),
            # A voila.py that happens to be in the current folder is not ours to run.
            config_file_paths=[],
            root_dir=str(folder),
            connection_dir_root=scratch,
            token=secrets.token_hex(24),
            log_level="ERROR",
            tornado_settings={
                "allow_remote_access": False,
                "log_function": lambda _request: None,
                # Tornado cuts Jupyter's default down to this anyway, with a warning.
                "ws_ping_timeout": 30_000,
            },
        )
        voila.initialize([])
        asyncio.run(_run(voila, listener, open_browser=open_browser))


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
    def listen(self) -> None:
        """Leave listening to `_run`: Voilà's own way hides the token and may pick a random port."""

    def init_handlers(self) -> Sequence[tuple[Any, ...]]:
        """Put the start page in place of the file list, and plain words in place of the login."""
        error_page = {"voila_configuration": self.voila_configuration}
        return [
            ("/", RedirectHandler, {"url": f"/voila/render/{START_PAGE}", "permanent": False}),
            ("/login", _ErrorPage, error_page | {"status": HTTPStatus.FORBIDDEN}),
            *super().init_handlers(),
            (".*", _ErrorPage, error_page | {"status": HTTPStatus.NOT_FOUND}),
        ]


class _ErrorPage(BaseVoilaHandler):  # type: ignore[misc]
    def initialize(self, status: HTTPStatus, **options: Any) -> None:
        super().initialize(**options)
        self._status = status

    @allow_unauthenticated
    def get(self) -> None:
        raise HTTPError(self._status.value)
