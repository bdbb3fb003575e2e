"""The bar graphs of "Which cards help?"."""

from itertools import count
from typing import TYPE_CHECKING

from trash_lessons.teaching.chance import charts
from trash_lessons.teaching.chance.draws import Tally
from trash_lessons.teaching.chance.parts import counted

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_GROUPS = "Helps", "Does not help"
_MOST_STEPS = 20


def scale(longest: int) -> range:
    """The numbers along a graph. Grade 2 reads a scale of ones, so it is kept while it fits.

    >>> scale(13), scale(95)
    (range(0, 14), range(0, 96, 5))
    """
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    # Numbers of three digits need twice the room.
    most_steps = _MOST_STEPS if longest <= 95 else _MOST_STEPS // 2
    step = next(step for step in steps if longest <= step * most_steps)
    return range(0, max(10, longest + -longest % step) + 1, step)


def tally_chart(tally: Tally) -> str:
    figure = charts.new_figure(3.9)
    axes = figure.subplots()
    bars = axes.barh(_GROUPS, (tally.helps, tally.no_help), height=0.62)
    _paint(axes)
    numbers = scale(max(tally.helps, tally.no_help))
    axes.set(xticks=numbers, xlim=(0, numbers[-1] * 1.06))
    axes.invert_yaxis()
    axes.grid(axis="x", color=charts.GRID)
    axes.bar_label(bars, fmt="{:,.0f}", padding=8, fontsize=22, fontweight="bold")
    charts.label(axes, title="Our draws", x="Number of draws")
    axes.tick_params(axis="y", labelsize=charts.LARGE)
    return charts.as_html(
        figure,
        f"Bar graph of our {counted(tally.total, 'draw')}. {_in_words(tally)}",
        "How many draws in all? Which bar is longer? By how many?"
        if tally.helps != tally.no_help
        else "How many draws in all? What do you notice about the bars?",
    )


def computer_chart(player: str, draws: Tally, cards: Tally) -> str:
    """The draws beside the cards, on scales that make equal shares equally tall."""
    figure = charts.new_figure(4.6)
    left, right = figure.subplots(1, 2, gridspec_kw={"wspace": 0.08})
    tallest = max(cards.helps, cards.no_help) / cards.total + 0.15
    for axes, tally in (left, draws), (right, cards):
        axes.set_ylim(0, tally.total * tallest)
    _upright(left, draws, f"The computer's {draws.total:,} draws", "Number of draws")
    _upright(right, cards, f"The exact count: {cards.total} cards", "Number of cards")
    return charts.as_html(
        figure,
        f"Two bar graphs. The computer's {draws.total:,} draws. {_in_words(draws)} "
        f"The exact count of the {cards.total} cards. {_in_words(cards)}",
        f"{draws.helps:,} of the {draws.total:,} draws helped.",
        f"Exactly {cards.helps} of the {cards.total} cards that {player} has not seen would help.",
    )


def _upright(axes: "Axes", tally: Tally, title: str, unit: str) -> None:
    bars = axes.bar(_GROUPS, (tally.helps, tally.no_help), width=0.6)
    _paint(axes)
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.locator_params(axis="y", nbins=4, steps=(1, 10))
    axes.grid(axis="y", color=charts.GRID)
    axes.bar_label(bars, fmt="{:,.0f}", padding=4, fontsize=22, fontweight="bold")
    charts.label(axes, title=title, y=unit)
    axes.tick_params(axis="x", labelsize=charts.LARGE)


def _paint(axes: "Axes") -> None:
    helps, no_help = axes.patches
    helps.set(facecolor=charts.GREEN, edgecolor=charts.INK)
    no_help.set(facecolor=charts.ORANGE, edgecolor=charts.INK, hatch="/")


def _in_words(tally: Tally) -> str:
    return f"Helps: {tally.helps:,}. Does not help: {tally.no_help:,}."
