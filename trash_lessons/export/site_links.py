"""Which pages a site has, and their links on the site that TRASH_LESSONS_SITE names."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import SplitResult, quote, urlsplit

from trash_lessons.course.notebooks import (
    GUIDE,
    ON_SITE,
    is_lesson,
    lessons_folder,
    name_of,
    notebooks,
    packaged_name,
)
from trash_lessons.export.binder_links import NoLink
from trash_lessons.words.phrasebook import Reason

START = "index.html"
FOR_LAB = (GUIDE, "inside-the-engine")
NEED_A_SERVER = ("which-cards-help", "is-it-fair", *FOR_LAB)

_VARIABLE = "TRASH_LESSONS_SITE"


def address_on_site(notebook: Path) -> str:
    """A notebook's page on a site, as a link from another of the site's pages."""
    return START if name_of(notebook) == "start" else quote(f"{notebook.stem}.html")


def taken_names() -> set[str]:
    """Those that no lesson of one's own can have on a site."""
    return {"index", *notebooks()} - {*NEED_A_SERVER}


def is_site_named() -> bool:
    return bool(os.environ.get(_VARIABLE, "").strip())


def site_link(notebook: Path) -> tuple[str, list[str]] | None:
    """The link, and its warnings' keys. None if no site is named, or none could have this page.

    Raises `NoLink`. A site's own pages set the variable to where they are.
    """
    name, packaged = name_of(notebook), packaged_name(notebook)
    needs_a_server = name in NEED_A_SERVER and not is_lesson(notebook)
    if not is_site_named() or needs_a_server or (not packaged and name.casefold() in taken_names()):
        return None
    site, warnings = _site(os.environ[_VARIABLE].strip()), []
    if site.hostname in ("localhost", "127.0.0.1", "0.0.0.0", "::1"):
        warnings.append("loopback")
    if not packaged and notebook.parent != lessons_folder() / ON_SITE:
        warnings.append("own")
    folder = site.path.removesuffix(START).rstrip("/")
    page = address_on_site(notebooks()[packaged] if packaged else notebook)
    return f"{site.scheme}://{site.netloc}{folder}/{'' if page == START else page}", warnings


def _site(named: str) -> SplitResult:
    with suppress(ValueError):
        site = urlsplit(named)
        if site.scheme in ("http", "https") and site.hostname and "@" not in site.netloc:
            return site
    raise NoLink(Reason.of("bad_site", variable=_VARIABLE))
