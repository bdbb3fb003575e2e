"""A child who has lost a round fills her last spots. The game's own record does not change."""

from dataclasses import dataclass, replace

from trash_lessons.activities.playing import Playing
from trash_lessons.engine.cards import Card, Rank, Suit
from trash_lessons.engine.history import Play, Round
from trash_lessons.engine.layout import face_down_spots
from trash_lessons.engine.moves import DISCARD, STOP, Refusal, legal_moves
from trash_lessons.engine.position import Phase, Position
from trash_lessons.engine.steps import Kind, Step
from trash_lessons.engine.turn import play
from trash_lessons.frames.drafts import Draft, drafts_of
from trash_lessons.frames.prompts import filled, play_drafts
from trash_lessons.frames.protocol import Ending, Request
from trash_lessons.words.phrasebook import Phrasebook


@dataclass(frozen=True)
class Finishing(Playing):
    extra: Round
    """Her own plays, after one that only gives her the turn."""

    @classmethod
    def of(cls, playing: Playing) -> "Finishing":
        last = (
            playing.extra[-1].after if isinstance(playing, cls) else playing.match.history.position
        )
        begun = _her_turn(replace(last, turn=playing.unfinished[0]))
        return cls(playing.match, playing.seen, (Play(None, (Step(Kind.DEAL, begun, begun),)),))

    @property
    def unfinished(self) -> list[int]:
        layouts = self.extra[-1].after.layouts
        return [seat for seat in super().unfinished if face_down_spots(layouts[seat])]

    def answer(self, request: Request) -> Playing | None:
        match request:
            case {"do": "undo"} if self.extra[1:]:
                return replace(self, extra=self.extra[:-1])
            case {"do": "undo"}:
                return Playing.resume(self.match)
            case {"do": "move", "move": str(move)}:
                return None if self._is_full else self._after(move)
        return super().answer(request)

    def _after(self, written: str) -> "Finishing | None":
        position = self.extra[-1].after
        move = next((one for one in legal_moves(position) if str(one) == written), None)
        if not move or move == STOP or isinstance(steps := play(position, move), Refusal):
            return None
        # Any later step would end the round, and after a discard the turn stays with her.
        step = steps[0]
        if move == DISCARD:
            step = replace(step, after=_her_turn(replace(step.after, turn=position.turn)))
        return replace(self, extra=(*self.extra, Play(move, (step,))))

    @property
    def _is_full(self) -> bool:
        return not face_down_spots(self.extra[-1].after.layout)

    def _drafts(self, phrases: Phrasebook) -> list[Draft]:
        position, seen = self.extra[-1].after, max(1, len(self.extra) - 1)
        plays = len(self.match.history.rounds[-1])
        if self._is_full:
            placed = next(drafts_of(self.extra, phrases, skip=seen, asking=False))
            ended = replace(self.match.history.position, layouts=position.layouts)
            drafts = [placed, filled(ended, position.turn, plays, phrases)]
        else:
            drafts = play_drafts(self.extra, seen, phrases)
        return [replace(draft, plays=plays, odds=None) for draft in drafts]

    def _ending(self, phrases: Phrasebook) -> Ending | None:
        return super()._ending(phrases) if self._is_full else None


def _her_turn(position: Position) -> Position:
    """The next card that she draws is one that she needs, so that the end is never far off."""
    spot = face_down_spots(position.layout)[0]
    showing = [one.card for layout in position.layouts for one in layout if one.face_up]
    cards = (Card(Rank(spot), suit) for suit in Suit)
    card = min(cards, key=lambda card: card in (*showing, position.top_discard))
    draw_pile = (card, *position.draw_pile[1:])
    return replace(position, phase=Phase.PLAYING, winners=(), hand=None, draw_pile=draw_pile)
