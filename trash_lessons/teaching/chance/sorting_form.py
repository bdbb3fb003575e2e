"""Sorting the ranks, one at a time, into those that help and those that do not."""

from ipywidgets import HTML, VBox
from traitlets import Int

from trash_lessons.engine.cards import Rank
from trash_lessons.engine.position import Position
from trash_lessons.notation.cards import rank_name
from trash_lessons.teaching.chance import draws
from trash_lessons.teaching.chance.parts import PICTURES, part
from trash_lessons.ui.action_button import ActionButton
from trash_lessons.ui.forms import Notice, row, show_if
from trash_lessons.ui.tab_entries import TabEntries, entry

# Plain cases come first, and the card that frees the Jack comes after the Jack.
_ORDER = tuple(map(Rank, (3, 4, 12, 9, 11, 1, 7, 8, 13, 2, 6, 10, 5)))


class SortingForm:
    """A card that is put in the wrong group stays in hand, with the reason."""

    def __init__(self, position: Position, what_if: str) -> None:
        # Each rank's first unseen card stands for it.
        cards = reversed(draws.unseen_cards(position))
        self._faces = {card.rank: draws.face(card, position) for card in cards}
        self._position, self._order = position, [rank for rank in _ORDER if rank in self._faces]
        self._sorted = entry(Int(0, min=0, max=len(self._order)))
        self._hand, self._piles, self._notice = HTML(), HTML(), Notice()
        self._answers = row(
            "buttons",
            ActionButton("It helps", lambda: self._answer(True)),
            ActionButton("It does not help", lambda: self._answer(False)),
        )
        self._again = ActionButton("Sort again", self._start)
        asking = VBox([self._hand, self._answers, self._again, self._notice])
        self.part = part(
            f"Sort: {' '.join(rank.symbol for rank in self._order)}",
            row("asking", HTML(draws.layout_picture(position)), asking),
            self._piles,
            TabEntries(f"sort{what_if}", {"sorted": self._sorted}),
        )
        self._sorted.observe(lambda _: self._show(), "value")
        self._show()

    def _start(self) -> None:
        self._sorted.value = 0
        self._notice.clear()

    def _answer(self, it_helps: bool) -> None:
        # A second view of this form may still show its buttons after the last card is sorted.
        if self._sorted.value == len(self._order):
            return
        rank = self._order[self._sorted.value]
        reason = draws.reason(rank, self._position)
        if it_helps != draws.helps(rank, self._position):
            self._notice.tell(f"Look again. {reason}")
            return
        verdict = "helps" if it_helps else "does not help"
        self._notice.tell(f"Yes! The {rank_name(rank)} {verdict}. {reason}")
        self._sorted.value += 1

    def _show(self) -> None:
        done, left = self._order[: self._sorted.value], self._order[self._sorted.value :]
        helping = {rank for rank in done if draws.helps(rank, self._position)}
        piles = sorted(helping), sorted({*done} - helping)
        self._piles.value = PICTURES.piles(*([*map(self._faces.get, pile)] for pile in piles))
        player = draws.player(self._position)
        self._hand.value = PICTURES.hand(player, self._faces[left[0]] if left else None)
        show_if(left, self._answers)
        show_if(not left, self._again)
