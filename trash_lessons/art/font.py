"""The children's font: Andika Bold's Western letters, without hints. Its license is in OFL.txt.

It has no brackets, braces or other signs that only code uses: the table's bundle must stay small.
andika-regular.woff2 is for pages and forms. It is the Latin file of npm's @fontsource/andika.
A catalog may name one more file, with its own letters: the Vietnamese one is cut from that package.
"""

from base64 import b64encode
from functools import cache
from pathlib import Path

from trash_lessons.words.catalogue import about

FAMILY = "Trash Andika"


@cache
def font_face(*languages: str) -> str:
    """CSS that holds the whole font, for a page or a picture that must stand alone."""
    sources = _source("andika-bold.woff2"), *filter(None, map(more_letters, languages))
    notice = "/* Holds the font Andika, (c) SIL International, under the Open Font License 1.1. */"
    face = '@font-face {{ font-family: "{}"; font-weight: 700; src: {} format("woff2"); }}'
    return "\n".join((notice, *(face.format(FAMILY, one) for one in sources)))


def more_letters(language: str) -> str:
    """As a font's source in CSS, if the language has any."""
    return _source(name) if (name := about(language)["font"]) else ""


def _source(name: str) -> str:
    font = b64encode(Path(__file__).with_name(name).read_bytes())
    return f"url(data:font/woff2;base64,{font.decode()})"
