"""Whole games in words. Each `.trash` file here is played to its end, into a `.txt` file.

To refresh them, run `uv run python -m tests.golden.transcripts`, and read what changed.
"""

from pathlib import Path

from trash_lessons import Game, explain
from trash_lessons.game import history_of
from trash_lessons.notation import picture
from trash_lessons.words import explain_pick_up

GAMES = sorted(Path(__file__).parent.glob("*.trash"))


def transcript(path):
    """Every step's sentences, a turn to a paragraph, and the table as each round ends."""
    lines = []
    for made in history_of(Game.load(path).play_game()).plays():
        for step in made.steps:
            for told in filter(None, (explain(step), explain_pick_up(step))):
                lines.append(f"{told.what:<45} {told.why}".rstrip())
        if made.ends_round:
            lines += ["", *(f"    {line}" for line in picture(made.after).splitlines())]
        if made.ends_turn or made.steps[-1].kind == "deal":
            lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    for game in GAMES:
        game.with_suffix(".txt").write_text(transcript(game), encoding="utf-8", newline="\n")
