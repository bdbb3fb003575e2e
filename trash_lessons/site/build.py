"""All the files of a site: its pages, what they load, and the service worker that keeps them."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote

from trash_lessons.art.colors import COLORS
from trash_lessons.course.notebooks import BadNotebook, name_of
from trash_lessons.export.running import run_lesson
from trash_lessons.export.site_links import taken_names
from trash_lessons.site import pyodide
from trash_lessons.site.folder import earlier_files, write_folder
from trash_lessons.site.packages import library_licenses, packages_archive
from trash_lessons.site.pages import Pages

_HERE = Path(__file__).parent
_STATIC = _HERE / "static"
_WIDGETS = _HERE.parent / "ui/static"
_RULE = f"\n\n{'-' * 80}\n\n"
# With no start_url, a home-screen app keeps the address that it was added from, and so its class.
_MANIFEST = {
    "name": "Trash Lessons",
    "short_name": "Trash",
    "scope": "./",
    "display": "standalone",
    "background_color": COLORS["ground"],
    "theme_color": COLORS["felt"],
    "icons": [{"src": "icon.png", "sizes": "512x512", "type": "image/png"}],
}


def write_site(folder: Path, own: Sequence[Path] = ()) -> None:
    """This runs the code in the notebooks `own`. Raises `BadFolder`, `BadNotebook`, `NoPyodide`."""
    earlier_files(folder)
    _check_names(own)
    theirs = pyodide.pyodide_files()
    lessons = {path: run_lesson(path) for path in own}
    for_tables = _named_by_content(
        page=("page.js", (_STATIC / "page.js").read_bytes()),
        page_styles=("page.css", (_STATIC / "page.css").read_bytes()),
        forms=("forms.js", (_STATIC / "forms.js").read_bytes()),
        tablet=("tablet.js", (_WIDGETS / "tablet.js").read_bytes()),
        tablet_styles=("tablet.css", (_WIDGETS / "tablet.css").read_bytes()),
        form_styles=("forms.css", (_STATIC / "forms.css").read_bytes()),
    )
    for_python = _named_by_content(
        worker=("worker.js", (_STATIC / "worker.js").read_bytes()),
        reader=("reader.js", (_WIDGETS / "reader.js").read_bytes()),
        packages=("packages.zip", packages_archive(lessons)),
    )
    pyodide_folder = f"pyodide-{_short_hash(b''.join(theirs.values()))}/"
    addresses = {role: name for role, (name, _) in (for_tables | for_python).items()}
    pages = Pages(lessons, addresses | {"pyodide": pyodide_folder}).files()
    python = dict(for_python.values()) | {pyodide_folder + name: it for name, it in theirs.items()}
    rest = {
        "icon.png": (_HERE / "icon.png").read_bytes(),
        "manifest.json": json.dumps(_MANIFEST, indent=1).encode(),
        "licenses.txt": _licenses().encode(),
    }
    # A device fetches the lessons first. In the folder, a page comes after all that it loads.
    worker = _service_worker(dict(for_tables.values()) | pages | rest | python)
    write_folder(folder, dict(for_tables.values()) | python | rest | pages | worker)


def _check_names(own: Sequence[Path]) -> None:
    """A notebook's name is its page's, and some hosts do not tell capitals apart."""
    taken = taken_names()
    for path in own:
        if (name := name_of(path).casefold()) in taken:
            raise BadNotebook(f'The site already has a page called "{name}". Rename {path}.')
        if path.name.startswith("."):
            raise BadNotebook(f"Hosts hide a page whose name starts with a dot. Rename {path}.")
        taken.add(name)


def _named_by_content(**files: tuple[str, bytes]) -> dict[str, tuple[str, bytes]]:
    """So that a page can load no other build's files, whatever a cache on the way holds."""
    return {
        role: (f"files/{_short_hash(content)}-{name}", content)
        for role, (name, content) in files.items()
    }


def _short_hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def _service_worker(files: Mapping[str, bytes]) -> dict[str, bytes]:
    entries = []
    for name, content in files.items():
        entries.append(
            {
                # As a browser writes it, since the cache compares addresses as text.
                "url": quote(name),
                # A name that says its content needs none, and may come from the browser's cache.
                "revision": None if "/" in name else _short_hash(content),
                "integrity": f"sha256-{b64encode(sha256(content).digest()).decode()}",
            }
        )
    listed = f"const FILES = {json.dumps(entries, indent=1)};\n".encode()
    return {"service-worker.js": listed + (_STATIC / "service-worker.js").read_bytes()}


def _licenses() -> str:
    font = _HERE.parent / "art/OFL.txt"
    files = (
        _HERE / "pyodide-licenses.txt",
        _STATIC / "LICENSES.txt",
        _WIDGETS / "TABLET-LICENSES.txt",
        font,
    )
    texts = (path.read_text(encoding="utf-8").strip() for path in files)
    opening = "Besides Trash Lessons, this site holds the following, each under its own license."
    return _RULE.join((opening, *texts, *library_licenses())) + "\n"
