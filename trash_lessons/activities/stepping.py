"""Stepping through a game. The browser holds a chapter at a time: a round, or a part of one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from trash_lessons.activities.match import Match, note, note_in
from trash_lessons.engine.history import History, Round
from trash_lessons.engine.moves import DRAW
from trash_lessons.frames.drafts import Draft, drafts_of, scene_of
from trash_lessons.frames.lights import line
from trash_lessons.frames.protocol import Frame, Look, Request, Scene
from trash_lessons.notation import write_round
from trash_lessons.words.phrasebook import Phrasebook

# Over three times an ordinary six-player round. It bounds what one message has to carry.
_PLAYS_A_PART = 600

_WAITS = "ask", "say"
_SHOWING, _AUTOMATIC = "showing", "automatic play after"


class Moment(NamedTuple):
    """Just after so many plays of a round. The deal is one."""

    round: int
    plays: int

    @classmethod
    def end_of(cls, history: History) -> "Moment":
        return cls(len(history.rounds), len(history.rounds[-1]))

    @classmethod
    def of_typed_hand(cls, history: History) -> "Moment | None":
        """When a typed table's "in hand" card is on show: it is stored as a first move, a draw."""
        is_typed_round = history.setup.table and len(history.rounds) == 1
        return cls(1, 2) if is_typed_round and history.moves[:1] == (DRAW,) else None

    @classmethod
    def noted(cls, text: str, key: str) -> "Moment | None":
        found = re.fullmatch(r"round ([1-9]\d{0,8}), step ([1-9]\d{0,8})", note_in(text, key) or "")
        return cls(int(found[1]), int(found[2])) if found else None

    def note(self, key: str) -> str:
        return note(key, f"round {self.round}, step {self.plays}")


@dataclass(frozen=True, slots=True)
class Chapter:
    """A round, or a part of one that begins between turns."""

    round: int
    part: int
    skipped: int
    """How many plays of the round come before it."""
    plays: Round
    """The round's plays, from its deal to the end of this chapter."""

    def name(self, phrases: Phrasebook) -> str:
        key = "named.round" if self.part == 1 else "named.round_part"
        return phrases.say(key, round=self.round, part=self.part)


@dataclass(frozen=True, slots=True)
class Stepping:
    match: Match
    shown: History
    """The match's game, and any automatic play after it."""
    chapters: list[Chapter]
    chapter: int
    plays: int
    """It opens just after so many plays of the chapter's round."""
    opens_early: bool = False

    @classmethod
    def through(cls, match: Match, at: Moment | None = None, *, play_on: bool) -> "Stepping":
        """From a moment of the game, or else from the start of its latest round."""
        shown = match.history.with_automatic_game() if play_on else match.history
        return cls._at(match, shown, at or Moment(match.history.position.round, 0))

    @classmethod
    def at_start_of(cls, match: Match, shown: History, play: Moment) -> "Stepping":
        """At a play's first frame: a card is in its spot, and the one beneath is not yet seen."""
        return replace(cls._at(match, shown, play), opens_early=True)

    @classmethod
    def _at(cls, match: Match, shown: History, at: Moment) -> "Stepping":
        chapters = _chapters(shown)
        ends = (Moment(chapter.round, len(chapter.plays)) for chapter in chapters)
        chapter = next((number for number, end in enumerate(ends) if at <= end), len(chapters) - 1)
        return cls(match, shown, chapters, chapter, at.plays)

    @classmethod
    def as_saved(cls, match: Match, text: str, *, play_on: bool) -> "Stepping":
        """At the moment that was on show when `text`, the match's, was saved."""
        at = Moment.noted(text, _SHOWING) or Moment.end_of(match.history)
        own = Moment.noted(text, _AUTOMATIC)
        if play_on and own and own < Moment.end_of(match.history):
            stepping = cls.through(match.until(*own), at, play_on=True)
            # Someone may have changed the later moves by hand.
            if not match.is_lost_in(Match(stepping.shown)):
                return stepping
        return cls.through(match, at, play_on=play_on)

    def look(self, language: str) -> Look:
        return self.match.look(language)

    def scene(self, language: str) -> Scene:
        chapter, phrases = self.chapters[self.chapter], self.match.phrases(language)
        scene = scene_of(self._drafts(chapter, phrases), phrases)
        saved = self._add_saves(scene["frames"])
        told = [
            (one["plays"], at)
            for at, one in enumerate(scene["frames"])
            if one["kind"] not in _WAITS
        ]
        reached = [at for plays, at in told if plays <= self.plays]
        if self.opens_early:
            reached = [at for plays, at in told if plays == self.plays][:1]
        return {
            **scene,
            "kind": "stepping",
            "opens_at": max(reached, default=0),
            "chapters": [chapter.name(phrases) for chapter in self.chapters],
            "chapter": self.chapter,
            "saved": saved,
        }

    def answer(self, request: Request) -> "Stepping | None":
        if request["do"] != "chapter" or not 0 <= request["chapter"] < len(self.chapters):
            return None
        plays = len(self.chapters[request["chapter"]].plays) if request["at"] == "end" else 0
        return replace(self, chapter=request["chapter"], plays=plays, opens_early=False)

    def match_after(self, plays: int) -> Match | None:
        """The game after so many plays of the round on show, if the chapter has reached them."""
        chapter = self.chapters[self.chapter]
        if not 1 <= plays <= len(chapter.plays):
            return None
        return replace(self.match, history=self.shown.until(chapter.round, plays))

    def _drafts(self, chapter: Chapter, phrases: Phrasebook) -> Iterator[Draft]:
        """Where automatic play follows people's own moves, a frame between the two says so."""
        own, history = Moment.end_of(self.match.history), self.match.history
        # A card in hand is a part of a typed table.
        began = own > (1, 2 if history.setup.table and history.position.hand else 1)
        drafts = list(drafts_of(chapter.plays, phrases, skip=chapter.skipped))
        if not began or own == Moment.end_of(self.shown):
            yield from drafts
            return
        # A question belongs with the move that answers it.
        count = sum((chapter.round, one.plays + (one.kind == "ask")) <= own for one in drafts)
        yield from drafts[:count]
        if count and (chapter.round, drafts[count - 1].plays) == own:
            told = line(phrases.tell("automatic.what", "automatic.why"))
            yield replace(drafts[count - 1], kind="say", line=told, motion=None, opens_turn=False)
        yield from (replace(draft, automatic=True) for draft in drafts[count:])

    def _add_saves(self, frames: list[Frame]) -> str:
        """Gives the moves as text, and tells each frame how much of that its Save writes.

        That is all of the recorded moves, and any automatic ones up to the frame.
        """
        round, own = self.chapters[self.chapter].round, Moment.end_of(self.match.history)
        rounds = self.shown.rounds[own.round - 1 : max(own.round, round)]
        saved = "".join(map(write_round, rounds))
        # How much of that text each number of moves takes. The first deal is no move.
        lengths = [0, *(move.end() for move in re.finditer(r"[^:,\n]+(?=[,\n])", saved))]
        before = sum(map(len, rounds[:-1])) - (own.round == 1)
        for frame in frames:
            now = Moment(round, frame["plays"])
            length = lengths[before + max(now, own).plays]
            noted = own.note(_AUTOMATIC) if now > own else now.note(_SHOWING) if now < own else ""
            frame["save"] = {"length": length, "note": "\n" * bool(length) + noted}
        return saved


def _chapters(history: History) -> list[Chapter]:
    return [
        Chapter(number, part, start, round[:end])
        for number, round in enumerate(history.rounds, 1)
        for part, (start, end) in enumerate(_parts(round), 1)
    ]


def _parts(round: Round) -> list[tuple[int, int]]:
    starts = [0]
    for end, made in enumerate(round[:-1], 1):
        if made.ends_turn and end - starts[-1] >= _PLAYS_A_PART:
            starts.append(end)
    return list(zip(starts, [*starts[1:], len(round)], strict=True))
