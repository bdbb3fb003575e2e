"""The page of "Which cards help?", for grades 2 to 4."""

from itertools import count

from ipywidgets import HTML, RadioButtons

from trash_lessons.teaching.chance import draws
from trash_lessons.teaching.chance.draw_charts import computer_chart
from trash_lessons.teaching.chance.parts import PICTURES, Progress, part, row
from trash_lessons.teaching.chance.sorting_form import SortingForm
from trash_lessons.teaching.chance.tally_form import TallyForm
from trash_lessons.ui.action_button import ActionButton
from trash_lessons.ui.forms import Hint, show_if
from trash_lessons.ui.tab_entries import TabEntries

_GUESSES = {
    "Most draws will help.": "most",
    "About half will help.": "half",
    "Most draws will not help.": "few",
}
# A hundred draws a card, so that children can see the count of cards in the count of draws.
_DRAWS_A_CARD = 100


class WhichCardsHelp:
    """The parts, in order: `guess`, `sort`, `tally`, `graph` and `computer`."""

    def __init__(self) -> None:
        self._guess = RadioButtons(description="Our guess", options=_GUESSES, value=None)
        shown = (spot.card.rank.symbol if spot.face_up else "?" for spot in draws.POSITION.layout)
        asking = row("asking", HTML(draws.layout_picture()), self._guess)
        kept = TabEntries("guess", {"guess": self._guess})
        self.guess = part(f"Guess: {' '.join(shown)}", asking, kept)
        self.sort = SortingForm().part
        tally = TallyForm()
        self.tally, self.graph = tally.tally, tally.graph

        helps = [draws.face(card) for card in draws.UNSEEN_CARDS if draws.helps(card.rank)]
        no_help = [draws.face(card) for card in draws.UNSEEN_CARDS if not draws.helps(card.rank)]
        self._cards = draws.Tally(len(helps), len(no_help))
        self._draws, self._seeds = _DRAWS_A_CARD * self._cards.total, count(1)
        self._button = ActionButton(f"Draw {self._draws:,} times", self._draw)
        self._progress, self._chart, self._looking_back = Progress(), HTML(), Hint()
        self._all_cards = HTML(PICTURES.piles(helps, no_help, counted=True))
        show_if(False, self._all_cards)
        self.computer = part(
            f"{self._button.description}: {self._cards.helps} of {self._cards.total} cards help",
            self._button,
            self._progress,
            self._chart,
            self._looking_back,
            self._all_cards,
        )
        self._guess.observe(lambda _: self._look_back(), "value")

    def _draw(self) -> None:
        with self._progress.of(self._draws, "draws") as advance:
            drawn = draws.computer_draws(self._draws, seed=next(self._seeds))
            advance(self._draws)
            self._chart.value = computer_chart(drawn, self._cards)
        self._look_back()
        self._button.description = f"Draw {self._draws:,} times again"
        show_if(True, self._all_cards)

    def _look_back(self) -> None:
        if self._chart.value and (guess := self._guess.label):
            self._looking_back.say(f"Our guess was: “{guess}” What do you think now?")
