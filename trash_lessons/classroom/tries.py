"""A child's first tries, as the browser keeps them: one line each. docs/class.md has the format."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from trash_lessons.art.animals import ANIMALS, badge_picture
from trash_lessons.engine.cards import Card, Rank
from trash_lessons.engine.position import Position
from trash_lessons.words.phrasebook import Phrasebook

BADGES = range(1, 37)
RANK_LETTERS = dict(zip(Rank, "A23456789TJQK", strict=True))

_LINE = re.compile(
    r"(\d{1,13}) ([1-9]|[12]\d|3[0-6]) (lesson|practice|play) ([a-z_]{1,20}) ([0-3]) "
    r"([a-z_]{1,20}) ([.A2-9TJQK]{1,10}(?:/[.A2-9TJQK]{1,10})?) ([-A2-9TJQK]) ([-A2-9TJQK]) "
    r"(\d{1,4}\+[1-9]\d{0,2}) (-|[JQK]{1,3}) ([a-z]{1,20}(?::[CDHS])?) ([a-z\d,]{1,30}) "
    r"([a-z\d:]{1,20}) (-|n?h?) (-|one|on|straight)",
    re.ASCII,
)


class FirstTry(NamedTuple):
    """The parts of a line, in its order. A card is one letter, with T for 10 and "-" for none."""

    time: int
    """In milliseconds since 1970."""
    badge: int
    source: str
    skill: str
    level: int
    """0 for a question that was not generated."""
    asks: str
    table: str
    hand: str
    trash: str
    numbers: str
    wild: str
    shown: str
    """The faces, and after any colon the suit of the card that was asked about."""
    right: str
    tapped: str
    """A spot or a number, "draw" or "trash", or for "leads" a player from 0."""
    help: str
    """With "n" the spots' numbers were on show, and with "h" a hint or the answer had been."""
    counted: str
    has_date: bool = True
    """If not, its clock was wrong, and `time` only gives its place among the others."""

    @property
    def line(self) -> str:
        return " ".join(map(str, self[:-1]))

    @property
    def gist(self) -> tuple[str, ...]:
        """What is asked and its answer, whatever else is on the table."""
        card = self.trash if self.asks == "pile" else self.hand
        answer = "" if card in self.wild.strip("-") else self.right
        return (
            self.skill,
            self.asks,
            self.numbers,
            card,
            self.table if self.asks == "leads" else answer,
        )

    @property
    def faces(self) -> str:
        return self.shown.partition(":")[0]

    @property
    def suit(self) -> str:
        return self.shown.partition(":")[2] or "S"

    @property
    def is_right(self) -> bool:
        return self.tapped in self.right.split(",")

    @property
    def is_unaided(self) -> bool:
        """Right, with no hint."""
        return self.is_right and "h" not in self.help


def record(
    skill: str,
    asks: str,
    position: Position,
    right: Iterable[object],
    faces: str = "usual",
) -> str:
    """The middle of a line: what was asked. It holds no face-down card and no name.

    widgets/src/storage/tries.ts puts who tried it before this, and how it went after.
    """

    def letter(card: Card | None, nothing: str) -> str:
        return RANK_LETTERS[card.rank] if card else nothing

    rules = position.rules
    layouts = position.layouts if asks == "leads" else [position.layout]
    table = "/".join(
        "".join(letter(spot.card if spot.face_up else None, ".") for spot in layout)
        for layout in layouts
    )
    wild = "".join(RANK_LETTERS[rank] for rank in sorted(rules.wild)) or "-"
    cards = letter(position.hand, "-"), letter(position.top_discard, "-")
    asked = position.hand or position.top_discard
    # The suit decides which sum a card shows.
    shown = f"{faces}:{asked.suit}" if asked and faces != "usual" else faces
    deck = f"{rules.numbers.first}+{rules.numbers.by}", wild, shown
    return " ".join((skill, "0", asks, table, *cards, *deck, ",".join(map(str, right))))


def with_skill(recorded: str, skill: str, level: int) -> str:
    """A `record` with the skill and level that a lesson asks it for, in place of its own."""
    return f"{skill} {level} {recorded.split(' ', 2)[2]}"


def is_try(line: str) -> bool:
    return _LINE.fullmatch(line) is not None


def time_of(line: str) -> int:
    """Like `badge_of`, it takes a line that `is_try`, and is far quicker than `read_try`."""
    return int(line.partition(" ")[0])


def badge_of(line: str) -> int:
    return int(line.split(" ", 2)[1])


def read_try(line: str) -> FirstTry | None:
    """None for a line that is not one.

    >>> one = read_try("1 12 play spot 0 where A.. 3 K 1+1 J usual 3 spot:0:2 - one")
    >>> one.skill, one.tapped, one.is_right
    ('count', '2', False)
    """
    if not (found := _LINE.fullmatch(line)):
        return None
    time, badge, source, skill, level, asks, *asked, place, help, counted = found.groups()
    tapped = place.split(":")[1 if asks == "leads" and ":" in place else -1]
    if skill == "spot" and "n" not in help:
        skill = "count" if asked[3].endswith("+1") else "skip"
    facts = int(time), int(badge), source, skill, int(level), asks, *asked, tapped, help, counted
    return FirstTry._make((*facts, True))


def read_tries(lines: Iterable[str]) -> list[FirstTry]:
    """Oldest first, each once."""
    # A set would shuffle lines that are nearly in order, and they would take longer to sort.
    return sorted(filter(None, map(read_try, dict.fromkeys(lines))))


def badge_animal(badge: int) -> str:
    return ANIMALS[(badge - 1) % len(ANIMALS)]


def badge_name(badge: int, language: str) -> str:
    """
    >>> badge_name(3, "en"), badge_name(7, "en")
    ('Frog', 'Crown Fox')
    """
    return picture_name(badge_picture(badge), language)


def picture_name(picture: str, language: str) -> str:
    say, (animal, _, thing) = Phrasebook(language).say, picture.partition(" ")
    name = say(f"animal.{animal}")
    return say(f"wearing.{thing}", animal=name) if thing else name
