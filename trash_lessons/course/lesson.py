"""A lesson: its beats, in parts."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import chain, islice
from typing import Any, Never

from trash_lessons.art.faces import BACK
from trash_lessons.course.beats import BadLesson, Beat, Try, notebook_output, refusing_plainly
from trash_lessons.course.questions import endless
from trash_lessons.course.questions import questions as generate
from trash_lessons.course.slips import language_slips, switch_slips, warn
from trash_lessons.engine.cards import Card, Suit
from trash_lessons.game import history_of
from trash_lessons.notation.cards import read_card
from trash_lessons.notation.errors import described
from trash_lessons.notation.lines import Line
from trash_lessons.words.faces import Faces, terms
from trash_lessons.words.sentences import Sentence, check_sentence, translated

MOST_BEATS = 50
"""In each part."""

SETS = 6
_LEVEL = 2

Beats = Beat | Iterable[Beat]


class Lesson:
    """A title and five parts, each a list of beats. Any may be left out.

    First tries at the `questions` are noted on the last card. `real_cards` lists what to do next,
    away from the screen. `picture` names up to three cards for the start page. `ask_first` and
    `spot_numbers` set the switches of the Teacher menu. With `fresh`, later children get other
    questions of the same skills.
    """

    @refusing_plainly('Lesson("My lesson", warm_up=[Say("Look.")])')
    def __init__(
        self,
        title: Sentence = "",
        *,
        warm_up: Beats = (),
        watch: Beats = (),
        your_turn: Beats = (),
        talk: Beats = (),
        questions: Beats = (),
        real_cards: Sentence | list[Sentence] = "",
        picture: str = "",
        ask_first: bool = False,
        spot_numbers: bool = True,
        fresh: bool = False,
        **unknown: Never,
    ) -> None:
        given = {
            "warm_up": warm_up,
            "watch": watch,
            "your_turn": your_turn,
            "talk": talk,
            "questions": questions,
        }
        steps = real_cards if isinstance(real_cards, list | tuple) else [real_cards]
        try:
            if unknown:
                raise ValueError(f"It takes no {min(unknown)}=. Its parts are {', '.join(given)}.")
            self.title = check_sentence(title)
            self.real_cards = [check_sentence(step) for step in steps if step]
            self.parts = {part: _listed(part, beats) for part, beats in given.items()}
            picture_faces(picture)
        except ValueError as error:
            raise BadLesson(f"This Lesson cannot be used. {error}") from None
        self.ask_first, self.spot_numbers = bool(ask_first), bool(spot_numbers)
        self.fresh = bool(fresh)
        switches = switch_slips(ask_first=ask_first, spot_numbers=spot_numbers, fresh=fresh)
        slips = dict.fromkeys([*language_slips(self.title, *self.real_cards), *switches])
        self._slips = [f"Check this Lesson. {slip}" for slip in slips]
        for slip in self._slips:
            warn(slip)

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Warn again. A command unpickles its lesson from a kernel whose output nobody sees."""
        vars(self).update(state)
        of_beats = (slip for beats in self.parts.values() for beat in beats for slip in beat.slips)
        for slip in dict.fromkeys([*of_beats, *self._slips]):
            warn(slip)

    @cached_property
    def question_sets(self) -> list[list[Beat]]:
        """The author's own, and then any that are generated. Each is the same on every run."""
        own = self.parts["questions"]
        skills = [self.skill(beat) for beat in own]

        def like_own(seed: int) -> list[Beat]:
            counts = Counter(filter(None, skills))
            made = {skill: generate(skill, _LEVEL, count, seed) for skill, count in counts.items()}
            chosen: list[Beat] = []
            for skill, beat in zip(skills, own, strict=True):
                if skill:
                    offers = chain([made[skill].pop()], endless(skill, _LEVEL, seed))
                    taken = [*chosen, *made[skill]]
                    beat = next(
                        (o for o in islice(offers, 200) if _can_stand_for(o, beat, taken)), beat
                    )
                chosen.append(beat)
            return chosen

        return [own, *map(like_own, range(1, SETS if self.fresh and any(skills) else 1))]

    def skill(self, beat: Beat) -> str | None:
        """With the spots' numbers hidden, finding a spot is counting."""
        if beat.skill != "spot" or beat.level or self.spot_numbers:
            return beat.skill
        return "count" if beat.history.setup.rules.numbers.by == 1 else "skip"

    def __repr__(self) -> str:
        parts = (f"{part}: {', '.join(map(repr, its))}" for part, its in self.parts.items() if its)
        return "\n".join((translated(self.title, "en")[0] or "A lesson", *parts))

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return notebook_output(self, **options)


def _can_stand_for(made: Beat, own: Beat, taken: list[Beat]) -> bool:
    """It is new, has a card to trash only if the author's has, and keeps as well within 10."""
    is_new = all(made.gist != other.gist for other in taken)
    trashes_alike = ("discard" in made.answers) == ("discard" in own.answers)
    return is_new and trashes_alike and _highest_term(made) <= max(10, _highest_term(own))


def _highest_term(beat: Beat) -> int:
    position = history_of(beat.game).position
    if not position.hand or beat.faces not in (Faces.SUMS, Faces.DIFFERENCES):
        return 0
    return max(terms(position.hand, position.rules.numbers, beat.faces))


def picture_faces(picture: object) -> list[str]:
    """The names of a picture's faces. `?` is a back, and a number above 10 is a tile.

    >>> picture_faces("? 7 J"), picture_faces("14 ace")
    (['back', '7H', 'JS'], ['tile-14', 'AH'])
    """
    if not isinstance(picture, str) or len(words := picture.split()) > 3:
        raise ValueError('Its picture is up to three cards, as in picture="2 J ?".')
    faces = []
    for word, suit in zip(words, (Suit.CLUBS, Suit.HEARTS, Suit.SPADES), strict=False):
        if word == "?":
            faces.append(BACK)
        elif re.fullmatch("1[1-9]|[2-9][0-9]|[1-9][0-9][0-9]", word):
            faces.append(f"tile-{word}")
        else:
            card = read_card(word, Line("picture", picture))
            faces.append(str(Card(card.rank, card.suit or suit)))
    return faces


def _listed(part: str, beats: object) -> list[Beat]:
    given = beats if isinstance(beats, Iterable) and not isinstance(beats, str) else [beats]
    listed: list[Any] = list(islice(given, MOST_BEATS + 1))
    if len(listed) > MOST_BEATS:
        raise ValueError(f"Its {part} has over {MOST_BEATS} beats. Make it two lessons.")
    for number, beat in enumerate(listed, 1):
        if isinstance(beat, list):
            raise ValueError(
                f"Number {number} of its {part} is a list inside a list. Put a * before it, "
                'as in [Say("Look."), *questions("count")].'
            )
        if not isinstance(beat, Beat):
            raise ValueError(
                f"Number {number} of its {part} is {described(beat)}, not a beat such as Say(...)."
            )
        if part == "questions" and isinstance(beat, Try):
            raise ValueError(f"A Try is not marked, so put {beat} in your_turn, or ask a Where.")
    return listed
