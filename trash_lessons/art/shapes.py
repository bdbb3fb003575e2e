"""The few strokes that the animals, their things and the garden are drawn with."""

from trash_lessons.art.colors import COLORS

_INK = COLORS["ink"]


def pair(half: str) -> str:
    """The left half of a face, and its mirror image."""
    return f'{half}<g transform="matrix(-1 0 0 1 100 0)">{half}</g>'


def disc(x: int, y: int, radius: float, color: str = _INK) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{color}"/>'


def shape(path: str, color: str) -> str:
    return f'<path d="{path}" fill="{color}"/>'


def stroke(path: str) -> str:
    return f'<path d="{path}" fill="none" stroke="{_INK}" stroke-width="3" stroke-linecap="round"/>'


def outlined(path: str, color: str) -> str:
    edge = f'stroke="{_INK}" stroke-width="2.5" stroke-linejoin="round"'
    return f'<path d="{path}" fill="{color}" {edge}/>'
