"""The class's own draws: its tally, and the bar graph of that tally."""

from contextlib import suppress

from ipywidgets import HTML, Button, Text, VBox, Widget

from trash_lessons.teaching.chance.draw_charts import tally_chart
from trash_lessons.teaching.chance.draws import Tally
from trash_lessons.teaching.chance.parts import MOST_COUNTED, PICTURES, BadEntry, part, read_count
from trash_lessons.ui.action_button import ActionButton
from trash_lessons.ui.forms import Notice, row
from trash_lessons.ui.tab_entries import TabEntries


class TallyForm:
    """The counts live in the text fields, so a teacher can type over a wrong one."""

    def __init__(self, what_if: str) -> None:
        self._fields = [Text(description=f"Draws that {what}") for what in ("help", "do not help")]
        self._mark_notice, self._graph_notice = Notice(), Notice()
        self._graph = HTML()
        self._graphed: Tally | None = None
        counters = map(self._counter, self._fields, ("+ 1 helps", "+ 1 does not help"))
        tallies = row("tallies", *counters)
        kept = TabEntries(
            f"tally{what_if}", dict(zip(("helps", "no_help"), self._fields, strict=True))
        )
        self.tally = part("Tally: helps, does not help", tallies, self._mark_notice, kept)
        draw = ActionButton("Draw our bar graph", self._draw)
        self.graph = part(draw.description, draw, self._graph_notice, self._graph)

    def _counter(self, field: Text, label: str) -> Widget:
        marks, add = HTML(PICTURES.tally_marks(0)), Button(description=label)

        def show_marks(_change: object) -> None:
            self._mark_notice.clear()
            # A number that is still being typed is no mistake yet.
            with suppress(BadEntry):
                marks.value = PICTURES.tally_marks(read_count(field) or 0)
            if self._graphed:
                self._graph_notice.tell("The tally has changed. Draw the graph again.")

        field.observe(show_marks, "value")
        add.on_click(lambda _: self._add_mark(field))
        return VBox([field, add.add_class("trash-button"), marks])

    def _add_mark(self, field: Text) -> None:
        with self._mark_notice.catching(BadEntry):
            count = read_count(field) or 0
            if count == MOST_COUNTED:
                raise BadEntry(f"The tally is full at {MOST_COUNTED:,}.")
            field.value = str(count + 1)

    def _draw(self) -> None:
        with self._graph_notice.catching(BadEntry):
            tally = Tally(*(read_count(field) or 0 for field in self._fields))
            if not tally.total:
                raise BadEntry("The tally is empty. Draw some cards and mark them first.")
            self._graph.value = tally_chart(tally)
            self._graphed = tally
            self._graph_notice.clear()
