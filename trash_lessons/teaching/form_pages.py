"""The pages that have a form, as widgets. Each imports its own form, and waits for no other."""

from collections.abc import Callable

from ipywidgets import Box

from trash_lessons.activities.center_setup import CenterSetup
from trash_lessons.course.beats import refusing_plainly
from trash_lessons.course.notebooks import childs_links, notebooks, running_notebook
from trash_lessons.forms.session import FormSession
from trash_lessons.game import game_of, history_of
from trash_lessons.ui.form import FormShell
from trash_lessons.ui.table import Table, open_center, session_of


class TablePage(Box):  # type: ignore[misc]
    """A `table`, and the form that goes with it. It prints as `outline`, which nbval compares."""

    def __init__(self, table: Table, form: FormSession, outline: Callable[[], str]) -> None:
        self.table, self._outline = table, outline
        name, shell = form.state["config"]["name"], FormShell(form, "")
        super().__init__([table, shell] if name == "play" else [shell, table])
        self.add_class(f"trash-{name}-page")

    def __repr__(self) -> str:
        return self._outline()


def play_page() -> TablePage:
    """A table at which children play with nothing to read, and the teacher's setup for it."""
    from trash_lessons.forms.play import PLAY

    table = Table(game_of(CenterSetup().dealt()), mode="play", key="play")
    session_of(table).links = childs_links()
    open_center(table, CenterSetup(child_picks_partner=True))

    def outline() -> str:
        rules = history_of(table.game).setup.rules
        return f"Play page: {', '.join(table.game.players)}; {rules.rule_set} rules"

    return TablePage(table, FormSession(PLAY, session_of(table)), outline)


def teacher_page() -> TablePage:
    """Disputes, examples, the deal finder, a table of one's own, printables and offline pages."""
    from trash_lessons.forms.teacher import TEACHER, TOOLS, caption, first_game

    table = Table(first_game())
    form = FormSession(TEACHER, session_of(table))
    return TablePage(
        table, form, lambda: f"Teacher's page, with {len(TOOLS)} tools. {caption(form.sheet)}"
    )


def class_page() -> FormShell:
    """A grid of children by skills, from the first tries that this browser has stored."""
    from trash_lessons.forms.class_page import CLASS

    return FormShell(FormSession(CLASS), "Class page")


@refusing_plainly("share()")
def share(page: str | None = None) -> FormShell:
    """The "Share with my class" panel of this notebook, or of a packaged page such as "start"."""
    from trash_lessons.forms.sharing import share_form

    if page is not None and (not isinstance(page, str) or page not in notebooks()):
        raise ValueError(f"There is no page {page!r}. The pages are: {', '.join(notebooks())}.")
    form = share_form(notebooks()[page] if page else running_notebook(), is_packaged=bool(page))
    outline = f"Share with my class: {notebooks()[page].name}" if page else "Share with my class"
    return FormShell(FormSession(form), outline)
