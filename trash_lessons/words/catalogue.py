"""Reading a language's catalog. The top of en.toml says how one is written."""

import json
import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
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


class Catalogue:
    """All the text of one language. A page needs little of it, so each heading is parsed apart."""

    def __init__(self, text: str) -> None:
        self._texts: dict[str, str] = defaultdict(str)
        for part in text.split("\n[")[1:]:
            self._texts[part.partition("]")[0].partition(".")[0]] += f"\n[{part}"
        self.table, self._under = cache(self._parse), cache(self._flatten)
        self.section = cache(self._section)

    @property
    def entries(self) -> dict[str, Wordings]:
        """All of them, by dotted key, such as `draw.what`."""
        headings = (name for name in self._texts if name not in ("nouns", "lessons"))
        return {key: one for name in headings for key, one in self._under(name).items()}

    @property
    def nouns(self) -> Mapping[str, Mapping[str, str]]:
        """The forms of each card's name, such as `a` and `the`."""
        return self.table("nouns")

    @property
    def translations(self) -> Mapping[str, str]:
        """The lessons' own sentences, by their English."""
        return self.table("lessons")

    def __contains__(self, key: str) -> bool:
        return key in self._under(key.partition(".")[0])

    def __getitem__(self, key: str) -> Wordings:
        return self._under(key.partition(".")[0])[key]

    def _section(self, name: str) -> dict[str, str]:
        """The plain entries under one heading, by their short keys. Do not change it."""
        return {
            key.removeprefix(f"{name}."): wordings["other"]
            for key, wordings in self._under(name.partition(".")[0]).items()
            if key.startswith(f"{name}.")
        }

    def _parse(self, heading: str) -> dict[str, Any]:
        return dict(tomllib.loads(self._texts.get(heading, "")).get(heading, {}))

    def _flatten(self, heading: str) -> dict[str, Wordings]:
        return dict(_entries(self.table(heading), f"{heading}."))


def check_language(language: object) -> str:
    """The language's code, or a ValueError that lists the languages that there are."""
    if not isinstance(language, str) or language not in LANGUAGES:
        raise ValueError(f"There is no language {language!r}. Use one of: {', '.join(LANGUAGES)}.")
    return language


@cache
def catalogue(language: str) -> Catalogue:
    """The catalog of a language in `LANGUAGES`."""
    return Catalogue((_FOLDER / f"{language}.toml").read_text(encoding="utf-8"))


def about(language: str) -> Mapping[str, str]:
    """A catalog's [language] table."""
    return catalogue(language).table("language")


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


def _entries(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, Wordings]]:
    for key, value in table.items():
        if isinstance(value, str):
            yield prefix + key, {"other": value}
        elif "other" in value:
            yield prefix + key, value
        else:
            yield from _entries(value, f"{prefix}{key}.")
