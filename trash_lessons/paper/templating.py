"""What every template has in common."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from trash_lessons.art import font
from trash_lessons.art.animals import badge_drawing
from trash_lessons.art.colors import COLORS
from trash_lessons.words.catalogue import about


def environment(**names: object) -> Environment:
    """Its templates, in templates/, escape all text. They may use our art and these names."""
    made = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    made.globals.update(names, badge_drawing=badge_drawing, colors=COLORS, font=font, about=about)
    return made


def macros_in(file: Path, **names: object) -> Any:
    """The macros of a template outside templates/. Each gives HTML, with its arguments escaped."""
    return environment(**names).from_string(file.read_text(encoding="utf-8")).module
