"""Whole games in words. Each `.trash` file here is played to its end, into a `.txt` file.

To refresh them, run `uv run python -m tests.golden.transcripts`, and read what changed.
"""

from pathlib import Path

from trash_lessons import Game, explain
from trash_lessons.game import history_of
from trash_lessons.notation import picture
from trash_lessons.words import explain_pick_up

FOLDER = Path(__file__).parent
GAMES = sorted(FOLDER.glob("*.trash"))
TRANSCRIPTS = {game.with_suffix(".txt"): (game, "en") for game in GAMES} | {
    FOLDER / "party_easy.es.txt": (FOLDER / "party_easy.trash", "es")
}


def transcript(path, language):
    """Every step's sentences, a turn to a paragraph, and the table as each round ends."""
    lines = []
    for made in history_of(Game.load(path).play_game()).plays():
        for step in made.steps:
            for told in filter(None, (explain(step, language), explain_pick_up(step, language))):
                lines.append(f"{told.what:<45} {told.why}".rstrip())
        if made.ends_round:
            lines += ["", *(f"    {line}" for line in picture(made.after).splitlines())]
        if made.ends_turn or made.steps[-1].kind == "deal":
            lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    for golden, (game, language) in TRANSCRIPTS.items():
        golden.write_text(transcript(game, language), encoding="utf-8", newline="\n")
