"""Why a move is illegal, for whoever typed it."""

from trash_lessons.engine.layout import why_unusable
from trash_lessons.engine.moves import Move, Refusal, legal_moves
from trash_lessons.engine.position import Position
from trash_lessons.words.narration import tell_unusable
from trash_lessons.words.phrasebook import Phrasebook


def explain_refusal(position: Position, move: Move, refusal: Refusal) -> str:
    """What is wrong with a move, and which moves would be right. In English."""
    phrases = Phrasebook.of(position.setup, "en")
    card = position.hand.rank if position.hand else None
    sentences = [
        phrases.say("refusal.move", move=move),
        # A move names a spot by its place, 1 to 10, whatever number the spot shows.
        phrases.say(
            f"refusal.{refusal.name.lower()}",
            player=position.turn,
            card=card,
            place=move.spot,
            count=len(position.layout),
        ),
    ]
    if refusal is Refusal.UNUSABLE:
        assert card
        reason = why_unusable(card, position.layout, position.rules)
        assert reason
        sentences.append(tell_unusable(card, reason, position, phrases))
    if legal := legal_moves(position):
        sentences.append(phrases.say("refusal.legal", moves=", ".join(map(str, legal))))
    return " ".join(sentences)
