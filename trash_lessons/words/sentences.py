"""An author's own words. They are plain text, and are never filled in like a catalog's."""

import re
from collections.abc import Mapping
from typing import Any

from trash_lessons.words.catalogue import catalogue, isolated

LONGEST_SENTENCE = 200

Sentence = str | Mapping[str, str]
"""English, or the words by language, such as `{"en": "Hello", "es": "Hola"}`."""


def check_sentence(sentence: object) -> Sentence:
    """A copy of the words by language, or a `ValueError` that says what is wrong."""
    written: dict[str, Any] = dict(sentence) if isinstance(sentence, Mapping) else {"en": sentence}
    if not written or not all(isinstance(text, str) for text in written.values()):
        raise ValueError('Words go in quotes, or by language as in {"en": "Hi", "es": "Hola"}.')
    for language, text in written.items():
        if not (isinstance(language, str) and re.fullmatch("[a-z]{2,3}", language)):
            raise ValueError(f'{language!r} is not a language\'s code, such as "en" or "es".')
        if len(text) > LONGEST_SENTENCE:
            raise ValueError(f"Its words are over {LONGEST_SENTENCE} letters long. Say less.")
    return written


def translated(sentence: Sentence, language: str) -> tuple[str, str]:
    """The words and their language, which is the one asked for, if there is a translation.

    >>> translated("Tell a partner.", "es"), translated("Tell the cat.", "es")
    (('Cuéntaselo a tu pareja.', 'es'), ('Tell the cat.', 'en'))
    """
    written = {"en": sentence} if isinstance(sentence, str) else sentence
    if language in written:
        return isolated(written[language], language), language
    if known := catalogue(language).translations.get(written.get("en", "")):
        return isolated(known, language), language
    other = "en" if "en" in written else next(iter(written))
    return written[other], other
