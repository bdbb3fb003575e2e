"""A worksheet of one skill. Its problems are the table's own questions, and so are its answers."""

from dataclasses import dataclass, replace

from trash_lessons.art.faces import LINE_ART, deck_faces, deck_name
from trash_lessons.course.beats import Beat, HowMany, WhichPile, WhoLeads
from trash_lessons.course.questions import questions
from trash_lessons.engine.layout import spots_for
from trash_lessons.engine.position import Position
from trash_lessons.frames.drafts import Draft
from trash_lessons.paper import drawings as draw
from trash_lessons.paper.drawings import Drawing
from trash_lessons.paper.options import Options
from trash_lessons.paper.worksheet import tell_answer
from trash_lessons.words.phrasebook import Phrasebook

_A_SHEET = 6


@dataclass(frozen=True, slots=True)
class Exercise:
    question: str
    given: Drawing | None
    """What stands beside the question."""
    choices: Drawing
    answer: str


def skill_questions(options: Options) -> list[list[Beat]]:
    """Two sheets. Each is a set of its own, so that no one answer passes either."""
    if options.skill is None:
        return []
    seeds = 2 * options.setup.deal, 2 * options.setup.deal + 1
    return [questions(options.skill, options.level, _A_SHEET, seed) for seed in seeds]


def faces_of(sheets: list[list[Beat]]) -> dict[str, str]:
    """Every face of every deck that these questions use."""
    decks = dict.fromkeys((beat.history.setup.rules, beat.faces) for its in sheets for beat in its)
    return {
        deck_name(rules, faces) + name: face
        for rules, faces in decks
        for name, face in deck_faces(rules.numbers, rules.wild, LINE_ART, faces).items()
    }


def exercise(beat: Beat, options: Options, answered: bool) -> Exercise:
    """If `answered`, the right choices have a ring."""
    phrases = beat.phrases(options.language)
    asked, told, *_ = beat.drafts(phrases)
    position, right = asked.position, beat.answers if answered else set()
    deck = deck_name(position.rules, beat.faces)
    has_numbers = answered or (options.spot_numbers and not beat.hides_numbers)

    def layout(player: int = 0, rings: tuple[int, ...] = (), numbered: bool = True) -> Drawing:
        spots = dict(enumerate(position.layouts[player], 1))
        face_up = {at: spot.card for at, spot in spots.items() if spot.face_up}
        numbers = position.rules.numbers if has_numbers and numbered else None
        return draw.layout(spots, face_up, numbers, rings, deck)

    def choice(answer: str | int, picture: Drawing) -> Drawing:
        return draw.ringed(picture) if answer in right else picture

    question, answer = asked.line["what"], f"{told.line['what']} {told.line['why']}"
    match beat:
        case HowMany():
            tiles = (choice(number, draw.tile(number)) for number in beat.choices)
            choices = draw.column(layout(numbered=False), draw.row(*tiles))
            return Exercise(question, None, choices, answer)
        case WhoLeads():
            first, second = (
                choice(player, draw.captioned(layout(player, numbered=False), name))
                for player, name in enumerate(phrases.players)
            )
            return Exercise(question, None, draw.row(first, draw.SPACE, draw.SPACE, second), answer)
        case WhichPile():
            trash = choice("take", draw.card(position.top_discard, deck))
            piles = draw.row(choice("draw", draw.stack(None)), draw.SPACE, trash)
            return Exercise(question, piles, layout(), _plainest_help(asked))
        case _:
            spots = _spots(position) if answered else ()
            choices = draw.row(layout(rings=spots), draw.SPACE, choice("discard", draw.TRASH))
            held = draw.card(position.hand, deck)
            return Exercise(question, held, choices, _where(position, replace(phrases, you=0)))


def _spots(position: Position) -> tuple[int, ...]:
    assert position.hand
    return spots_for(position.hand.rank, position.layout, position.rules)


def _where(position: Position, phrases: Phrasebook) -> str:
    assert position.hand
    return phrases.worked_out(position.hand, tell_answer(position.hand.rank, position, phrases))


def _plainest_help(asked: Draft) -> str:
    assert asked.question
    return asked.question["help"][-1]["what"]
