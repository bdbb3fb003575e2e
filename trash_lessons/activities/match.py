"""A game on a table: who is the computer in it, how it looks and speaks, and its `.trash` text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from trash_lessons.activities.center_setup import CenterSetup, animals_of
from trash_lessons.art.animals import ANIMALS, PLAYER_FACES, badge_picture
from trash_lessons.art.faces import ON_SCREEN, deck_faces
from trash_lessons.classroom.tries import picture_name
from trash_lessons.engine.history import History
from trash_lessons.engine.rulebook import MOST_PLAYERS
from trash_lessons.frames.protocol import Look
from trash_lessons.notation import file_stem, find_player, read_game, write_header, write_round
from trash_lessons.notation.characters import COLONS, between_commas, tidy
from trash_lessons.words.faces import Faces
from trash_lessons.words.phrasebook import Phrasebook
from trash_lessons.words.refusals import check_faces
from trash_lessons.words.sentences import translated


@dataclass(frozen=True, slots=True)
class Match:
    history: History
    computer: frozenset[int] = frozenset()
    center: CenterSetup | None = None
    """At a math center the players have animals, and a next child follows them."""
    named: frozenset[int] = frozenset()
    """The players whose names somebody typed. A child called Cat is not the animal."""
    faces: Faces = Faces.USUAL
    worn: tuple[int, ...] = ()
    """By seat, each child's badge or 0. It changes how they show, and nothing that is saved."""

    @property
    def people(self) -> list[int]:
        return sorted(set(range(len(self.history.setup.players))) - self.computer)

    @property
    def you(self) -> int | None:
        """The child who plays alone or against the computer."""
        return self.people[0] if len(self.people) == 1 else None

    @property
    def animals(self) -> list[str]:
        return list(animals_of(self.history.setup.players)) if self.center else []

    @property
    def pictures(self) -> list[str]:
        """A child with a badge shows it. Any other player with its animal gets a spare one."""
        worn = {seat: badge_picture(one) for seat, one in self._badges.items()}
        taken = {picture.split()[0] for picture in worn.values()}
        spare = (one for one in ANIMALS if one not in taken | {*self.animals})
        return [
            worn.get(seat) or (next(spare, one) if one in taken else one)
            for seat, one in enumerate(self.animals)
        ]

    @property
    def _badges(self) -> dict[int, int]:
        return {seat: one for seat, one in enumerate(self.worn) if one and seat in self.people}

    @property
    def is_named(self) -> bool:
        return bool(set(self.people) - (self._like_animals() - self.named))

    def until(self, round: int, plays: int) -> "Match":
        return replace(self, history=self.history.until(round, plays))

    def is_lost_in(self, other: "Match") -> bool:
        """Whether this game has moves that the other has not."""
        ours, theirs = self.history.moves, other.history.moves
        goes_on = self.history.setup == other.history.setup and theirs[: len(ours)] == ours
        return bool(ours) and not goes_on

    def with_game(self, history: History) -> "Match":
        """Another game at this table. The computer plays for the same names.

        Raises `ValueError` if the table's faces cannot show the game's numbers.
        """
        faces = check_faces(self.faces, history.setup.rules.numbers)
        return Match(history, _seats(self._names(self.computer), history), self.center, faces=faces)

    def with_text(self, text: str) -> "Match":
        """A saved game at this table. Raises `InvalidGame`."""
        history = read_game(text)
        if (computer := note_in(text, "computer")) is None:
            computer = "" if self.center else self._names(self.computer)
        named = note_in(text, "named") or ""
        # A note that cannot be followed may be anybody's comment, so the game still opens.
        wanted = (note_in(text, "faces") or ("" if self.center else self.faces)).lower()
        usable = (one for one in Faces if one == wanted and one.suits(history.setup.rules.numbers))
        faces = next(usable, Faces.USUAL)
        return Match(history, _seats(computer, history), self.center, _seats(named, history), faces)

    def earlier_text(self) -> str:
        """All before the latest round's moves."""
        seats = {"computer": self.computer, "named": self.named & self._like_animals()}
        notes = "".join(note(key, self._names(who)) for key, who in seats.items() if who)
        if self.faces is not Faces.USUAL:
            notes += note("faces", self.faces)
        *earlier, _ = self.history.rounds
        return write_header(self.history.setup) + notes + "".join(map(write_round, earlier))

    def phrases(self, language: str, you: int | None = None) -> Phrasebook:
        """A saved game names its animals in English. The phrasebook translates them."""
        phrases = Phrasebook.of(self.history.setup, language, you, self.faces)
        animals = self._like_animals() - self.named if self.center else set()
        pictures = self.pictures
        names = (
            picture_name(pictures[seat], language) if seat in animals else name
            for seat, name in enumerate(phrases.players)
        )
        return replace(phrases, players=tuple(names))

    def look(self, language: str) -> Look:
        setup, phrases = self.history.setup, self.phrases(language)
        deal = "" if setup.table else phrases.say("named.deal", deal=setup.deal)
        title, _ = translated(setup.title, language)
        return {
            "title": title,
            "deal": deal,
            "file_name": f"{file_stem(title or ' '.join((*phrases.players, deal)))}.trash",
            "faces": deck_faces(setup.rules.numbers, setup.rules.wild, ON_SCREEN, self.faces)
            | PLAYER_FACES,
            "animals": self.pictures,
            "offers": ["odds", "play", "save", "open", "set_up"],
        }

    def _names(self, seats: Iterable[int]) -> str:
        return ", ".join(self.history.setup.players[seat] for seat in sorted(seats))

    def _like_animals(self) -> set[int]:
        players = enumerate(self.history.setup.players)
        return {seat for seat, name in players if name.casefold() in ANIMALS}


def note(key: str, value: str) -> str:
    """What a table knows beyond the game. It is a comment, so the file stays in format 1."""
    return f"# {key}: {value}\n"


def note_in(text: str, key: str) -> str | None:
    pattern = re.compile(f"# ?{key} ?[{COLONS}] ?(.*)", re.IGNORECASE)
    notes = (pattern.fullmatch(tidy(line)) for line in text.splitlines() if "#" in line)
    return next((found[1] for found in notes if found), None)


def _seats(names: str, history: History) -> frozenset[int]:
    """A name that nobody has is passed over."""
    listed = between_commas(names)[:MOST_PLAYERS]
    seats = (find_player(name, history.setup.players) for name in listed)
    return frozenset(seat for seat in seats if seat is not None)
