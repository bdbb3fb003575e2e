"""The sessions of a site's page. They run under Pyodide, in widgets/src/site/worker.ts.

Each imports only its own code, since a browser must compile all that it imports.
"""

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from trash_lessons.activities.session import Session

if TYPE_CHECKING:
    from trash_lessons.forms.session import FormSession

_LINKS = {"home": "home.html", "play": "play.html"}

_sessions: dict[str, "Session | FormSession"] = {}


def table_session(page: str, language: str | None = None, deal: int | None = None) -> Session:
    """As the page's notebook makes it."""
    if page == "practice":
        from trash_lessons.activities.practicing import Practicing

        return Session(Practicing(), language, links=_LINKS)
    if page == "play":
        from trash_lessons.activities.center import Center
        from trash_lessons.activities.center_setup import CenterSetup

        center = Center.of(CenterSetup(deal=deal, child_picks_partner=True))
        return Session(center, language, key="play", links=_LINKS)
    from trash_lessons.activities.match import Match
    from trash_lessons.activities.stepping import Stepping
    from trash_lessons.forms.teacher import first_game
    from trash_lessons.game import history_of

    return Session(Stepping.through(Match(history_of(first_game())), play_on=True), language)


def form_session(
    page: str, name: str, table: Session | None, language: str = "en"
) -> "FormSession":
    """`name` is "share", or "form" for the page's own."""
    from trash_lessons.forms.session import FormSession

    if name == "share":
        from trash_lessons.course.notebooks import ON_SITE, lessons_folder, notebooks
        from trash_lessons.forms.sharing import share_form

        pages = notebooks() | notebooks(lessons_folder() / ON_SITE)
        form = share_form(pages[page], is_packaged=True)
    elif page == "play":
        from trash_lessons.forms.play import PLAY as form  # noqa: N811
    elif page == "teacher":
        from trash_lessons.forms.teacher import TEACHER as form  # noqa: N811
    else:
        from trash_lessons.forms.class_page import CLASS as form  # noqa: N811
    return FormSession(form, table, language)


def answer(page: str, name: str, request: str, post: Callable[[str, str, str], None]) -> None:
    """Put a request, as JSON, to the page's "table", "form" or "share".

    `post` gets a session's name, a part of its state and that part's JSON: all of them at the
    first request, and then those that change.
    """
    if name not in _sessions:
        table = _sessions.get("table")
        beside = table if isinstance(table, Session) and name == "form" else None
        session = table_session(page) if name == "table" else form_session(page, name, beside)

        def tell(changed: Any) -> None:
            # A new scene is what makes a view read the rest, so it goes last.
            for part in sorted(changed, key=lambda part: part == "scene"):
                post(name, part, json.dumps(changed[part]))

        _sessions[name] = session
        session.watchers.append(tell)
        tell(session.state)
    _sessions[name].answer(json.loads(request))
