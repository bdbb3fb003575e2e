"""The children's font: Andika Bold's Western letters, without hints. Its license is in OFL.txt.

It has no brackets, braces or other signs that only code uses: the table's bundle must stay small.
andika-regular.woff2 is for pages and forms. It is the Latin file of npm's @fontsource/andika.
"""

from base64 import b64encode
from functools import cache
from importlib.resources import files

FAMILY = "Trash Andika"


@cache
def font_face() -> str:
    """CSS that holds the whole font, for a page or a picture that must stand alone."""
    font = b64encode(files("trash_lessons.art").joinpath("andika-bold.woff2").read_bytes())
    return (
        "/* Holds the font Andika, (c) SIL International, under the Open Font License 1.1. */\n"
        f'@font-face {{ font-family: "{FAMILY}"; font-weight: 700; '
        f'src: url(data:font/woff2;base64,{font.decode()}) format("woff2"); }}'
    )
