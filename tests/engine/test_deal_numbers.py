"""A deal number means the same game for good. A failure here is a break in saved games."""

import json
from hashlib import sha256
from random import Random, getstate

import pytest

from tests.engine.tables import position
from trash_lessons import Game

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]


@pytest.mark.parametrize(
    ("players", "rules", "deal", "first_layout", "steps", "digest"),
    [
        (2, "classroom", 0, "AH KH 5S 2S 10D JH 4D 8D JD 4C", 596, "8eb32af35c17"),
        (2, "classroom", 1, "JH 7S 8D 2C 9S 10H KD 6D 9D 2D", 408, "21b5f7ac6cc0"),
        (2, "classroom", 7, "KH 5D 3H KS 6S 8H 6D 2H 7C KD", 622, "de28d104ed07"),
        (3, "party", 7, "6S QH 4H KH 10H 4D 6S JH AD 3D", 979, "bf3868cd4efb"),
        (6, "party", 10**30, "3C 10C 9H QS 7D KC 9H 2S 2C QC", 2514, "8f6c7510d526"),
    ],
)
def test_a_deal_number_fixes_the_whole_game(players, rules, deal, first_layout, steps, digest):
    game = Game.new(NAMES[:players], rules=rules, deal=deal)
    assert " ".join(str(spot.card) for spot in position(game).layouts[0]) == first_layout
    facts = [step.to_dict() for step in game.play_game().steps]
    assert len(facts) == steps
    assert sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:12] == digest


def documented_shuffle(cards, seed_text):
    """The recipe in docs/rules.md, written without the engine."""
    order = [rank + suit for rank in [*"A23456789", "10", *"JQK"] for suit in "CDHS"]
    cards = sorted(map(str, cards), key=order.index)
    chance = Random(int(sha256(seed_text.encode()).hexdigest(), 16))
    for last in reversed(range(1, len(cards))):
        other = int(chance.random() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
    return cards


def test_the_deal_follows_the_documented_recipe():
    dealt = position(Game.from_text("players: Ana, Ben\ndeal: 7").play_round().play("next round"))
    layouts = [spot.card for layout in dealt.layouts for spot in layout]
    in_order = [*layouts, *dealt.discard_pile, *dealt.draw_pile]
    assert list(map(str, in_order)) == documented_shuffle(in_order, "7:2:0")


def test_the_cut_follows_the_documented_recipe():
    cut = Game.from_text("players: Ana, Ben\nrules: party\ndeal: 7").steps[0]
    deck = documented_shuffle(cut.after.rules.cards(), "7:0:0")
    assert cut.to_dict()["cards"][:2] == [[0, deck[0]], [1, deck[1]]]


def test_each_reshuffle_follows_the_documented_recipe():
    game = Game.from_text("players: Ana, Ben, Cy, Di, Ed\ndecks: 1\nspots: 9\nwild: none\ndeal: 9")
    piles = [step.after.draw_pile for step in game.play_round().steps if step.kind == "reshuffle"]
    assert len(piles) > 1
    for count, pile in enumerate(piles, 1):
        assert list(map(str, pile)) == documented_shuffle(pile, f"9:1:{count}")


def test_a_game_leaves_pythons_own_random_numbers_alone():
    before = getstate()
    Game.new(NAMES, rules="party").play_round()
    assert getstate() == before
