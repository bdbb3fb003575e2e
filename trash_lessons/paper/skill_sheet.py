"""A worksheet's problems as pictures. Those of one skill are the questions that Practice asks."""

from dataclasses import dataclass, replace

from trash_lessons.art.faces import LINE_ART, deck_faces, deck_name
from trash_lessons.course.beats import Beat, HowMany, WhichPile, WhoLeads
from trash_lessons.course.questions import questions
from trash_lessons.engine.layout import face_up_cards, spots_for
from trash_lessons.paper import drawings as draw
from trash_lessons.paper.drawings import Drawing
from trash_lessons.paper.options import Options
from trash_lessons.paper.worksheet import Problem, tell_answer, worksheets

_A_SHEET = 6


@dataclass(frozen=True, slots=True)
class Exercise:
    question: str
    given: Drawing | None
    """What stands beside the question."""
    choices: Drawing
    answer: str


def skill_questions(options: Options) -> list[list[Beat]]:
    """Two sheets, each made apart, so that on neither is one answer right over half the time."""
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


def exercises(options: Options, asked: list[list[Beat]], answered: bool) -> list[list[Exercise]]:
    """Each sheet's, of one skill or else mixed. If `answered`, the right choices have a ring."""
    if asked:
        return [[_of_a_skill(beat, options, answered) for beat in sheet] for sheet in asked]
    return [[_mixed(one, options, answered) for one in sheet] for sheet in worksheets(options)]


def _mixed(problem: Problem, options: Options, answered: bool) -> Exercise:
    numbers = options.rules.numbers if options.spot_numbers or answered else None
    rings = problem.spots if answered else ()
    layout = draw.layout(range(1, options.rules.spots + 1), problem.face_up, numbers, rings)
    trash = draw.ringed(draw.TRASH) if answered and not rings else draw.TRASH
    yours, held = options.phrases.say("paper.worksheet.yours"), draw.card(problem.card)
    return Exercise(yours, held, draw.row(layout, draw.SPACE, trash), problem.answer)


def _of_a_skill(beat: Beat, options: Options, answered: bool) -> Exercise:
    phrases = beat.phrases(options.language)
    asked, told, *_ = beat.drafts(phrases)
    position, right = asked.position, beat.answers if answered else set()
    deck = deck_name(position.rules, beat.faces)
    has_numbers = answered or (options.spot_numbers and not beat.hides_numbers)

    def layout(player: int = 0, rings: tuple[int, ...] = (), numbered: bool = True) -> Drawing:
        own = position.layouts[player]
        numbers = position.rules.numbers if has_numbers and numbered else None
        return draw.layout(range(1, len(own) + 1), face_up_cards(own), numbers, rings, deck)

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
            assert asked.question
            return Exercise(question, piles, layout(), asked.question["help"][-1]["what"])
        case _:
            hand = position.hand
            assert hand
            spots = spots_for(hand.rank, position.layout, position.rules) if answered else ()
            choices = draw.row(layout(rings=spots), draw.SPACE, choice("discard", draw.TRASH))
            to_you = replace(phrases, you=0)
            where = to_you.worked_out(hand, tell_answer(hand.rank, position, to_you))
            return Exercise(question, draw.card(hand, deck), choices, where)
