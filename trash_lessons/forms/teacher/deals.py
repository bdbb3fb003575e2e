"""Find a deal. The deals on offer are those of the fields as they stand: a change clears them."""

from dataclasses import replace

from trash_lessons.course.deal_finder import MOST_FOUND, find_deals
from trash_lessons.course.wishes import WISHES
from trash_lessons.engine.rulebook import MOST_PLAYERS
from trash_lessons.forms.rules import folded_rules, rules_of
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import Sheet, buttons, numbered, status
from trash_lessons.frames.form_protocol import FormPart
from trash_lessons.game import Game, history_of
from trash_lessons.notation.characters import tidy
from trash_lessons.notation.errors import quoted
from trash_lessons.notation.values import whole_number

_NAMES = ("Ana", "Ben", "Cy", "Dee", "Eli", "Flo")
_COUNTS = numbered(range(1, MOST_PLAYERS + 1))
_NO_PART_OF_A_SEARCH = "deals.number", "deals.rules_open"


def _parts(sheet: Sheet) -> list[FormPart]:
    wishes = {id: sheet.say(f"wish.{id}.name") for id in WISHES}
    number = sheet.line("deals.number", example=sheet.say("deals.number_example"))
    found = [
        sheet.choice("deals.found", sheet.say("deals.deal", deal=deal), deal, None)
        for deal in sheet.typed("deals.found").split()
    ]
    results: list[FormPart] = [buttons("found", *found), sheet.hint("deals.caveat")]
    return [
        sheet.menu("deals.players", _COUNTS, sheet.say("play.players"), usual="2"),
        folded_rules(sheet, "deals"),
        buttons("known", number | {"enters": "deals.show"}, sheet.button("deals.show")),
        sheet.menu("deals.wish", wishes),
        sheet.hint(f"wish.{sheet.picked('deals.wish', WISHES)}.meaning"),
        sheet.button("deals.find", sheet.say("deals.further") if sheet.typed("deals.next") else ""),
        *(results if found else []),
    ]


def _answer(sheet: Sheet, event: Event) -> Sheet:
    match event:
        case {"do": "change", "id": str(id)} if id.startswith("deals."):
            if id not in _NO_PART_OF_A_SEARCH:
                cleared = sheet.with_entries({"deals.found": None, "deals.next": None})
                return cleared.telling("deals.find", None)
        case {"do": "press", "button": "deals.find"}:
            return _search(sheet)
        case {"do": "press", "button": "deals.show"}:
            return replace(sheet, for_table=_deal(sheet, tidy(sheet.typed("deals.number"))))
        # A press may arrive just after the change that cleared its button.
        case {"do": "press", "button": "deals.found", "value": str(deal)}:
            if deal in sheet.typed("deals.found").split():
                return replace(sheet, for_table=_deal(sheet, deal))
    return sheet


def _search(sheet: Sheet) -> Sheet:
    wish, earlier = WISHES[sheet.picked("deals.wish", WISHES)], sheet.typed("deals.found").split()
    setup = history_of(_deal(sheet, sheet.typed("deals.next", "1"))).setup
    if problem := wish.why_impossible(setup, sheet.language):
        raise ValueError(problem)
    search = find_deals(wish, setup)
    key = "deals.some" if search.found else "deals.no_more" if earlier else "deals.none"
    news = sheet.say(key, count=len(search.found), first=search.tried[0], last=search.tried[-1])
    # A rare deal stays on offer until newer ones need its room.
    found = " ".join([*earlier, *map(str, search.found)][-MOST_FOUND:])
    searched = sheet.with_entries({"deals.found": found, "deals.next": str(search.tried.stop)})
    return searched.telling("deals.find", status(news))


def _deal(sheet: Sheet, typed: str) -> Game:
    if (number := whole_number(typed)) is None:
        raise ValueError(sheet.say("deals.bad_number", text=quoted(typed)))
    players = _NAMES[: int(sheet.picked("deals.players", _COUNTS, "2"))]
    return Game.new(players, rules=rules_of(sheet, "deals"), deal=number)


FORM = Form(["deals"], _parts, _answer)
