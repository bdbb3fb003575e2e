"""A chance lesson's button, which runs Python."""

import logging
from collections.abc import Callable
from pathlib import Path

import anywidget
import traitlets

from trash_lessons.words.catalogue import catalogue

_log = logging.getLogger(__name__)
_WORDS = catalogue("en").section("form")
NO_ANSWER = {key: _WORDS[key] for key in ("no_answer", "no_answer_in_lab")}


class ActionButton(anywidget.AnyWidget):
    """Each press calls `action`. Put it in a `form`, which has its styles.

    If `action` raises a `ValueError`, the message is shown under the button as plain text.
    It takes no press until the action is done, where a `Button` would let the presses pile up.
    """

    _esm = Path(__file__).parent / "static/action-button.js"

    _words = traitlets.Dict(default_value=NO_ANSWER).tag(sync=True)
    description = traitlets.Unicode().tag(sync=True)

    def __init__(self, label: str, action: Callable[[], None]) -> None:
        super().__init__(description=label)
        self._action = action
        self.on_msg(self._answer)

    def _answer(self, _button: object, request: object, _buffers: object) -> None:
        match request:
            case {"do": "catch_up", "press": str(press)}:
                self.send({"press": press, "is": "caught_up"})
            case {"do": "work", "press": str(press)}:
                self.send({"press": press, "is": "done", "problem": self._work()})

    def _work(self) -> str:
        """What went wrong, if anything did."""
        try:
            self._action()
        except ValueError as refusal:
            return str(refusal)
        except KeyboardInterrupt:
            return _WORDS["stopped"]
        except Exception:
            _log.exception("%s failed", self.description)
            return _WORDS["failed"]
        return ""
