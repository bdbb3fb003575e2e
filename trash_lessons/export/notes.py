"""A lesson's notes with their pictures inside them, for a page that asks for no other file."""

import mimetypes
import re
from base64 import b64encode
from contextlib import suppress
from html import unescape
from pathlib import Path
from urllib.parse import unquote

from trash_lessons.course.notebooks import cells_of, notes_of

# Code comes first, since a picture that is written in code is only an example.
_CODE_OR_PICTURE = re.compile(
    r"""(?P<ticks>`+).+?(?P=ticks)
    | !\[(?P<alt>[^\]]*)\] \(\s* <?(?P<file>(?:[^()<>"\n]|\([^()]*\))+)>? \s*(?:"[^"]*"\s*)?\)
    | <img\s[^>]*?\bsrc=["'](?P<src>[^"']+)["'][^>]*>""",
    re.VERBOSE | re.DOTALL,
)


def whole_notes(notebook: Path) -> str:
    """Markdown. In place of a picture that cannot be had, it says why."""

    def embed(found: re.Match[str]) -> str:
        if found["ticks"]:
            return found[0]
        address = (found["file"] or unescape(found["src"])).strip()
        if data := _as_data(address, notebook.parent):
            return f"![{found['alt'] or ''}]({data})"
        return f"(The picture `{address}` is left out: it is no picture file beside the notebook.)"

    return _CODE_OR_PICTURE.sub(embed, notes_of(cells_of(notebook)))


def _as_data(address: str, folder: Path) -> str | None:
    if address.startswith("data:image/"):
        return address
    kind = mimetypes.guess_type(address, strict=False)[0] or ""
    if kind.startswith("image/") and not address.startswith(("/", "\\")):
        with suppress(OSError, ValueError):
            content = (folder / unquote(address)).read_bytes()
            return f"data:{kind};base64,{b64encode(content).decode()}"
    return None
