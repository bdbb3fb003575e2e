"""The `trash-lessons` command: its arguments, and its exit status."""

import io
import os
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from trash_lessons.cli import commands
from trash_lessons.course.notebooks import BadNotebook, course
from trash_lessons.notation import InvalidGame
from trash_lessons.server.launch import LAST_PORT, BadInput, show
from trash_lessons.words import LANGUAGES

__all__ = ["main"]

_DEFAULT_PORT = 8866
_FAILED = 1
_BAD_INPUT = 2
_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command that `argv` names, and return its exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A letter that the console lacks prints as its escape, so that two names still differ.
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    try:
        arguments = parser.parse_args(_with_command(sys.argv[1:] if argv is None else argv))
        arguments.run(arguments)
    except (BadInput, BadNotebook, InvalidGame) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return _BAD_INPUT
    except BrokenPipeError:
        pass  # The reader, such as `head`, has all that it wants.
    except OSError as error:
        print(f"{parser.prog}: This computer refused: {error}", file=sys.stderr)
        return _FAILED
    except KeyboardInterrupt:
        return _INTERRUPTED
    return 0


def _with_command(argv: Sequence[str]) -> list[str]:
    """A notebook in the place of a command is short for `serve NOTEBOOK`."""
    first = next((word for word in argv if not (word.startswith("-") or word.isdecimal())), "")
    return ["serve", *argv] if first.lower().endswith(".ipynb") else list(argv)


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message}. See '{self.prog} --help'.")

    def print_help(self, file: object = None) -> None:
        show(self.format_help().rstrip())


def _parser() -> ArgumentParser:
    parser = _Parser(
        prog="trash-lessons",
        description="Teach the card game Trash. With no command, open the lessons in a browser.",
    )
    _add_server_options(parser)
    parser.set_defaults(run=commands.launch, port=_DEFAULT_PORT, open_browser=True)
    add_command = parser.add_subparsers(title="commands", metavar="[COMMAND]").add_parser

    serve = add_command(
        "serve",
        help='open a notebook of your own with its code hidden ("serve" may be left out)',
        description="Serve one notebook, and nothing else in its folder. This runs its code.",
    )
    serve.add_argument("notebook", type=_path, metavar="NOTEBOOK.ipynb")
    _add_server_options(serve)
    serve.set_defaults(run=commands.serve_notebook)

    lab = add_command(
        "lab",
        help="open your own copies of the lessons in JupyterLab",
        description="Copy the lessons that FOLDER lacks into it, and open it in JupyterLab.",
    )
    lab.add_argument(
        "folder",
        nargs="?",
        type=_path,
        default="~/my-trash-lessons",
        metavar="FOLDER",
        help="where your copies are kept (default %(default)s)",
    )
    _add_server_options(lab)
    lab.set_defaults(run=commands.lab)

    explain = add_command(
        "explain",
        help="print the steps of a .trash file",
        description="Print what happens in a .trash file, and why. "
        "A file with no moves gets one automatic turn.",
    )
    explain.add_argument("file", metavar="FILE", help="a .trash file")
    explain.add_argument("--json", action="store_true", help="print a list of step dicts")
    explain.set_defaults(run=commands.explain)

    export = add_command(
        "export",
        help="write a .trash file, a notebook or a lesson as one offline page",
        description="Write one HTML file that needs no server and no network. "
        "It records no tries. For a notebook, this runs its code.",
        epilog=f"The lessons are: {', '.join(course())}.",
    )
    export.add_argument(
        "file",
        type=os.path.expanduser,
        metavar="FILE",
        help="a .trash file, a notebook, or a lesson's name or number",
    )
    export.add_argument("-o", "--output", required=True, metavar="PAGE.html", type=_path)
    export.set_defaults(run=commands.export)
    for command in explain, export:
        command.add_argument("--language", choices=LANGUAGES, default="en", help="default: en")

    site = add_command(
        "site",
        help="write the lessons and the class's pages as a web site that needs no server",
        description="Write a static site for any web host. It works offline after one visit. "
        "The first time, this downloads Pyodide. It runs the code in each NOTEBOOK.",
    )
    site.add_argument(
        "folder", metavar="FOLDER", type=_path, help="a new folder, or an earlier site"
    )
    site.add_argument(
        "notebooks",
        nargs="*",
        default=[],
        metavar="NOTEBOOK",
        type=_path,
        help="a lesson of your own",
    )
    site.set_defaults(run=commands.site)

    link = add_command(
        "link",
        help="print the link to give a class",
        description="Print a page's link on the site that TRASH_LESSONS_SITE names. With no such "
        "site, or with --repo or --lab, the link starts the page on each child's Binder server.",
    )
    link.add_argument(
        "lesson",
        nargs="?",
        default="start",
        metavar="LESSON",
        type=os.path.expanduser,
        help="a lesson's name or number, or a notebook (default: the start page)",
    )
    link.add_argument("--repo", metavar="URL", help="the public repository of these lessons")
    link.add_argument("--lab", action="store_true", help="open JupyterLab, with the code shown")
    link.set_defaults(run=commands.link)
    return parser


def _add_server_options(parser: ArgumentParser) -> None:
    """They have no defaults here, or `--port 9000 lab` would lose its port to lab's default."""
    parser.add_argument(
        "--port",
        type=_port_number,
        default=SUPPRESS,
        metavar="N",
        help=f"the first port to try (default {_DEFAULT_PORT}; 0 for any free port)",
    )
    parser.add_argument(
        "--no-browser",
        dest="open_browser",
        action="store_false",
        default=SUPPRESS,
        help="print the link without opening it",
    )


def _path(text: str) -> Path:
    """A shell leaves the ~ of a quoted path as it is, and on Windows every ~."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's own raises for an unknown user)


def _port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > LAST_PORT:
        raise ArgumentTypeError(f"{text!r} is not a whole number from 0 to {LAST_PORT}")
    return int(text)
