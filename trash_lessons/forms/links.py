"""The link by which another device opens a page, on the school's site or on Binder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from trash_lessons.course.notebooks import course, name_of, notebooks, title_of
from trash_lessons.export.binder_links import launch_link, link_warnings, notebook_link
from trash_lessons.export.site_links import site_link
from trash_lessons.words.phrasebook import Phrasebook
from trash_lessons.words.sentences import translated

_FOR_LAB = "inside-the-engine"
_HERE = Path(__file__).parent


@dataclass(frozen=True, slots=True)
class Link:
    address: str
    is_on_site: bool
    warnings: Sequence[str] = ()


def page_link(page: str, settings: Mapping[str, str]) -> Link:
    """To a packaged page. Raises `NoLink`."""
    return _on_site(notebooks()[page], settings) or _on_binder(
        launch_link(page, lab=page == _FOR_LAB), settings
    )


def own_link(notebook: Path, settings: Mapping[str, str]) -> Link:
    """To any notebook. Raises `NoLink`."""
    return _on_site(notebook, settings) or _on_binder(
        notebook_link(notebook, lab=name_of(notebook) == _FOR_LAB),
        settings,
        link_warnings(notebook),
    )


@cache
def lesson_titles(language: str) -> dict[str, str]:
    """Each packaged lesson as a menu lists it, by its name."""
    say = Phrasebook(language).say
    return {
        name: say("form.lesson", number=number, title=translated(title_of(path), language)[0])
        for number, (name, path) in enumerate(course().items(), 1)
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
    """Of parts.html. Jinja is imported only here, so that a lesson opens without waiting for it."""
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
