"""Line drawings in SVG, in units that make a card 100 by 140. templates/page.css inks them."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from markupsafe import Markup

from trash_lessons.art.faces import BACK, LINE_ART, quantity
from trash_lessons.engine.cards import Card
from trash_lessons.engine.rulebook import ROW, Numbers

_WIDTH, _HEIGHT = 100, 140
_PITCH = 120
_CAPTION = 50
# A number must be plainly nearer to its own card than to the one beneath it.
_UNDER_CAPTION = 40
_GAP = 22
_EDGE = 14


@dataclass(frozen=True, slots=True)
class Drawing:
    """A piece of a picture. In a template it is a whole `<svg>`."""

    width: float
    height: float
    svg: str
    below: float = 0
    """How much of the height is a caption, which a row leaves out when it lines pieces up."""

    def at(self, x: float, y: float) -> str:
        return f'<g transform="translate({x:g} {y:g})">{self.svg}</g>'

    def __html__(self) -> str:
        width, height = self.width + 2 * _EDGE, self.height + 2 * _EDGE
        return (
            f'<svg class="drawing" aria-hidden="true" style="--width:{width:g}" '
            f'viewBox="{-_EDGE} {-_EDGE} {width:g} {height:g}">{self.svg}</svg>'
        )


ARROW = Drawing(56, 40, '<path class="bold" d="M2 20H52M35 3 53 20 35 37"/>')
SPACE = Drawing(30, 0, "")
TRASH = Drawing(
    _WIDTH,
    _HEIGHT,
    '<rect class="line dashed" width="100" height="140" rx="10"/>'
    '<path class="line" d="M20 44H80M39 44V33H61V44M26 44 31 110H69L74 44'
    'M40 58 42 96M60 58 58 96M50 58V96"/>',
)
CHILD = Drawing(
    90,
    _HEIGHT,
    '<path class="line" d="M5 138C5 78 85 78 85 138Z"/>'
    '<circle class="line" cx="45" cy="50" r="33"/>'
    '<path class="line" d="M32 60Q45 73 58 60M45 17Q44 7 54 4"/>'
    '<circle cx="34" cy="45" r="4"/><circle cx="56" cy="45" r="4"/>',
)
EYE = Drawing(
    130,
    80,
    '<path class="line" d="M2 40Q65-24 128 40 65 104 2 40Z"/>'
    '<circle class="line" cx="65" cy="40" r="23"/><circle cx="65" cy="40" r="10"/>',
)
CUP = Drawing(
    110,
    120,
    '<path class="line" d="M24 18H4Q4 56 34 58M86 18H106Q106 56 76 58M47 76V100H63V76"/>'
    '<path class="line" d="M24 4H86V40A31 38 0 0 1 24 40ZM28 100H82V116H28Z"/>',
)


def face(shown: Card | None, deck: str = "") -> Markup:
    """What is printed on a card, with no edge: its back for None. It refers to page.html's art."""
    return Markup('<use href="#card-{}{}"/>').format(deck, shown or BACK)


def card(shown: Card | None, deck: str = "") -> Drawing:
    """A card, face down for None."""
    edge = '<rect class="edge" width="100" height="140" rx="10"/>'
    return Drawing(_WIDTH, _HEIGHT, f"{face(shown, deck)}{edge}")


def tile(number: int) -> Drawing:
    """A number to circle."""
    return Drawing(
        130, 80, f'<text x="65" y="65" font-size="70" text-anchor="middle">{number}</text>'
    )


def stack(top: Card | None) -> Drawing:
    """A pile of several cards."""
    under = Drawing(_WIDTH, _HEIGHT, '<rect class="edge solid" width="100" height="140" rx="10"/>')
    return Drawing(_WIDTH + 12, _HEIGHT, under.at(12, -8) + under.at(6, -4) + card(top).svg)


def tucked(top: Card, under: Card) -> Drawing:
    """One card coming out from beneath another."""
    tilted = f'<g transform="translate(106 -8) rotate(8)">{card(under).svg}</g>'
    return Drawing(206, _HEIGHT, tilted + card(top).svg)


def ringed(drawing: Drawing) -> Drawing:
    """The piece with a heavy line around it."""
    ring = (
        f'<rect class="bold ring" x="-8" y="-8" width="{drawing.width + 16:g}" '
        f'height="{drawing.height + 16:g}" rx="17"/>'
    )
    return Drawing(drawing.width, drawing.height, drawing.svg + ring)


def crossed(drawing: Drawing) -> Drawing:
    """The piece inside the sign for "not allowed"."""
    radius = max(drawing.width, drawing.height) / 2 + 20
    reach = radius * 0.707
    sign = (
        f'<g transform="translate({radius:g} {radius:g})"><circle class="bold" r="{radius:g}"/>'
        f'<path class="bold" d="M{-reach:g} {-reach:g} {reach:g} {reach:g}"/></g>'
    )
    inside = drawing.at(radius - drawing.width / 2, radius - drawing.height / 2)
    return Drawing(2 * radius, 2 * radius, inside + sign)


def captioned(drawing: Drawing, caption: object) -> Drawing:
    """The piece with a number or a word or two beneath it."""
    width = max(drawing.width, 21 * len(str(caption)))
    text = Markup('<text class="caption" x="{:g}" y="{:g}">{}</text>').format(
        width / 2, drawing.height + _CAPTION - 6, caption
    )
    svg = drawing.at((width - drawing.width) / 2, 0) + str(text)
    return Drawing(width, drawing.height + _CAPTION, svg, below=_CAPTION)


def row(*drawings: Drawing) -> Drawing:
    """Pieces from left to right, with their middles level."""
    body = max(drawing.height - drawing.below for drawing in drawings)
    x, height, placed = 0.0, body, []
    for drawing in drawings:
        y = (body - drawing.height + drawing.below) / 2
        placed.append(drawing.at(x, y))
        x, height = x + drawing.width + _GAP, max(height, y + drawing.height)
    return Drawing(x - _GAP, height, "".join(placed), below=height - body)


def column(top: Drawing, bottom: Drawing) -> Drawing:
    """One piece centered over another."""
    width, y = max(top.width, bottom.width), top.height + 2 * _GAP
    svg = top.at((width - top.width) / 2, 0) + bottom.at((width - bottom.width) / 2, y)
    return Drawing(width, y + bottom.height, svg)


def layout(
    spots: Iterable[int],
    face_up: Mapping[int, Card],
    numbers: Numbers | None,
    rings: Collection[int] = (),
    deck: str = "",
) -> Drawing:
    """These spots in rows of five, with their numbers beneath unless `numbers` is None."""
    below = _CAPTION if numbers else 0
    pitch = _HEIGHT + (_CAPTION + _UNDER_CAPTION if numbers else _PITCH - _WIDTH)
    placed = []
    for at, spot in enumerate(spots):
        piece = card(face_up.get(spot), deck)
        piece = ringed(piece) if spot in rings else piece
        piece = captioned(piece, numbers.of(spot)) if numbers else piece
        placed.append(piece.at(at % ROW * _PITCH, at // ROW * pitch))
    width = _WIDTH + (min(len(placed), ROW) - 1) * _PITCH
    height = _HEIGHT + (len(placed) - 1) // ROW * pitch + below
    return Drawing(width, height, "".join(placed), below)


def amount(number: int) -> Drawing:
    """A number as its card pictures it, in ten frames or in tens and ones."""
    return Drawing(_WIDTH, 64, f'<g transform="translate(0 -70)">{quantity(number, LINE_ART)}</g>')
