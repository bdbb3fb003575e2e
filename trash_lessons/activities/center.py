"""The math center: one child after another picks a level and plays, with nothing to read."""

from dataclasses import dataclass, replace

from trash_lessons.activities.center_setup import HARDER, LEVELS, CenterSetup
from trash_lessons.activities.match import Match
from trash_lessons.activities.playing import Playing
from trash_lessons.art.faces import ON_SCREEN, card_face
from trash_lessons.engine.cards import Card, Rank, Suit
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.frames.drafts import Draft, scene_of
from trash_lessons.frames.lights import line
from trash_lessons.frames.protocol import Choice, LobbyScene, Look, Request
from trash_lessons.notation.rules import settle_rules
from trash_lessons.words.phrasebook import Explanation, Phrasebook


@dataclass(frozen=True, slots=True)
class Center:
    match: Match
    """A deal at the level last picked."""
    levels: dict[str, CenterSetup]
    """Each on offer, by its id."""

    @classmethod
    def of(cls, setup: CenterSetup) -> "Center":
        """Raises `InvalidGame` if no level can be played."""
        levels = setup.offers()
        return cls(_dealt(levels.get(setup.level) or next(iter(levels.values()))), levels)

    def wearing(self, worn: tuple[int, ...]) -> "Center":
        return replace(self, match=replace(self.match, worn=worn))

    def look(self, language: str) -> Look:
        look = self.match.look(language)
        harder = {
            id + card: face
            for id, setup in self.levels.items()
            for card, face in _picture(setup).items()
        }
        return look | {"faces": look["faces"] | harder}

    def scene(self, language: str) -> LobbyScene:
        match, setup = self.match, self._setup
        you = match.you
        phrases = match.phrases(language, you)
        what = phrases.say("lobby.what")
        if you is not None:
            what += " " + phrases.say("lobby.you_are", player=you)
        why = phrases.say("lobby.pick" if len(self.levels) > 1 else "lobby.start")
        draft = Draft("lobby", match.history.position, you or 0, line(Explanation(what, why)))
        own, other, *_ = *match.pictures, ""
        partners: list[Choice] = [
            {"id": "computer", "label": phrases.say("lobby.computer"), "players": [own, "screen"]},
            {"id": "friend", "label": phrases.say("lobby.friend"), "players": [own, other]},
        ]
        return {
            **scene_of([draft], phrases),
            "kind": "lobby",
            "levels": [_choice(one, language) for one in self.levels.values()],
            "picked": list(self.levels).index(setup.level),
            "computer": sorted(match.computer),
            "partners": partners if setup.child_picks_partner else [],
        }

    def answer(self, request: Request) -> Playing | None:
        """A choice is a level, and after a space any partner."""
        level, _, partner = str(request.get("choice")).partition(" ")
        # A page offers every level until its set-up has loaded, which may leave some out.
        if request["do"] != "choose" or level not in LEVELS:
            return None
        setup = self.levels.get(level, self._setup)
        if partner and setup.child_picks_partner:
            setup = replace(setup, computer=frozenset({1} if partner == "computer" else ()))
        return Playing.resume(self.match if setup == self._setup else _dealt(setup))

    @property
    def _setup(self) -> CenterSetup:
        assert self.match.center
        return self.match.center


def _dealt(setup: CenterSetup) -> Match:
    named = frozenset(seat for seat, name in enumerate(setup.names) if name)
    return Match(setup.dealt(), setup.computer, setup, named, setup.shown_faces)


def _choice(setup: CenterSetup, language: str) -> Choice:
    rules, id, say = _rules(setup), setup.level, Phrasebook(language).say
    numbers = [rules.numbers.of(rank) for rank in sorted(rules.ranks) if rank.is_number]
    if id in HARDER:
        label = say(f"lobby.{id}")
    elif len(rules.ranks) == len(Rank) or not numbers:
        label = say("lobby.whole_deck")
    else:
        label = say("lobby.range", first=numbers[0], last=numbers[-1])
    return {"id": id, "label": label, "cards": [id + card for card in _picture(setup)]}


def _picture(setup: CenterSetup) -> dict[str, str]:
    """Some of the cards that a level deals, drawn. The more it has, the more are in the picture."""
    rules = _rules(setup)
    ranks = sorted(rules.ranks)
    numbers = [rank for rank in ranks if rank.is_number]
    middle = [rank for rank in ranks if not rank.is_number][:1] or {Rank.FIVE} & rules.ranks
    spread = sorted({ranks[0], *numbers[-1:], *middle, ranks[-1]})
    shown = [Rank.FOUR] if setup.level in HARDER else spread
    cards = map(Card, shown, (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS))
    drawn = rules.numbers, rules.wild, ON_SCREEN, setup.shown_faces
    return {str(card): card_face(card, *drawn) for card in cards}


def _rules(setup: CenterSetup) -> Rulebook:
    return settle_rules(setup.dealt_rules, len(setup.names))
