"""The questions that only a lesson asks, each as the drafts that ask it and answer it."""

from dataclasses import replace

from trash_lessons.classroom.tries import record
from trash_lessons.course.sums import Sum
from trash_lessons.engine.automatic import automatic_move
from trash_lessons.engine.layout import Unusable
from trash_lessons.engine.moves import TAKE
from trash_lessons.engine.position import Position
from trash_lessons.frames.coaching import pile_question
from trash_lessons.frames.drafts import NOBODY, Draft
from trash_lessons.frames.lights import line, lit
from trash_lessons.frames.places import DRAW_PILE, TRASH_PILE, answer_id, seat_id, spot_id
from trash_lessons.frames.protocol import Line, Question, RightTap
from trash_lessons.words.narration import tell_unusable
from trash_lessons.words.phrasebook import Explanation, Phrasebook


def which_pile(position: Position, phrases: Phrasebook) -> Draft:
    """In play either pile is a right tap. Here only the computer's choice is."""
    question, takes = pile_question(position, phrases), automatic_move(position) == TAKE
    right, wrong = (TRASH_PILE, DRAW_PILE) if takes else (DRAW_PILE, TRASH_PILE)
    look, *plainer = question["help"]
    question["right"] = {right: {"cheer": phrases.say("ask.right")}}
    question["wrong"][wrong] = look
    question["help"] = plainer
    told = phrases.tell("which_pile.what", "play.choose_how", player=position.turn)
    return Draft("question", position, position.turn, line(told), question=question)


def how_many(sum: Sum, position: Position, phrases: Phrasebook) -> list[Draft]:
    def say(entry: str, count: int = sum.answer, **facts: object) -> str:
        """`count` is the number that a noun in the sentence goes with."""
        facts |= {"known": sum.known, "answer": sum.answer, "player": sum.player}
        return phrases.say(f"sum.{entry}", **sum.facts, **facts, count=count)

    right, hint = answer_id(sum.answer), say(f"{sum.words}.hint")
    answer = Explanation(say(f"{sum.words}.answer"), say(f"{sum.words}.because"))
    question: Question = {
        "right": {right: {"cheer": phrases.say("ask.right")}},
        "wrong": {
            answer_id(guess): line(Explanation(say("not", guess=guess), hint))
            for guess in sum.choices
            if guess != sum.answer
        },
        "help": [
            line(Explanation(say("look"), hint), sum.proof),
            line(Explanation(answer.what, say("tap_arrow")), lit("target", [right])),
        ],
        "point": ["answers"],
        "record": record(
            sum.skill, sum.words, replace(position, turn=sum.player), [sum.answer], phrases.faces
        ),
    }
    asked = line(Explanation(say(f"{sum.words}.what", sum.known), say("how")), sum.about)
    answers = tuple(sum.choices)
    draft = Draft("question", position, sum.player, asked, question=question, answers=answers)
    proved = line(answer, sum.proof | lit("known", [right]))
    return [draft, replace(draft, kind="answer", line=proved, question=None)]


def who_leads(position: Position, phrases: Phrasebook) -> list[Draft]:
    sizes = [len(layout) for layout in position.layouts]
    leader, other = sorted(range(2), key=sizes.__getitem__)
    spots = [[spot_id(one, spot + 1) for spot in range(size)] for one, size in enumerate(sizes)]
    facts = {"player": leader, "count": sizes[leader], "more": sizes[other]}
    answer = phrases.tell("who_leads.answer", "who_leads.because", **facts)
    nudge = phrases.tell("who_leads.not", "who_leads.hint", player=other, count=sizes[other])
    cheer: RightTap = {"cheer": phrases.say("ask.right")}
    question: Question = {
        "right": dict.fromkeys((seat_id(leader), *spots[leader]), cheer),
        "wrong": dict.fromkeys((seat_id(other), *spots[other]), line(nudge)),
        "help": [line(answer, lit("target", spots[leader]))],
        "point": [seat_id(0), seat_id(1)],
        "record": record("compare", "leads", position, [leader], phrases.faces),
    }
    asked = line(phrases.tell("who_leads.what", "who_leads.how"))
    return [
        Draft("question", position, NOBODY, asked, question=question),
        Draft("answer", position, leader, line(answer, lit("known", spots[leader]))),
    ]


def mistake(
    position: Position, wrong: int, reason: Unusable | None, phrases: Phrasebook
) -> list[Draft]:
    """The face-up card in spot `wrong` is misplaced. `reason` is why it has no spot, if so."""
    player, card = position.turn, position.layout[wrong - 1].card
    here, rank = spot_id(player, wrong), card.rank

    def nudge(spot: int) -> Line:
        lying = position.layout[spot - 1]
        if not lying.face_up:
            return line(phrases.tell("mistake.face_down", "mistake.look"))
        fits = "mistake.fits" if lying.card.rank == spot else "mistake.wild"
        return line(phrases.tell(fits, "mistake.another", card=lying.card, spot=spot))

    others = [spot for spot in range(1, len(position.layout) + 1) if spot != wrong]
    what = phrases.say("mistake.answer", card=card, spot=wrong)
    if reason:
        why = phrases.worked_out(card, tell_unusable(rank, reason, position, phrases))
        answer = line(Explanation(what, why))
    else:
        why = phrases.worked_out(card) or phrases.say("place.what", card=rank, spot=rank.value)
        answer = line(Explanation(what, why), lit("count", [spot_id(player, rank.value)]))
    answer["lights"] |= lit("missing", [here])
    skill = "unusable" if reason else phrases.faces.skill or "spot"
    question: Question = {
        "right": {here: {"cheer": phrases.say("ask.right")}},
        "wrong": {spot_id(player, spot): nudge(spot) for spot in others},
        "off_topic": [spot_id(player, at) for at in others if not position.layout[at - 1].face_up],
        "help": [line(Explanation(what, phrases.say("coach.tap_light")), lit("target", [here]))],
        "point": [seat_id(player)],
        "record": record(skill, "mistake", position, [wrong], phrases.faces),
    }
    asked = line(phrases.tell("mistake.what", "mistake.how"))
    return [
        Draft("question", position, player, asked, question=question),
        Draft("answer", position, player, answer),
    ]
