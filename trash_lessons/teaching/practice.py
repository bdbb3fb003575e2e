"""The Practice page, which asks fresh questions."""

from trash_lessons.activities.practicing import Practicing
from trash_lessons.activities.session import Session
from trash_lessons.course.beats import refusing_plainly
from trash_lessons.course.notebooks import childs_links
from trash_lessons.ui.shell import Shell


class PracticePage(Shell[Session]):
    def __repr__(self) -> str:
        return "Practice page"


@refusing_plainly('practice_page(language="es")')
def practice_page(*, language: str | None = None) -> PracticePage:
    """A child picks a badge, and is asked eight questions with nothing to read."""
    return PracticePage(Session(Practicing(), language, links=childs_links()))
