"""Sentences for steps and refusals. All the text is in the catalogs, one file a language."""

from trash_lessons.words.catalogue import LANGUAGES
from trash_lessons.words.narration import explain, explain_pick_up
from trash_lessons.words.refusals import explain_refusal

__all__ = ["LANGUAGES", "explain", "explain_pick_up", "explain_refusal"]
