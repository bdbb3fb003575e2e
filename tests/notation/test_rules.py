"""`Rules`: a file's house rules, given in Python."""

from dataclasses import FrozenInstanceError, fields

import pytest

from trash_lessons import Game, InvalidGame, Rules
from trash_lessons.engine.rulebook import Rulebook
from trash_lessons.notation import settle_rules


@pytest.mark.parametrize(
    ("options", "line"),
    [
        ({"spots": 5}, "spots: 5"),
        ({"spots": "5"}, "spots: 5"),
        ({"cards": "A to 5"}, "cards: A to 5"),
        ({"cards": ["A to 3", 4, "J"]}, "cards: A to 4, J"),
        ({"cards": range(1, 6)}, "cards: A to 5"),
        ({"decks": 2}, "decks: 2"),
        ({"missing": "7H KS"}, "missing: KS 7H"),
        ({"missing": ["7", 7, "7C"]}, "missing: 7C 7D 7H"),
        ({"missing": []}, ""),
        ({"wild": "K"}, "wild: K"),
        ({"wild": {"K", "Q"}}, "wild: Q K"),
        ({"wild": "none"}, "wild: none"),
        ({"wild": ()}, "wild: none"),
        ({"wilds_move": False}, "wilds move: no"),
        ({"wilds_move": "No"}, "wilds move: no"),
        ({"last_chance": True}, "last chance: yes"),
        ({"next_starter": "winner"}, "next starter: winner"),
        ({"numbers": "2 to 20 by 2"}, "numbers: 2 to 20 by 2"),
    ],
)
def test_each_keyword_means_what_its_line_means(options, line):
    game = Game.new(["Ana", "Ben"], rules=Rules("party", **options), deal=1)
    assert game == Game.from_text(f"players: Ana, Ben\nrules: party\n{line}")


def test_the_defaults_that_rules_shows_are_the_engines():
    # Upper case makes each default go through the reader.
    shown = {f.name: f.default.upper() for f in fields(Rules) if isinstance(f.default, str)}
    assert settle_rules(Rules(**shown), 2) == settle_rules("classroom", 2) == Rulebook()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"spots": 11}, "1 to 10"),
        ({"spots": True}, "1 to 10"),
        ({"spots": 5.0}, "cannot be 5.0"),
        ({"spots": 10**5000}, '"spots" cannot be'),
        ({"wild": None}, 'wild="none"'),
        ({"wild": [["J"]]}, "type list"),
        ({"wilds_move": 0}, '"yes" or "no"'),
        ({"numbers": range(11, 21)}, '"numbers" cannot be'),
        ({"cards": "A to 5\nspots: 2"}, '"cards" cannot be'),
        ({"cards": "A to 5", "spots": 10}, "too few cards"),
        ({"missing": ["Q"] * 5}, "too many Queens"),
    ],
    ids=range(11),
)
def test_rules_are_checked_when_a_game_receives_them(options, cause):
    rules = Rules(**options)
    with pytest.raises(InvalidGame, match=cause) as caught:
        Game.new(["Ana", "Ben"], rules=rules)
    assert caught.value.line is None


@pytest.mark.parametrize("rules", ["poker", None, {"spots": 5}])
def test_rules_are_a_rule_sets_name_or_a_rules(rules):
    with pytest.raises(InvalidGame, match=r'"classroom".*"party"'):
        Game.new(["Ana"], rules=rules)


def test_options_are_keyword_only():
    with pytest.raises(TypeError):
        Rules("party", 5)


def test_rules_never_change():
    missing = ["7H"]
    rules = Rules(missing=missing)
    missing.append("8H")
    assert {rules} == {Rules(missing=["7H"])}
    with pytest.raises(FrozenInstanceError):
        rules.spots = 5
