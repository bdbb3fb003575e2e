"""A child's own little scene. widgets/src/table/parts/home.ts plants the things in it."""

from trash_lessons.art.shapes import disc, pair, shape, stroke

_LEAF, _WOOD, _RED, _GOLD = "#1d7a3a", "#96602f", "#e0323c", "#ffd23f"
_STEM = shape("M47 45H53V100H47Z", _LEAF) + pair(shape("M50 90Q24 90 22 66 46 68 50 90Z", _LEAF))


def _daisy(color: str) -> str:
    petals = (50, 15), (68, 28), (61, 48), (39, 48), (32, 28)
    return _STEM + "".join(disc(x, y, 13, color) for x, y in petals) + disc(50, 33, 11, _GOLD)


_THINGS = (
    _daisy(_RED),
    pair(
        shape("M50 50Q18 2 6 30 2 52 44 54 8 66 22 84 42 92 50 58Z", "#7a4fc2")
        + disc(24, 34, 7, _GOLD)
    )
    + shape("M46 30H54V78H46Z", _WOOD),
    shape("M38 60H62L66 100H34Z", "#fff1c9")
    + shape("M8 66Q12 20 50 20 88 20 92 66Z", _RED)
    + pair(disc(30, 50, 7, "#fff"))
    + disc(50, 34, 7, "#fff"),
    shape("M43 55H57V100H43Z", _WOOD)
    + pair(disc(28, 48, 23, _LEAF))
    + disc(50, 28, 27, _LEAF)
    + pair(disc(30, 48, 6, _RED))
    + disc(50, 22, 6, _RED),
    shape("M4 100Q8 84 70 84V54Q84 40 94 58V90Q92 100 80 100Z", _GOLD)
    + disc(42, 66, 28, "#f07a1d")
    + stroke("M42 66Q54 64 50 76 36 86 28 68 28 48 50 50")
    + disc(85, 60, 3.5),
    _STEM + shape("M26 12 40 24 50 8 60 24 74 12Q80 58 50 58 20 58 26 12Z", "#f08fb0"),
    shape("M2 52 30 66 26 84Z", "#1f4fb0")
    + disc(50, 74, 25, "#1f6fe0")
    + disc(68, 48, 18, "#1f6fe0")
    + shape("M83 41 100 48 83 55Z", _GOLD)
    + disc(73, 44, 4, "#fff"),
    _daisy("#fff"),
    disc(78, 78, 15)
    + shape("M8 96Q8 44 44 44 80 44 80 96Z", _RED)
    + disc(30, 70, 7)
    + disc(54, 62, 6)
    + disc(54, 84, 6),
)

GARDEN_FACES = {
    # It is wider than its box of 800 by 300, to fill a screen of any shape.
    "garden": shape("M-900-900H1700V300H-900Z", "#bfe9ff")
    + disc(700, 48, 32, _GOLD)
    + "".join(disc(x, y, r, "#fff") for x, y, r in ((110, 52, 20), (138, 42, 27), (168, 54, 18)))
    + shape("M-900 130H0Q200 70 400 120T800 105H1700V1200H-900Z", "#8fd67a"),
    **{f"grown-{at}": thing for at, thing in enumerate(_THINGS)},
}
"""Each thing is on a square of 100 by 100."""
