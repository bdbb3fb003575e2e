"""Reading a game's file, and writing one without risking the file that is there."""

import errno
import os
import shutil
from pathlib import Path
from uuid import uuid4

from trash_lessons.notation.encoding import decode
from trash_lessons.notation.limits import MOST_BYTES


def read_file(path: str | os.PathLike[str]) -> str:
    """A file's text. One that is too large, or never ends, is refused without reading it all."""
    with Path(path).open("rb") as file:
        return decode(file.read(MOST_BYTES + 1))


def write_file(path: str | os.PathLike[str], text: str) -> None:
    """Write UTF-8 text. If that fails, a file already at the path is as it was."""
    data = text.encode()
    target = Path(path)
    try:
        if target.exists() and not target.is_file():
            target.write_bytes(data)  # A pipe or a device is written to, never replaced.
        else:
            _replace(Path(os.path.realpath(target)), data)
    except OSError as error:
        # Name the caller's path, not the draft's.
        raise OSError(error.errno, error.strerror or str(error), str(target)) from None


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    draft = target.with_name(f".{uuid4().hex}.draft")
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
