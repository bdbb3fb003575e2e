"""Why a move is illegal, or a deck cannot have some faces, for whoever asked."""

from trash_lessons.engine.layout import why_unusable
from trash_lessons.engine.moves import Move, Refusal, legal_moves
from trash_lessons.engine.position import Position
from trash_lessons.engine.rulebook import MOST_SPOTS, Numbers
from trash_lessons.words.faces import HIGHEST, Faces
from trash_lessons.words.narration import tell_unusable
from trash_lessons.words.phrasebook import Phrasebook, Reason


def explain_refusal(position: Position, move: Move, refusal: Refusal, language: str = "en") -> str:
    """What is wrong with a move, and which moves would be right."""
    phrases = Phrasebook.of(position.setup, language)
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


def check_faces(faces: object, numbers: Numbers) -> Faces:
    """The faces of that name, or a `ValueError` that says what would be right."""
    if not isinstance(faces, str) or faces not in list(Faces):
        raise ValueError(f"There are no faces {faces!r}. Use one of: {', '.join(Faces)}.")
    if not Faces(faces).suits(numbers):
        limit = Reason.of(f"highest.{faces}", most=HIGHEST)
        raise ValueError(Reason.of("too_high", limit=limit, highest=numbers.of(MOST_SPOTS)))
    return Faces(faces)
