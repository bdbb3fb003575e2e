"""The forms and charts that the cells of "Which cards help?" show."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from random import Random

from ipywidgets import HTML, RadioButtons

from trash_lessons.engine.cards import DECK
from trash_lessons.engine.position import Position
from trash_lessons.game import Game, history_of
from trash_lessons.teaching.chance import draws
from trash_lessons.teaching.chance.draw_charts import computer_chart
from trash_lessons.teaching.chance.parts import PICTURES, Trial, part
from trash_lessons.teaching.chance.sorting_form import SortingForm
from trash_lessons.teaching.chance.tally_form import TallyForm
from trash_lessons.ui.forms import Notice, Panel, row
from trash_lessons.ui.tab_entries import TabEntries

_TABLE = "player Ana: AS 2H ? 4C 5D / JS 7H ? 9C 10D \n discard pile: KC"
_CARDS = {str(card): card for card in DECK}
_GUESSES = {
    "Most draws will help.": "most",
    "About half will help.": "half",
    "Most draws will not help.": "few",
}


class WhichCardsHelp:
    """The class's own work at a game's next draw: `guess`, `sort`, `tally` and `graph`."""

    def __init__(self, game: Game | None = None) -> None:
        self._position = position = history_of(game or Game.from_text(_TABLE)).position
        self._guess = RadioButtons(description="Our guess", options=_GUESSES, value=None)
        shown = (spot.card.rank.symbol if spot.face_up else "?" for spot in position.layout)
        asking = row("asking", HTML(draws.layout_picture(position)), self._guess)
        # A what-if is another experiment, so it must not get back the usual one's entries.
        usual = history_of(Game.from_text(_TABLE)).position
        what_if = "" if _experiment(position) == _experiment(usual) else _experiment(position)
        kept = TabEntries(f"guess{what_if}", {"guess": self._guess})
        self.guess = part(f"Guess: {' '.join(shown)}", asking, kept)
        self.sort, tally = SortingForm(position, what_if).part, TallyForm(what_if)
        self.tally, self.graph = tally.tally, tally.graph

    def chart_draws(
        self,
        helped: Callable[[int, int], Iterable[object]],
        helpful: Sequence[str],
        unseen: Sequence[str],
        *,
        recall_guess: bool = True,
        wait: bool = False,
    ) -> Panel:
        """Many draws, beside the exact count of the `unseen` cards that are `helpful`, as "7H".

        `helped(times, seed)` says of each draw whether it helped.
        """
        if unknown := [card for card in (*helpful, *unseen) if card not in _CARDS]:
            raise ValueError(f'{unknown[0]!r} is not a card. Give a rank and a suit, as in "7H".')
        piles = [
            [draws.face(_CARDS[one], self._position) for one in unseen if (one in helpful) is helps]
            for helps in (True, False)
        ]
        cards, looking_back = draws.Tally(*map(len, piles)), Notice()
        # A hundred draws a card, so that children can see the count of cards in the count of draws.
        times = 100 * cards.total

        def chart(seed: int) -> str:
            results = [bool(one) for one in helped(times, seed)]
            drawn = draws.Tally(results.count(True), results.count(False))
            bars = computer_chart(draws.player(self._position), drawn, cards)
            return f"{bars}{PICTURES.piles(*piles, counted=True)}"

        def look_back(_change: object) -> None:
            if recall_guess and trial.chart.value and (guess := self._guess.label):
                looking_back.tell(f"Our guess was: “{guess}” What do you think now?")

        trial = Trial(f"Draw {times:,} times", chart)
        outline = f"{trial.button.description}: {cards.helps} of {cards.total} cards help"
        for widget in self._guess, trial.chart:
            widget.observe(look_back, "value")
        trial.start(wait)
        return part(outline, trial.button, looking_back, trial.chart)

    @cached_property
    def computer(self) -> Panel:
        """`chart_draws`, ready made, for the older notebooks whose cells only show the parts."""
        unseen = draws.unseen_cards(self._position)
        helpful = [str(card) for card in unseen if draws.helps(card.rank, self._position)]

        def helped(times: int, seed: int) -> list[bool]:
            return [at < len(helpful) for at in Random(seed).choices(range(len(unseen)), k=times)]

        return self.chart_draws(helped, helpful, list(map(str, unseen)), wait=True)


def _experiment(position: Position) -> str:
    wild = "".join(rank.symbol for rank in sorted(position.rules.wild))
    return f"-{wild}-{len(position.layout)}-{len(position.layouts)}"
