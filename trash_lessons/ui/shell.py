"""Any session as an anywidget: state goes out in traits, and requests come back as messages."""

import json
import os
from pathlib import Path
from threading import RLock
from typing import Any

import anywidget
import traitlets

from trash_lessons.activities.session import Session
from trash_lessons.activities.stepping import Stepping
from trash_lessons.art.tabletop import tabletop
from trash_lessons.frames.protocol import State

STATIC = Path(__file__).parent / "static"


class Shell(anywidget.AnyWidget):
    _esm = STATIC / "table.js"
    _css = STATIC / "table.css"

    # The parts of a `State`, as JSON text. ipywidgets would walk a dict, and copy it twice.
    _config = traitlets.Unicode().tag(sync=True)
    _scene = traitlets.Unicode().tag(sync=True)
    _earlier = traitlets.Unicode().tag(sync=True)
    _problem = traitlets.Unicode().tag(sync=True)

    def __init__(self, session: Session) -> None:
        self._session, self._sent = session, _as_traits(session.state)
        # A request may be answered on another thread than the one that runs the cells.
        self._busy = RLock()
        super().__init__(**self._sent)
        self.on_msg(self._answer)
        session.watchers.append(self._tell)

    def _answer(self, _shell: object, request: object, _buffers: object) -> None:
        with self._busy:
            self._session.answer(request)

    def _tell(self, changed: State) -> None:
        """In one message, which also puts back any trait that the browser has overwritten."""
        self._sent |= _as_traits(changed)
        with self.hold_sync():
            for name, text in self._sent.items():
                setattr(self, name, text)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # anywidget cuts the plain text short, and nbval compares it.
        bundle = super()._repr_mimebundle_(**kwargs)
        # A saved notebook keeps the picture, for where no widget can run. Voilà saves nothing.
        picture = None if "VOILA_REQUEST_URL" in os.environ else self._picture()
        pictured = {"image/svg+xml": picture} if picture else {}
        return bundle and ({**bundle[0], **pictured, "text/plain": repr(self)}, bundle[1])

    def _picture(self) -> str | None:
        """The table as it opens, in SVG."""
        match self._session.activity:
            case Stepping(match=table, chapters=chapters, chapter=chapter, plays=plays):
                return tabletop(chapters[chapter].plays[max(plays, 1) - 1].after, faces=table.faces)
            case activity:
                match = activity.match
                return tabletop(match.history.position, faces=match.faces) if match else None


def _as_traits(state: State) -> dict[str, str]:
    return {f"_{name}": json.dumps(part, separators=(",", ":")) for name, part in state.items()}
