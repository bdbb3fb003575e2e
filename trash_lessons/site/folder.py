"""Puts a site's files in a folder, and touches nothing there that an earlier site did not bring."""

import json
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

LIST = ".trash-lessons-site.json"
_VERSION = 1
_DRAFT = ".draft-"


class BadFolder(ValueError):
    """A folder cannot take a site. The message names it, and says why."""


def earlier_files(folder: Path) -> set[str]:
    """Those of the site that is there. Raises `BadFolder` unless a site may be written to it."""
    if folder.exists() and not folder.is_dir():
        raise BadFolder(f"{folder} is a file. Name a folder for the site.")
    if not (folder / LIST).exists():
        if any(folder.glob("[!.]*")):
            raise BadFolder(f"{folder} holds files that are no site of ours. Name a new folder.")
        return set()
    with suppress(ValueError):
        match json.loads((folder / LIST).read_bytes()):
            case {"version": version, "files": list(names)} if version == _VERSION:
                inside = {path.relative_to(folder).as_posix() for path in folder.rglob("*")}
                return inside.intersection(map(str, names))
    raise BadFolder(f"{folder / LIST} is damaged, or from a later version. Name a new folder.")


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """All is on the disk before any of it takes its place, which it does in the order given."""
    earlier = earlier_files(folder)
    for name in files.keys() - earlier:
        if (folder / name).exists():
            raise BadFolder(f"The site would replace {folder / name}. Move that file away.")
    folder.mkdir(parents=True, exist_ok=True)
    _remove_old_drafts(folder)
    with TemporaryDirectory(dir=folder, prefix=_DRAFT) as scratch:
        drafts = {name: Path(scratch, str(at)) for at, name in enumerate(files)}
        for name, draft in drafts.items():
            draft.write_bytes(files[name])
        _list(folder, earlier | files.keys(), scratch)
        for name, draft in drafts.items():
            (folder / name).parent.mkdir(exist_ok=True)
            draft.replace(folder / name)
        for path in (folder / name for name in earlier - files.keys()):
            path.unlink()
            if path.parent != folder and not any(path.parent.iterdir()):
                path.parent.rmdir()
        _list(folder, files, scratch)


def _remove_old_drafts(folder: Path) -> None:
    """A build that is killed leaves its drafts: a folder of numbered files, and perhaps a list."""
    for old in folder.glob(_DRAFT + "?" * 8):
        if old.is_dir() and all(one.name.isdigit() or one.name == LIST for one in old.iterdir()):
            shutil.rmtree(old, ignore_errors=True)


def _list(folder: Path, names: Iterable[str], scratch: str) -> None:
    draft = Path(scratch, LIST)
    draft.write_text(json.dumps({"version": _VERSION, "files": sorted(names)}, indent=1))
    draft.replace(folder / LIST)
