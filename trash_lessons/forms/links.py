"""The link by which another device opens a page, on the school's site or on Binder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from trash_lessons.course.notebooks import (
    GUIDE,
    course,
    lessons,
    lessons_folder,
    name_of,
    notebooks,
    packaged_name,
    title_of,
)
from trash_lessons.export.binder_links import NoLink, launch_link, link_warnings, notebook_link
from trash_lessons.export.site_links import is_site_named, site_link, taken_names
from trash_lessons.words.phrasebook import Phrasebook, Reason
from trash_lessons.words.sentences import translated

_HERE = Path(__file__).parent


@dataclass(frozen=True, slots=True)
class Link:
    address: str
    is_on_site: bool
    warnings: Sequence[str] = ()
    """Why it may not work, as keys under [form.warning]."""
    file: str = ""

    def warnings_in(self, language: str) -> list[str]:
        say = Phrasebook(language).say
        return [say(f"form.warning.{key}", file=self.file) for key in self.warnings]


def page_link(
    page: str, settings: Mapping[str, str], *, lab: bool = False, repository: str | None = None
) -> Link:
    """To a packaged page. With `lab` or a `repository` it is Binder's. Raises `NoLink`."""
    on_site = None if lab or repository is not None else _on_site(notebooks()[page], settings)
    return on_site or _on_binder(launch_link(page, lab=lab, repository=repository), settings)


def own_link(
    notebook: Path, settings: Mapping[str, str], *, lab: bool = False, repository: str | None = None
) -> Link:
    """As `page_link`, to any notebook."""
    may_be_on_site = is_site_named() and not lab and repository is None
    if may_be_on_site and (on_site := _on_site(notebook, settings)):
        return on_site
    try:
        address = notebook_link(notebook, lab=lab, repository=repository)
    except NoLink:
        if may_be_on_site and (name := name_of(notebook).casefold()) in taken_names():
            raise NoLink(Reason.of("name_is_taken", name=name)) from None
        raise
    return _on_binder(address, settings, link_warnings(notebook))


def listed_link(
    notebook: Path, settings: Mapping[str, str], *, lab: bool = False, repository: str | None = None
) -> Link:
    """As `own_link`, but a copy with no link of its own has its original's, with a warning.

    So a folder of copies from an earlier version has all of its links.
    """
    if name := packaged_name(notebook):
        return page_link(name, settings, lab=lab, repository=repository)
    try:
        return own_link(notebook, settings, lab=lab, repository=repository)
    except NoLink:
        name = name_of(notebook)
        if name == GUIDE or not (lessons_folder() / notebook.name).is_file():
            raise
    link = page_link(name, settings, lab=lab, repository=repository)
    return replace(link, warnings=[*link.warnings, "packaged"], file=notebook.name)


def lesson_titles(language: str) -> dict[str, str]:
    """Each of `lessons()` as a menu lists it. Only the packaged ones have numbers."""
    say, numbers = Phrasebook(language).say, {name: at for at, name in enumerate(course(), 1)}
    titles = {name: translated(title_of(path), language)[0] for name, path in lessons().items()}
    return {
        name: say("form.lesson", number=numbers[name], title=title) if name in numbers else title
        for name, title in titles.items()
    }


@lru_cache(maxsize=32)
def qr_code(link: str) -> str | None:
    """An image's address, or None for a link that is too long."""
    import segno

    try:
        return segno.make_qr(link, error="m").svg_data_uri(light="white", omitsize=True)
    except segno.DataOverflowError:
        return None


@cache
def macros() -> Any:
    """The macros of parts.html. Jinja is imported here, so that a lesson need not wait for it."""
    from trash_lessons.paper.templating import macros_in

    styles = (_HERE.parent / "ui/static/form.css").read_text(encoding="utf-8")
    return macros_in(_HERE / "parts.html", styles=styles)


def _on_site(notebook: Path, settings: Mapping[str, str]) -> Link | None:
    if not (found := site_link(notebook)):
        return None
    address, warnings = found
    return Link(address + _query(settings), True, warnings)


def _on_binder(address: str, settings: Mapping[str, str], warnings: Sequence[str] = ()) -> Link:
    # The link ends in its `urlpath`, which is all that Binder passes on to the page.
    return Link(address + quote(_query(settings), safe=""), False, warnings)


def _query(settings: Mapping[str, str]) -> str:
    return f"?{urlencode(settings)}" if settings else ""
