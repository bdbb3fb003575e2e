"""Lessons and beats for notebooks. Once this is imported, each shows itself as a table."""

import builtins
import os
from typing import Any
from urllib.parse import quote

from trash_lessons.activities.lesson import Learning, Links
from trash_lessons.activities.session import Session
from trash_lessons.course.beats import (
    Beat,
    HowMany,
    Mistake,
    Say,
    Try,
    Watch,
    Where,
    WhichPile,
    WhoLeads,
    notebook_output,
    refusing_plainly,
)
from trash_lessons.course.lesson import Lesson
from trash_lessons.course.notebooks import (
    ALONE,
    PRACTICE_PAGE,
    START_PAGE,
    childs_links,
    course,
    notebooks,
    packaged_lesson,
    running_notebook,
    shown,
    title_of,
)
from trash_lessons.course.questions import questions
from trash_lessons.course.unshown import UnshownLessons
from trash_lessons.ui.shell import Shell

__all__ = [
    "HowMany", "Lesson", "LessonTable", "Mistake", "Say", "Try", "Watch", "Where", "WhichPile",
    "WhoLeads", "lesson", "questions",
]  # fmt: skip

# IPython gives this name to all the code that a cell runs.
if hasattr(builtins, "get_ipython"):
    _kernel = builtins.get_ipython()
    _kernel.events.register("post_run_cell", UnshownLessons(_kernel.user_ns).after_cell)


class LessonTable(Shell[Session]):
    def __init__(self, learning: Learning, language: str | None = None) -> None:
        self.lesson, self._learning = learning.lesson, learning
        super().__init__(learning.session(language))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        if not self._learning.is_one_beat:
            shown.lesson = self.lesson
        return super()._repr_mimebundle_(**options)

    def _picture(self) -> str:
        return self._learning.picture(self._session.language)

    def __repr__(self) -> str:
        config, scene = self._session.state["config"], self._session.state["scene"]
        assert scene["kind"] == "lesson"
        parts = ((part["name"], scene["frames"][part["at"]]["what"]) for part in scene["parts"])
        lines = config["title"], *(": ".join(filter(None, part)) for part in parts)
        return "\n".join(filter(None, lines))


@refusing_plainly('lesson("jacks", language="es")')
def lesson(name: str, *, language: str | None = None) -> LessonTable:
    """The table of one of the package's lessons, such as "find-the-spot"."""
    return LessonTable(Learning(packaged_lesson(name)), language)


@notebook_output.register
def _lesson_output(whole: Lesson, **options: Any) -> Any:
    return LessonTable(Learning(whole, _links()))._repr_mimebundle_(**options)


@notebook_output.register
def _beat_output(beat: Beat, **options: Any) -> Any:
    # With the code hidden, a page shows its whole lesson's table and no other.
    if "VOILA_REQUEST_URL" in os.environ:
        return {"text/html": "<span hidden></span>"}
    alone = Learning(Lesson(warm_up=beat), is_one_beat=True)
    return LessonTable(alone)._repr_mimebundle_(**options)


def _links() -> Links:
    """From the running notebook to others in its folder. After the last lesson comes Play."""
    if ALONE in os.environ or not (here := running_notebook()):
        return Links()
    later = [path for path in course(here.parent).values() if path > here]
    following = next(iter(later), notebooks(here.parent).get("play"))
    start = START_PAGE if here.with_name(START_PAGE).is_file() else None
    practice = PRACTICE_PAGE if here.with_name(PRACTICE_PAGE).is_file() else None
    return Links(
        (title_of(following), quote(following.name)) if following else None,
        start,
        practice,
        childs_links().get("home"),
    )
