import re
from xml.etree import ElementTree

import pytest

from trash_lessons.art.animals import ANIMAL_FACES
from trash_lessons.art.faces import LINE_ART, deck_faces, tile_face
from trash_lessons.engine.cards import DECK, Rank
from trash_lessons.engine.rulebook import Numbers
from trash_lessons.words.faces import Faces


def face(name, numbers=Numbers(), wild=(Rank.JACK,)):  # noqa: B008 (it is frozen)
    return ElementTree.fromstring(f"<svg>{deck_faces(numbers, frozenset(wild))[str(name)]}</svg>")


def rank_on(drawing):
    return "".join(drawing.find(".//text").itertext())


def counters(drawing):
    """Each is a move to its cell, and then a shape from there."""
    return sum(len(re.findall(r"M[\d. ]+m", path.get("d"))) for path in drawing.iter("path"))


def test_a_card_has_exactly_as_many_pips_as_its_number():
    for card in DECK:
        assert counters(face(card)) == (card.rank if card.rank.is_number else 0)


def test_the_ace_shows_that_it_is_one():
    assert rank_on(face("AS")) == "A=1"


@pytest.mark.parametrize(
    "numbers", [Numbers(0), Numbers(11), Numbers(10, 10), Numbers(7, 11), Numbers(1, 111)]
)
def test_another_number_deck_pictures_each_number(numbers):
    worths = {"*[@class='one']": 1, "*[@class='ten']": 10, "*[@class='hundred']": 100}
    for spot in range(1, 11):
        drawing, number = face(f"{Rank(spot).symbol}H", numbers), numbers.of(spot)
        pictured = counters(drawing) + sum(
            worth * len(drawing.findall(f".//{kind}")) for kind, worth in worths.items()
        )
        assert (rank_on(drawing), pictured) == (str(number), number)
        assert (counters(drawing) > 0) == (0 < number <= 20)


def test_the_mark_follows_the_rule_on_wilds():
    def mark(drawing):
        return drawing.find(".//path").get("d")

    assert mark(face("KS", wild=[Rank.KING])) == mark(face("JS")) != mark(face("KS"))
    assert mark(face("JS", wild=[])) == mark(face("KS"))


def test_no_drawing_has_an_id_or_needs_one():
    deck = deck_faces(Numbers(), frozenset({Rank.JACK}))
    for drawing in *deck.values(), tile_face(14), *ANIMAL_FACES.values():
        assert not re.search(r"\bid=|href=|url\(", drawing)


@pytest.mark.parametrize("numbers", [Numbers(), Numbers(7, 11), Numbers(1, 111)])
def test_line_art_is_black_and_white(numbers):
    deck = "".join(deck_faces(numbers, frozenset({Rank.JACK}), LINE_ART).values())
    inks = set(re.findall(r'(?:fill|stroke|color)="(.*?)"', deck))
    assert inks == {"#000", "#fff", "none", "currentColor"}


def cut_outs(faces, numbers=Numbers()):  # noqa: B008 (it is frozen)
    deck = deck_faces(numbers, frozenset(), LINE_ART, faces)
    drawings = {numbers.of(at): deck[f"{Rank(at).symbol}C"] for at in range(1, 11)}
    return {number: ElementTree.fromstring(f"<g>{svg}</g>") for number, svg in drawings.items()}


@pytest.mark.parametrize(
    ("numbers", "underlined"),
    [(Numbers(), [6, 9]), (Numbers(11), [16, 19]), (Numbers(60), [60, 61, 66, 68, 69])],
)
def test_a_printed_numeral_that_is_another_upside_down_is_underlined(numbers, underlined):
    cards = cut_outs(Faces.NUMERALS, numbers)
    assert [number for number, card in cards.items() if card.findall(".//svg/rect")] == underlined


@pytest.mark.parametrize("numbers", [Numbers(), Numbers(11)])
def test_a_printed_dot_keeps_half_its_radius_clear_of_its_frame(numbers):
    for card in cut_outs(Faces.DOTS, numbers).values():
        paths = [path.get("d") for path in card.iter("path")]
        for frame, dots in zip(paths[::2], paths[1::2], strict=True):
            columns = [float(x) for x in re.findall(r"M([\d.]+) [-\d.]+v", frame)]
            rows = [float(y) for y in re.findall(r" ([-\d.]+)h", frame)]
            found = re.findall(r"M([\d.]+) ([-\d.]+)m-([\d.]+)", dots)
            assert found
            for x, y, radius in (map(float, dot) for dot in found):
                away = [abs(x - line) for line in columns] + [abs(y - line) for line in rows]
                assert min(away) >= 1.5 * radius
