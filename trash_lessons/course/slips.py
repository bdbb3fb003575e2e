"""Warnings of what an author may write, but seldom means. Each names its cause and its remedy."""

import re
from collections.abc import Iterator

from trash_lessons.notation.errors import described, quoted
from trash_lessons.words.catalogue import LANGUAGES
from trash_lessons.words.sentences import Sentence, translated

WARNING = "Trash Lessons warning: "
"""Each begins with this, by which a page with its code hidden picks them out of a cell's output."""

_MISSPELLED = "sp", "spa", "esp", "eng"


def warn(slip: str) -> None:
    """One line on stderr.

    Python's `warnings` would add a file's name and a line of source, and would keep quiet when a
    cell is run again.
    """
    import logging  # Here, since a site's page waits for all that is imported at the top.

    logging.getLogger("trash_lessons").warning("%s%s", WARNING, slip)


def switch_slips(**switches: object) -> Iterator[str]:
    for name, value in switches.items():
        if value not in (True, False, None):
            yield (
                f"Its {name}= is {described(value)}, which counts as {bool(value)}. "
                f"Write {name}=True or {name}=False, with no quotes."
            )


def language_slips(*sentences: Sentence) -> Iterator[str]:
    """Words in a language that the table lacks are fine if they are the only ones."""
    known = " or ".join(map(quoted, LANGUAGES))
    for sentence in sentences:
        for code in () if isinstance(sentence, str) else sentence:
            used = (translated(sentence, language)[1] for language in LANGUAGES)
            if code not in LANGUAGES and code not in used:
                yield f'The table has no language "{code}", so those words never show. Use {known}.'
            elif code in _MISSPELLED:
                yield f'No voice reads a language called "{code}". Use {known}.'


def layout_as_words(*sentences: object) -> Iterator[str]:
    """A question takes its table first, so it is easy to give one where words belong."""
    for words in sentences:
        cards = words.replace("/", " ").split() if isinstance(words, str) else []
        if cards[1:] and "?" in cards and all(map(_is_card, cards)):
            yield f"It says {quoted(str(words))} as words. For a layout, put table= before it."


def _is_card(word: str) -> bool:
    return bool(re.fullmatch(r"\?|\(?(10|[2-9AJQK])[CDHS]?\)?", word))
