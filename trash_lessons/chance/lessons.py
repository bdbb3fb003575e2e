"""The path that the chance notebooks import."""

from trash_lessons.teaching.chance import (
    IsItFair,
    WhichCardsHelp,
    chart_samples,
    chart_turns,
    chart_wins,
)

__all__ = ["IsItFair", "WhichCardsHelp", "chart_samples", "chart_turns", "chart_wins"]
