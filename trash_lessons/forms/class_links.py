"""The Class page's two folds of links: the small groups', and the whole class's."""

from collections.abc import Sequence
from urllib.parse import quote, urlencode

from trash_lessons.classroom.grid import Child, groups
from trash_lessons.course.notebooks import notebooks
from trash_lessons.export.binder_links import NoLink
from trash_lessons.forms.links import lesson_titles, macros, page_link, qr_code
from trash_lessons.forms.sheet import Sheet, columns, hint, markup
from trash_lessons.frames.form_protocol import FormPart
from trash_lessons.paper.class_report import Report


def parts(sheet: Sheet, report: Report, label: str, children: Sequence[Child]) -> list[FormPart]:
    """A fold is filled only while it is open, since QR codes are slow to make."""
    for_groups: list[FormPart] = []
    for_class: list[FormPart] = [
        columns(
            "link",
            sheet.menu("class.page", _pages(sheet, report)),
            sheet.language_menu("class.language", sheet.say("class.language")),
        )
    ]
    if sheet.is_on("class.groups"):
        html = _groups(sheet, report, label, children)
        shown = markup("groups", html), sheet.button("class.print_groups")
        for_groups += (*_problem(report), *shown) if html else [sheet.hint("class.no_groups")]
    if sheet.is_on("class.links"):
        html, has_code = _poster(sheet, report, label)
        for_class += *_problem(report), markup("link", html)
        for_class += [sheet.button("class.print_link")] if has_code else []
    return [sheet.fold("class.groups", *for_groups), sheet.fold("class.links", *for_class)]


def printed(sheet: Sheet, report: Report, label: str, children: Sequence[Child]) -> Sheet:
    if sheet.pressed[0] == "class.print_groups":
        page = macros().poster_page(_groups(sheet, report, label, children), sheet, label)
    else:
        page = macros().poster_page(_poster(sheet, report, label)[0], sheet)
    return sheet.sending({"do": "print", "page": page})


def _pages(sheet: Sheet, report: Report) -> dict[str, str]:
    first = {name: report.say(f"links.{name}") for name in ("practice", "play")}
    return first | lesson_titles(sheet.language) | {"class": report.say("links.class")}


def _groups(sheet: Sheet, report: Report, label: str, children: Sequence[Child]) -> str:
    linked = [
        (one, *_linked(sheet, label, "practice", skill=one.skill)) for one in groups(children)
    ]
    return report.screen.groups(linked) if linked else ""


def _poster(sheet: Sheet, report: Report, label: str) -> tuple[str, bool]:
    """And whether it has a QR code."""
    page = sheet.picked("class.page", pages := _pages(sheet, report))
    title = " · ".join(filter(None, (label, pages[page])))
    alone = {"on_my_own": "yes"} if page in lesson_titles(sheet.language) else {}
    link, code = _linked(sheet, label, page, **alone)
    if code:
        return macros().poster(title, link, code, sheet.say), True
    return report.screen.link(title, link), False


def _linked(sheet: Sheet, label: str, page: str, **settings: str) -> tuple[str, str | None]:
    """A page's link and its QR code, or with no public copy a link for this device alone."""
    settings = {"class": label, **settings, "language": sheet.picked_language("class.language")}
    try:
        link = page_link(page, settings).address
    except NoLink:
        return f"{quote(notebooks()[page].name)}?{urlencode(settings)}", None
    return link, qr_code(link)


def _problem(report: Report) -> list[FormPart]:
    try:
        page_link("practice", {})
    except NoLink as why:
        return [hint(report.say("links.no_code", problem=why))]
    return []
