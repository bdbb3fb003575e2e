"""A checked `Setup`, from a text's lines or from Python's values."""

from collections.abc import Iterable
from numbers import Integral

from trash_lessons.engine.setup import Setup
from trash_lessons.notation.characters import between_commas
from trash_lessons.notation.errors import InvalidGame, described, on_line, quoted
from trash_lessons.notation.house_rules import check_playable, read_rules
from trash_lessons.notation.limits import MOST_DIGITS
from trash_lessons.notation.lines import Line, Lines, Settings
from trash_lessons.notation.names import with_player
from trash_lessons.notation.rules import Rules, settle_rules
from trash_lessons.notation.typed_table import PILES, read_table
from trash_lessons.notation.values import bad_value, whole_number
from trash_lessons.words.phrasebook import Reason

USUAL_DEAL = 1


def new_setup(players: Iterable[str], rules: str | Rules, deal: int) -> Setup:
    """A fresh deal. Whatever is accepted here can be written as text and read back."""
    names = _listed_players(players)
    setup = Setup(players=names, rules=settle_rules(rules, len(names)), deal=_checked_deal(deal))
    check_playable(setup.rules, setup.sizes)
    return setup


def read_setup(lines: Lines) -> Setup:
    """The fresh deal or the typed table that a text's lines describe."""
    settings = lines.settings
    title = settings["title"].value if "title" in settings else ""
    deal = _read_deal(settings["deal"]) if "deal" in settings else USUAL_DEAL
    if lines.layouts:
        _check_keys_of_a_typed_table(settings)
        players = _read_players(lines.layouts)
        rules, table = read_table(lines, players)
        return Setup(players=players, rules=rules, deal=deal, table=table, title=title)
    _check_keys_of_a_fresh_deal(settings)
    listed = settings["players"]
    players = _read_players(Line(name, "", listed.number) for name in between_commas(listed.value))
    if not players:
        raise bad_value(listed, Reason.of("list_names"))
    rules, _ = read_rules(settings, len(players), on_table=[])
    setup = Setup(players=players, rules=rules, deal=deal, title=title)
    check_playable(rules, setup.sizes, settings)
    return setup


def _listed_players(players: object) -> tuple[str, ...]:
    fix = 'List their names in order, as in ["Ana", "Ben"], or ["Ana"] for one.'
    if isinstance(players, str | bytes | set | frozenset) or not isinstance(players, Iterable):
        raise InvalidGame(f"The players cannot be {described(players)}. {fix}")
    names: tuple[str, ...] = ()
    for name in players:
        if not isinstance(name, str):
            raise InvalidGame(f"A player's name cannot be {described(name)}. {fix}")
        names = with_player(names, name)
    if not names:
        raise InvalidGame(f"There are no players. {fix}")
    return names


def _checked_deal(deal: object) -> int:
    if isinstance(deal, bool) or not isinstance(deal, Integral):
        cause = f"cannot be {described(deal)}"
    elif 0 <= (number := int(deal)) < 10**MOST_DIGITS:
        return number
    else:
        cause = "is negative" if number < 0 else "is too long"
    raise InvalidGame(f'"deal" {cause}. {Reason.of("use_deal", most=MOST_DIGITS)}')


def _read_deal(line: Line) -> int:
    deal = whole_number(line.value)
    if deal is None:
        raise bad_value(line, Reason.of("use_deal", most=MOST_DIGITS))
    return deal


def _read_players(lines: Iterable[Line]) -> tuple[str, ...]:
    players: tuple[str, ...] = ()
    for line in lines:
        with on_line(line.number):
            players = with_player(players, line.key)
    return players


def _check_keys_of_a_typed_table(settings: Settings) -> None:
    if line := settings.get("players"):
        raise InvalidGame(Reason.of("deal_and_table"), line.number)
    if line := settings.get("spots"):
        raise InvalidGame(Reason.of("spots_on_table"), line.number)


def _check_keys_of_a_fresh_deal(settings: Settings) -> None:
    if "players" not in settings:
        problem = Reason.of("no_players")
        title = settings.get("title")
        if title and title.value.lower().startswith("player"):
            cause = Reason.of("read_as_title", title=quoted(title.value))
            raise InvalidGame(Reason.of("both", first=problem, second=cause), title.number)
        raise InvalidGame(problem)
    for key in (*PILES, "turn"):
        if line := settings.get(key):
            raise InvalidGame(Reason.of("needs_table", key=key), line.number)
