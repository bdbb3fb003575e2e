"""One client of a Voilà page. It says to the server what a browser says, and draws nothing."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, closing
from http.cookies import SimpleCookie
from time import perf_counter
from urllib.parse import urlencode
from uuid import uuid4

from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

# Seconds. The last of a crowd waits for every kernel before its own.
_PATIENCE = 240
_PROTOCOL = "v1.kernel.websocket.jupyter.org"
_WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def widgets_of(page):
    """The ids of the widgets that the cells in a page's HTML show."""
    scripts = r'<script type="application/vnd.voila.cell-output\+json">(.*?)</script>'
    shown = (json.loads(output).get("data", {}) for output in re.findall(scripts, page, re.DOTALL))
    return [data[_WIDGET_VIEW]["model_id"] for data in shown if _WIDGET_VIEW in data]


def kernel_of(page):
    found = re.search(r'"kernelId": "([\w-]+)"', page)
    assert found, f"The page has no kernel. It ends:\n{page[-500:]}"
    return found[1]


@asynccontextmanager
async def visit(server, notebook, *, trait):
    """Open a page, and find its one widget that has `trait`. Leaving the block closes the page."""
    with closing(AsyncHTTPClient(force_instance=True, defaults=_timeouts())) as http:
        answer = await http.fetch(server.url(notebook))
        page = answer.body.decode()
        kernel = kernel_of(page)
        assert widgets_of(page), (
            f"The page has no widget. The server said:\n{server.log.read_text()}"
        )

        cookies = SimpleCookie()
        for cookie in answer.headers.get_list("Set-Cookie"):
            cookies.load(cookie)
        headers = {"Cookie": "; ".join(f"{c.key}={c.coded_value}" for c in cookies.values())}

        session = Session()
        channels = f"{server.root}api/kernels/{kernel}/channels?session_id={session.session}"
        request = HTTPRequest(channels.replace("http", "ws", 1), headers=headers, **_timeouts())
        with closing(await websocket_connect(request, subprotocols=[_PROTOCOL])) as socket:
            visitor = Visitor(kernel, session, socket)
            await visitor.find_widget(trait)
            yield visitor

        beacon = urlencode({"_xsrf": cookies["_xsrf"].value})
        shutdown = f"{server.root}voila/api/shutdown/{kernel}"
        await http.fetch(shutdown, method="POST", headers=headers, body=beacon)


class Visitor:
    """`state` holds the widget's traits. `overheard` counts changes that it did not ask for."""

    def __init__(self, kernel, session, socket):
        self.kernel, self._session, self._socket = kernel, session, socket
        self.overheard = 0

    async def find_widget(self, trait):
        control = uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self._send("comm_open", opening, metadata={"version": "1.0.0"})
        answer, _ = await self._ask(control, {"method": "request_states"})
        [(self._widget, self.state)] = [
            (id, model["state"])
            for id, model in answer["states"].items()
            if trait in model["state"]
        ]

    async def request(self, content):
        """Send the widget a message, and return the seconds until its traits change."""
        answer, seconds = await self._ask(self._widget, {"method": "custom", "content": content})
        self.state |= answer["state"]
        return seconds

    async def _ask(self, comm, data):
        """The kernel's one answer, and the seconds that it took."""
        start, answers = perf_counter(), []
        asked = self._send("comm_msg", {"comm_id": comm, "data": data})
        while True:
            kind, cause, content = await self._receive()
            if kind == "comm_msg" and cause == asked:
                answers.append((content["data"], perf_counter() - start))
            elif kind == "comm_msg":
                self.overheard += 1
            elif kind == "status" and cause == asked and content["execution_state"] == "idle":
                assert len(answers) == 1, f"{data} had {len(answers)} answers."
                return answers[0]

    def _send(self, kind, content, metadata=None):
        message = self._session.msg(kind, content, metadata=metadata)
        packed = serialize_msg_to_ws_v1(message, "shell", self._session.pack)
        self._socket.write_message(packed, binary=True)
        return message["msg_id"]

    async def _receive(self):
        packed = await asyncio.wait_for(self._socket.read_message(), _PATIENCE)
        assert packed, "The server closed the kernel's websocket."
        _channel, parts = deserialize_msg_from_ws_v1(packed)
        header, parent, _metadata, content = map(json.loads, parts[:4])
        return header["msg_type"], parent.get("msg_id"), content


def _timeouts():
    return {"connect_timeout": _PATIENCE, "request_timeout": _PATIENCE}
