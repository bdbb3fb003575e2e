"""The lessons' pages, and the teacher's."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "HowMany",
    "Lesson",
    "Mistake",
    "Say",
    "Try",
    "Watch",
    "Where",
    "WhichPile",
    "WhoLeads",
    "check",
    "class_page",
    "example",
    "home_page",
    "lesson",
    "play_page",
    "practice_page",
    "questions",
    "read_roster",
    "share",
    "start_page",
    "teacher_page",
]

if TYPE_CHECKING:
    from trash_lessons.classroom.roster import read_roster
    from trash_lessons.course.examples import example
    from trash_lessons.teaching.exercises import check
    from trash_lessons.teaching.form_pages import class_page, play_page, share, teacher_page
    from trash_lessons.teaching.home import home_page
    from trash_lessons.teaching.lesson_table import (
        HowMany,
        Lesson,
        Mistake,
        Say,
        Try,
        Watch,
        Where,
        WhichPile,
        WhoLeads,
        lesson,
        questions,
    )
    from trash_lessons.teaching.practice import practice_page
    from trash_lessons.teaching.start import start_page
else:
    _HOMES = dict.fromkeys(__all__, "teaching.lesson_table") | {
        "check": "teaching.exercises",
        "class_page": "teaching.form_pages",
        "example": "course.examples",
        "home_page": "teaching.home",
        "play_page": "teaching.form_pages",
        "practice_page": "teaching.practice",
        "read_roster": "classroom.roster",
        "share": "teaching.form_pages",
        "start_page": "teaching.start",
        "teacher_page": "teaching.form_pages",
    }

    def __getattr__(name: str) -> object:
        # A page should wait only for the imports of its own parts.
        if name in _HOMES:
            return getattr(import_module(f"trash_lessons.{_HOMES[name]}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
