"""What each command does. Jupyter takes a second to import, so each imports what it alone needs."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from trash_lessons import words
from trash_lessons.course.notebooks import (
    course,
    lesson_named,
    lessons_folder,
    notebooks,
    packaged_name,
    read_cells,
)
from trash_lessons.export.binder_links import NoLink
from trash_lessons.export.site_links import is_site_named
from trash_lessons.game import Game, history_of
from trash_lessons.notation import write_file
from trash_lessons.server.launch import BadInput, show


def launch(arguments: Namespace) -> None:
    from trash_lessons.server.voila_server import serve

    serve(lessons_folder(), port=arguments.port, open_browser=arguments.open_browser)


def serve_notebook(arguments: Namespace) -> None:
    from trash_lessons.server.voila_server import serve

    path = arguments.notebook
    read_cells(path)
    show(f"Each time that its page opens, the code in {path} runs.")
    show("It has no Class page, so no tries are recorded. For those, use lab or site.")
    path = path.resolve()
    serve(path.parent, port=arguments.port, open_browser=arguments.open_browser, only=path.name)


def lab(arguments: Namespace) -> None:
    from trash_lessons.server.lab_server import copy_missing, serve

    folder = arguments.folder.absolute()
    copy_missing(lessons_folder(), folder)
    show(f"Your copies of the lessons are in {folder}")
    serve(folder, port=arguments.port, open_browser=arguments.open_browser)


def explain(arguments: Namespace) -> None:
    game = _load(arguments.file)
    steps = (game if history_of(game).has_moves else game.play_turn()).steps
    if arguments.json:
        show("[\n" + ",\n".join(f"  {json.dumps(step.to_dict())}" for step in steps) + "\n]")
        return
    for step in steps:
        show(words.explain(step, language=arguments.language))
        if pick_up := words.explain_pick_up(step, language=arguments.language):
            show(pick_up)


def export(arguments: Namespace) -> None:
    from trash_lessons.export.one_file import game_page, packaged_page

    source, output = Path(arguments.file), arguments.output
    try:
        if source.exists() and output.exists() and source.samefile(output):
            raise BadInput(f"The page would replace {source}. Give -o another name.")
        if output.is_file() and not _is_html_or_empty(output):
            raise BadInput(f"{output} is not a web page, so it is kept. Give -o another name.")
        if source.suffix.lower() == ".ipynb":
            page = _notebook_page(source, arguments.language)
        elif source.suffix == ".trash" or source.is_file():
            page = game_page(_load(arguments.file), arguments.language)
        elif (name := lesson_named(arguments.file)) and name in course():
            page = packaged_page(name, arguments.language)
            copy = notebooks(source.parent).get(name)
            if copy and not copy.samefile(course()[name]):
                show(f"This is the packaged lesson. For your own copy, export {copy}")
        else:
            raise BadInput(
                f"{arguments.file!r} is not a .trash file, a notebook, or a lesson that works "
                f"offline. Those are: {', '.join(course())}."
            )
        write_file(output, page)
    except OSError as error:
        raise BadInput(f"Cannot use {error.filename or output}: {error.strerror}.") from None
    show(f"Wrote {output}")


def site(arguments: Namespace) -> None:
    from trash_lessons.site.build import write_site
    from trash_lessons.site.folder import BadFolder
    from trash_lessons.site.pyodide import NoPyodide

    for notebook in arguments.notebooks:
        read_cells(notebook)
        show(f"Running the code in {notebook}")
    try:
        write_site(arguments.folder, arguments.notebooks)
    except (BadFolder, NoPyodide) as problem:
        raise BadInput(str(problem)) from None
    show(f"Wrote the site to {arguments.folder}. Put that folder on any web host.")


def link(arguments: Namespace) -> None:
    from trash_lessons.forms.links import listed_link

    named = Path(arguments.lesson)
    if named.suffix.lower() == ".ipynb" and named.is_file():
        read_cells(notebook := named.absolute())
    elif page := lesson_named(arguments.lesson):
        notebook = notebooks()[page]
    else:
        raise BadInput(
            f"There is no lesson {arguments.lesson!r}. Use {', '.join(notebooks())}, "
            "or the path of a notebook."
        )
    try:
        found = listed_link(notebook, {}, lab=arguments.lab, repository=arguments.repo)
    except NoLink as problem:
        could_help = arguments.repo is None and packaged_name(notebook) and not is_site_named()
        raise BadInput(f"{problem}{' Or give it with --repo.' if could_help else ''}") from None
    show(found.address)
    for warning in found.warnings_in("en"):
        print(warning, file=sys.stderr)


def _notebook_page(path: Path, language: str) -> str:
    from trash_lessons.export.notes import whole_notes
    from trash_lessons.export.one_file import lesson_page
    from trash_lessons.export.running import run_lesson

    read_cells(path)
    show(f"Running the code in {path}")
    return lesson_page(run_lesson(path), language, whole_notes(path))


def _is_html_or_empty(path: Path) -> bool:
    if path.resolve().suffix.lower() in (".html", ".htm"):
        return True
    with path.open("rb") as file:
        start = file.read(100).lower()
    return not start or start.lstrip().startswith((b"<!doctype html", b"<html"))


def _load(path: str) -> Game:
    try:
        return Game.load(path)
    except OSError as error:
        raise BadInput(
            f"Cannot read {path!r}: {error.strerror or error}. Give the path of a .trash file."
        ) from None
