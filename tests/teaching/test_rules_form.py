from dataclasses import fields

from ipywidgets import Dropdown

from tests.teaching.filling import fill
from trash_lessons import Game, Rules
from trash_lessons.teaching.rules_form import RulesForm


def test_there_is_a_field_for_every_rule():
    assert set(RulesForm().fields) == {rule.name for rule in fields(Rules)}


def test_an_untouched_or_blank_field_leaves_its_rule_as_usual():
    form = RulesForm()
    fill(form.widget, {"Numbers": " \N{NO-BREAK SPACE}"})
    assert form.rules == Rules()


def test_each_field_sets_the_rule_that_its_label_names():
    form = RulesForm()
    fill(
        form.widget,
        {
            "Rule set": "Party: cut to see who deals",
            "Cards": "A to 6, K",
            "Spots": "4",
            "Decks": "2",
            "Missing": "3H",
            "Wild cards": "Kings",
            "Numbers": "11 to 20",
            "Next starter": "The round's winner",
            "Wilds move": False,
            "Last chance": True,
        },
    )
    assert Game.new(["Ana"], rules=form.rules, deal=1) == Game.from_text(
        "players: Ana\nrules: party\ncards: A to 6, K\nspots: 4\ndecks: 2\nmissing: 3H\nwild: K\n"
        "numbers: 11 to 20\nnext starter: winner\nwilds move: no\nlast chance: yes"
    )


def test_every_choice_on_offer_can_be_played():
    form = RulesForm()
    for choice in (field for field in form.fields.values() if isinstance(field, Dropdown)):
        for index in reversed(range(len(choice.options))):
            choice.index = index
            assert Game.new(["Ana"], rules=form.rules, deal=1).legal_moves
