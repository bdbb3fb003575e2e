"""The forms, the pages and the charts have one theme."""

import re
from pathlib import Path

from trash_lessons.art.colors import COLORS

ROOT = Path(__file__).parents[2]
THEMED = (
    "widgets/src/forms/*",
    "widgets/src/pages/*",
    "trash_lessons/teaching/**/*.py",
    "trash_lessons/teaching/**/*.html",
    "trash_lessons/forms/*.html",
    "trash_lessons/export/*.html",
)


def found(pattern):
    files = [file for glob in THEMED for file in ROOT.glob(glob)]
    return {match for file in files for match in re.findall(pattern, file.read_text("utf-8"))}


def test_no_form_page_or_chart_spells_a_color_of_its_own():
    assert found(r"#[0-9a-fA-F]{3,8}\b|\b(?:rgb|hsl)a?\(") == set()


def test_each_color_that_they_name_is_in_the_theme():
    assert {"felt"} <= found(r"var\(--tt-([\w-]+)") <= set(COLORS)
