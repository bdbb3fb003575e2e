"""Reading a language's catalog. The top of en.toml says how one is written."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent

LANGUAGES = tuple(
    sorted((file.stem for file in _FOLDER.glob("*.toml")), key=lambda code: (code != "en", code))
)

Wordings = Mapping[str, str]
"""The ways to word one entry, by variant: `other` always, and such as `you`, `one`, `you_few`."""

_SUM = re.compile(r"\d+(?: ?[-+=\N{MINUS SIGN}] ?\d+)+")


@dataclass(frozen=True, slots=True)
class Catalogue:
    """All the text of one language."""

    entries: Mapping[str, Wordings]
    """By dotted key, such as `draw.what`."""
    nouns: Mapping[str, Mapping[str, str]]
    """The forms of each card's name, such as `a` and `the`."""
    translations: Mapping[str, str]
    """The lessons' own sentences, by their English."""

    _sections: dict[str, dict[str, str]] = field(default_factory=dict, repr=False)

    def section(self, name: str) -> dict[str, str]:
        """The plain entries under one heading, by their short keys. Do not change it."""
        if name not in self._sections:
            self._sections[name] = {
                key.removeprefix(f"{name}."): wordings["other"]
                for key, wordings in self.entries.items()
                if key.startswith(f"{name}.")
            }
        return self._sections[name]


def check_language(language: object) -> str:
    """The language's code, or a ValueError that lists the languages that there are."""
    if not isinstance(language, str) or language not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}. Use one of: {', '.join(LANGUAGES)}.")
    return language


@cache
def catalogue(language: str) -> Catalogue:
    """The catalog of a language in `LANGUAGES`."""
    tables = tomllib.loads((_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))
    nouns, translations = tables.pop("nouns"), tables.pop("lessons", {})
    return Catalogue(dict(_entries(tables)), nouns, translations)


@cache
def about(language: str) -> Mapping[str, str]:
    """A catalog's [language] table. Only the file's top is read, for speed."""
    top = (_FOLDER / f"{language}.toml").read_text(encoding="utf-8").partition("\n[nouns]")[0]
    return dict(tomllib.loads(top)["language"])


def language_names() -> dict[str, str]:
    """Each language's own name, by its code."""
    return {code: about(code)["name"] for code in LANGUAGES}


def teachers_languages() -> list[str]:
    """Those that have the teacher's own pages too."""
    return [code for code in LANGUAGES if about(code)["audience"] == "teachers"]


def plural_form(language: str, count: int) -> str:
    """By CLDR's rules, which for counts such as ours repeat with each hundred after the first."""
    count = count if count < 200 else 100 + count % 100
    return next((form for form, its in _plurals()[language].items() if count in its), "other")


def isolated(text: str, language: str, *, is_name: bool = False) -> str:
    """In right-to-left words, a name keeps to its own direction, and each sum to left-to-right."""
    if about(language)["direction"] != "rtl":
        return text
    return f"\u2068{text}\u2069" if is_name else _SUM.sub(lambda sum: f"\u2066{sum[0]}\u2069", text)


@cache
def _plurals() -> dict[str, dict[str, list[int]]]:
    return dict(json.loads((_FOLDER / "plurals.generated.json").read_bytes()))


def _entries(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Wordings]]:
    for key, value in table.items():
        if isinstance(value, str):
            yield prefix + key, {"other": value}
        elif "other" in value:
            yield prefix + key, value
        else:
            yield from _entries(value, f"{prefix}{key}.")
