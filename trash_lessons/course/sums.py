"""Questions about a layout that a number answers. Their words are under `sum` in the catalog.

Each raises a `ValueError` for a table of which its words would not be true.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from zlib import crc32

from trash_lessons.engine.layout import face_down_spots, face_up_cards, true_spots
from trash_lessons.engine.position import Position
from trash_lessons.engine.rulebook import MOST_SPOTS
from trash_lessons.frames.lights import lit, lit_in_turn
from trash_lessons.frames.places import spot_id
from trash_lessons.frames.protocol import Lights
from trash_lessons.notation.house_rules import HIGHEST_NUMBER

_CHOICES = 4


@dataclass(frozen=True, slots=True, kw_only=True)
class Sum:
    words: str
    skill: str
    player: int
    known: int
    """The number that the question gives, and `answer` the one that it asks for."""
    answer: int
    mistakes: tuple[int, ...]
    """What a child might say instead, the likeliest first."""
    facts: Mapping[str, int] = field(default_factory=dict)
    about: Lights = field(default_factory=dict)
    """What the question points at."""
    proof: Lights
    table: str = ""
    """Mixed into the order of the choices, so that one question on two tables differs."""

    @property
    def choices(self) -> list[int]:
        """Four numbers, lowest first, with the likeliest mistake. The answer's position varies."""
        answer, near = self.answer, (1, -1, 2, -2, 3, -3)
        guesses = dict.fromkeys((*self.mistakes, *(answer + by for by in near)))
        lower = [guess for guess in guesses if 0 <= guess < answer]
        higher = [guess for guess in guesses if answer < guess <= HIGHEST_NUMBER]
        place = crc32(repr((self.known, self.table)).encode()) % _CHOICES
        fewest = max(self.mistakes[0] in lower, _CHOICES - 1 - len(higher))
        place = min(max(place, fewest), len(lower), _CHOICES - 1 - (self.mistakes[0] in higher))
        return sorted([*lower[:place], answer, *higher[: _CHOICES - 1 - place]])


def _filled(position: Position) -> Sum:
    return _count("filled", "how_many", list(face_up_cards(position.layout)), position)


def _to_go(position: Position) -> Sum:
    skill = "make_ten" if len(position.layout) == MOST_SPOTS else "how_many"
    return _count("to_go", skill, list(face_down_spots(position.layout)), position)


def _count(words: str, skill: str, counted: list[int], position: Position) -> Sum:
    answer, size = len(counted), len(position.layout)
    return Sum(
        words=words,
        skill=skill,
        player=position.turn,
        known=size - answer,
        answer=answer,
        mistakes=(size - answer,),
        facts={"size": size},
        proof=lit_in_turn("tally", position.turn, counted),
    )


def _beside(words: str, spot: int, by: int, position: Position) -> Sum:
    numbers = position.rules.numbers
    known = numbers.of(spot)
    if numbers.by != 1:
        raise ValueError(f'These cards count by {numbers.by}s. Ask "comes next" instead.')
    _check_has_spot(spot + by, known, position)
    card = lit("known", [spot_id(position.turn, spot)])
    return Sum(
        words=words,
        skill="more_less",
        player=position.turn,
        known=known,
        answer=known + by,
        mistakes=(known - by, known, known + 2 * by),
        about=card,
        proof=card | lit_in_turn("count", position.turn, [spot + by], first_beat=1),
    )


def _ones(position: Position) -> Sum:
    """How many ones the highest face-up card has."""
    spot = _numbered(position)[-1]
    known = position.rules.numbers.of(spot)
    if not 11 <= known <= 19:
        raise ValueError(
            f'Its highest card is {known}, not 11 to 19. Try rules="numbers: 11 to 20".'
        )
    answer, card = known - 10, lit("known", [spot_id(position.turn, spot)])
    return Sum(
        words="ones",
        skill="teens",
        player=position.turn,
        known=known,
        answer=answer,
        mistakes=(known, 1),
        about=card,
        proof=card,
    )


def _comes_next(position: Position) -> Sum:
    """Which number comes after the highest face-up card."""
    numbers, last = position.rules.numbers, _numbered(position)[-1]
    known, answer = numbers.of(last), numbers.of(last + 1)
    _check_has_spot(last + 1, known, position)
    return Sum(
        words="comes_next",
        skill="more_less" if numbers.by == 1 else "skip",
        player=position.turn,
        known=known,
        answer=answer,
        mistakes=(known + 1, answer + numbers.by, known),
        facts={"by": numbers.by},
        about=lit("known", [spot_id(position.turn, last)]),
        proof=lit_in_turn("count", position.turn, range(1, last + 2)),
    )


def _next_round(position: Position) -> Sum:
    """How many spots the winner of this round gets in the next."""
    if not position.winners:
        raise ValueError('Nobody wins its round. Put the last card in hand, as in hand="7".')
    winner = position.winners[0]
    size, answer = len(position.layouts[winner]), position.next_sizes[winner]
    if not answer:
        raise ValueError("With one spot the game is won, so there is no next round.")
    return Sum(
        words="next_round",
        skill="more_less",
        player=winner,
        known=size,
        answer=answer,
        mistakes=(size, size + 1),
        proof=lit("missing", [spot_id(winner, size)]),
    )


def _numbered(position: Position) -> list[int]:
    if numbered := true_spots(position.layout):
        return numbered
    raise ValueError('It needs a number card face up to ask about, as in "? ? 3 ? ?".')


def _check_has_spot(spot: int, beside: int, position: Position) -> None:
    if not 1 <= spot <= len(position.layout):
        raise ValueError(f"It asks about the {beside}, and the answer has no spot in this layout.")


SUMS: dict[str, Callable[[Position], Sum]] = {
    "filled": _filled,
    "to go": _to_go,
    "one more": lambda position: _beside("one_more", _numbered(position)[-1], +1, position),
    "one less": lambda position: _beside("one_less", _numbered(position)[0], -1, position),
    "ones": _ones,
    "comes next": _comes_next,
    "next round": _next_round,
}
