"""Classroom materials to print, each as one self-contained HTML page."""

from collections.abc import Iterable, Sequence

from trash_lessons.art.faces import LINE_ART, deck_faces
from trash_lessons.classroom.tries import BADGES, badge_name
from trash_lessons.notation import Rules
from trash_lessons.notation.errors import described
from trash_lessons.paper import drawings, rule_sheet
from trash_lessons.paper.can_i import rulings
from trash_lessons.paper.options import PAPERS, checked_options
from trash_lessons.paper.skill_sheet import exercises, faces_of, skill_questions
from trash_lessons.paper.templating import environment
from trash_lessons.words.catalogue import LANGUAGES, catalogue, check_language, teachers_languages
from trash_lessons.words.phrasebook import Phrasebook, wording

PRINTABLES = (
    "mat",
    "cards",
    "rules",
    "can-i",
    "worksheet",
    "checklist",
    "substitute",
    "badges",
    "letter",
)

# Only a sheet on its side holds real cards with room to spare at every edge.
_LANDSCAPE = ("mat", "cards")
_TEMPLATES = environment(
    draw=drawings,
    catalogue=catalogue,
    rule_sheet=rule_sheet,
    wording=wording,
    rulings=rulings,
    exercises=exercises,
    badges=BADGES,
    badge_name=badge_name,
)


def printable(
    name: str,
    *,
    language: str = "en",
    paper: str = "letter",
    rules: str | Rules = Rules(),  # noqa: B008 (it is frozen)
    spot_numbers: bool = True,
    title: str = "",
    names: Iterable[str] = (),
    deal: int = 1,
    faces: str = "usual",
    skill: str | None = None,
    level: int = 1,
    qr_code: str | None = None,
) -> str:
    """One of `PRINTABLES`, for "letter" or "a4" paper, true to the rules for a pair of players.

    `spot_numbers` is for the mat and the worksheet. `title` heads every sheet, `names` fill the
    checklist's rows, and `deal` fixes the worksheet's questions. With a `skill` they are of that
    skill and `level`. `faces` is for the cards alone, and `qr_code`, an image's address, for the
    letter. Bad input is a `ValueError`.

    >>> "A King is wild." in printable("rules", rules=Rules(wild="K"))
    True
    """
    heading = printable_title(name, language)
    if faces != "usual" and name != "cards":
        raise ValueError('Only "cards" takes faces. A worksheet takes a skill, such as "add".')
    options = checked_options(
        language, paper, rules, spot_numbers, title, names, deal, faces, skill, level
    )
    asked = skill_questions(options)
    chosen_numbers = options.rules.numbers
    if name in ("substitute", "letter"):
        options = options.with_real_cards()
    if name == "worksheet" and skill:
        heading = options.phrases.say("paper.skill.heading")
    width, height = sorted(PAPERS[paper], reverse=name in _LANDSCAPE)
    return _TEMPLATES.get_template(f"{name}.html").render(
        heading=heading,
        options=options,
        rules=options.rules,
        say=options.phrases.say,
        chosen_numbers=chosen_numbers,
        orientation=_orientation(name),
        advice=printing_advice(name, paper, language),
        width=width,
        height=height,
        faces=deck_faces(options.rules.numbers, options.rules.wild, LINE_ART, options.faces)
        | faces_of(asked),
        asked=asked,
        qr_code=qr_code,
    )


def printable_title(name: str, language: str = "en") -> str:
    """What a printable is called.

    >>> printable_title("worksheet", "es")
    '¿Dónde va?'
    """
    if not isinstance(name, str) or name not in PRINTABLES:
        raise ValueError(
            f"A printable's name cannot be {described(name)}. Use one of: {', '.join(PRINTABLES)}."
        )
    if check_language(language) not in printable_languages(name):
        raise ValueError(f'"{name}" is for teachers. Use {" or ".join(teachers_languages())}.')
    return Phrasebook(language).say(f"paper.title.{name}")


def printable_languages(name: str) -> Sequence[str]:
    return teachers_languages() if name in ("checklist", "substitute") else LANGUAGES


def printing_advice(name: str, paper: str, language: str = "en") -> str:
    """What to choose in the print dialog. Safari does not turn the paper by itself."""
    say = Phrasebook(language).say
    size, way = say(f"paper.size.{paper}"), say(f"paper.way.{_orientation(name)}")
    return say("paper.full_size", paper=size, way=way)


def _orientation(name: str) -> str:
    return "landscape" if name in _LANDSCAPE else "portrait"
