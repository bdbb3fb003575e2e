"""What a teacher has set up for the math center, and the animals that stand for its players."""

from dataclasses import dataclass, field, replace

from trash_lessons.art.animals import ANIMALS
from trash_lessons.engine.cards import Rank
from trash_lessons.engine.history import History
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.game import Game, history_of
from trash_lessons.notation import InvalidGame, Rules
from trash_lessons.notation.rules import settle_rules
from trash_lessons.words.faces import Faces
from trash_lessons.words.refusals import check_faces


@dataclass(frozen=True, slots=True)
class Level:
    """The highest card in the deck, and any faces or numbers in place of the teacher's."""

    highest: Rank
    faces: Faces | None = None
    numbers: str = ""


USUAL_LEVELS = {"5": Level(Rank.FIVE), "10": Level(Rank.TEN), "all": Level(Rank.KING)}
HARDER = {
    "dots": Level(Rank.TEN, Faces.DOTS),
    "sums": Level(Rank.TEN, Faces.SUMS),
    "differences": Level(Rank.TEN, Faces.DIFFERENCES),
    "teens": Level(Rank.TEN, numbers="11 to 20"),
    "twenty": Level(Rank.TEN, Faces.SUMS, numbers="11 to 20"),
}
LEVELS = USUAL_LEVELS | HARDER
"""By their ids, as a link has them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CenterSetup:
    """What the teacher has set up, who sits down next, and the level last picked."""

    names: tuple[str, ...] = ("", "")
    """A player with no name is called after an animal."""
    animals: tuple[str, ...] = ()
    """Each seat's animal, once the first children have left. Until then, `animals_of` says."""
    computer: frozenset[int] = frozenset({1})
    rules: Rules = field(default_factory=Rules)
    child_picks_cards: bool = True
    deal: int | None = None
    level: str = "5"
    faces: Faces = Faces.USUAL
    child_picks_partner: bool = False

    @property
    def shown_faces(self) -> Faces:
        return LEVELS[self.level].faces or self.faces

    @property
    def dealt_rules(self) -> Rules:
        rules = self._level_rules() if self.child_picks_cards else self.rules
        return replace(rules, numbers=LEVELS[self.level].numbers or rules.numbers)

    def offers(self) -> dict[str, "CenterSetup"]:
        """By level. The harder ones are left out where the teacher has chosen the cards."""
        levels = self.levels()
        if "10" in levels and self.faces is Faces.USUAL and self.rules.numbers == Rules().numbers:
            levels += HARDER
        return {level: replace(self, level=level) for level in levels}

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

    def levels(self) -> list[str]:
        """The usual ones that the rules allow. With none, raises the whole deck's error."""
        allowed: list[str] = []
        for level in USUAL_LEVELS if self.child_picks_cards else ["all"]:
            try:
                replace(self, level=level).dealt()
            except InvalidGame:
                if level == "all" and not allowed:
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
        ranks = [rank for rank in Rank if rank <= LEVELS[self.level].highest or rank in wild]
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
