"""The Python that a site's pages run: this package and its libraries, as they are installed."""

import json
from collections.abc import Iterator, Mapping
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from trash_lessons.course.lesson import Lesson
from trash_lessons.course.notebooks import cells_of, notebooks
from trash_lessons.export.one_file import files_for_site

# All are pure Python, or have it beside their compiled parts.
LIBRARIES = "charset_normalizer", "jinja2", "markupsafe", "mistune", "segno"

_PACKAGE = Path(__file__).parents[1]
_NOT_FOR_A_BROWSER = (
    "chance/",
    "cli/",
    "notebooks/",
    "server/",
    "site/static/",
    "teaching/",
    "ui/static/action-button.",
    "ui/static/reader.js",
)


def packages_archive(own: Mapping[Path, Lesson]) -> bytes:
    """A zip of source files. Of one's own notebooks it holds what their pages show, and no code."""
    pages = {
        path.name: json.dumps({"cells": cells_of(path)}).encode() for path in notebooks().values()
    }
    for notebook, lesson in own.items():
        pages |= files_for_site(notebook, lesson)
    in_place = {f"trash_lessons/notebooks/{name}": content for name, content in pages.items()}
    in_place["sitecustomize.py"] = (_PACKAGE / "site/sitecustomize.py").read_bytes()
    return zipped(dict(_package()) | dict(_libraries()) | in_place)


def zipped(files: Mapping[str, bytes]) -> bytes:
    with ZipFile(archive := BytesIO(), "w") as writing:
        for name, content in sorted(files.items()):
            # With no date, the same files give the same archive, which no device fetches again.
            writing.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return archive.getvalue()


def library_licenses() -> Iterator[str]:
    for library in map(distribution, LIBRARIES):
        files = [file for file in library.files or () if file.name.upper().startswith("LICEN")]
        texts = (file.read_text(encoding="utf-8").strip() for file in files)
        yield "\n\n".join((f"{library.name} {library.version}", *texts))


def _package() -> Iterator[tuple[str, bytes]]:
    for path in _PACKAGE.rglob("[!.]*"):
        name = path.relative_to(_PACKAGE).as_posix()
        if path.is_file() and path.suffix != ".pyc" and not name.startswith(_NOT_FOR_A_BROWSER):
            yield f"trash_lessons/{name}", path.read_bytes()


def _libraries() -> Iterator[tuple[str, bytes]]:
    for name in LIBRARIES:
        folder = Path(str(distribution(name).locate_file(name)))
        for path in folder.rglob("*.py"):
            if "tests" not in (inside := path.relative_to(folder.parent)).parts:
                yield inside.as_posix(), path.read_bytes()
