"""Notices a lesson that a notebook makes and does not show, whose page would be empty."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakSet

from trash_lessons.course.lesson import Lesson
from trash_lessons.course.notebooks import cells_of, running_notebook, shown
from trash_lessons.course.slips import warn


@dataclass
class UnshownLessons:
    variables: Mapping[str, object]
    """The notebook's own, as they change."""
    _last_shown: Lesson | None = None
    _settled: WeakSet[Lesson] = field(default_factory=WeakSet)
    """Those that were shown or warned of, and drafts of one that was shown."""

    def after_cell(self, result: Any) -> None:
        """IPython's `post_run_cell` event."""
        has_shown, self._last_shown = shown.lesson is not self._last_shown, shown.lesson
        named = {
            name: value
            for name, value in list(self.variables.items())
            if isinstance(value, Lesson) and value not in self._settled
        }
        if not has_shown:
            if not (result and result.success):
                return
            source = result.info.raw_cell
            if not named and not re.search(r"(?m)^Lesson\(", source):
                return
            # A later cell may yet show it, or make another.
            if re.search(rf"\b({'|'.join([*named, 'Lesson'])})\b", _code_after(source)):
                return
            warn(_slip([*named]))
        self._settled.update(named.values())


def _slip(names: list[str]) -> str:
    if not names:
        return "This cell's Lesson is not shown. Make it the cell's last line, with no ; after it."
    return (
        f"The Lesson named {names[-1]} has not been shown, so it is not on the page. "
        f"End a cell with a line that says only {names[-1]}."
    )


def _code_after(source: str) -> str:
    """In the notebook as it was saved. For a cell changed since, all but those making a lesson."""
    notebook = running_notebook()
    cells = cells_of(notebook) if notebook else []
    code = [cell["source"] for cell in cells if cell["cell_type"] == "code"]
    if source in code:
        later = code[code.index(source) + 1 :]
    else:
        later = [one for one in code if not re.search(r"\bLesson\b", one)]
    return re.sub("#.*", "", "\n".join(later))
