"""A field for each keyword of `Rules`. The catalog has its label, and the options of a menu."""

from dataclasses import fields
from typing import Any

from trash_lessons.engine.rulebook import MOST_DECKS, MOST_SPOTS
from trash_lessons.forms.sheet import Sheet, columns, numbered
from trash_lessons.frames.form_protocol import Entries, Fold, Input
from trash_lessons.notation import Rules, settle_rules
from trash_lessons.notation.characters import tidy
from trash_lessons.notation.writer import every_house_rule

_USUAL = {rule.name: rule.default for rule in fields(Rules)}
_MOST = {"spots": MOST_SPOTS, "decks": MOST_DECKS}


def rule_fields(sheet: Sheet, group: str) -> dict[str, Input]:
    def field(name: str, usual: object) -> Input:
        id, label = f"{group}.{name}", sheet.say(f"rule.{name}")
        if isinstance(usual, bool):
            return sheet.check(id, label, usual=usual)
        if name in _MOST:
            counts = numbered(range(1, _MOST[name] + 1))
            return sheet.menu(id, {"": sheet.say(f"rule.usual_{name}")} | counts, label)
        if options := sheet.options(f"options.{name}"):
            return sheet.menu(id, options, label)
        return sheet.line(id, label, example=str(usual))

    return {name: field(name, usual) for name, usual in _USUAL.items()}


def rules_of(sheet: Sheet, group: str) -> Rules:
    """Nothing is checked until a game receives them."""
    return Rules(**_changed(sheet, group))


def folded_rules(sheet: Sheet, group: str) -> Fold:
    """Under a title that says what they hold."""
    its, count = rule_fields(sheet, group), len(_changed(sheet, group).keys() - {"rules"})
    name = sheet.say(f"rule.{its['rules']['value']}")
    title = sheet.say("rule.fold_changed" if count else "rule.fold", name=name, count=count)
    return sheet.fold(f"{group}.rules_open", columns("rules", *its.values()), label=title)


def rule_entries(rules: Rules, group: str) -> Entries:
    """The entries for playable rules. A menu or a tick gets the spelling that a file has."""
    book = settle_rules(rules, players=1)
    written = every_house_rule(book) | {"rules": book.rule_set}
    entries = {}
    for name, field in rule_fields(Sheet(), group).items():
        given = getattr(rules, name)
        shown = given if field["kind"] == "line" else written[name.replace("_", " ")]
        entries[field["id"]] = "" if given == _USUAL[name] else str(shown)
    return entries


def faces_field(sheet: Sheet, id: str) -> Input:
    """What the number cards show. It is no rule, so it stands apart from them."""
    return sheet.menu(id, sheet.options("options.faces"), sheet.say("faces"))


def _changed(sheet: Sheet, group: str) -> dict[str, Any]:
    """A field that is blank, or as it began, leaves its rule as usual."""
    untouched = rule_fields(Sheet(), group)
    return {
        name: field["value"]
        for name, field in rule_fields(sheet, group).items()
        if tidy(field["value"]) not in ("", untouched[name]["value"])
    }
