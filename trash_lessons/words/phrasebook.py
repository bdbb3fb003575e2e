"""Filling a catalog's sentences with one game's names, cards and numbers."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import SimpleNamespace

from trash_lessons.engine.cards import Card, Rank
from trash_lessons.engine.rulebook import ROW, Numbers
from trash_lessons.engine.setup import Setup
from trash_lessons.words.catalogue import about, catalogue, check_language, isolated, plural_form
from trash_lessons.words.faces import Faces, expression, terms


@dataclass(frozen=True, slots=True)
class Explanation:
    """What happened, and why. It prints as both."""

    what: str
    why: str = ""

    def __str__(self) -> str:
        return f"{self.what} {self.why}".rstrip()


@dataclass(frozen=True, slots=True)
class Phrasebook:
    """A language, and the people and number cards that it speaks of."""

    language: str
    players: tuple[str, ...] = ()
    numbers: Numbers = Numbers()  # noqa: RUF009 (it is frozen)
    you: int | None = None
    """The player who is spoken to as "you". All others are named."""
    faces: Faces = Faces.USUAL

    @classmethod
    def of(
        cls, setup: Setup, language: str, you: int | None = None, faces: Faces = Faces.USUAL
    ) -> "Phrasebook":
        return cls(check_language(language), setup.players, setup.rules.numbers, you, faces)

    @property
    def has_aces(self) -> bool:
        """Whether the first card is called an Ace. In a renumbered deck it is just a number."""
        return self.numbers.are_usual and self.faces is Faces.USUAL

    def hides(self, card: Card) -> bool:
        """Whether a child must work out the card's number."""
        return bool(self.faces.skill) and card.rank.is_number

    def worked_out(self, card: Card, then: str = "") -> str:
        """The card's number, as in "5 + 2 is 7.", if its face hides it. `then` follows."""
        if not self.hides(card):
            return then
        answer = self.say(f"faces.{self.faces}.is", card=card, count=self.numbers.of(card.rank))
        return f"{answer} {then}".rstrip()

    def how_to_work_out(self, card: Card) -> str:
        """A hint at how to find the card's number, which does not give the number away."""
        if self.faces is Faces.DOTS:
            return self.say("faces.dots.how")
        both = terms(card, self.numbers, self.faces)
        return self.say(f"faces.{self.faces}.how", start=max(both), steps=min(both))

    def say(self, key: str, /, **facts: object) -> str:
        """A catalog entry with its blanks filled.

        `player` counts from 0 and `spot` from 1; they are said as a name and as the spot's number.
        `player` and `count` also choose the wording. A `Rank` becomes the forms of its name.
        So does a `Card`, which is named by its face, and so never gives its number away.
        """
        wordings = catalogue(self.language)[key]
        you = self.you is not None and facts.get("player") == self.you
        count = facts.get("count")
        forms = [str(count), plural_form(self.language, count)] if isinstance(count, int) else []
        wanted = [*(f"you_{form}" for form in forms), "you", *forms] if you else forms
        wording = next((wordings[form] for form in wanted if form in wordings), wordings["other"])
        said = {name: self._said(name, fact) for name, fact in facts.items()}
        return isolated(wording.format_map(said), self.language)

    def listed(self, things: Iterable[object]) -> str:
        return about(self.language)["comma"].join(map(str, things))

    def tell(self, what: str, why: str, **facts: object) -> Explanation:
        """Two entries, filled with the same facts."""
        return Explanation(self.say(what, **facts), self.say(why, **facts))

    def counting(self, spots: Iterable[int]) -> str:
        """Spots counted aloud: in words for the usual numbers, else in figures."""
        if self.numbers.are_usual:
            words = self.say("language.counting").split()
            return self.listed(words[spot - 1] for spot in spots)
        return self.listed(self.numbers.of(spot) for spot in spots)

    def names(self, players: Iterable[int]) -> str:
        """Two players or more, as in "Ana, Ben and Cy"."""
        *others, last = (self._said("player", player) for player in players)
        return self.say("language.list", others=self.listed(others), last=last)

    def _dots(self, count: int) -> str:
        """The dots read aloud, as "dot dot dot", with a pause after every five."""
        dots = [self.say("faces.dots.dot")] * count
        return ". ".join(" ".join(dots[at : at + ROW]) for at in range(0, count, ROW))

    def _said(self, name: str, fact: object) -> object:
        if isinstance(fact, Exception | Reason):
            return reason_in(self.language, fact)
        if name == "spot" and isinstance(fact, int):
            return self.numbers.of(fact)
        if name == "player" and isinstance(fact, int):
            return isolated(self.players[fact], self.language, is_name=True)
        if isinstance(fact, Card) and self.hides(fact):
            if self.faces is Faces.DOTS:
                return _forms(self.language, "dots", self._dots(self.numbers.of(fact.rank)))
            return _forms(self.language, "worked", expression(fact, self.numbers, self.faces))
        rank = fact.rank if isinstance(fact, Card) else fact
        if isinstance(rank, Rank):
            return _noun(self.language, self.numbers, rank, self.has_aces)
        return fact


class Reason(str):
    """Why something is refused. As text it is English. As a fact of `say` it is translated."""

    words: Callable[[str], str]
    """In any language that has the teacher's pages."""

    @classmethod
    def of(cls, key: str, /, **facts: object) -> "Reason":
        """An entry under [reason]."""
        return cls.worded(lambda language: Phrasebook(language).say(f"reason.{key}", **facts))

    @classmethod
    def worded(cls, words: Callable[[str], str]) -> "Reason":
        reason = cls(words("en"))
        reason.words = words
        return reason

    def __str__(self) -> str:
        """So `str(error)` can still be translated."""
        return self

    def __reduce__(self) -> tuple[type[str], tuple[str]]:
        return str, (self.words("en"),)


def reason_in(language: str, problem: object) -> str:
    """An error's message. It stays in English unless it is a `Reason` and the language has them."""
    text = str(problem)
    is_translated = about(language)["audience"] == "teachers"
    return text.words(language) if is_translated and isinstance(text, Reason) else text


def wording(language: str, section: str) -> Callable[..., str]:
    """`Phrasebook.say` for the entries under one heading, by their short keys."""
    phrases = Phrasebook(language)
    return lambda key, /, **facts: phrases.say(f"{section}.{key}", **facts)


@lru_cache(maxsize=256)
def _noun(language: str, numbers: Numbers, rank: Rank, has_aces: bool) -> SimpleNamespace:
    nouns = catalogue(language).nouns
    number = numbers.of(rank)
    if not rank.is_number or (rank is Rank.ACE and has_aces):
        return _forms(language, rank.name.lower(), number)
    return _forms(language, next(key for key in nouns if _is_for(nouns[key], number)), number)


def _forms(language: str, key: str, shown: object) -> SimpleNamespace:
    """The forms of a card's name. Each also comes capitalized, as `The` beside `the`."""
    noun = catalogue(language).nouns[key]
    forms = {form: text.format(n=shown) for form, text in noun.items() if form != "matches"}
    openers = {form.capitalize(): text[0].upper() + text[1:] for form, text in forms.items()}
    return SimpleNamespace(**forms, **openers)


def _is_for(noun: Mapping[str, str], number: int) -> bool:
    return "matches" in noun and re.fullmatch(noun["matches"], str(number)) is not None
