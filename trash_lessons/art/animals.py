"""The players and the badges, drawn in SVG, so that a child need not read a name."""

from trash_lessons.art.colors import COLORS
from trash_lessons.art.shapes import disc, outlined, pair, shape, stroke

_INK = COLORS["ink"]


_DRAWINGS = {
    "fox": pair(
        shape("M51 30H41L19 13 17 46 10 58 51 90Z", "#f07a1d")
        + shape("M23 22 34 31 22 39Z", _INK)
        + shape("M10 58Q44 54 51 82V90Z", "#fff")
        + disc(36, 52, 4.5)
    )
    + disc(50, 84, 6),
    "owl": pair(
        shape("M51 24Q36 24 19 14 22 28 17 40 8 90 51 90Z", "#7a4fc2")
        + disc(35, 50, 15, "#fff")
        + disc(37, 50, 6.5)
    )
    + shape("M42 62H58L50 78Z", "#ffc21a"),
    "frog": pair(
        shape("M51 34Q10 34 10 62 10 86 51 86Z", "#3fae49")
        + disc(31, 34, 15, "#3fae49")
        + disc(31, 33, 9.5, "#fff")
        + disc(32, 34, 5)
    )
    + stroke("M27 62Q50 82 73 62"),
    "cat": pair(
        shape("M51 28H42L20 14 17 46Q8 88 51 88Z", "#8c99a8")
        + shape("M24 23 35 31 23 40Z", "#ffb3c4")
        + disc(36, 53, 4.5)
        + stroke("M50 68Q46 78 39 73M30 65 9 61M30 71 12 76")
    )
    + shape("M44 62H56L50 70Z", "#e0527a"),
    "bear": pair(disc(26, 27, 14, "#96602f") + disc(26, 27, 7, "#ecc89a"))
    + disc(50, 55, 35, "#96602f")
    + disc(50, 69, 16, "#ecc89a")
    + pair(disc(36, 48, 4.5) + stroke("M50 68Q48 78 42 75"))
    + disc(50, 64, 6),
    "rabbit": pair(
        shape("M47 44Q48 4 35 6 20 8 31 48Z", "#f08fb0")
        + shape("M42 40Q42 14 36 14 30 16 36 40Z", "#fff")
    )
    + disc(50, 64, 28, "#f08fb0")
    + shape("M45 76H55V85H45Z", "#fff")
    + pair(disc(39, 59, 4) + stroke("M50 70Q46 79 39 74"))
    + disc(50, 68, 3.5),
}

ANIMALS = tuple(_DRAWINGS)

ANIMAL_FACES = {name: disc(50, 50, 50, "#fff1c9") + face for name, face in _DRAWINGS.items()}
"""Each on a square of 100 by 100."""

THING_FACES = {
    "crown": outlined("M30 26 23 3 39 13 50 1 61 13 77 3 70 26Z", "#ffd23f"),
    "party": outlined("M33 27 50 0 67 27Q50 34 33 27Z", "#1f6fe0")
    + shape("M43 12H57L61 19H39Z", "#fff"),
    "hat": outlined("M33 1H67V19H84V25H16V19H33Z", _INK) + shape("M34 13H66V19H34Z", "#e0323c"),
    "flower": "".join(
        disc(x, y, 11, "#e0323c") for x, y in ((78, 11), (89, 20), (85, 33), (71, 33), (67, 20))
    )
    + disc(78, 23, 7, "#ffd23f"),
    "bow": pair(outlined("M50 86 18 72V99Z", "#1f6fe0")) + disc(50, 86, 7),
}
"""What a badge's animal wears, on the same square. No two badges differ by color alone."""


def badge_picture(badge: int) -> str:
    """The names of its faces, to be drawn one over the other. The first six wear nothing.

    >>> badge_picture(3), badge_picture(7), badge_picture(36)
    ('frog', 'fox crown', 'rabbit bow')
    """
    thing, animal = divmod(badge - 1, len(ANIMALS))
    return f"{ANIMALS[animal]} {['', *THING_FACES][thing]}".strip()


def badge_drawing(badge: int) -> str:
    return "".join(PLAYER_FACES[name] for name in badge_picture(badge).split())


_SCREEN = (
    outlined("M12 18H88V70H12ZM4 76H96L92 86H8Z", "#bfe9ff")
    + pair(disc(37, 38, 4.5))
    + stroke("M36 52Q50 64 64 52")
)
PLAYER_FACES = ANIMAL_FACES | THING_FACES | {"screen": _SCREEN}
