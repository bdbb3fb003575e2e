"""A page as HTML that needs no Jupyter: one of the site's, or one file that holds all it needs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import mistune
from markupsafe import Markup

from trash_lessons.art.faces import deck_faces
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.export.page import Page, Part, entry, in_every_language, said, with_entries
from trash_lessons.export.site_links import START
from trash_lessons.frames.form_protocol import FormRecording
from trash_lessons.paper.templating import macros_in
from trash_lessons.words.sentences import translated

_STATIC = Path(__file__).parents[1] / "ui/static"
_PICTURE = Markup('<img src="{}" alt="{}" style="max-width: 100%">')


@dataclass(frozen=True, slots=True)
class Site:
    """What a page needs to know of the site that it is on."""

    name: str
    files: Mapping[str, str]
    """The addresses of what it loads, by the names in widgets/src/site/messages.ts."""
    address: Callable[[str], str | None]
    """Of a notebook's page, by the notebook's file name."""
    is_live: bool
    """Whether Python starts as the page opens."""
    form: FormRecording | None
    share: FormRecording


def page_html(page: Page, recording: str, language: str = "en", site: Site | None = None) -> str:
    """`recording` is JSON: each language's, or on a site its address.

    With none, the page's code shows a form and no table."""

    class Renderer(mistune.HTMLRenderer):
        """HTML in Markdown stays text. A link to a notebook leads to its page, or is no link."""

        def link(self, text: str, url: str, title: str | None = None) -> str:
            parts = urlsplit(url)
            if parts.netloc or not parts.path.lower().endswith(".ipynb"):
                return super().link(text, url, title)
            to = site and site.address(Path(unquote(parts.path)).name)
            return super().link(text, to, title) if to else text

        def image(self, text: str, url: str, title: str | None = None) -> str:
            """Unlike mistune's, it takes an SVG too, whose scripts do not run in an `<img>`."""
            source = url if url.startswith("data:image/") else ""
            return str(_PICTURE.format(source, Markup(text).striptags()))

    def prose(part: Part) -> str:
        markdown = mistune.create_markdown(renderer=Renderer(), plugins=["table"])
        return with_entries(str(markdown(part.source)), part.keys)

    return str(_macros().whole(page, recording, language, site, prose))


@cache
def _macros() -> Any:
    usual = Rulebook()
    return macros_in(
        Path(__file__).with_name("page.html"),
        built=lambda name: (_STATIC / name).read_text(encoding="utf-8"),
        faces=deck_faces(usual.numbers, usual.wild),
        start=START,
        entry=entry,
        in_every_language=in_every_language,
        said=said,
        translated=translated,
    )
