"""What every printable promises, and the mat, the cards and the checklist."""

import re
from collections import Counter

import pytest

from tests.paper.reading import Page
from trash_lessons import InvalidGame, Rules
from trash_lessons.classroom.tries import badge_animal
from trash_lessons.paper.printables import (
    PRINTABLES,
    printable,
    printable_languages,
    printable_title,
)
from trash_lessons.words.catalogue import catalogue

MARKUP = "<img src=x onerror=alert(1)>"
ODD_RULES = (
    Rules(spots=1, last_chance=True),
    Rules("party", cards="A J", spots=1),
    Rules("party", cards="A J", spots=2),
    Rules(cards="A to 5"),
    Rules(cards="7 J Q K", wild="J Q K", spots=7, decks=2),
    Rules(missing="JC JD JH JS 3S 3H 3D", numbers="0 to 9"),
    Rules(wild="none", spots=6, numbers="100 to 1000 by 100"),
)


@pytest.mark.parametrize("name", PRINTABLES)
def test_a_title_and_names_stay_text(name):
    title = "</title>{{ 7 * 7 }}{card}" + MARKUP
    page = Page(name, title=title, names=[MARKUP])
    assert "img" not in page.tags
    assert title in page.lines
    assert (MARKUP in page.lines) == (name == "checklist")


@pytest.mark.parametrize("name", PRINTABLES)
def test_a_page_holds_its_font_and_links_to_nothing_outside(name):
    page = Page(name)
    assert "url(data:font/woff2" in page.html
    assert "Open Font License" in page.html
    for link in page.links + re.findall(r"url\((.*?)\)", page.html):
        assert link.startswith("data:") or f'id="{link.removeprefix("#")}"' in page.html


@pytest.mark.parametrize("rules", ODD_RULES, ids=repr)
def test_only_cards_that_are_in_the_deck_are_pictured(rules):
    deck = set(Page("cards", rules=rules).cards)
    for name in ("rules", "can-i", "worksheet"):
        for language in printable_languages(name):
            assert set() < set(Page(name, rules=rules, language=language).cards) <= deck


def test_the_letter_has_the_class_rules_for_real_cards_in_both_languages():
    english, spanish = (
        Page("letter", language=language, rules=Rules(wild="K", numbers="11 to 20"))
        for language in ("en", "es")
    )
    assert re.search("spot: a King.*boca abajo: un Rey.*things to ask.*Tres cosas", english.words)
    assert re.search("Dear family.*Querida familia.*computer model translated", spanish.words)
    assert (english.sheets, "11" in english.words) == (1, False)


def test_each_badge_has_the_animal_that_it_has_on_the_table():
    badges = re.findall(r'aria-label="(?:\w+ )?(\w+)">.*</svg>(\d+)</li>', printable("badges"))
    assert badges == [(badge_animal(n).capitalize(), str(n)) for n in range(1, 37)]


def test_a_deck_of_sums_is_the_same_deck():
    page = Page("cards", faces="sums")
    assert page.cards == Page("cards").cards
    assert re.search(r'id="card-7C">.*>5\+2<', page.html)


@pytest.mark.parametrize("name", [name for name in PRINTABLES if name != "letter"])
def test_nothing_on_a_spanish_page_is_english(name):
    english, spanish = Page(name), Page(name, language="es")
    assert f"<title>{printable_title(name, 'es')}</title>" in spanish.html
    assert not [line for line in spanish.lines if line in english.lines and line[1:].islower()]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"name": "poster"}, "Use one of: mat, cards"),
        ({"name": ["mat"]}, "Use one of: mat, cards"),
        ({"language": "fr"}, "Use one of: en, ar, es"),
        ({"paper": "legal"}, "Use letter or a4"),
        ({"paper": ["a4"]}, "Use letter or a4"),
        ({"spot_numbers": "no"}, "Use True or False"),
        ({"faces": "sums"}, 'Only "cards" takes faces'),
        ({"name": "cards", "faces": "stars"}, "usual, numerals"),
        ({"name": "worksheet", "skill": "adding"}, "The skills are: spot"),
        ({"name": "worksheet", "skill": "add", "level": 4}, "1, 2 or 3"),
        ({"name": "worksheet", "skill": "add", "rules": "party"}, "has its own rules"),
        ({"title": None}, "The title cannot be None"),
        ({"title": "x" * 81}, "80 characters at most"),
        ({"title": "Room\x004"}, "not a printable character"),
        ({"names": "Ana"}, "List them"),
        ({"names": 3}, "List them"),
        ({"names": ["Ana", 3]}, "A name cannot be"),
        ({"names": ["x" * 41]}, "40 characters at most"),
        ({"names": ["Ana"] * 501}, "500 at most"),
    ],
)
def test_bad_input_is_refused_with_what_would_be_right(options, message):
    with pytest.raises(ValueError, match=message):
        printable(**{"name": "checklist", **options})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": "school"}, "classroom"),
        ({"rules": Rules(cards="A to 5", spots=10)}, "too few cards"),
        ({"rules": Rules(cards="J Q K", spots=1)}, "No card has a spot"),
        ({"deal": -1}, "negative"),
    ],
)
def test_a_game_that_cannot_be_played_is_not_printed(options, message):
    with pytest.raises(InvalidGame, match=message):
        printable("worksheet", **options)


def test_the_mat_shows_the_numbers_of_the_deck_on_the_spots_in_play():
    page = Page("mat", rules=Rules(numbers="10 to 100 by 10", spots=7))
    assert {int(line) for line in page.lines if line.isdigit()} == set(range(10, 71, 10))


def test_a_mat_without_numbers_has_no_digit():
    assert not re.search(r"\d", Page("mat", spot_numbers=False).words)


def test_the_cards_are_the_deck_that_the_rules_ask_for():
    page = Page("cards", rules=Rules(cards="A to 3, K", decks=2, missing="KS"))
    assert Counter(card[:-1] for card in page.cards) == {"A": 8, "2": 8, "3": 8, "K": 7}
    assert page.sheets == 4


@pytest.mark.parametrize(("children", "sheets"), [(0, 1), (25, 1), (26, 2)])
def test_the_checklist_has_every_skill_on_each_sheet_and_every_name_once(children, sheets):
    names = [f"Child {number}" for number in range(children)]
    page = Page("checklist", names=iter([" ", *names]))
    assert page.sheets == sheets
    assert [line for line in page.lines if line.startswith("Child ")] == names
    assert {page.lines.count(skill) for skill in catalogue("en").section("skill").values()} == {
        sheets
    }
