"""Which pages a site has, and their links on the site that TRASH_LESSONS_SITE names."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import SplitResult, quote, urlsplit

from trash_lessons.course.notebooks import GUIDE, cells_of, name_of, notebooks
from trash_lessons.export.binder_links import NoLink

START = "index.html"
FOR_LAB = (GUIDE, "inside-the-engine")
NEED_A_SERVER = ("which-cards-help", "is-it-fair", *FOR_LAB)

_VARIABLE = "TRASH_LESSONS_SITE"


def address_on_site(notebook: Path) -> str:
    """From another of its pages."""
    return START if name_of(notebook) == "start" else quote(f"{notebook.stem}.html")


def site_link(notebook: Path) -> tuple[str, list[str]] | None:
    """The link, and why it may not work. None if no site is named, or none could have this page.

    Raises `NoLink`. A site's own pages set the variable to where they are.
    """
    named, packaged = os.environ.get(_VARIABLE, "").strip(), notebooks().get(name_of(notebook))
    is_edited = packaged and cells_of(packaged) != cells_of(notebook)
    if not named or is_edited or name_of(notebook) in NEED_A_SERVER:
        return None
    site, warnings = _site(named), []
    if site.hostname in ("localhost", "127.0.0.1", "0.0.0.0", "::1"):
        warnings.append("This link works on this computer alone. Use the site's network address.")
    if not packaged:
        warnings.append("This link works only if the site was written with this notebook.")
    folder = site.path.removesuffix(START).rstrip("/")
    page = address_on_site(packaged or notebook)
    return f"{site.scheme}://{site.netloc}{folder}/{'' if page == START else page}", warnings


def _site(named: str) -> SplitResult:
    with suppress(ValueError):
        site = urlsplit(named)
        if site.scheme in ("http", "https") and site.hostname and "@" not in site.netloc:
            return site
    raise NoLink(f"{_VARIABLE} cannot be used. Give it the whole address of the site's start page.")
