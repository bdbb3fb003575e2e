"""The Class page's two folds of links: the small groups', and the whole class's."""

from pathlib import Path
from urllib.parse import quote, urlencode

from trash_lessons.classroom.grid import groups
from trash_lessons.course.notebooks import lessons, notebooks
from trash_lessons.export.binder_links import NoLink
from trash_lessons.forms.class_page.shown import Shown
from trash_lessons.forms.links import lesson_titles, listed_link, macros, qr_code
from trash_lessons.forms.sheet import Sheet, columns, hint, markup
from trash_lessons.frames.form_protocol import FormPart

_NO_LESSONS = "practice", "play", "home"


def parts(sheet: Sheet, shown: Shown) -> list[FormPart]:
    """A fold is filled only while it is open: QR codes and the list of lessons are slow to make."""
    for_groups: list[FormPart] = []
    for_class: list[FormPart] = []
    if sheet.is_on("class.groups"):
        html = _groups(sheet, shown)
        for_groups += (*warnings(shown, "practice"), markup("groups", html))
    if sheet.is_on("class.links"):
        pages = _pages(sheet, shown)
        html, has_code = _poster(sheet, shown, pages)
        language = sheet.language_menu("class.language", sheet.say("class.language"))
        for_class.append(columns("link", sheet.menu("class.page", pages), language))
        for_class += *warnings(shown, sheet.picked("class.page", pages)), markup("link", html)
        for_class += [sheet.button("class.print_link")] if has_code else []
    return [sheet.fold("class.groups", *for_groups), sheet.fold("class.links", *for_class)]


def printed(sheet: Sheet, shown: Shown) -> Sheet:
    if sheet.pressed[0] == "class.print_groups":
        page = macros().poster_page(_groups(sheet, shown), sheet, shown.label)
    else:
        html, _ = _poster(sheet, shown, _pages(sheet, shown))
        page = macros().poster_page(html, sheet)
    return sheet.sending({"do": "print", "page": page})


def _pages(sheet: Sheet, shown: Shown) -> dict[str, str]:
    first = {name: shown.report.say(f"links.{name}") for name in _NO_LESSONS}
    return first | lesson_titles(sheet.language)


def _groups(sheet: Sheet, shown: Shown) -> str:
    label = shown.label
    listed = [
        (one, *(linked(sheet, label, "practice", skill=one.skill) if one.skill else ("", None)))
        for one in groups(shown.enrolled)
    ]
    return shown.report.screen.groups(listed) if listed else ""


def _poster(sheet: Sheet, shown: Shown, pages: dict[str, str]) -> tuple[str, bool]:
    """The HTML of the class's link, and whether it has a QR code."""
    page = sheet.picked("class.page", pages)
    title = " · ".join(filter(None, (shown.label, pages[page])))
    alone = {} if page in _NO_LESSONS else {"on_my_own": "yes"}
    link, code = linked(sheet, shown.label, page, **alone)
    if code:
        return macros().poster(title, link, code, sheet.say), True
    return shown.report.screen.link(title, link), False


def linked(sheet: Sheet, label: str, page: str, **settings: str) -> tuple[str, str | None]:
    """A page's link and its QR code, or with no public copy a link for this device alone."""
    settings = {"class": label, **settings, "language": sheet.picked_language("class.language")}
    notebook = _notebook(page)
    try:
        link = listed_link(notebook, settings).address
    except NoLink:
        return f"{quote(notebook.name)}?{urlencode(settings, safe=',')}", None
    return link, qr_code(link)


def _notebook(page: str) -> Path:
    return (notebooks() if page in _NO_LESSONS else lessons())[page]


def warnings(shown: Shown, page: str) -> list[FormPart]:
    """Why it has no QR code, or why its link may not open it."""
    try:
        link = listed_link(_notebook(page), {})
    except NoLink as why:
        return [hint(shown.report.say("links.no_code", problem=why))]
    return [*map(hint, link.warnings_in(shown.report.language))]
