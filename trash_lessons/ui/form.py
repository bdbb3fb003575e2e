"""A form on the shell."""

import json

from trash_lessons.forms.session import FormSession
from trash_lessons.ui.shell import STATIC, Shell


class FormShell(Shell[FormSession]):
    """It prints as `outline`, which nbval compares."""

    _esm = STATIC / "form.js"
    _css = STATIC / "form.css"

    def __init__(self, session: FormSession, outline: str) -> None:
        self._outline, self._request = outline, ""
        super().__init__(session)

    def __repr__(self) -> str:
        return self._outline

    def _answer(self, shell: object, piece: object, buffers: object) -> None:
        """A server drops a message of over 10 MB, so a request comes as pieces of its JSON."""
        match piece:
            case {"at": int(at), "text": str(text), "is_last": bool(is_last)}:
                self._request = (self._request if at else "") + text
                if is_last:
                    whole, self._request = self._request, ""
                    super()._answer(shell, json.loads(whole), buffers)
