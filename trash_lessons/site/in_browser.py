"""The kernel of a site's page. It runs under Pyodide, in widgets/src/site/worker.ts."""

import json
import sys
import typing
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any

import comm
from comm.base_comm import BaseComm

from trash_lessons.course.notebooks import value_of

_outbox: list[str] = []


class _Comm(BaseComm):
    """None of our widgets sends binary buffers."""

    def publish_msg(
        self, msg_type: str, data: Any = None, metadata: Any = None, buffers: Any = None, **_: Any
    ) -> None:
        content = {"comm_id": self.comm_id, "data": data}
        _outbox.append(json.dumps({"is": msg_type, "content": content, "metadata": metadata}))


def start() -> None:
    """Make ipywidgets talk to the page, and do without what it imports but never needs here."""
    comm.create_comm = _Comm
    never_changes = SimpleNamespace(connect=lambda listener: None)
    stand_ins: dict[str, dict[str, object]] = {
        "IPython": {"get_ipython": lambda: None},
        "IPython.core": {},
        "IPython.core.interactiveshell": {"InteractiveShell": None},
        "IPython.display": {"display": None, "clear_output": None},
        # anywidget would tell of changes to a widget's files.
        "psygnal": {"Signal": lambda *types: never_changes},
    }
    for name, contents in stand_ins.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(contents)
    sys.modules["typing_extensions"] = typing


def answer(text: str, post: Callable[[str], None]) -> None:
    """Do one `ToPython` of widgets/src/site/messages.ts, and post what comes of it."""
    shows = None
    match json.loads(text):
        case {"cell": cell}:
            shows = value_of([cell]).model_id
        case {"comm_id": _} as content:
            # As in any kernel, a widget's error is logged and ends nothing.
            comm.get_comm_manager().comm_msg(None, "", {"content": content, "buffers": []})  # type: ignore[arg-type]
    for message in *_outbox, json.dumps({"is": "done", "shows": shows}):
        post(message)
    _outbox.clear()
