"""A button that runs Python, and may hand the browser a file: the server's disk can be far away."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import traitlets

from trash_lessons.ui.wording import Worded

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Download:
    """A file for the browser to save."""

    name: str
    text: str


@dataclass(frozen=True, slots=True)
class Printout:
    """An HTML page for the browser's print dialog."""

    page: str


class ActionButton(Worded):
    """Each press calls `action`. Put it in a `form`, which has its styles.

    Enter in a text field just before it presses it.
    If `action` raises a `ValueError`, the message is shown under the button as plain text.
    It takes no press until the action is done, where a `Button` would let the presses pile up.
    """

    _esm = Path(__file__).parent / "static/forms.js"

    description = traitlets.Unicode().tag(sync=True)

    def __init__(self, label: str, action: Callable[[], Download | Printout | None]) -> None:
        super().__init__(description=label)
        self._action = action
        self.on_msg(self._answer)

    def _answer(self, _button: object, request: object, _buffers: object) -> None:
        match request:
            case {"do": "catch_up", "press": str(press)}:
                self.send({"press": press, "is": "caught_up"})
            case {"do": "work", "press": str(press)}:
                self.send({"press": press, **self._work()})

    def _work(self) -> dict[str, str]:
        try:
            match self._action():
                case Download(name, text):
                    return {"is": "download", "name": name, "text": text}
                case Printout(page):
                    return {"is": "printout", "page": page}
                case None:
                    return {"is": "done"}
        except ValueError as refusal:
            problem = str(refusal)
        except KeyboardInterrupt:
            problem = self._words["stopped"]
        except Exception:
            _log.exception("%s failed", self.description)
            problem = self._words["failed"]
        return {"is": "problem", "problem": problem}
