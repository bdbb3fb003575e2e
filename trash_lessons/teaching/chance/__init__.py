"""The forms and charts of the two lessons on chance. The experiments are in their notebooks."""

from trash_lessons.teaching.chance.is_it_fair import (
    IsItFair,
    chart_samples,
    chart_turns,
    chart_wins,
)
from trash_lessons.teaching.chance.which_cards_help import WhichCardsHelp

__all__ = ["IsItFair", "WhichCardsHelp", "chart_samples", "chart_turns", "chart_wins"]
