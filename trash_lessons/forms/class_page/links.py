"""The Class page's two folds of links: the small groups', and the whole class's."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote, urlencode

from trash_lessons.classroom.grid import Child, groups
from trash_lessons.course.notebooks import lessons, notebooks
from trash_lessons.export.binder_links import NoLink
from trash_lessons.forms.links import lesson_titles, listed_link, macros, qr_code
from trash_lessons.forms.sheet import Sheet, columns, hint, markup
from trash_lessons.frames.form_protocol import FormPart
from trash_lessons.paper.class_report import Report

_NO_LESSONS = "practice", "play", "home"


def parts(sheet: Sheet, report: Report, label: str, children: Sequence[Child]) -> list[FormPart]:
    """A fold is filled only while it is open: QR codes and the list of lessons are slow to make."""
    for_groups: list[FormPart] = []
    for_class: list[FormPart] = []
    if sheet.is_on("class.groups"):
        html = _groups(sheet, report, label, children)
        for_groups += (*warnings(report, "practice"), markup("groups", html))
    if sheet.is_on("class.links"):
        pages = _pages(sheet, report)
        html, has_code = _poster(sheet, report, label, pages)
        language = sheet.language_menu("class.language", sheet.say("class.language"))
        for_class.append(columns("link", sheet.menu("class.page", pages), language))
        for_class += *warnings(report, sheet.picked("class.page", pages)), markup("link", html)
        for_class += [sheet.button("class.print_link")] if has_code else []
    return [sheet.fold("class.groups", *for_groups), sheet.fold("class.links", *for_class)]


def printed(sheet: Sheet, report: Report, label: str, children: Sequence[Child]) -> Sheet:
    if sheet.pressed[0] == "class.print_groups":
        page = macros().poster_page(_groups(sheet, report, label, children), sheet, label)
    else:
        html, _ = _poster(sheet, report, label, _pages(sheet, report))
        page = macros().poster_page(html, sheet)
    return sheet.sending({"do": "print", "page": page})


def _pages(sheet: Sheet, report: Report) -> dict[str, str]:
    first = {name: report.say(f"links.{name}") for name in ("practice", "play", "home")}
    return first | lesson_titles(sheet.language)


def _groups(sheet: Sheet, report: Report, label: str, children: Sequence[Child]) -> str:
    listed = [
        (one, *(linked(sheet, label, "practice", skill=one.skill) if one.skill else ("", None)))
        for one in groups(children)
    ]
    return report.screen.groups(listed) if listed else ""


def _poster(sheet: Sheet, report: Report, label: str, pages: dict[str, str]) -> tuple[str, bool]:
    """And whether it has a QR code."""
    page = sheet.picked("class.page", pages)
    title = " · ".join(filter(None, (label, pages[page])))
    alone = {} if page in _NO_LESSONS else {"on_my_own": "yes"}
    link, code = linked(sheet, label, page, **alone)
    if code:
        return macros().poster(title, link, code, sheet.say), True
    return report.screen.link(title, link), False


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


def warnings(report: Report, page: str) -> list[FormPart]:
    """Why it has no QR code, or why its link may not open it."""
    try:
        link = listed_link(_notebook(page), {})
    except NoLink as why:
        return [hint(report.say("links.no_code", problem=why))]
    return [*map(hint, link.warnings_in(report.language))]
