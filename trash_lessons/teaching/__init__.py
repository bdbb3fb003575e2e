"""The lessons' pages, and the teacher's."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["check", "example", "lesson", "play_page", "share", "teacher_page"]

if TYPE_CHECKING:
    from trash_lessons.teaching.examples import example
    from trash_lessons.teaching.exercises import check
    from trash_lessons.teaching.lesson_table import lesson
    from trash_lessons.teaching.play import play_page
    from trash_lessons.teaching.sharing import share
    from trash_lessons.teaching.teacher import teacher_page
else:
    _HOMES = {
        "check": "exercises",
        "example": "examples",
        "lesson": "lesson_table",
        "play_page": "play",
        "share": "sharing",
        "teacher_page": "teacher",
    }

    def __getattr__(name: str) -> object:
        # A page should wait only for the imports of its own parts.
        if name in _HOMES:
            return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
