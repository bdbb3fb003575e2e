"""What a teacher asks to have printed, checked."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from trash_lessons.classroom.class_list import LONGEST_NAME
from trash_lessons.engine.rulebook import Numbers, Rulebook
from trash_lessons.engine.setup import Setup
from trash_lessons.notation import InvalidGame, Rules, new_setup
from trash_lessons.notation.characters import check_is_text, tidy
from trash_lessons.notation.errors import described, quoted
from trash_lessons.paper.example_cards import ExampleCards
from trash_lessons.words.faces import Faces
from trash_lessons.words.phrasebook import Phrasebook, Reason
from trash_lessons.words.refusals import check_faces

PAPERS = {"letter": (215.9, 279.4), "a4": (210.0, 297.0)}
"""Each paper's short and long side, in millimeters."""
LONGEST_TITLE = 80
MOST_NAMES = 500

_PAIR = ("A", "B")


@dataclass(frozen=True, kw_only=True)
class Options:
    """The choices that every printable is made from."""

    language: str
    paper: str
    setup: Setup
    spot_numbers: bool
    title: str
    names: tuple[str, ...]
    faces: Faces
    skill: str | None
    level: int

    @property
    def rules(self) -> Rulebook:
        return self.setup.rules

    @property
    def phrases(self) -> Phrasebook:
        """Paper speaks to its reader as "you"."""
        return Phrasebook.of(self.setup, self.language, you=0, faces=self.faces)

    @cached_property
    def examples(self) -> ExampleCards:
        return ExampleCards.of(self.rules)

    def beside_english(self) -> list["Options"]:
        """These options in English, and in their own language, or else in Spanish."""
        other = "es" if self.language == "en" else self.language
        return [replace(self, language=one) for one in ("en", other)]

    def with_real_cards(self) -> "Options":
        """The same options, with the numbers of a bought deck."""
        rules = replace(self.rules, numbers=Numbers())
        return replace(self, setup=replace(self.setup, rules=rules))


def checked_options(
    language: str,
    paper: str,
    rules: str | Rules,
    spot_numbers: bool,
    title: str,
    names: Iterable[str],
    deal: int,
    faces: str = "usual",
    skill: str | None = None,
    level: int = 1,
) -> Options:
    """The options, or a `ValueError` that says what is wrong and what would be right."""
    if not isinstance(paper, str) or paper not in PAPERS:
        raise ValueError(f"The paper cannot be {described(paper)}. Use {' or '.join(PAPERS)}.")
    if not isinstance(spot_numbers, bool):
        raise ValueError(f'"spot_numbers" cannot be {described(spot_numbers)}. Use True or False.')
    setup = new_setup(_PAIR, rules, deal)
    if all(card.rank > setup.rules.spots for card in setup.rules.cards()):
        raise InvalidGame(Reason.of("no_card_fits"))
    if skill is not None and setup != new_setup(_PAIR, Rules(), deal):
        raise ValueError(Reason.of("skill_has_rules"))
    return Options(
        language=language,
        paper=paper,
        setup=setup,
        spot_numbers=spot_numbers,
        title=_one_line(title, "The title", "long_title", LONGEST_TITLE),
        names=_class_list(names),
        faces=check_faces(faces, setup.rules.numbers),
        skill=skill,
        level=level,
    )


def _class_list(names: object) -> tuple[str, ...]:
    """Two children may share a name. Blank lines, as in a pasted list, are dropped."""
    if isinstance(names, str | bytes) or not isinstance(names, Iterable):
        raise ValueError(
            f'The names cannot be {described(names)}. List them, as in ["Ana", "Ben"].'
        )
    listed = tuple(islice(names, MOST_NAMES + 1))
    if len(listed) > MOST_NAMES:
        raise ValueError(Reason.of("too_many_names", most=MOST_NAMES))
    lines = (_one_line(name, "A name", "long_listed_name", LONGEST_NAME) for name in listed)
    return tuple(filter(None, lines))


def _one_line(text: object, subject: str, too_long: str, longest: int) -> str:
    if not isinstance(text, str):
        raise ValueError(f"{subject} cannot be {described(text)}. Give it as text.")
    line = tidy(text)
    if len(line) > longest:
        raise ValueError(Reason.of(too_long, text=quoted(line), most=longest))
    check_is_text(line)
    return line
