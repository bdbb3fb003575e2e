"""A file's bytes as text, however an editor saved them."""

import codecs

from trash_lessons.notation.errors import InvalidGame
from trash_lessons.notation.limits import check_size

# UTF-32 comes first because one of its marks begins with one of UTF-16's.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows code page 1252.

    >>> decode("players: Zoë".encode("cp1252"))
    'players: Zoë'
    """
    check_size(len(data))
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not text.startswith("{\\rtf"):
            return text
    raise InvalidGame(
        "This file is not plain text, or is damaged. Save it as plain text, in UTF-8."
    )


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return (encoding,)
    if b":\0" in data or b"\0:" in data:
        # UTF-16 with no mark: it puts a zero byte on one side of every colon and ASCII letter.
        little_endian = data[1::2].count(0) > data[::2].count(0)
        return ("utf-16-le" if little_endian else "utf-16-be",)
    return ("utf-8", "cp1252")
