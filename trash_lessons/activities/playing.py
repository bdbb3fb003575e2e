"""Playing: people make some of the moves, and the computer makes the rest."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Self

from trash_lessons.activities.center_setup import CenterSetup
from trash_lessons.activities.match import Match
from trash_lessons.art.animals import ANIMALS
from trash_lessons.art.faces import BACK
from trash_lessons.engine.history import History, Play, automatic_plays
from trash_lessons.engine.moves import NEXT_ROUND, STOP
from trash_lessons.engine.position import Phase
from trash_lessons.frames.drafts import Draft, scene_of
from trash_lessons.frames.prompts import filled, play_drafts
from trash_lessons.frames.protocol import Choice, Ending, Look, PlayingScene, Request
from trash_lessons.game import IllegalMove, game_of, history_of, random_deal
from trash_lessons.notation import write_round
from trash_lessons.words.phrasebook import Phrasebook

# Milliseconds. The child does most of the playing, and never waits long for her turn.
_COMPUTERS_FRAME = 700
_COMPUTERS_TURNS = 7000


@dataclass(frozen=True)
class Playing:
    match: Match
    seen: int
    """How many plays of the latest round need not be shown."""

    @classmethod
    def resume(cls, match: Match) -> "Playing":
        """Play on from a game's last move. A round with none begins with its deal."""
        played = len(match.history.rounds[-1])
        return cls(_with_computer_turns(match), seen=played if played > 1 else 0)

    def wearing(self, worn: tuple[int, ...]) -> Self:
        return replace(self, match=replace(self.match, worn=worn))

    @property
    def unfinished(self) -> list[int]:
        """The children who have lost the round, and have spots to fill."""
        position = self.match.history.position
        if position.phase is Phase.PLAYING or self.match.history.rounds[-1][-1].move == STOP:
            return []
        return [
            seat for seat in self.match.people if position.winners and seat not in position.winners
        ]

    def look(self, language: str) -> Look:
        return self.match.look(language)

    def scene(self, language: str) -> PlayingScene:
        match = self.match
        phrases, position = match.phrases(language, match.you), match.history.position
        shown = scene_of(self._drafts(phrases), phrases)
        computers = [frame for frame in shown["frames"][:-1] if frame["turn"] in match.computer]
        for frame in computers if match.people else ():
            frame["stay"] = min(_COMPUTERS_FRAME, _COMPUTERS_TURNS // len(computers))
        return {
            **shown,
            "kind": "playing",
            "saved": write_round(match.history.rounds[-1]),
            "round": position.round,
            "round_name": phrases.say("named.round", round=position.round),
            "computer": sorted(match.computer),
            "is_named": match.is_named,
            "can_undo": _undone(match) is not None,
            "can_stop": position.phase is not Phase.GAME_OVER,
            "ending": self._ending(phrases),
        }

    def answer(self, request: Request) -> "Playing | None":
        match, position = self.match, self.match.history.position
        match request:
            case {"do": "move", "move": str(move)}:
                return _after(match, move)
            case {"do": "undo"} if undone := _undone(match):
                return Playing.resume(undone)
            case {"do": "stop", "plays": int(plays)} if self.has_made(plays):
                return _after(match.until(position.round, plays), str(STOP))
            case {"do": "choose", "choice": "stop"}:
                return _after(match, str(STOP))
            case {"do": "choose", "choice": "again"} if position.phase is Phase.GAME_OVER:
                deal = match.center.deal if match.center else None
                setup = replace(position.setup, deal=random_deal() if deal is None else deal)
                return Playing.resume(replace(match, history=History.begin(setup)))
            case {"do": "choose", "choice": "again"}:
                return _after(match, str(NEXT_ROUND))
        return None

    def has_made(self, plays: int) -> bool:
        """Whether the latest round has so many plays."""
        return 1 <= plays <= len(self.match.history.rounds[-1])

    def next_children(self) -> CenterSetup | None:
        match = self.match
        return match.center and match.center.after([match.animals[seat] for seat in match.people])

    def _drafts(self, phrases: Phrasebook) -> list[Draft]:
        round = self.match.history.rounds[-1]
        done = (filled(round[-1].after, seat, len(round), phrases) for seat in self.unfinished)
        return [*play_drafts(round, self.seen, phrases), *done]

    def _ending(self, phrases: Phrasebook) -> Ending | None:
        if self.match.history.position.phase is Phase.PLAYING:
            return None
        ending = self._going_on(phrases)
        if not self.unfinished:
            return ending
        finish: Choice = {
            "id": "finish",
            "label": phrases.say("label.finish"),
            "cards": ["AH", BACK],
            "icon": "next",
        }
        invitation = phrases.say("play.finish")
        return {"invitation": invitation, "choices": [finish, *ending["choices"]]}

    def _going_on(self, phrases: Phrasebook) -> Ending:
        match, next_children = self.match, self.next_children()
        goes_on = match.history.position.phase is Phase.ROUND_OVER
        label = "label.next_round" if goes_on and not match.center else "label.again"
        again: Choice = {
            "id": "again",
            "label": phrases.say(label),
            "cards": [BACK] * 3,
            "icon": "again",
        }
        if next_children:
            first = min(set(range(len(next_children.names))) - next_children.computer, default=0)
            leaving = match.pictures[min(match.people, default=0)]
            coming = next_children.animals[first], *reversed(ANIMALS)
            next_child: Choice = {
                "id": "next_child",
                "label": phrases.say("label.next_child"),
                "animals": [leaving, next(one for one in coming if one not in leaving)],
            }
            return {"invitation": phrases.say("play.again_or_next"), "choices": [again, next_child]}
        if not goes_on:
            return {"invitation": phrases.say("play.again"), "choices": [again]}
        stop: Choice = {"id": "stop", "label": phrases.say("label.stop"), "icon": "flag"}
        return {"invitation": phrases.say("play.next_round"), "choices": [again, stop]}


def _after(match: Match, move: str) -> Playing | None:
    try:
        history = history_of(game_of(match.history).play(move))
    except IllegalMove:
        return None
    seen = len(history.rounds[-1]) - 1
    return Playing(_with_computer_turns(replace(match, history=history)), seen)


def _with_computer_turns(match: Match) -> Match:
    """The computer plays on until a person must move. The browser shows it slowly."""
    position = match.history.position
    if position.phase is not Phase.PLAYING or position.turn not in match.computer:
        return match
    plays = automatic_plays(position, lambda made: made.ends_round)
    due = takewhile(lambda made: _is_computers(made, match), plays)
    return replace(match, history=match.history.extended(due))


def _undone(match: Match) -> Match | None:
    """The game as it stood before a person's last move, if there is one."""
    rounds = match.history.rounds
    for before in reversed(range(1, len(rounds[-1]))):
        if not _is_computers(rounds[-1][before], match):
            return match.until(len(rounds), before)
    return replace(match, history=History(rounds[:-1])) if len(rounds) > 1 else None


def _is_computers(made: Play, match: Match) -> bool:
    return made.steps[0].before.turn in match.computer and made.move != STOP
