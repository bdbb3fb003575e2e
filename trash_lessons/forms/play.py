"""The teacher's setup for the Play page, folded away beneath its table."""

from dataclasses import replace

from trash_lessons.activities.center import Center
from trash_lessons.activities.center_setup import USUAL_LEVELS, CenterSetup
from trash_lessons.engine.rulebook import MOST_PLAYERS
from trash_lessons.forms.play_settings import IN_ADDRESS, center_from, deal_number, settings_of
from trash_lessons.forms.rules import faces_field, rule_entries, rule_fields, rules_of
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import (
    Sheet,
    alert,
    buttons,
    columns,
    heading,
    numbered,
    stack,
    status,
    yes_or_no,
)
from trash_lessons.frames.form_protocol import Entries, FormPart
from trash_lessons.game import history_of
from trash_lessons.notation import InvalidGame, Rules
from trash_lessons.notation.characters import tidy
from trash_lessons.notation.errors import quoted
from trash_lessons.words.faces import Faces

_USUAL = CenterSetup()
_COUNTS = numbered(range(1, MOST_PLAYERS + 1))
_FOLDS = "play.open", "play.all_open"
_PRESETS = {
    "one": _USUAL,
    "two": CenterSetup(computer=frozenset()),
    "four": CenterSetup(names=("",) * 4, computer=frozenset()),
    "teens": CenterSetup(rules=Rules(numbers="11 to 20")),
    "tens": CenterSetup(rules=Rules(numbers="10 to 100 by 10")),
    "dots": CenterSetup(faces=Faces.DOTS),
    "sums": CenterSetup(faces=Faces.SUMS),
    "differences": CenterSetup(faces=Faces.DIFFERENCES),
}


def _parts(sheet: Sheet) -> list[FormPart]:
    child_picks = sheet.check("play.child_picks", usual=_USUAL.child_picks_cards)
    rules = rule_fields(sheet, "play")
    rules["cards"]["is_off"] = child_picks["value"] == "yes"
    game = columns(
        "game",
        sheet.menu("play.players", _COUNTS, usual=str(_count(sheet))),
        sheet.line("play.deal", example=sheet.say("play.random")),
        faces_field(sheet, "play.faces"),
        child_picks,
    )
    settings = sheet.fold(
        "play.all_open",
        *(heading(sheet.say("play.game")), game),
        heading(sheet.say("play.seats")),
        columns("seats", *(_seat(sheet, seat) for seat in range(_count(sheet)))),
        *(heading(sheet.say("play.rules")), columns("rules", *rules.values())),
        sheet.button("play.apply"),
    )
    presets = (sheet.button("play.preset", sheet.say(f"preset.{id}"), id) for id in _PRESETS)
    # A button of its own, so that pressing the first again cannot end a game.
    preset = sheet.pressed[1]
    confirm = [sheet.button("play.confirm", value=preset)] if "in_progress" in sheet.news else []
    news = *sheet.told("setup"), *sheet.told("in_progress"), *confirm
    inside = sheet.hint("play.about"), buttons("presets", *presets), settings, *news
    return [stack("above", *sheet.told("left_out")), sheet.fold("play.open", *inside)]


def _seat(sheet: Sheet, seat: int) -> FormPart:
    number, animal = seat + 1, sheet.say("play.animal")
    name, computer = (sheet.say(f"play.{key}", number=number) for key in ("name", "computer"))
    return stack(
        f"seat_{number}",
        sheet.line(f"play.name_{number}", name, example=animal),
        sheet.check(f"play.computer_{number}", computer, usual=seat in _USUAL.computer),
    )


def _answer(sheet: Sheet, event: Event) -> Sheet:
    match event:
        case {"do": "load", "device": dict(device)}:
            return _loaded(sheet, device)
        case {"do": "change", "id": str(id)} if id not in (*_FOLDS, "address"):
            return _unapplied(sheet)
        case {"do": "press", "button": "play.preset" | "play.apply" | "play.confirm" as button}:
            return _apply(sheet, _PRESETS.get(sheet.pressed[1]), button == "play.confirm")
    return sheet


def _loaded(sheet: Sheet, device: dict[str, str]) -> Sheet:
    """A link's settings replace all of the device's, so that it gives every child one game."""
    linked, left_out = center_from(sheet.address, sheet.language)
    own, unusable = center_from(device, sheet.language)
    is_linked = len(left_out) < len(sheet.address)
    center = _with_names(linked, own) if is_linked else own
    if problems := left_out if is_linked else left_out | unusable:
        sheet = sheet.telling("left_out", alert("\n".join(problems.values())))
    if not (is_linked or device):
        return sheet.sending({"do": "address", "settings": {}})
    applied = replace(sheet, entries=_entries(center), for_table=Center.of(center))
    applied = _announced(applied, "play.loaded", center)
    restored = applied.with_entries(sheet.entries)
    return restored if _setup(restored) == _setup(applied) else _unapplied(restored)


def _unapplied(sheet: Sheet) -> Sheet:
    return sheet.telling("in_progress", None).telling("setup", status(sheet.say("play.unapplied")))


def _apply(sheet: Sheet, preset: CenterSetup | None, may_end_game: bool) -> Sheet:
    """A preset changes no field until it is applied."""
    wanted, game = sheet, sheet.game
    if preset:
        # Closed, so that the news stands by the button that was pressed.
        sheet = sheet.with_entries({"play.all_open": None})
        wanted = sheet.with_entries(_entries(_with_names(preset, _seated(sheet))))
    setup = _setup(wanted)
    if isinstance(setup, str):
        return sheet.telling("setup", alert(sheet.say("play.refused", problem=setup)))
    if game and game.legal_moves and history_of(game).has_moves and not may_end_game:
        return sheet.telling("in_progress", alert(sheet.say("play.in_progress")))
    stored = wanted.sending({"do": "device", "settings": settings_of(setup)})
    return _announced(replace(stored, for_table=Center.of(setup)), "play.ready", setup)


def _announced(sheet: Sheet, key: str, setup: CenterSetup) -> Sheet:
    """The setup goes into the address, and the teacher is told of any level that it leaves out."""
    settings = settings_of(replace(setup, names=("",) * len(setup.names)))
    preset = next((id for id, one in _PRESETS.items() if settings_of(one) == settings), None)
    name = quoted(sheet.say(f"preset.{preset}")) if preset else sheet.say("play.this_setup")
    told, offered = [sheet.say(key, setup=name)], list[str]()
    for level in USUAL_LEVELS if setup.child_picks_cards else ():
        cards = sheet.say(f"level.{level}")
        try:
            replace(setup, level=level).dealt()
            offered.append(cards)
        except InvalidGame as error:
            told.append(sheet.say("play.leaves_out", level=cards, problem=error))
    if told[1:]:
        told.insert(
            1, sheet.say("play.only", count=len(offered), first=offered[0], last=offered[-1])
        )
    sent = sheet.sending({"do": "address", "settings": settings})
    return sent.telling("setup", status(" ".join(told)))


def _with_names(setup: CenterSetup, named: CenterSetup) -> CenterSetup:
    """Names belong to the seats that they were typed for. Other seats go by animals."""
    has_same_seats = (len(setup.names), setup.computer) == (len(named.names), named.computer)
    return replace(setup, names=named.names) if has_same_seats else setup


def _count(sheet: Sheet) -> int:
    return int(sheet.picked("play.players", _COUNTS, str(len(_USUAL.names))))


def _seated(sheet: Sheet) -> CenterSetup:
    seats = range(_count(sheet))
    computer = (n for n in seats if sheet.is_on(f"play.computer_{n + 1}", n in _USUAL.computer))
    names = (tidy(sheet.typed(f"play.name_{seat + 1}")) for seat in seats)
    return CenterSetup(names=tuple(names), computer=frozenset(computer))


def _setup(sheet: Sheet) -> CenterSetup | str:
    """As the fields have it, or why it cannot be played."""
    try:
        setup = replace(
            _seated(sheet),
            rules=rules_of(sheet, "play"),
            child_picks_cards=sheet.is_on("play.child_picks", _USUAL.child_picks_cards),
            deal=deal_number(tidy(sheet.typed("play.deal"))),
            faces=Faces(sheet.picked("play.faces", Faces)),
        )
        setup.levels()
    except InvalidGame as error:
        return str(error)
    return setup


def _entries(setup: CenterSetup) -> Entries:
    entries = rule_entries(setup.rules, "play") | {
        "play.players": str(len(setup.names)),
        "play.deal": "" if setup.deal is None else str(setup.deal),
        "play.faces": setup.faces.value,
        "play.child_picks": yes_or_no(setup.child_picks_cards),
    }
    for seat, name in enumerate(setup.names):
        entries[f"play.name_{seat + 1}"] = name
        entries[f"play.computer_{seat + 1}"] = yes_or_no(seat in setup.computer)
    return entries


PLAY = Form(["play"], _parts, _answer, settings=IN_ADDRESS)
