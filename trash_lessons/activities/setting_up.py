"""Setting up a table by tapping, to ask what happens on it. The first player has the turn."""

import json
from collections import Counter
from dataclasses import dataclass, replace
from math import ceil

from trash_lessons.activities.match import Match
from trash_lessons.activities.stepping import Moment, Stepping
from trash_lessons.art.faces import ON_SCREEN, deck_faces
from trash_lessons.course.tables import PLAYERS, read_table
from trash_lessons.engine.cards import Card, Rank, Suit
from trash_lessons.engine.layout import Spot
from trash_lessons.engine.moves import DRAW
from trash_lessons.engine.position import Position
from trash_lessons.engine.rulebook import MOST_DECKS, MOST_SPOTS, Rulebook, usual_decks
from trash_lessons.engine.setup import Setup
from trash_lessons.frames.drafts import NOBODY, Draft, scene_of
from trash_lessons.frames.lights import line
from trash_lessons.frames.places import seat_id, spot_id
from trash_lessons.frames.protocol import Field, Look, Question, Request, SettingUpScene
from trash_lessons.notation.writer import rule_lines
from trash_lessons.words.faces import Faces
from trash_lessons.words.phrasebook import Phrasebook

Layout = tuple[Rank | None, ...]
"""Each spot's face-up card."""

_RANKS = {rank.symbol: rank for rank in Rank}
_WILDS = "J", "Q", "K", "J K", "Q K", "J Q", "J Q K", ""
# Two more may be in hand and on the trash pile.
_MOST_WILDS = MOST_DECKS * len(Suit) - 2


@dataclass(frozen=True, slots=True)
class SettingUp:
    match: Match
    """The game that stays on the table until this one is ready."""
    rules: Rulebook
    layouts: tuple[Layout, ...] = ((None,) * MOST_SPOTS,) * 2
    hand: Rank | None = None
    trash: Rank | None = None
    focus: int = 0
    """Among three players or more, whose spots are large enough to tap."""

    @classmethod
    def of(cls, match: Match) -> "SettingUp":
        """It takes the game's wilds and numbers, and its cards if it is an untitled typed table."""
        setup, own = match.history.setup, match.history.setup.rules
        rules = Rulebook(wild=own.wild, wilds_move=own.wilds_move, numbers=own.numbers)
        if setup.title or not setup.table or setup.table.turn:
            return cls(match, rules)
        plays = match.history.rounds[0]
        dealt = plays[0].after
        layouts = (tuple(s.card.rank if s.face_up else None for s in one) for one in dealt.layouts)
        # A card that is typed as "in hand" is stored as a first move, a draw.
        hand = plays[1].after.hand if match.history.moves[:1] == (DRAW,) else None
        return cls(match, rules, tuple(layouts), _rank(hand), _rank(dealt.top_discard))

    def look(self, language: str) -> Look:
        faces = deck_faces(self.rules.numbers, self.rules.wild, ON_SCREEN, self.match.faces)
        return {
            "title": "",
            "deal": "",
            "file_name": "",
            "faces": faces,
            "animals": [],
            "offers": [],
        }

    def scene(self, language: str) -> SettingUpScene:
        position = self._position()
        phrases = Phrasebook.of(position.setup, language, faces=self.match.faces)
        players = range(len(self.layouts))
        large = players if len(players) <= 2 else [self.focus]
        places = [spot_id(one, at + 1) for one in large for at in range(len(self.layouts[one]))]
        places += (seat_id(one) for one in players if one not in large)
        question: Question = {
            "right": {place: {"cheer": ""} for place in places},
            "wrong": {},
            "help": [],
            "point": [],
        }
        wild = min(self.rules.wild, default=None)
        why = "setting_up.wild" if wild else "setting_up.no_wild"
        told = line(phrases.tell("setting_up.what", why, wild=wild))
        focus = NOBODY if len(players) == 2 else self.focus
        return {
            **scene_of([Draft("say", position, focus, told, question=question)], phrases),
            "kind": "setting_up",
            "fields": self._fields(phrases),
            "text": self._text(),
            "line": self._line(),
        }

    def answer(self, request: Request) -> "SettingUp | None":
        if request["do"] != "edit":
            return None
        options = {
            field["id"]: field["options"] for field in self._fields(Phrasebook("en", PLAYERS))
        }
        field, value = request["field"], request["value"]
        if field in options:
            return self._with(field, value) if value in dict(options[field]) else None
        for player, layout in enumerate(self.layouts):
            if field == seat_id(player):
                return replace(self, focus=player)
            for spot in range(1, len(layout) + 1):
                if field == spot_id(player, spot):
                    return self._turned(player, spot)
        return None

    def what_happens(self, *, play_on: bool) -> Stepping:
        """It opens on the answer: the next move, which the computer makes."""
        history = read_table(self._text())
        shown = history.with_automatic_game() if play_on else history.with_automatic_turn()
        at = Moment(1, len(history.rounds[0]) + 1)
        return Stepping.at_start_of(self.match.with_game(history), shown, at)

    def _with(self, field: str, value: str) -> "SettingUp":
        rules, layouts = self.rules, list(self.layouts)
        match field.split(":"):
            case ["hand"]:
                return replace(self, hand=_RANKS.get(value))
            case ["trash"]:
                return replace(self, trash=_RANKS.get(value))
            case ["wilds_move"]:
                rules = replace(rules, wilds_move=value == "yes")
            case ["wild"]:
                rules = replace(rules, wild=frozenset(_RANKS[symbol] for symbol in value.split()))
                wild = min(rules.wild, default=None)
                layouts = [
                    tuple(c if not c or c.is_number else wild for c in one) for one in layouts
                ]
            case ["players"]:
                layouts = [*layouts, *[(None,) * len(layouts[0])] * len(PLAYERS)][: int(value)]
            case [_, player]:
                layout = (*layouts[int(player)], *(None,) * MOST_SPOTS)[: int(value)]
                layouts[int(player)] = layout if None in layout else (*layout[:-1], None)
        focus = min(self.focus, len(layouts) - 1)
        return replace(self, rules=rules, layouts=tuple(layouts), focus=focus)

    def _turned(self, player: int, spot: int) -> "SettingUp":
        """Face down, its own card, a wild, and face down again. The last one down stays down."""
        layout, layouts = list(self.layouts[player]), list(self.layouts)
        wilds = sum(not card.is_number for one in layouts for card in one if card)
        if layout[spot - 1] is None:
            layout[spot - 1] = Rank(spot) if layout.count(None) > 1 else None
        elif layout[spot - 1] == spot and wilds < _MOST_WILDS:
            layout[spot - 1] = min(self.rules.wild, default=None)
        else:
            layout[spot - 1] = None
        layouts[player] = tuple(layout)
        return replace(self, layouts=tuple(layouts))

    def _fields(self, phrases: Phrasebook) -> list[Field]:
        def field(id: str, options: dict[str, str], value: object, **facts: object) -> Field:
            label = phrases.say(f"setting_up.field.{id.partition(':')[0]}", **facts)
            listed = [[key, name] for key, name in options.items()]
            return {"id": id, "label": label, "options": listed, "value": str(value)}

        def up_to(most: int) -> dict[str, str]:
            return {str(count): str(count) for count in range(1, most + 1)}

        none, rules = phrases.say("setting_up.none"), self.rules
        cards = {"": none} | {rank.symbol: phrases.say("named.card", card=rank) for rank in Rank}
        moves = {answer: phrases.say(f"setting_up.{answer}") for answer in ("yes", "no")}
        wild = " ".join(rank.symbol for rank in sorted(rules.wild))
        return [
            field("hand", cards, _symbol(self.hand), player=0),
            field("trash", cards, _symbol(self.trash)),
            field("players", up_to(len(PLAYERS)), len(self.layouts)),
            *(
                field(f"spots:{player}", up_to(MOST_SPOTS), len(layout), player=player)
                for player, layout in enumerate(self.layouts)
            ),
            field("wild", {ranks: ranks or none for ranks in _WILDS}, wild),
            field("wilds_move", moves, "yes" if rules.wilds_move else "no"),
        ]

    def _position(self) -> Position:
        """For drawing only: the face-down cards are stand-ins until the table is dealt."""

        def card(rank: Rank) -> Card:
            return Card(rank, list(Suit)[rank % len(Suit)])

        any_card = card(Rank.ACE)
        layouts = tuple(
            tuple(Spot(card(rank) if rank else any_card, face_up=bool(rank)) for rank in layout)
            for layout in self.layouts
        )
        out = sum(map(len, layouts)) + bool(self.hand) + bool(self.trash)
        return Position(
            setup=Setup(players=PLAYERS[: len(layouts)], rules=self.rules, deal=1),
            round=1,
            starter=0,
            turn=0,
            layouts=layouts,
            draw_pile=(any_card,) * (len(self._with_decks().cards()) - out),
            discard_pile=(card(self.trash),) if self.trash else (),
            hand=card(self.hand) if self.hand else None,
        )

    def _with_decks(self) -> Rulebook:
        named = Counter(filter(None, (self.hand, self.trash, *sum(self.layouts, ()))))
        needed = ceil(max(named.values(), default=0) / len(Suit))
        return replace(self.rules, decks=max(needed, usual_decks(len(self.layouts))))

    def _written(self) -> tuple[list[str], list[str]]:
        """The layouts, and the lines of the rules that are not the usual ones."""
        layouts = [" ".join(_symbol(rank) or "?" for rank in layout) for layout in self.layouts]
        return layouts, rule_lines(self._with_decks(), len(layouts))

    def _text(self) -> str:
        layouts, rules = self._written()
        players = (f"player {name}: {cards}" for name, cards in zip(PLAYERS, layouts, strict=False))
        hand = [f"in hand: {self.hand.symbol}"] if self.hand else []
        return "\n".join((*rules, *players, f"trash pile: {_symbol(self.trash) or 'empty'}", *hand))

    def _line(self) -> str:
        """The same table as a beat of a lesson. JSON's strings and lists are Python's too."""
        layouts, rules = self._written()
        given = {
            "table": layouts if layouts[1:] else layouts[0],
            "hand": _symbol(self.hand),
            "trash": _symbol(self.trash),
            "rules": "\n".join(rules),
            "faces": "" if self.match.faces is Faces.USUAL else self.match.faces,
        }
        keywords = (f"{name}={json.dumps(value)}" for name, value in given.items() if value)
        return f'Watch("What happens?", {", ".join(keywords)})'


def _rank(card: Card | None) -> Rank | None:
    return card.rank if card else None


def _symbol(rank: Rank | None) -> str:
    return rank.symbol if rank else ""
