"""`trash-lessons explain`: print the steps of a `.trash` file."""

import argparse
import json
from collections.abc import Iterator

from trash_lessons.cli.console import print_in_any_console
from trash_lessons.engine.steps import Steps
from trash_lessons.game import Game, history_of
from trash_lessons.notation import InvalidGame
from trash_lessons.words import LANGUAGES, explain, explain_pick_up


def add_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    """Add `explain` to the command line."""
    command = commands.add_parser(
        "explain",
        help="print the steps of a .trash file",
        description="Print what happens in a .trash file, and why. "
        "A file with no moves gets one automatic turn.",
    )
    command.add_argument("file", metavar="FILE", help="a .trash file")
    command.add_argument("--json", action="store_true", help="print a list of step dicts")
    command.add_argument(
        "--language", choices=LANGUAGES, default="en", help="the sentences' language (default: en)"
    )
    command.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    game = load(arguments.file)
    if not history_of(game).has_moves:
        game = game.play_turn()
    if arguments.json:
        print("[\n" + ",\n".join(f"  {json.dumps(step.to_dict())}" for step in game.steps) + "\n]")
    else:
        print_in_any_console("\n".join(_sentences(game.steps, arguments.language)))


def load(path: str) -> Game:
    """The game in a file. One that cannot be read is an `InvalidGame` too."""
    try:
        return Game.load(path)
    except OSError as error:
        raise InvalidGame(
            f"Cannot read {path!r}: {error.strerror or error}. Give the path of a .trash file."
        ) from None


def _sentences(steps: Steps, language: str) -> Iterator[str]:
    for step in steps:
        yield str(explain(step, language=language))
        if pick_up := explain_pick_up(step, language=language):
            yield str(pick_up)
