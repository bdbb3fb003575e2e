"""Any session as an anywidget: state goes out in traits, and requests come back as messages."""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import RLock
from typing import Any, Generic, Protocol, TypeVar

import anywidget
import traitlets

STATIC = Path(__file__).parent / "static"


class _Answering(Protocol):
    """A table's session or a form's."""

    @property
    def state(self) -> Mapping[str, object]: ...

    @property
    def watchers(self) -> list[Callable[[Any], None]]: ...

    def answer(self, message: object) -> object: ...


_Session = TypeVar("_Session", bound=_Answering)


class Shell(anywidget.AnyWidget, Generic[_Session]):
    _esm = STATIC / "table.js"
    _css = STATIC / "table.css"

    # The parts of a `State`, as JSON text. ipywidgets would walk a dict, and copy it twice.
    _config = traitlets.Unicode().tag(sync=True)
    _scene = traitlets.Unicode().tag(sync=True)
    _earlier = traitlets.Unicode().tag(sync=True)
    _problem = traitlets.Unicode().tag(sync=True)

    # A request may be answered on another thread than the cells', and a form's may change a table.
    _busy = RLock()

    def __init__(self, session: _Session) -> None:
        self._session, self._sent = session, _as_traits(session.state)
        super().__init__(**self._sent)
        self.on_msg(self._answer)
        session.watchers.append(self._tell)

    def _answer(self, _shell: object, request: object, _buffers: object) -> None:
        with self._busy:
            self._session.answer(request)

    def _tell(self, changed: Mapping[str, object]) -> None:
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
        """A table as it opens, in SVG."""
        return None


def _as_traits(state: Mapping[str, object]) -> dict[str, str]:
    return {f"_{name}": json.dumps(part, separators=(",", ":")) for name, part in state.items()}
