"""A first round laid out by hand: the `player` lines, the piles and whose turn it is."""

import re
from dataclasses import dataclass
from itertools import islice

from trash_lessons.engine.cards import Pile
from trash_lessons.engine.layout import Spot
from trash_lessons.engine.rulebook import MOST_SPOTS, Rulebook
from trash_lessons.engine.setup import TypedTable
from trash_lessons.notation.cards import NamedCard, read_card, read_cards
from trash_lessons.notation.characters import words_of
from trash_lessons.notation.errors import InvalidGame, quoted
from trash_lessons.notation.house_rules import check_playable, read_rules
from trash_lessons.notation.lines import Line, Lines, Settings
from trash_lessons.notation.names import find_player
from trash_lessons.notation.values import bad_value
from trash_lessons.words.phrasebook import Reason

PILES = ("draw pile", "discard pile")

_SPOT = re.compile(r"\([^()]*\)|\?(?!\w)|\(?[^ (]+|\(")


@dataclass(frozen=True, slots=True)
class _NamedSpot:
    card: NamedCard
    face_up: bool


def read_table(lines: Lines, players: tuple[str, ...]) -> tuple[Rulebook, TypedTable]:
    """The rules and the table, read together so that a missing card is not also on the table."""
    settings = lines.settings
    layouts = [_read_layout(line) for line in lines.layouts]
    piles = _read_piles(settings)
    named = [spot.card for layout in layouts for spot in layout if spot]
    named += [card for pile in piles.values() for card in pile]
    rules, cards = read_rules(settings, len(players), on_table=named)

    suited = iter(cards)

    def pile(key: str) -> Pile | None:
        return tuple(islice(suited, len(piles[key]))) if key in piles else None

    table = TypedTable(
        layouts=tuple(
            tuple(Spot(next(suited), spot.face_up) if spot else None for spot in layout)
            for layout in layouts
        ),
        draw_pile=pile("draw pile"),
        discard_pile=pile("discard pile"),
        turn=_read_turn(settings["turn"], players) if "turn" in settings else 0,
    )
    for line, layout in zip(lines.layouts, table.layouts, strict=True):
        _check_face_up_cards(layout, rules, line)
    check_playable(rules, tuple(map(len, layouts)), settings)
    _check_cards_are_left_to_deal(table, rules, settings)
    return rules, table


def _read_layout(line: Line) -> list[_NamedSpot | None]:
    words = _SPOT.findall(" ".join(words_of(line.value.replace("/", " "))))
    spots = [_read_spot(word, line) for word in words[: MOST_SPOTS + 1]]
    if not 1 <= len(spots) <= MOST_SPOTS:
        raise InvalidGame(
            Reason.of("layout_size", name=quoted(line.key), cards=len(words), most=MOST_SPOTS),
            line.number,
        )
    return spots


def _read_spot(word: str, line: Line) -> _NamedSpot | None:
    face_down = word.startswith("(") and word.endswith(")")
    card = word[1:-1].strip() if face_down else word
    if not card or "(" in card or ")" in card or " " in card:
        raise InvalidGame(Reason.of("bad_brackets", word=quoted(word)), line.number)
    return None if card == "?" else _NamedSpot(read_card(card, line), face_up=not face_down)


def _read_piles(settings: Settings) -> dict[str, list[NamedCard]]:
    piles = {key: read_cards(settings[key], nothing="empty") for key in PILES if key in settings}
    if len(piles) == len(PILES) and not any(piles.values()):
        raise InvalidGame(Reason.of("empty_piles"), max(settings[key].number or 0 for key in PILES))
    return piles


def _read_turn(line: Line, players: tuple[str, ...]) -> int:
    player = find_player(line.value, players)
    if player is None:
        raise bad_value(line, Reason.of("name_a_player", names=", ".join(players)))
    return player


def _check_face_up_cards(layout: tuple[Spot | None, ...], rules: Rulebook, line: Line) -> None:
    face_up = {n: spot.card.rank for n, spot in enumerate(layout, 1) if spot and spot.face_up}
    for number, rank in face_up.items():
        if rank != number and rank not in rules.wild:
            raise InvalidGame(
                Reason.of("wrongly_face_up", symbol=rank.symbol, place=number), line.number
            )
    if len(face_up) == len(layout):
        raise InvalidGame(Reason.of("all_face_up", name=quoted(line.key)), line.number)


def _check_cards_are_left_to_deal(table: TypedTable, rules: Rulebook, settings: Settings) -> None:
    needed = sum(layout.count(None) for layout in table.layouts)
    left = len(rules.cards()) - len(table.named_cards())
    if left < needed:
        raise InvalidGame(
            Reason.of("piles_too_full", needed=needed, left=left),
            next(settings[key].number for key in PILES if key in settings),
        )
