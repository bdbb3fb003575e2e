"""Whole games read as their golden transcripts do."""

import pytest

from tests.golden.transcripts import GAMES, TRANSCRIPTS, transcript
from trash_lessons import Game
from trash_lessons.engine.layout import Unusable
from trash_lessons.engine.steps import Kind


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_a_whole_game_reads_as_its_transcript(path):
    golden = path.read_text(encoding="utf-8")
    assert transcript(*TRANSCRIPTS[path]).splitlines() == golden.splitlines(), (
        "If the change is meant, run: uv run python -m tests.golden.transcripts"
    )


def test_the_transcripts_hold_every_kind_of_step_and_every_reason():
    steps = [step for game in GAMES for step in Game.load(game).play_game().steps]
    assert {step.kind for step in steps} == set(Kind)
    assert {step.reason for step in steps if step.reason} == set(Unusable)
