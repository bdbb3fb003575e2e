"""A file's bytes as text, however an editor saved them."""

import math
import re

from trash_lessons.notation.characters import COLON
from trash_lessons.notation.errors import InvalidGame
from trash_lessons.notation.limits import check_size
from trash_lessons.words.phrasebook import Reason

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_DAMAGED = re.compile(r"\0|\Aï»¿")
_DOCUMENT = re.compile(r'\s*(%PDF-|\{\\rtf|<!doctype|<html|<\?xml|<svg|\{\s*")', re.IGNORECASE)


def decode(data: bytes) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows code page 1252.

    >>> decode("players: Zoë".encode("cp1252"))
    'players: Zoë'
    """
    from charset_normalizer import from_bytes  # Here, so that play needs only the standard library.

    check_size(len(data))
    # The library ranks its readings by how much each looks like prose, and "3♥" does not.
    # So it may reject none for its looks, and valid UTF-8 goes first.
    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    best = min(readings, key=lambda one: ("\0" in str(one), one.encoding != "utf_8"), default=None)
    text = str(best)
    # Almost any bytes can be read as UTF-16 with no mark, but only a game's then hold a colon.
    is_noise = best and best.encoding in ("utf_16_le", "utf_16_be") and not COLON.search(text)
    if best is None or is_noise or _DAMAGED.search(text):
        raise InvalidGame(Reason.of("not_plain_text"))
    if _DOCUMENT.match(text):
        raise InvalidGame(Reason.of("other_document"))
    return text
