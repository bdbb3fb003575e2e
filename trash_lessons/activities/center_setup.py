"""What a teacher has set up for the math center, and the animals that stand for its players."""

from dataclasses import dataclass, field, replace
from enum import Enum

from trash_lessons.art.animals import ANIMALS
from trash_lessons.engine.cards import Rank
from trash_lessons.engine.history import History
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.game import Game, history_of
from trash_lessons.notation import InvalidGame, Rules
from trash_lessons.notation.rules import settle_rules
from trash_lessons.words.faces import Faces, check_faces


class Level(Enum):
    """The highest card in the deck."""

    TO_FIVE = Rank.FIVE
    TO_TEN = Rank.TEN
    WHOLE_DECK = Rank.KING

    @property
    def id(self) -> str:
        """As it is written in a link."""
        return "all" if self is Level.WHOLE_DECK else self.value.symbol


_TEENS = "11 to 20"
HARDER = {
    "dots": (Faces.DOTS, None),
    "sums": (Faces.SUMS, None),
    "differences": (Faces.DIFFERENCES, None),
    "teens": (Faces.USUAL, _TEENS),
    "twenty": (Faces.SUMS, _TEENS),
}
"""The levels beyond the usual cards, by their ids: ten spots, with other faces or numbers."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CenterSetup:
    """What the teacher has set up, who sits down next, and the level last picked."""

    names: tuple[str, ...] = ("", "")
    """A player with no name is called after an animal."""
    animals: tuple[str, ...] = ()
    """Whose turn it is among the animals. At first each seat has its own."""
    computer: frozenset[int] = frozenset({1})
    rules: Rules = field(default_factory=Rules)
    child_picks_cards: bool = True
    deal: int | None = None
    level: Level = Level.TO_FIVE
    faces: Faces = Faces.USUAL
    harder: str = ""
    """One of `HARDER`, if the child has picked one."""
    child_picks_partner: bool = False

    @property
    def level_id(self) -> str:
        return self.harder or self.level.id

    @property
    def shown_faces(self) -> Faces:
        return HARDER[self.harder][0] if self.harder else self.faces

    @property
    def dealt_rules(self) -> Rules:
        rules = self._level_rules() if self.child_picks_cards else self.rules
        numbers = self.harder and HARDER[self.harder][1]
        return replace(rules, numbers=numbers) if numbers else rules

    def offers(self) -> list["CenterSetup"]:
        """At each level. The harder ones are left out where the teacher has chosen the cards."""
        levels = [replace(self, level=level, harder="") for level in self.levels()]
        is_usual = self.faces is Faces.USUAL and self.rules.numbers == Rules().numbers
        to_ten = (one for one in levels if one.level is Level.TO_TEN and is_usual)
        return [*levels, *(replace(one, harder=id) for one in to_ten for id in HARDER)]

    @property
    def players(self) -> list[str]:
        pictured = zip(self.names, self.animals or animals_of(self.names), strict=True)
        return [name or animal.capitalize() for name, animal in pictured]

    def dealt(self) -> History:
        """A fresh deal. Raises `InvalidGame`."""
        history = history_of(Game.new(self.players, rules=self.dealt_rules, deal=self.deal))
        try:
            check_faces(self.faces.value, history.setup.rules.numbers)
        except ValueError as error:
            raise InvalidGame(str(error)) from None
        return history

    def levels(self) -> list[Level]:
        """Those that the teacher's rules allow. If none does, raises the whole deck's error."""
        allowed: list[Level] = []
        for level in Level if self.child_picks_cards else [Level.WHOLE_DECK]:
            try:
                replace(self, level=level, harder="").dealt()
            except InvalidGame:
                if level is Level.WHOLE_DECK and not allowed:
                    raise
            else:
                allowed.append(level)
        return allowed

    def after(self, leaving: list[str]) -> "CenterSetup":
        """The setup for whoever follows the children who had these animals.

        The computer stays as it is. The newcomers have no names, so they get the next animals.
        """
        pictures = animals_of(tuple(self.players))
        staying = {pictures[seat] for seat in self.computer}
        start = ANIMALS.index(leaving[-1]) + 1 if leaving else 0
        queue = (one for one in (*ANIMALS[start:], *ANIMALS[:start]) if one not in staying)
        seats = (
            (name, pictures[seat]) if seat in self.computer else ("", next(queue))
            for seat, name in enumerate(self.names)
        )
        names, animals = zip(*seats, strict=True)
        return replace(self, names=names, animals=animals)

    def _level_rules(self) -> Rules:
        """Wild cards of the teacher's choosing are in every level. Jacks are in the whole deck."""
        whole = settle_rules(replace(self.rules, cards="A to K"), len(self.names))
        wild = whole.wild if whole.wild != Rulebook().wild else ()
        ranks = [rank for rank in Rank if rank <= self.level.value or rank in wild]
        missing = [str(card) for card in whole.missing if card.rank in ranks]
        return replace(self.rules, cards=[rank.symbol for rank in ranks], missing=missing)


def animals_of(players: tuple[str, ...]) -> tuple[str, ...]:
    """Each player's picture: the animal of that name, else the seat's own, else a spare one."""
    names = [name.casefold() for name in players]
    claimed = [
        name if name in ANIMALS else None if own in names else own
        for name, own in zip(names, ANIMALS, strict=False)
    ]
    spare = (animal for animal in ANIMALS if animal not in claimed)
    return tuple(animal or next(spare) for animal in claimed)
