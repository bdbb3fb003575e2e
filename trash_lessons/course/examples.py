"""The example tables. Each is a `.trash` file, whose comments tell a teacher what to look for."""

from difflib import get_close_matches
from functools import cache
from pathlib import Path

from trash_lessons.course.beats import refusing_plainly
from trash_lessons.game import Game, history_of
from trash_lessons.notation.errors import LONGEST_QUOTE
from trash_lessons.words.sentences import translated

_FOLDER = Path(__file__).with_name("example_tables")

EXAMPLES = (
    *("ten_in_one_turn", "jack_moves_twice", "draw_pile_runs_out"),
    *("cut", "deal", "draw", "take", "reshuffle", "place", "place_wild", "swap_wild", "discard"),
    *("stop_card", "duplicate", "no_spot", "wild_stays"),
    *("round_won", "game_won", "stuck", "stopped"),
)
"""The showpieces, then a table named for each kind of step and each reason to discard."""


@refusing_plainly('example("no_spot")')
def example(name: str) -> Game:
    """An example table, ready for automatic play to show what it is named for.

    Only "stopped" has a recorded move, since automatic play never stops a game.

    >>> example("no_spot").play_turn().steps[-1].to_dict()["reason"]
    'no_spot'
    """
    return Game.from_text(example_text(name))


def example_text(name: str) -> str:
    """An example's file. Raises a `ValueError` that lists the names, if this is none of them."""
    if name not in EXAMPLES:
        close = get_close_matches(str(name).lower()[:LONGEST_QUOTE], EXAMPLES, n=1)
        guess = f" Did you mean {close[0]!r}?" if close else ""
        raise ValueError(
            f"There is no example {name!r}.{guess} The examples are {', '.join(EXAMPLES)}."
        )
    return (_FOLDER / f"{name}.trash").read_text(encoding="utf-8")


def example_note(name: str, language: str = "en") -> str:
    """What happens in an example, and what to ask the class."""
    lines = example_text(name).splitlines()
    return " ".join(translated(line[2:], language)[0] for line in lines if line.startswith("# "))


@cache
def example_title(name: str, language: str = "en") -> str:
    return translated(history_of(example(name)).setup.title, language)[0]


def example_name(game: Game) -> str | None:
    """The name of the example that this game is, if it is one."""
    return _names().get(game)


@cache
def _names() -> dict[Game, str]:
    return {example(name): name for name in EXAMPLES}
