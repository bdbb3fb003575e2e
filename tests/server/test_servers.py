"""The two servers as processes. What they show is tested in tests/browser/test_launcher.py."""

import asyncio
import json
import os
import signal
import socket
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
import zmq
from zmq.eventloop.zmqstream import ZMQStream

from tests.browser.notebooks import write_notebook
from tests.support.loops import run_apart
from tests.support.servers import PATIENCE, lab_server, launcher_server, voila_server, wait_until
from trash_lessons.server.voila_server import gen_log

posix_only = pytest.mark.skipif(os.name != "posix", reason="uses POSIX signals or commands")

MACOS_SOCKET_PATH = 103  # bytes
MACOS_OPEN_FILES = 256


def connection_file(kernel):
    return Path(next(word for word in kernel.cmdline() if word.endswith(".json")))


@pytest.fixture(scope="module", params=[voila_server, lab_server])
def server(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("served")) as server:
        yield server


def test_it_listens_on_loopback_only(server):
    connections = psutil.Process(server.process.pid).net_connections()
    listening = {tuple(each.laddr) for each in connections if each.status == psutil.CONN_LISTEN}
    assert listening == {("127.0.0.1", server.port)}


def test_without_the_token_no_notebook_runs_and_no_file_is_served(server):
    notebook = write_notebook(server.folder, "print('private')")
    (server.folder / "photo.svg").write_text("<svg>private</svg>")
    for name in [notebook, "photo.svg"]:
        for route in ["voila/render", "voila/files", "voila/api/contents", "files", "api/contents"]:
            assert "private" not in server.request(f"{route}/{name}", token=False)[1]
    assert notebook not in server.request("voila/api/contents", token=False)[1]
    assert server.kernels() == set()
    assert notebook in server.request("voila/api/contents")[1]


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    """The launcher, on a busy port, with a stand-in browser and macOS's limit of open files."""
    folder = tmp_path_factory.mktemp("browser")
    opened, browser = folder / "opened", folder / "browser.py"
    browser.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    with socket.create_server(("127.0.0.1", 0)) as busy, ExitStack() as running:
        port = busy.getsockname()[1]
        options = [f"--port={port}"] + ["--no-browser"] * (os.name != "posix")
        with few_open_files():
            server = running.enter_context(
                launcher_server(*options, BROWSER=f"'{sys.executable}' '{browser}' %s")
            )
        yield SimpleNamespace(server=server, busy_port=port, opened=opened)


@contextmanager
def few_open_files():
    if sys.platform != "linux":
        yield
        return
    this, files = psutil.Process(), psutil.RLIMIT_NOFILE
    before = this.rlimit(files)
    this.rlimit(files, (MACOS_OPEN_FILES, before[1]))
    try:
        yield
    finally:
        this.rlimit(files, before)


def test_a_busy_port_gives_way_to_a_later_one(started):
    assert started.server.port > started.busy_port
    assert started.server.request("no-such-page")[0] == 404


@posix_only
def test_the_link_that_is_printed_is_opened(started):
    wait_until(lambda: started.opened.exists() and started.opened.read_text())
    assert started.opened.read_text() == started.server.link


@posix_only
def test_the_launchers_kernels_use_private_sockets_however_long_the_temporary_path(tmp_path):
    temporary = tmp_path / ("long" * 30)
    temporary.mkdir()
    with voila_server(tmp_path, TMPDIR=str(temporary)) as server:
        _, page = server.request(f"voila/render/{write_notebook(tmp_path, 'print(111 * 1111)')}")
        assert "123321" in page
        [kernel] = server.kernel_processes().values()
        connection = json.loads(connection_file(kernel).read_text())
        assert connection["transport"] == "ipc"
        shell = Path(f"{connection['ip']}-{connection['shell_port']}")
        assert shell.is_socket()
        assert len(bytes(shell)) <= MACOS_SOCKET_PATH
        assert shell.parent.stat().st_mode & 0o777 == 0o700
    assert not shell.parent.parent.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="reads another process's limits")
def test_the_launcher_can_hold_more_files_than_macos_starts_with(started):
    _, most = psutil.Process().rlimit(psutil.RLIMIT_NOFILE)
    limit, _ = psutil.Process(started.server.process.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert limit >= min(4096, most)


def test_a_stream_that_closes_with_a_message_waiting_is_no_cause_for_a_warning(caplog):
    async def close_early():
        with zmq.Context() as context, context.socket(zmq.PUSH) as kernel:
            kernel.bind("inproc://kernel")
            stream = ZMQStream(context.socket(zmq.PULL))
            stream.connect("inproc://kernel")
            kernel.send(b"idle")
            stream.on_recv(print)
            stream.close()
            await asyncio.sleep(0)

    run_apart(close_early())
    gen_log.warning("Any other warning")
    assert caplog.messages == ["Any other warning"]


@posix_only
@pytest.mark.parametrize("start", [voila_server, lab_server])
def test_ctrl_c_leaves_nothing_behind(start, tmp_path_factory):
    folder, temporary = tmp_path_factory.mktemp("served"), tmp_path_factory.mktemp("temporary")
    with start(folder, TMPDIR=str(temporary), JUPYTER_RUNTIME_DIR=str(temporary)) as server:
        server.request(f"voila/render/{write_notebook(folder, '1 + 1')}")
        [kernel] = psutil.Process(server.process.pid).children(recursive=True)
        connection = connection_file(kernel)

        server.process.send_signal(signal.SIGINT)

        assert server.process.wait(PATIENCE) == 0
        assert not kernel.is_running()
        assert not connection.exists()
        assert {path.name for path in temporary.iterdir()} <= {"jupyter_cookie_secret"}
        assert server.log.read_text().endswith("Press Ctrl-C here to stop.\n")
        assert "Warning" not in server.log.read_text()
