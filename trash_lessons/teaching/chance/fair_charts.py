"""The charts of "Is it fair?"."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING

from trash_lessons.teaching.chance import charts
from trash_lessons.teaching.chance.parts import counted
from trash_lessons.teaching.chance.variation import Score, margin, usual_wins, verdict

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_LAST_TURN_DRAWN = 25


def comparison_chart(player: str, players: int, computer: Score, ours: Score | None) -> str:
    """The computer's share of wins, and under it the class's if there is one."""
    scores = {"The computer": computer} | ({"Our class": ours} if ours else {})
    figure = charts.new_figure(4.4 if ours else 2.7)
    axes = figure.subplots()
    names = [
        f"{who}: {one.percent}%\n{one.wins:,} of {one.rounds:,}" for who, one in scores.items()
    ]
    shares = [100 * one.share for one in scores.values()]
    bars = axes.barh(names, shares, height=0.55, color=charts.BLUE, edgecolor=charts.INK)
    _percent_axis(axes, player, players)
    axes.tick_params(axis="y", labelsize=charts.LARGE)
    above = axes.get_xaxis_transform()
    axes.text(100 / players, 1.02, _even(players), transform=above, ha="center", size=charts.SMALL)
    axes.set_ylim(2.05 if ours else 0.5, -0.5)
    caption = [
        f"In the computer's rounds, {player} won {computer.share:.1%}. That estimates "
        f"the true chance, give or take {100 * margin(computer):.1f} of a percentage point."
    ]
    if ours:
        bars[1].set(facecolor=charts.ORANGE, hatch="/")
        _mark_usual_wins(axes, usual_wins(ours.rounds, computer.share), ours.rounds)
        caption += verdict(ours, computer.share, players)
    numbers = " ".join(
        f"{who}: {one.wins:,} of {one.rounds:,}, or {one.percent}%." for who, one in scores.items()
    )
    alternative = f"Bar graph of rounds won by {player}. {numbers}"
    return charts.as_html(figure, alternative, *caption)


def dot_plots(player: str, players: int, samples: Mapping[int, list[Score]]) -> str:
    """One plot for each sample size, one above another on the same axis."""
    stacks = {size: Counter(one.percent for one in scores) for size, scores in samples.items()}
    # A plot is as tall as its highest stack, so that dots are spaced alike in all of them.
    heights = [max(7, max(stack.values()) + 1) for stack in stacks.values()]
    figure = charts.new_figure(2.8 + 0.135 * sum(heights))
    plots = figure.subplots(
        len(stacks), sharex=True, height_ratios=heights, gridspec_kw={"hspace": 0.08}
    )
    spreads, listed = [], []
    for axes, (size, stack), height in zip(plots, stacks.items(), heights, strict=True):
        dots = [(percent, level + 0.6) for percent in stack for level in range(stack[percent])]
        axes.scatter(
            *zip(*dots, strict=True),
            s=100,
            color=charts.BLUE,
            edgecolors="white",
            linewidths=0.6,
            zorder=3,
            clip_on=False,
        )
        _percent_axis(axes, player, players)
        spread = f"{min(stack)}% to {max(stack)}%"
        title = f"{stack.total()} samples of {size:,} rounds: from {spread}"
        charts.label(axes, title=title, x=axes.get_xlabel() if axes is plots[-1] else "")
        axes.set(ylim=(0, height), yticks=[])
        axes.tick_params(labelbottom=True)
        axes.spines["left"].set_visible(False)
        spreads.append(f"{max(stack) - min(stack)} for {size:,} rounds")
        where = ", ".join(f"{stack[percent]} at {percent}%" for percent in sorted(stack))
        listed.append(f"{title}: {where}.")
    plots[-1].text(
        100 / players - 1, heights[-1], _even(players), ha="right", va="top", size=charts.SMALL
    )
    return charts.as_html(
        figure,
        f"Dot plots of the percent of rounds won by {player}. {' '.join(listed)}",
        "Each dot is one sample, to the nearest whole percent.",
        f"The ranges, in percentage points: {', '.join(spreads)}.",
    )


def solo_chart(played: Counter[int], exact: Mapping[int, Fraction]) -> str:
    """The share of rounds that took each number of turns, over its exact chance."""
    rounds, drawn = played.total(), range(1, _LAST_TURN_DRAWN + 1)
    figure = charts.new_figure(5.2)
    axes = figure.subplots()
    bars = axes.bar(
        drawn,
        [100 * float(exact.get(turns, 0)) for turns in drawn],
        color=charts.PALE_BLUE,
        edgecolor=charts.BLUE,
    )
    (dots,) = axes.plot(
        drawn, [100 * played[turns] / rounds for turns in drawn], "o", color=charts.INK, ms=10
    )
    dots.set_clip_on(False)
    names = "Bars: the exact chance", f"Dots: {rounds:,} rounds played"
    axes.legend((bars, dots), names, fontsize=charts.LARGE, framealpha=1)
    axes.set(xticks=drawn, xlim=(0.3, drawn[-1] + 0.7))
    axes.yaxis.set_major_formatter("{x:g}%")
    axes.grid(axis="y", color=charts.GRID)
    charts.label(axes, title="One player alone", x="Turns to fill every spot", y="Share of rounds")

    mean = sum(turns * count for turns, count in played.items()) / rounds
    exact_mean = float(sum(turns * chance for turns, chance in exact.items()))
    longer = sum(count for turns, count in played.items() if turns not in drawn)
    pairs = "; ".join(
        f"{counted(turns, 'turn')}, {played[turns] / rounds:.2%} and "
        f"{float(exact.get(turns, 0)):.2%}"
        for turns in drawn
    )
    return charts.as_html(
        figure,
        f"The share of {rounds:,} rounds, then the exact chance, both rounded: {pairs}.",
        f"These rounds took {mean:.3f} turns on average. "
        f"The exact mean, rounded, is {exact_mean:.3f}.",
        f"Not drawn: {counted(longer, 'round')} of more than {drawn[-1]} turns. "
        f"The longest took {max(played)}.",
    )


def _percent_axis(axes: "Axes", player: str, players: int) -> None:
    axes.set(xlim=(0, 100), xticks=range(0, 101, 10))
    axes.xaxis.set_major_formatter("{x:g}%")
    axes.grid(axis="x", color=charts.GRID)
    axes.axvline(100 / players, color=charts.INK, linestyle="--", linewidth=2, gapcolor="white")
    charts.label(axes, x=f"Rounds won by {player}")


def _even(players: int) -> str:
    """The share of wins that is each player's in an even game."""
    return "Half" if players == 2 else f"1 in {players}"


def _mark_usual_wins(axes: "Axes", usual: range, rounds: int) -> None:
    low, high = Score(usual[0], rounds), Score(usual[-1], rounds)
    ends = 100 * low.share, 100 * high.share
    axes.plot(ends, (1.48, 1.48), "|-", color=charts.INK, lw=3, ms=16, mew=3, clip_on=False)
    axes.text(
        sum(ends) / 2,
        1.8,
        f"Usual for {counted(rounds, 'round')}: {low.percent}% to {high.percent}%",
        ha="center",
        va="center",
        size=charts.SMALL,
        bbox={"facecolor": "white", "edgecolor": "none", "pad": 3},
        zorder=5,
    )
