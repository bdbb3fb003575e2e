"""The Class page's two widgets: its way to the browser's storage, and its grid."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import anywidget
import traitlets

from trash_lessons.classroom.class_file import MOST_BYTES
from trash_lessons.classroom.tries import BADGES
from trash_lessons.words import LANGUAGES

_STATIC = Path(__file__).parent / "static"


@dataclass(frozen=True, slots=True)
class Stored:
    """What a device holds of the class that is chosen."""

    label: str = ""
    labels: tuple[str, ...] = ("",)
    lines: str = ""
    names: Mapping[int, str] = field(default_factory=dict)
    saved: int = 0
    """When its file was last saved, in milliseconds since 1970."""
    minutes_ahead: int = 0
    """Of UTC, by the device's clock."""
    language: str = "en"
    """The page's, as its address or the device has it."""


class ClassRecords(anywidget.AnyWidget):
    """It shows as the button that opens files. After each change the browser reports afresh.

    `opened` gets each file's name and text, which is None for a file that is too large.
    """

    _esm = _STATIC / "class-records.js"

    _most_bytes = traitlets.Int(MOST_BYTES).tag(sync=True)
    _languages = traitlets.List(traitlets.Unicode(), list(LANGUAGES)).tag(sync=True)

    description = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        found: Callable[[Stored, str], None],
        opened: Callable[[list[tuple[str, str | None]]], None],
    ) -> None:
        super().__init__()
        self._found, self._opened = found, opened
        # A server drops a message of over 10 MB, so a long text comes in pieces.
        self._pieces: list[str] = []
        self._files: list[tuple[str, str | None]] = []
        self.on_msg(self._receive)

    def choose(self, label: str) -> None:
        self.send({"do": "choose", "label": label})

    def choose_language(self, language: str) -> None:
        self.send({"do": "language", "language": language})

    def add(self, classes: Mapping[str, Iterable[str]], *, show: str) -> None:
        sittings = [{"label": label, "lines": sorted(lines)} for label, lines in classes.items()]
        self.send({"do": "add", "label": show, "sittings": sittings})

    def keep_names(self, label: str, names: Mapping[int, str]) -> None:
        self.send({"do": "names", "label": label, "names": sorted(names.items())})

    def note_saved(self, label: str) -> None:
        self.send({"do": "saved", "label": label})

    def erase(self, question: str, label: str | None, badge: int | None = None) -> None:
        """If the teacher says yes. With no badge it is the class, and with no label every class."""
        self.send({"do": "erase", "question": question, "label": label, "badge": badge})

    def _receive(self, _widget: object, message: object, _buffers: object) -> None:
        match message:
            case {"is": "piece", "text": str(text)}:
                self._pieces.append(text)
            case {"is": "file", "name": str(name), "fits": bool(fits)}:
                text = self._whole()
                self._files.append((name, text if fits else None))
            case {"is": "all_files"}:
                files, self._files = self._files, []
                self._opened(files)
            case {
                "is": "stored",
                "label": str(label),
                "labels": list(labels),
                "names": list(pairs),
                "saved": int(saved),
                "minutes_ahead": int(ahead),
                "storage": str(storage),
                "language": str(language),
            } if language in LANGUAGES:
                names = {badge: str(name) for badge, name in pairs if badge in BADGES}
                known, lines = tuple(map(str, labels)), self._whole()
                self._found(Stored(label, known, lines, names, saved, ahead, language), storage)

    def _whole(self) -> str:
        pieces, self._pieces = self._pieces, []
        return "".join(pieces)


class ClassGrid(anywidget.AnyWidget):
    """`html` is a table of buttons. Pressing one opens the HTML that `detail` gives its value."""

    _esm = _STATIC / "class-grid.js"
    _css = _STATIC / "class-grid.css"

    html = traitlets.Unicode().tag(sync=True)
    dialog_name = traitlets.Unicode().tag(sync=True)
    close_label = traitlets.Unicode().tag(sync=True)

    def __init__(self, detail: Callable[[str], str]) -> None:
        super().__init__()
        self._detail = detail
        self.on_msg(self._answer)

    def _answer(self, _widget: object, message: object, _buffers: object) -> None:
        match message:
            case {"cell": str(cell)}:
                self.send({"cell": cell, "html": self._detail(cell)})
