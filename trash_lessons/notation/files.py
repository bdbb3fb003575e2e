"""Naming a file, reading one, and writing one without risking the file that is there."""

import errno
import os
import re
import shutil
import unicodedata
from pathlib import Path

from trash_lessons.notation.encoding import decode
from trash_lessons.notation.limits import MOST_BYTES

# A file's name may have 255 bytes, and a character takes up to four.
_LONGEST_STEM = 50
_JOINERS = re.compile(r"[\u00ad\u200c\u200d]")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]")


def file_stem(text: str) -> str:
    """A file's name, less its ending, that any computer accepts. The text may hold anything.

    >>> file_stem("Zoë's game: 1/2"), file_stem("कक्षा 2"), file_stem("?")
    ('zoë-s-game-1-2', 'कक्षा-2', 'game')
    """
    start = _JOINERS.sub("", text.strip()[: 10 * _LONGEST_STEM])
    stem = ""
    for character in unicodedata.normalize("NFC", start.lower()):
        in_word = stem[-1:] not in ("", "-")
        if character.isalnum() or (in_word and unicodedata.category(character) in ("Mn", "Mc")):
            stem += character
        elif in_word:
            stem += "-"
    stem = stem[:_LONGEST_STEM].rstrip("-")
    return f"{stem}-game" if _WINDOWS_DEVICE.fullmatch(stem) else stem or "game"


def read_file(path: str | os.PathLike[str]) -> str:
    """A file's text. One that is too large, or never ends, is refused without reading it all."""
    with Path(path).open("rb") as file:
        return decode(file.read(MOST_BYTES + 1))


def write_file(path: str | os.PathLike[str], text: str | bytes) -> None:
    """Write UTF-8 text, or bytes. If that fails, a file already at the path is as it was."""
    data = text.encode() if isinstance(text, str) else text
    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A pipe or a device is written to, never replaced.
        else:
            _replace(Path(os.path.realpath(target)), data)
    except OSError as error:
        # The error would name the temporary file, which the caller has never heard of.
        raise OSError(error.errno, error.strerror or str(error), str(target)) from None


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".{os.urandom(16).hex()}.draft")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
