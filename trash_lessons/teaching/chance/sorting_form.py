"""Sorting the ranks, one at a time, into those that help and those that do not."""

from ipywidgets import HTML, VBox
from traitlets import Int

from trash_lessons.engine.cards import Rank
from trash_lessons.notation.cards import rank_name
from trash_lessons.teaching.chance.draws import UNSEEN_CARDS, face, helps, layout_picture, reason
from trash_lessons.teaching.chance.parts import PICTURES, part, row
from trash_lessons.ui.action_button import ActionButton
from trash_lessons.ui.forms import Notice, buttons, show_if
from trash_lessons.ui.tab_entries import TabEntries, entry

# Plain cases come first, and the card that frees the Jack comes after the Jack.
_ORDER = tuple(map(Rank, (3, 4, 12, 9, 11, 1, 7, 8, 13, 2, 6, 10, 5)))
_FACES = {card.rank: face(card) for card in reversed(UNSEEN_CARDS)}
"""Each rank's first unseen card stands for it."""


class SortingForm:
    """A card that is put in the wrong group stays in hand, with the reason."""

    def __init__(self) -> None:
        self._sorted = entry(Int(0, min=0, max=len(_ORDER)))
        self._hand, self._piles, self._notice = HTML(), HTML(), Notice()
        self._answers = buttons(
            ActionButton("It helps", lambda: self._answer(True)),
            ActionButton("It does not help", lambda: self._answer(False)),
        )
        self._again = ActionButton("Sort again", self._start)
        asking = VBox([self._hand, self._answers, self._again, self._notice])
        self.part = part(
            f"Sort: {' '.join(rank.symbol for rank in _ORDER)}",
            row("asking", HTML(layout_picture()), asking),
            self._piles,
            TabEntries("sort", {"sorted": self._sorted}),
        )
        self._sorted.observe(lambda _: self._show(), "value")
        self._show()

    def _start(self) -> None:
        self._sorted.value = 0
        self._notice.clear()

    def _answer(self, it_helps: bool) -> None:
        # A second view of this form may still show its buttons after the last card is sorted.
        if self._sorted.value == len(_ORDER):
            return
        rank = _ORDER[self._sorted.value]
        if it_helps != helps(rank):
            self._notice.tell(f"Look again. {reason(rank)}")
            return
        verdict = "helps" if it_helps else "does not help"
        self._notice.tell(f"Yes! The {rank_name(rank)} {verdict}. {reason(rank)}")
        self._sorted.value += 1

    def _show(self) -> None:
        done, left = _ORDER[: self._sorted.value], _ORDER[self._sorted.value :]
        self._piles.value = PICTURES.piles(
            [_FACES[rank] for rank in sorted(done) if helps(rank)],
            [_FACES[rank] for rank in sorted(done) if not helps(rank)],
        )
        self._hand.value = PICTURES.hand(_FACES[left[0]] if left else None)
        show_if(left, self._answers)
        show_if(not left, self._again)
