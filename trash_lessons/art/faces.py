"""The card faces, as SVG on a card of 100 by 140. None has an id, so any can go anywhere."""

import re
from dataclasses import dataclass
from functools import lru_cache

from trash_lessons.art.colors import COLORS
from trash_lessons.engine.cards import DECK, Card, Rank, Suit
from trash_lessons.engine.rulebook import MOST_SPOTS, ROW, Numbers, Rulebook
from trash_lessons.words.faces import Faces, expression

BACK = "back"


@dataclass(frozen=True, slots=True, kw_only=True)
class Look:
    """The SVG attributes of each part of a face. Both inks have 7:1 contrast on every card."""

    black: str = f'fill="{COLORS["ink"]}"'
    red: str = 'fill="#9e0e1c"'
    wild_card: str = 'fill="#fff5cf"'
    star: str = 'fill="#ffc21a" stroke="#6b4a00"'
    stop_sign: str = 'fill="#9e0e1c"'
    hand: str = 'color="#fff"'
    queen: str = ""
    back: str = f'fill="{COLORS["blue"]}"'
    back_pattern: str = 'fill="#356bd4"'
    grid: str = 'stroke="#7d8896"'
    block: str = ""
    cuts: str = 'stroke="#fff" stroke-width=".7"'
    middle: str = "70"
    on_paper: bool = False


IN_COLOR = Look()
ON_SCREEN = Look(middle="50%")
"""A screen may show only the top half of a face. "50%" is the middle of whatever is shown."""
LINE_ART = Look(
    black='fill="#000"',
    red='fill="#000"',
    wild_card='fill="#fff"',
    star='fill="#fff" stroke="#000"',
    stop_sign='fill="#fff" stroke="#000" stroke-width="3"',
    hand='color="#000"',
    # At full size the Q's tail would touch the outline of the stop sign or star.
    queen='style="font-size:64px" dy="-5"',
    back='fill="#fff"',
    back_pattern='fill="none" stroke="#000" stroke-width="1.6" stroke-linejoin="round"',
    grid='stroke="#000" stroke-width=".8"',
    block='fill="#fff" stroke="#000" stroke-width=".9"',
    # Dashed, to skip the gaps between tens.
    cuts='stroke="#000" stroke-width=".5" stroke-dasharray="5.4 2.6"',
    on_paper=True,
)
"""For paper, since a copier turns color into gray."""

# Each is drawn from its center, so that all the pips of a card can be one path.
_PIPS = {
    Suit.CLUBS: "m-2.2 6.8 1.3-5a3.3 3.3 0 1 1-1.8-3.9 3.4 3.4 0 1 1 5.4 0"
    "a3.3 3.3 0 1 1-1.8 3.9l1.3 5z",
    Suit.DIAMONDS: "m0-7.2l5.8 7.2l-5.8 7.2l-5.8-7.2z",
    Suit.HEARTS: "m0 6.7c-9-6.7-6.8-12.8-3.1-12.8q2.2 0 3.1 2.5"
    "q0.8-2.5 3.1-2.5c3.8 0 5.9 6.1-3.1 12.8z",
    Suit.SPADES: "m0-7.2c9 6.3 6.3 13.1 0.9 9.9l1.3 4h-4.3l1.3-4c-5.4 3.2-8.1-3.6 0.9-9.9z",
}
_STAR = (
    '<path d="M50 72l8.8 18.4 20.2 2.7-14.8 14 3.7 20.1L50 117.5l-17.9 9.7 3.7-20.1-14.8-14 '
    '20.2-2.7Z" {0.star} stroke-width="3" stroke-linejoin="round"/>'
)
_STOP_SIGN = (
    '<path d="M38 73h24l17 17v24l-17 17H38l-17-17V90Z" {0.stop_sign}/><g {0.hand}>'
    '<path d="M41 106V89m6.5 12V84M54 101V85m6.5 19V90M42 112l-7-8" fill="none" '
    'stroke="currentColor" stroke-width="5" stroke-linecap="round"/>'
    '<path d="M38.5 100H63v9a12.2 12 0 0 1-24.5 0Z" fill="currentColor"/></g>'
)
# The back has no dots or pips, which a child would count.
_BACK = (
    '<rect width="100" height="140" rx="10" fill="#fff"/>'
    '<rect x="5" y="5" width="90" height="130" rx="6.5" {0.back}/>'
    '<path d="M50 12 88 70 50 128 12 70ZM12 12h22L12 45ZM88 12H66l22 33ZM12 128h22L12 95Z'
    'M88 128H66l22-33Z" {0.back_pattern}/>'
)
_DOT = "m-5.2 0a5.2 5.2 0 1 0 10.4 0a5.2 5.2 0 1 0-10.4 0z"
_BIG_DOT = "m-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0z"
_CELL = 17
_LEFT = (100 - ROW * _CELL) / 2


@lru_cache(maxsize=32)
def deck_faces(
    numbers: Numbers, wild: frozenset[Rank], look: Look = IN_COLOR, faces: Faces = Faces.USUAL
) -> dict[str, str]:
    """The drawing of each card by its name, such as `10H`, and of `BACK`. Do not change it."""
    cards = {str(card): card_face(card, numbers, wild, look, faces) for card in DECK}
    return {BACK: _BACK.format(look), **cards}


def deck_name(rules: Rulebook, faces: Faces) -> str:
    """A prefix for the ids of a deck's faces, which differs if the decks are drawn differently."""
    wild = "".join(rank.symbol for rank in sorted(rules.wild))
    return f"{rules.numbers.first}+{rules.numbers.by}{wild}{'' if faces is Faces.USUAL else faces}/"


def tile_face(number: int) -> str:
    """A number that answers a question. It is blue, so as not to pass for a card."""
    tile = '<rect width="100" height="140" rx="22" fill="#cdeeff"/>'
    return f"{tile}<g {IN_COLOR.black}>{_number(number, IN_COLOR)}</g>"


def quantity(number: int, look: Look) -> str:
    """The lower half of a face: ten frames up to 20, then hundreds, tens and ones."""
    if number <= MOST_SPOTS:
        return _ten_frame(number, _DOT, look, top=84, row_height=_CELL)
    if number <= 2 * MOST_SPOTS:
        full = _ten_frame(MOST_SPOTS, _DOT, look, top=72, row_height=14)
        return full + _ten_frame(number - MOST_SPOTS, _DOT, look, top=104, row_height=14)
    if number <= 100:
        return f"<g {look.block}>{_tens_and_ones(number, look, top=76, height=54)}</g>"
    hundreds, rest = divmod(number, 100)
    squares = "".join(
        _block("hundred", _LEFT + 1 + at % ROW * _CELL, 72 + at // ROW * _CELL, 15, 15)
        for at in range(hundreds)
    )
    return f"<g {look.block}>{squares}{_tens_and_ones(rest, look, top=110, height=20)}</g>"


def card_face(card: Card, numbers: Numbers, wild: frozenset[Rank], look: Look, faces: Faces) -> str:
    rank = card.rank
    if not rank.is_number:
        mark = _STAR if rank in wild else _STOP_SIGN
        drawing = _text(rank.symbol, look.queen if rank is Rank.QUEEN else "") + mark.format(look)
    elif faces is not Faces.USUAL:
        alone = _alone(card, numbers, look, faces)
        drawing = f'<svg y="{look.middle}" style="overflow:visible">{alone}</svg>'
    elif numbers.are_usual:
        shown = 'A<tspan font-size="32">=1</tspan>' if rank is Rank.ACE else rank.symbol
        drawing = _text(shown) + _ten_frame(
            rank.value, _PIPS[card.suit], look, top=80, row_height=24
        )
    else:
        drawing = _number(numbers.of(rank), look)
    paper = look.wild_card if rank in wild else 'fill="#fff"'
    ink = look.red if card.suit in (Suit.DIAMONDS, Suit.HEARTS) else look.black
    return f'<rect width="100" height="140" rx="10" {paper}/><g {ink}>{drawing}</g>'


def _alone(card: Card, numbers: Numbers, look: Look, faces: Faces) -> str:
    """A face with just one thing on it, centered on y = 0. On a screen it is at most 72 high."""
    number = numbers.of(card.rank)
    if faces is Faces.DOTS:
        return _dots(number, look, in_pairs=card.suit in (Suit.DIAMONDS, Suit.SPADES))
    shown = str(number) if faces is Faces.NUMERALS else expression(card, numbers, faces)
    shown = shown.replace(" ", "")
    size = 78 if len(shown) < 3 else 60
    fit = 'textLength="92" lengthAdjust="spacingAndGlyphs"' if len(shown) > 2 else ""
    place = f'x="50" y="{size * 0.36:g}" text-anchor="middle"'
    text = f'<text {place} font-size="{size}" {fit}>{shown}</text>'
    # A cut-out card can be held either way up, and then a 6 is a 9 and 16 is 91.
    turns_over = look.on_paper and re.fullmatch("[018]*[69][01689]*", shown)
    return text + '<rect x="26" y="36" width="48" height="6" rx="3"/>' if turns_over else text


def _dots(number: int, look: Look, in_pairs: bool) -> str:
    """In ten frames. Filled row by row, the last dot gives the spot away, so some fill by pairs."""
    # On paper the frame is as black as the dots, so they need more room.
    dot, gap = (_DOT, 6) if look.on_paper else (_BIG_DOT, 1)
    if number > MOST_SPOTS:
        full = _ten_frame(MOST_SPOTS, dot, look, top=-gap - 2 * _CELL, row_height=_CELL)
        return full + _ten_frame(number - MOST_SPOTS, dot, look, gap, _CELL, in_pairs)
    return _ten_frame(number, dot, look, -26, 26, in_pairs)


def _number(number: int, look: Look) -> str:
    """A long number is squeezed, not shrunk, so that it still reads from the back of the room."""
    fit = 'textLength="88" lengthAdjust="spacingAndGlyphs"' if number >= 100 else ""
    return _text(str(number), fit) + quantity(number, look)


def _text(shown: str, attributes: str = "") -> str:
    return f'<text x="50" y="63" font-size="70" text-anchor="middle" {attributes}>{shown}</text>'


def _ten_frame(
    count: int, counter: str, look: Look, top: int, row_height: int, in_pairs: bool = False
) -> str:
    """Two rows of five cells, filled as spots are. `counter` is a path from a cell's center."""
    columns = "".join(f"M{_LEFT + at * _CELL} {top}v{2 * row_height}" for at in range(ROW + 1))
    rows = "".join(f"M{_LEFT} {top + at * row_height}h{ROW * _CELL}" for at in range(3))
    cells = ((at % 2, at // 2) if in_pairs else divmod(at, ROW) for at in range(count))
    counters = (
        f"M{_LEFT + (column + 0.5) * _CELL:g} {top + (row + 0.5) * row_height:g}{counter}"
        for row, column in cells
    )
    return f'<path d="{columns}{rows}" fill="none" {look.grid}/><path d="{"".join(counters)}"/>'


def _tens_and_ones(number: int, look: Look, top: int, height: int) -> str:
    """A rod for each ten, and beside them a cube for each one, in columns of five."""
    tens, ones = divmod(number, 10)
    side, pitch = max(height / 10, 2.8), 8
    left = 50 - ((tens + -(-ones // ROW)) * pitch - (pitch - side)) / 2
    beside, bottom = left + tens * pitch, top + height - side
    rods = (_block("ten", left + at * pitch, top, side, height) for at in range(tens))
    cubes = (
        _block("one", beside + at // ROW * pitch, bottom - at % ROW * side * 1.5, side, side)
        for at in range(ones)
    )
    # Lines cut each tall rod into its ten ones.
    cuts = "".join(f"M{left:g} {top + at * side:g}h{tens * pitch - 1}" for at in range(1, 10))
    scored = f'<path d="{cuts}" {look.cuts}/>' if side * 10 == height else ""
    return "".join(rods) + scored + "".join(cubes)


def _block(worth: str, x: float, y: float, width: float, height: float) -> str:
    return f'<rect class="{worth}" x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}"/>'
