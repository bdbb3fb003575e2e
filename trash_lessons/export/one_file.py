"""A game or a lesson as one HTML file, which needs no server and no network."""

import gzip
import json
from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from trash_lessons.activities.lesson import Learning, Links
from trash_lessons.activities.match import Match
from trash_lessons.activities.session import Session
from trash_lessons.activities.stepping import Stepping
from trash_lessons.course.lesson import Lesson
from trash_lessons.course.notebooks import (
    ON_SITE,
    course,
    lessons_folder,
    packaged_lesson,
    packaged_name,
    title_of,
)
from trash_lessons.export.notes import whole_notes
from trash_lessons.export.page import Page, Part
from trash_lessons.export.page_html import page_html
from trash_lessons.frames.protocol import OneRecording, Recording
from trash_lessons.game import Game, history_of
from trash_lessons.words.catalogue import LANGUAGES, check_language
from trash_lessons.words.phrasebook import Phrasebook
from trash_lessons.words.sentences import translated

MOST_AUTOMATIC_ROUNDS = 60
"""More than the longest ordinary game. A round with a thin deck can count as several."""


def game_page(game: Game, language: str = "en") -> str:
    return _page(game_recording(game), language)


def lesson_page(lesson: Lesson, language: str = "en", notes: str = "") -> str:
    """`notes` is the teacher's Markdown."""
    return _page(lesson_recording(lesson, Links()), language, notes)


def packaged_page(name: str, language: str = "en") -> str:
    return lesson_page(packaged_lesson(name), language, whole_notes(course()[name]))


def notebook_page(notebook: Path, language: str = "en") -> str:
    """Of any lesson, as it is saved. This may run its code. Raises `BadNotebook`."""
    if (name := packaged_name(notebook)) and name in course():
        return packaged_page(name, language)
    if notebook.parent == lessons_folder() / ON_SITE:
        recorded = json.loads(notebook.with_suffix(".json").read_bytes())
        return _page(recorded["recording"], language, recorded["notes"])
    # A site's Python has no Jupyter to import.
    from trash_lessons.export.running import run_lesson

    return lesson_page(run_lesson(notebook), language, whole_notes(notebook))


def files_for_site(notebook: Path, lesson: Lesson) -> dict[str, bytes]:
    """What stands for an author's notebook in a site's Python, which has none of her code."""
    title = lesson.title if translated(lesson.title, "en")[0] else title_of(notebook)
    cells = [{"cell_type": "code", "source": f"Lesson({title!r})"}]
    recorded = {"recording": lesson_recording(lesson, Links()), "notes": whole_notes(notebook)}
    return {
        f"{ON_SITE}/{notebook.stem}.ipynb": json.dumps({"cells": cells}).encode(),
        f"{ON_SITE}/{notebook.stem}.json": json.dumps(recorded).encode(),
    }


def game_recording(game: Game) -> Recording:
    """What a table shows of a game: its moves, and then automatic play."""
    stepping = Stepping.through(Match(history_of(game)), play_on=True)
    own = sum(chapter.round < game.round for chapter in stepping.chapters) + 1
    chapters = stepping.chapters[: own + MOST_AUTOMATIC_ROUNDS]
    held = [replace(stepping, chapters=chapters, chapter=at) for at in range(len(chapters))]
    configs, scenes = {}, {}
    for code in LANGUAGES:
        configs[code] = Session(stepping, code).state["config"] | {"offers": ["odds", "save"]}
        scenes[code] = [chapter.scene(code) for chapter in held]
        if len(chapters) < len(stepping.chapters):
            scenes[code][-1]["frames"][-1]["why"] = Phrasebook(code).say("automatic.end")
    earlier = stepping.match.earlier_text()
    return {"configs": configs, "scenes": scenes, "earlier": earlier}


def lesson_recording(lesson: Lesson, links: Links) -> Recording:
    return recording_of({code: Learning(lesson, links).session(code) for code in LANGUAGES})


def recording_of(sessions: Mapping[str, Session]) -> Recording:
    """Of one scene, from a session in each language."""
    states = {code: session.state for code, session in sessions.items()}
    configs = {code: state["config"] for code, state in states.items()}
    scenes = {code: [state["scene"]] for code, state in states.items()}
    return {"configs": configs, "scenes": scenes, "earlier": ""}


def packed(recording: Recording) -> dict[str, bytes]:
    """By language, as gzipped JSON. They share one name, under which a place is saved."""
    shared: Any = {"name": recording["configs"]["en"]["name"], "run": ""}
    apart = {
        code: OneRecording(
            config=config | shared, scenes=recording["scenes"][code], earlier=recording["earlier"]
        )
        for code, config in recording["configs"].items()
    }
    # Frames are much alike: a whole game shrinks to a thirtieth.
    return {
        code: gzip.compress(json.dumps(one, ensure_ascii=False).encode(), mtime=0)
        for code, one in apart.items()
    }


def _page(recording: Recording, language: str, notes: str = "") -> str:
    configs = recording["configs"]
    title = {code: one["title"] or one["labels"]["table"] for code, one in configs.items()}
    # A lesson's table draws its own heading.
    is_lesson = "page" in configs[check_language(language)]
    heading = [] if is_lesson else [Part("heading")]
    page = Page(title, [*heading, Part("code"), Part("notes", notes)])
    inside = {code: b64encode(one).decode() for code, one in packed(recording).items()}
    return page_html(page, json.dumps(inside), language=language)
