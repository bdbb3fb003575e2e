"""Ways to tell that a frame gives no face-down card away."""

import re
from dataclasses import replace

from trash_lessons.engine.cards import DECK
from trash_lessons.engine.layout import Spot


def named_cards(sent):
    return set(re.findall(r'"((?:10|[2-9AJQK])[CDHS])"', sent))


def blinded(position):
    layouts = tuple(
        tuple(spot if spot.face_up else Spot(DECK[0]) for spot in layout)
        for layout in position.layouts
    )
    return replace(position, layouts=layouts, draw_pile=(DECK[0],) * len(position.draw_pile))
