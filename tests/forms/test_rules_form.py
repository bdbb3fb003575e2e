from dataclasses import fields

from trash_lessons import Game, Rules
from trash_lessons.forms.rules import rule_entries, rule_fields, rules_of
from trash_lessons.forms.sheet import Sheet

FIELDS = rule_fields(Sheet(), "its")
HOUSE = (
    "players: Ana\nrules: party\ncards: A to 6, K\nspots: 4\ndecks: 2\nmissing: 3H\nwild: K\n"
    "numbers: 11 to 20\nnext starter: winner\nwilds move: no\nlast chance: yes"
)


def filled(values):
    """By the start of a label, and for a menu by its option's name."""
    entries = {}
    for label, value in values.items():
        (field,) = (one for one in FIELDS.values() if one["label"].startswith(label))
        entries[field["id"]] = {name: its for its, name in field.get("options", [])}.get(
            value, value
        )
    return rules_of(Sheet(entries), "its")


def test_there_is_a_field_for_every_rule():
    assert set(FIELDS) == {rule.name for rule in fields(Rules)}


def test_an_untouched_or_blank_field_leaves_its_rule_as_usual():
    assert filled({"Numbers": " \N{NO-BREAK SPACE}"}) == Rules()
    assert rules_of(Sheet(rule_entries(Rules(), "its")), "its") == Rules()


def test_each_field_sets_the_rule_that_its_label_names_and_shows_it_again():
    rules = filled(
        {
            "Rule set": "Party: cut to see who deals",
            "Cards": "A to 6, K",
            "Spots": "4",
            "Decks": "2",
            "Missing": "3H",
            "Wild cards": "Kings",
            "Numbers": "11 to 20",
            "Next starter": "The round's winner",
            "Wilds move": "no",
            "Last chance": "yes",
        }
    )
    assert Game.new(["Ana"], rules=rules, deal=1) == Game.from_text(HOUSE)
    assert rules_of(Sheet(rule_entries(rules, "its")), "its") == rules


def test_every_choice_on_offer_can_be_played():
    for field in FIELDS.values():
        for value, _ in field.get("options", []):
            rules = rules_of(Sheet({field["id"]: value}), "its")
            assert Game.new(["Ana"], rules=rules, deal=1).legal_moves
