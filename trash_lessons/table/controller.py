"""Requests in, scenes out. It has no timers, and it trusts nothing that a request says."""

from trash_lessons.engine.history import History
from trash_lessons.frames.reel import reel_of, shots_of
from trash_lessons.table.chapters import chapters_of
from trash_lessons.table.scene import End, Kit, Scene, Switches, kit_for
from trash_lessons.words.voice import Voice


class Controller:
    """The game on one table, and the part of it that is on show."""

    def __init__(
        self, history: History, *, language: str, switches: Switches, play_on: bool
    ) -> None:
        self._language, self._switches, self._play_on = language, switches, play_on
        self._scenes = 0
        self.open(history)

    def open(self, history: History) -> None:
        """Put a game on the table, at the start of its latest round."""
        self.history = history
        self._voice = Voice.of(history.setup, self._language)
        self._chapters = chapters_of(history.with_automatic_game() if self._play_on else history)
        rounds = [chapter.round for chapter in self._chapters]
        self._show(rounds.index(history.position.round), "start")

    @property
    def kit(self) -> Kit:
        return kit_for(self.history.setup, self._voice, self._switches)

    def answer(self, request: object) -> None:
        """Act on a request from the browser. One that is stale or malformed changes nothing."""
        if not isinstance(request, dict) or request.get("scene") != self.scene["id"]:
            return
        match request:
            case {"do": "chapter", "chapter": int(chapter), "at": "start" | "end" as at}:
                if 0 <= chapter < len(self._chapters):
                    self._show(chapter, at)

    def _show(self, chapter: int, at: End) -> None:
        steps = (step for made in self._chapters[chapter].plays for step in made.steps)
        self._scenes += 1
        self.scene: Scene = {
            "id": self._scenes,
            "reel": reel_of(shots_of(steps, self._voice), self._voice),
            "opens_at": at,
            "chapters": [chapter.name(self._voice) for chapter in self._chapters],
            "chapter": chapter,
        }
