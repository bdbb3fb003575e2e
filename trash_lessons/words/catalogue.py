"""Reading a language's catalog. The top of en.toml says how one is written."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent

LANGUAGES = tuple(sorted(file.stem for file in _FOLDER.glob("*.toml")))

Wordings = Mapping[str, str]
"""The ways to word one entry, by variant: `other` always, and any of `you`, `one`, `you_one`."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    """All the text of one language."""

    entries: Mapping[str, Wordings]
    """By dotted key, such as `draw.what`."""
    nouns: Mapping[str, Mapping[str, str]]
    """The forms of each card's name, such as `a` and `the`."""
    translations: Mapping[str, str]
    """The lessons' own sentences, by their English."""

    def section(self, name: str) -> dict[str, str]:
        """The plain entries under one heading, by their short keys."""
        return {
            key.removeprefix(f"{name}."): wordings["other"]
            for key, wordings in self.entries.items()
            if key.startswith(f"{name}.")
        }


def check_language(language: object) -> str:
    """The language's code, or a ValueError that lists the languages that there are."""
    if not isinstance(language, str) or language not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}. Use {' or '.join(LANGUAGES)}.")
    return language


@cache
def catalogue(language: str) -> Catalogue:
    """The catalog of a language in `LANGUAGES`."""
    tables = tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))
    nouns, translations = tables.pop("nouns"), tables.pop("lessons", {})
    return Catalogue(dict(_entries(tables)), nouns, translations)


@cache
def language_names() -> dict[str, str]:
    """Each language's own name, by its code. Only each catalog's top is read, for speed."""
    texts = {code: (_FOLDER / f"{code}.toml").read_text(encoding="utf-8") for code in LANGUAGES}
    tops = {code: tomllib.loads(text.partition("\n[nouns]")[0]) for code, text in texts.items()}
    return {code: top["language"]["name"] for code, top in tops.items()}


def _entries(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Wordings]]:
    for key, value in table.items():
        if isinstance(value, str):
            yield prefix + key, {"other": value}
        elif "other" in value:
            yield prefix + key, value
        else:
            yield from _entries(value, f"{prefix}{key}.")
