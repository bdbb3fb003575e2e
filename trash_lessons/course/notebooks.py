"""The notebooks, which are the lessons' only source. Only the package's own are run here."""

import ast
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from trash_lessons.course import beats
from trash_lessons.course.lesson import Lesson, picture_faces
from trash_lessons.course.questions import questions
from trash_lessons.notation.errors import quoted
from trash_lessons.words.sentences import Sentence, check_sentence

START_PAGE = "start.ipynb"
PRACTICE_PAGE = "practice.ipynb"
GUIDE = "write-your-own-lesson"
_EARLIER_GUIDES = ("2e6b7e02af79f5b7",)
"""Digests of the guide as it was released. Users have such copies, which they never changed."""

ON_SITE = "own"
"""In a site's Python, the folder among the lessons that has those of the site's author."""

ALONE = "TRASH_LESSONS_ALONE"
"""Set for the kernels of a server that serves one notebook, whose page then links to no other."""

Cells = Sequence[Mapping[str, Any]]


class BadNotebook(ValueError):
    """A notebook gives no lesson. The message names it, and says why."""


class _Shown:
    _lesson: Lesson | None = None
    _last_save: int | None = None

    @property
    def lesson(self) -> Lesson | None:
        return self._lesson

    @lesson.setter
    def lesson(self, lesson: Lesson | None) -> None:
        self._lesson, self._last_save = lesson, _last_save()

    @property
    def since_last_save(self) -> Lesson | None:
        """The lesson, unless its notebook has been saved after it was shown."""
        return self._lesson if self._last_save == _last_save() else None


shown = _Shown()
"""The lesson that this kernel showed last. Export takes it as the notebook's lesson."""


def lessons_folder() -> Path:
    """The folder of lessons: inside the installed package, or beside the package in a checkout."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "notebooks"
    return installed if installed.is_dir() else package.parent / "notebooks"


def notebooks(folder: Path | None = None) -> dict[str, Path]:
    """Every page by its name, which is its file's without the number: "find-the-spot"."""
    paths = sorted((folder or lessons_folder()).glob("[!.]*.ipynb"))
    return {name_of(path): path for path in paths}


def name_of(notebook: Path) -> str:
    return re.sub(r"^\d+-", "", notebook.stem)


def course(folder: Path | None = None) -> dict[str, Path]:
    """The notebooks that hold a lesson, in the order of their files' names.

    A packaged lesson and its copy go by the lesson's name, and any other by its file's.
    """
    names = {path.name: name for name, path in notebooks().items()}
    paths = sorted((folder or lessons_folder()).glob("[!.]*.ipynb"))
    return {names.get(path.name, path.name): path for path in paths if is_lesson(path)}


def lessons() -> dict[str, Path]:
    """The lessons that there are: the package's, and those beside this notebook or on this site.

    A copy that has kept its file's name takes the place of its original.
    """
    here = running_notebook()
    return course() | course(here.parent if here else lessons_folder() / ON_SITE)


def is_lesson(path: Path) -> bool:
    cells = cells_of(path)
    return bool(_calls_in(cells, "Lesson|lesson")) and not is_unchanged_guide(cells)


def is_unchanged_guide(cells: Cells) -> bool:
    """Until a coach has changed it, the guide is a page to read and nobody's lesson."""
    return _digest(cells) in _guides()


def packaged_name(path: Path) -> str | None:
    """The name of the packaged page that this is, or is an unchanged copy of."""
    original = notebooks().get(name := name_of(path))
    return name if original and _digest(cells_of(original)) == _digest(cells_of(path)) else None


def lesson_named(written: str) -> str | None:
    """The page that a name, a number or a notebook's path stands for."""
    stem = Path(written).name.lower().removesuffix(".ipynb")
    for name, path in notebooks().items():
        number = path.stem.removesuffix(name).rstrip("-")
        if stem and stem in (name, path.stem, number, number.lstrip("0")):
            return name
    return None


def running_notebook() -> Path | None:
    """The notebook whose kernel this is, as Voilà or Jupyter has named it."""
    served = unquote(urlsplit(os.environ.get("VOILA_REQUEST_URL", "")).path)
    named = Path(served or os.environ.get("JPY_SESSION_NAME", ""))
    # Jupyter gives the whole path. Voilà gives an address, and starts in the notebook's folder.
    path = named if named.is_absolute() and not served else Path(named.name).absolute()
    return path if path.suffix.lower() == ".ipynb" and path.is_file() else None


def childs_links() -> dict[str, str]:
    """The addresses of "home" and "play", if they lie beside the running notebook."""
    here = None if ALONE in os.environ else running_notebook()
    beside = notebooks(here.parent) if here else {}
    return {name: quote(beside[name].name) for name in ("home", "play") if name in beside}


def packaged_lesson(name: object) -> Lesson:
    """One of the package's own, or a ValueError that lists their names."""
    if not isinstance(name, str) or name not in course():
        raise ValueError(f"There is no lesson {name!r}. The lessons are: {', '.join(course())}.")
    cells = cells_of(course()[name])
    return _run("\n".join(_sources(cells[: (lesson_cell(cells) or 0) + 1], "code")))


def title_of(path: Path) -> Sentence:
    """Its lesson's title, or else its heading, or else its name."""
    with suppress(ValueError):
        if title := _argument(path, "title"):
            return check_sentence(title)
    heading = re.search(r"^# (.+)", "\n".join(_sources(cells_of(path), "markdown")), re.MULTILINE)
    return heading[1] if heading else path.stem.capitalize()


def picture_of(path: Path) -> list[str]:
    """The faces that its lesson names, or else the first cards that it puts in hand."""
    code = "\n".join(_sources(cells_of(path), "code"))
    held = dict.fromkeys(re.findall(r"""\b(?:hand|draw)=["']?(10|[2-9AJQK])\b""", code))
    with suppress(ValueError):
        return picture_faces(_argument(path, "picture") or " ".join([*held, "?", "?"][:3]))
    return picture_faces("? ?")


def lesson_cell(cells: Cells) -> int | None:
    """Which cell makes the lesson."""
    making = (at for at, cell in enumerate(cells) if _calls_in([cell], "Lesson"))
    return max(making, default=None)


def notes_of(cells: Cells) -> str:
    """A lesson's Markdown without its heading, which is what the teacher reads."""
    notes = "\n\n".join(_with_attachments(one) for one in cells if one["cell_type"] == "markdown")
    return re.sub(r"\A\s*# .*", "", notes).strip()


def read_cells(path: Path) -> Cells:
    """Raises `BadNotebook`."""
    try:
        cells = json.loads(path.read_bytes())["cells"]
        return [
            {"cell_type": one["cell_type"], "source": "".join(one["source"])}
            | ({"attachments": one["attachments"]} if one.get("attachments") else {})
            for one in cells
        ]
    except OSError as error:
        raise BadNotebook(f"Cannot read {path}: {error.strerror}.") from None
    except json.JSONDecodeError as error:
        raise BadNotebook(f"{path} is not a notebook: line {error.lineno} is not JSON.") from None
    except (ValueError, LookupError, TypeError):
        raise BadNotebook(f"{path} is not a notebook as JupyterLab saves one.") from None


def cells_of(path: Path) -> Cells:
    """Empty for a file that cannot be read, so that one bad file breaks no list of lessons."""
    with suppress(BadNotebook):
        return read_cells(path)
    return []


def failure(number: int, source: str, kind: str, message: str) -> str:
    """What to tell an author of a cell that raised an error.

    >>> print(failure(3, "talk = [Sya()]", "NameError", "name 'Sya' is not defined"))
    Cell 3, which begins "talk = [Sya()]", failed. NameError: name 'Sya' is not defined
    """
    # A SyntaxError names a temporary file, such as 1234.py, which means nothing to an author.
    message = re.sub(r"\(\d+\.py, (line \d+)\)$", r"(\1)", " ".join(message.split()))
    is_ours = kind in ("BadLesson", "BadCall", "InvalidGame", "IllegalMove")
    cause = message if is_ours else f"{kind}: {message}".removesuffix(": ")
    return f"Cell {number}, which begins {quoted(source.strip().splitlines()[0])}, failed. {cause}"


def value_of(code: str, names: dict[str, Any]) -> Any:
    """Run some of the package's own cells. Gives what their last line shows."""
    *lines, last = ast.parse(code).body
    exec(compile(ast.Module(lines, []), "<cells>", "exec"), names)
    return eval(ast.unparse(last), names)


@cache
def _run(code: str) -> Lesson:
    """Its import is left out, since that brings widgets, and the site's Python has none."""
    own = re.sub(r"from trash_lessons\.teaching import (\([^)]*\)|.*)", "", code)
    lesson: Lesson = value_of(own, vars(beats) | {"Lesson": Lesson, "questions": questions})
    return lesson


def _last_save() -> int | None:
    return here.stat().st_mtime_ns if (here := running_notebook()) else None


@cache
def _guides() -> set[str]:
    return {*_EARLIER_GUIDES, _digest(cells_of(lessons_folder() / f"{GUIDE}.ipynb"))}


def _digest(cells: Cells) -> str:
    """Of what is written in its cells. Lab adds an empty one when the last is run."""
    written = [cell["source"] for cell in cells if cell["source"].strip()]
    return sha256(json.dumps(written).encode()).hexdigest()[:16]


def _with_attachments(cell: Mapping[str, Any]) -> str:
    """A pasted picture belongs to its cell, so it goes into the text before cells are joined."""
    source: str = cell["source"]
    for name, forms in cell.get("attachments", {}).items():
        for kind, content in forms.items():
            data = f"data:{kind};base64,{''.join(''.join(content).split())}"
            for written in name, quote(name):
                source = source.replace(f"attachment:{written}", data)
    return source


def _argument(path: Path, name: str) -> object:
    """A literal argument of the notebook's last `Lesson(...)`, read without running it."""
    for call in _calls_in(cells_of(path), "Lesson")[-1:]:
        given = {keyword.arg: keyword.value for keyword in call.keywords}
        if node := (given | dict(zip(["title"], call.args, strict=False))).get(name):
            return ast.literal_eval(node)
    return None


def _calls_in(cells: Cells, names: str) -> list[ast.Call]:
    return [call for source in _sources(cells, "code") for call in _calls_of(source, names)]


@lru_cache(maxsize=1024)
def _calls_of(source: str, names: str) -> list[ast.Call]:
    # Most cells need not be parsed.
    if re.search(rf"\b({names})\(", source):
        with suppress(SyntaxError):
            without_magics = ast.parse(re.sub(r"(?m)^[%!].*", "", source))
            nodes = (node for node in ast.walk(without_magics) if isinstance(node, ast.Call))
            return [n for n in nodes if re.fullmatch(rf"(.*\.)?({names})", ast.unparse(n.func))]
    return []


def _sources(cells: Cells, kind: str) -> Iterator[str]:
    return (cell["source"] for cell in cells if cell["cell_type"] == kind)
