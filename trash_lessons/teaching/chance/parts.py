"""What a chance lesson's page is made of."""

import os
import re
from collections.abc import Callable
from itertools import count
from pathlib import Path

from ipywidgets import HTML, Text, Widget

from trash_lessons.paper.templating import macros_in
from trash_lessons.ui.action_button import ActionButton
from trash_lessons.ui.forms import Panel, form

PICTURES = macros_in(Path(__file__).with_name("pictures.html"))
MOST_COUNTED = 1_000


def part(outline: str, *widgets: Widget) -> Panel:
    """What one cell shows."""
    return Panel(outline, form(*widgets).add_class("trash-chance"))


class Trial:
    """A button, and the chart that `draw` makes from the next seed at each press."""

    def __init__(self, label: str, draw: Callable[[int], str]) -> None:
        self._again, self._draw, self._seeds = f"{label} again", draw, count(1)
        self.button, self.chart = ActionButton(label, self.run), HTML()

    def run(self) -> None:
        self.chart.value = self._draw(next(self._seeds))
        self.button.description = self._again

    def start(self, wait: bool) -> None:
        """A page with its code hidden runs every cell as it opens, before anyone has guessed."""
        if not wait and "VOILA_REQUEST_URL" not in os.environ:
            self.run()

    def alone(self, wait: bool) -> Panel:
        shown = part(self.button.description, self.button, self.chart)
        self.start(wait)
        return shown


class BadEntry(ValueError):
    """The message says what to type instead."""


def read_count(field: Text) -> int | None:
    """The whole number in a field, or None if it is empty. An IntText would turn a slip into 0."""
    typed, label = field.value.strip(), f'"{field.description}"'
    if not typed:
        return None
    if re.fullmatch(r"[-\N{MINUS SIGN}]\s*\d+", typed):
        raise BadEntry(f"{label} cannot be less than 0.")
    if not re.fullmatch(r"\d+|\d{1,3}(,\d{3})+", typed):
        raise BadEntry(f"{label} needs a whole number, such as 12.")
    # Unlike int, float takes any number of digits.
    number = float(typed.replace(",", ""))
    if number > MOST_COUNTED:
        raise BadEntry(f"{label} can be {MOST_COUNTED:,} at most.")
    return int(number)


def counted(number: int, thing: str) -> str:
    """
    >>> counted(1, "draw"), counted(4300, "draw")
    ('1 draw', '4,300 draws')
    """
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
