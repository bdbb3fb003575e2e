"""The math center: one child after another picks a level and plays, with nothing to read."""

from dataclasses import dataclass, replace

from trash_lessons.activities.center_setup import CenterSetup, Level
from trash_lessons.activities.match import Match
from trash_lessons.activities.playing import Playing
from trash_lessons.engine.cards import Rank
from trash_lessons.frames.drafts import Draft, scene_of
from trash_lessons.frames.lights import line
from trash_lessons.frames.protocol import Choice, LobbyScene, Look, Request
from trash_lessons.words.phrasebook import Explanation, Phrasebook


@dataclass(frozen=True, slots=True)
class Center:
    match: Match
    """A deal at the level last picked."""
    levels: dict[str, Match]
    """A deal at each level on offer, by its id."""

    @classmethod
    def of(cls, setup: CenterSetup) -> "Center":
        """Raises `InvalidGame` if no level can be played."""
        named = frozenset(seat for seat, name in enumerate(setup.names) if name)
        setups = (replace(setup, level=level) for level in setup.levels())
        levels = {
            one.level.id: Match(one.dealt(), one.computer, one, named, one.faces) for one in setups
        }
        return cls(levels.get(setup.level.id) or next(iter(levels.values())), levels)

    def look(self, language: str) -> Look:
        return self.match.look(language)

    def scene(self, language: str) -> LobbyScene:
        you = self.match.you
        phrases = self.match.phrases(language, you)
        what = phrases.say("lobby.what")
        if you is not None:
            what += " " + phrases.say("lobby.you_are", player=you)
        told = Explanation(
            what, phrases.say("lobby.pick" if len(self.levels) > 1 else "lobby.start")
        )
        draft = Draft("lobby", self.match.history.position, you or 0, line(told))
        levels = [_choice(id, match, phrases) for id, match in self.levels.items()]
        picked = list(self.levels.values()).index(self.match)
        return {**scene_of([draft], phrases), "kind": "lobby", "levels": levels, "picked": picked}

    def answer(self, request: Request) -> Playing | None:
        # A page offers every level until its set-up has loaded, which may leave some out.
        if request["do"] == "choose" and request["choice"] in (level.id for level in Level):
            return Playing.resume(self.levels.get(request["choice"], self.match))
        return None


def _choice(id: str, match: Match, phrases: Phrasebook) -> Choice:
    """A level, pictured by the cards that it deals: the teacher's, if the child does not pick."""
    ranks = sorted(match.history.setup.rules.ranks)
    numbers = [rank for rank in ranks if rank.is_number]
    courts = [rank for rank in ranks if not rank.is_number]
    if len(ranks) == len(Rank) or not numbers:
        label = phrases.say("lobby.whole_deck")
    else:
        first, last = phrases.numbers.of(numbers[0]), phrases.numbers.of(numbers[-1])
        label = phrases.say("lobby.range", first=first, last=last)
    # The more cards there are to play with, the more are in the picture.
    middle = courts[:1] or [rank for rank in numbers if rank is Rank.FIVE]
    shown = sorted({ranks[0], *numbers[-1:], *middle, ranks[-1]})
    cards = [rank.symbol + suit for rank, suit in zip(shown, "HSDC", strict=False)]
    return {"id": id, "label": label, "cards": cards}
