"""The frames of play: what has just happened, and then what the table waits for."""

from trash_lessons.engine.history import Round
from trash_lessons.engine.layout import face_up_cards
from trash_lessons.engine.odds import next_draw
from trash_lessons.engine.position import Phase, Position
from trash_lessons.frames.coaching import pile_question
from trash_lessons.frames.drafts import Draft, drafts_of, trail_after, where_draft
from trash_lessons.frames.lights import line, lit
from trash_lessons.frames.places import spot_id
from trash_lessons.words.phrasebook import Explanation, Phrasebook


def play_drafts(round: Round, seen: int, phrases: Phrasebook) -> list[Draft]:
    """The plays of a round after the first `seen`, ending in a question or in the round's end."""
    position, plays = round[-1].after, len(round)
    if position.phase is not Phase.PLAYING:
        drafts = list(drafts_of(round, phrases, skip=min(seen, plays - 1), asking=False))
        if drafts[-1].kind == "discard":
            # A last chance has failed, which does not by itself say that the round is over.
            over = line(phrases.tell("play.round_over", "deal.winners"))
            drafts.append(Draft("round_over", position, position.winners[0], over, plays=plays))
        return drafts

    drafts = list(drafts_of(round, phrases, skip=seen, asking=False))
    if position.hand:
        return [*drafts, where_draft(position, trail_after(round), plays, phrases)]
    top = position.top_discard
    key = "play.choose" if top else "play.draw"
    asked = line(phrases.tell(key, f"{key}_how", player=position.turn, top=top))
    choose = Draft(
        "choose",
        position,
        position.turn,
        asked,
        question=pile_question(position, phrases),
        plays=plays,
        odds=next_draw(round),
    )
    return [*drafts, choose]


def filled(position: Position, player: int, plays: int, phrases: Phrasebook) -> Draft:
    """What a child who has not won the round has done in it."""
    layout = position.layouts[player]
    up = [spot_id(player, at) for at in face_up_cards(layout)]
    what = "play.filled_all" if len(up) == len(layout) else "play.filled" if up else "play.played"
    won = "game" if position.phase is Phase.GAME_OVER else "round"
    told = Explanation(
        phrases.say(what, player=player, count=len(up)),
        phrases.say(f"{won}_won.what", player=position.winners[0]),
    )
    return Draft("answer", position, player, line(told, lit("won", up)), plays=plays)
