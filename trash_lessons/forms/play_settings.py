"""The Play page's setup as short texts by name, for the address and the device's storage."""

from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from trash_lessons.activities.center_setup import CenterSetup
from trash_lessons.engine.rulebook import MOST_PLAYERS
from trash_lessons.forms.sheet import yes_or_no
from trash_lessons.notation import InvalidGame, Rules
from trash_lessons.notation.characters import between_commas, tidy
from trash_lessons.notation.errors import quoted
from trash_lessons.notation.lines import Line
from trash_lessons.notation.values import (
    YES_OR_NO,
    bad_value,
    read_choice,
    read_count,
    whole_number,
)
from trash_lessons.words.faces import Faces
from trash_lessons.words.phrasebook import Phrasebook, Reason

Settings = dict[str, str]

_RULES = tuple(rule.name for rule in fields(Rules))
_FACES = {faces.value: faces for faces in Faces}
IN_ADDRESS = ("players", "computer", "child_picks", "deal", "faces", *_RULES)
_NAMES = tuple(f"name_{seat + 1}" for seat in range(MOST_PLAYERS))
"""These stay on the device."""


def settings_of(center: CenterSetup) -> Settings:
    """Only what is not as usual, so that a link is short.

    The number of players is always there, so that a link to the usual game overrules a device.

    >>> settings_of(CenterSetup(names=("Ana", ""), rules=Rules(wild="K", wilds_move=False), deal=7))
    {'players': '2', 'deal': '7', 'wild': 'K', 'wilds_move': 'no', 'name_1': 'Ana'}
    """
    usual = _all_settings(_read({"players": str(len(center.names))})) | {"players": ""}
    return {name: text for name, text in _all_settings(center).items() if text != usual[name]}


def center_from(settings: Mapping[str, str], language: str) -> tuple[CenterSetup, dict[str, str]]:
    """A setup that can be played, and by name each setting that it had to leave out, with why."""
    if not _problem(settings):
        return _read(settings), {}
    usable: Settings = {}
    waiting = {name: settings[name] for name in (*IN_ADDRESS, *_NAMES) if name in settings}
    # One setting can make way for another, as fewer spots do for fewer decks.
    while name := next((one for one in waiting if not _problem(usable | {one: waiting[one]})), ""):
        usable[name] = waiting.pop(name)
    return _read(usable), {
        name: Phrasebook(language).say(
            "form.play.left_out",
            setting=quoted(f"{name}={text}"),
            problem=_problem(usable | {name: text}),
        )
        for name, text in waiting.items()
    }


def deal_number(typed: str) -> int | None:
    if (deal := whole_number(typed)) is None and typed:
        raise bad_value(Line("deal", typed), Reason.of("use_deal_or_blank"))
    return deal


def _all_settings(center: CenterSetup) -> Settings:
    rules = replace(center.rules, cards=Rules().cards) if center.child_picks_cards else center.rules
    values = {
        "players": len(center.names),
        "computer": ",".join(str(seat + 1) for seat in sorted(center.computer)) or "none",
        "child_picks": center.child_picks_cards,
        "deal": "" if center.deal is None else center.deal,
        "faces": center.faces,
        **{name: getattr(rules, name) for name in _RULES},
        **dict(zip(_NAMES, center.names, strict=False)),
    }
    return {name: _written(value) for name, value in values.items()}


def _written(value: object) -> str:
    return yes_or_no(value) if isinstance(value, bool) else tidy(str(value))


def _problem(settings: Mapping[str, str]) -> str:
    try:
        _read(settings).levels()
    except InvalidGame as error:
        return str(error)
    return ""


def _read(settings: Mapping[str, str]) -> CenterSetup:
    lines = {name: Line(name, tidy(text)) for name, text in settings.items()}
    usual = CenterSetup()
    count = read_count(lines["players"], MOST_PLAYERS) if "players" in lines else len(usual.names)
    computer = usual.computer & set(range(count))
    child_picks = "cards" not in lines
    if "child_picks" in lines:
        child_picks = read_choice(lines["child_picks"], YES_OR_NO)
    if child_picks and "cards" in lines:
        raise InvalidGame(Reason.of("child_picks"))
    rules: dict[str, Any] = {name: lines[name].value for name in _RULES if name in lines}
    return CenterSetup(
        names=tuple(lines[name].value if name in lines else "" for name in _NAMES[:count]),
        computer=_seats(lines["computer"], count) if "computer" in lines else computer,
        rules=Rules(**rules),
        child_picks_cards=child_picks,
        deal=deal_number(lines["deal"].value) if "deal" in lines else None,
        faces=read_choice(lines["faces"], _FACES) if "faces" in lines else usual.faces,
    )


def _seats(line: Line, count: int) -> frozenset[int]:
    if line.value.lower() == "none":
        return frozenset()
    seats = {str(seat + 1): seat for seat in range(count)}
    if not (numbers := set(between_commas(line.value))) or not numbers <= seats.keys():
        raise bad_value(line, Reason.of("list_seats", most=count))
    return frozenset(seats[number] for number in numbers)
