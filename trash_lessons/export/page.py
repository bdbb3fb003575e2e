"""A notebook as a page with its code hidden: its title, and its parts in order.

Voilà, the site and the one-file page all show this. The page's own words go into its HTML in
every language, and widgets/src/pages/language.ts shows those of the language that is chosen.
"""

import html
import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from markupsafe import Markup

from trash_lessons.course.notebooks import (
    is_unchanged_guide,
    lesson_cell,
    name_of,
    notebooks,
    notes_of,
    title_of,
)
from trash_lessons.words.catalogue import LANGUAGES, catalogue
from trash_lessons.words.phrasebook import Phrasebook
from trash_lessons.words.sentences import Sentence, translated


@dataclass(frozen=True, slots=True)
class Part:
    kind: Literal[
        "heading", "prose", "code", "notes", "share", "html", "offline", "licenses", "tablet"
    ]
    """Code shows a table or a form. Only the site has the last four."""
    source: str = ""
    cell: int | None = None
    """Its place in the notebook, if it is one whole cell."""
    keys: Sequence[str] = ()
    """The catalog entries that its prose holds in English."""


@dataclass(frozen=True, slots=True)
class Page:
    title: Sentence
    parts: Sequence[Part]


def page_of(path: Path, notebook: Mapping[str, Any]) -> Page:
    """A lesson is its table, with its Markdown folded beneath. Other pages keep their order.

    `notebook` is the file's JSON. Keys come from the packaged notebook of the same name, for each
    cell that is unchanged. So an old copy is translated too, and a user's own words are left alone.
    """
    cells = [{**cell, "source": "".join(cell["source"])} for cell in notebook["cells"]]
    original = notebooks().get(name_of(path))
    ours = json.loads(original.read_bytes()) if original else {"cells": [], "metadata": {}}
    keys = {"".join(cell["source"]): cell["metadata"].get("keys", ()) for cell in ours["cells"]}
    parts = [
        Part(_kind(cell), cell["source"], at, keys.get(cell["source"], ()))
        for at, cell in enumerate(cells)
    ]
    if lesson_cell(cells) is None or is_unchanged_guide(cells):
        title = notebook["metadata"].get("title")
        key = title == ours["metadata"].get("title") and ours["metadata"].get("title_key")
        return Page(entry(key) if key else str(title or "") or title_of(path), parts)
    code = [part for part in parts if part.kind != "prose" and part.source.strip()]
    notes_at = len(code) - (code[-1].kind == "share")
    notes = [Part("notes", text)] if (text := notes_of(cells)) else []
    return Page(title_of(path), [*code[:notes_at], *notes, *code[notes_at:]])


def _kind(cell: Mapping[str, Any]) -> Literal["prose", "code", "share"]:
    if cell["cell_type"] != "code":
        return "prose"
    shares = re.search(r"^share\(", cell["source"], re.MULTILINE)
    return "share" if shares and lesson_cell([cell]) is None else "code"


def entry(key: str) -> Sentence:
    """A catalog entry in every language that has it."""
    return {code: Phrasebook(code).say(key) for code in LANGUAGES if key in catalogue(code)}


def in_every_language(sentence: Sentence) -> str:
    """The value of a `data-trash-words` attribute, not yet escaped."""
    return json.dumps({code: translated(sentence, code) for code in LANGUAGES}, ensure_ascii=False)


def said(sentence: Sentence, language: str = "en") -> Markup:
    """An element that starts in `language`, and follows the page's."""
    span = Markup('<span data-trash-words="{}" lang="{}" dir="auto">{}</span>')
    text, written_in = translated(sentence, language)
    return span.format(in_every_language(sentence), written_in, text)


def with_entries(prose: str, keys: Sequence[str]) -> str:
    """Rendered Markdown, in which the headings and links that `keys` name follow the language."""
    for words in map(entry, keys):
        english = html.escape(translated(words, "en")[0], quote=False)
        prose = prose.replace(f">{english}<", f">{said(words)}<")
    return prose
