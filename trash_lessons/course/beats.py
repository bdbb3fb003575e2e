"""The beats of a lesson. An author gives a table, and the engine gives every answer and reason."""

from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from contextlib import contextmanager
from dataclasses import replace
from functools import singledispatch, wraps
from inspect import signature
from itertools import islice
from typing import Any, ParamSpec, TypeVar, Unpack

from trash_lessons.course import asking
from trash_lessons.course.slips import language_slips, layout_as_words, switch_slips, warn
from trash_lessons.course.sums import SUMS
from trash_lessons.course.tables import (
    FRESH,
    Extras,
    Table,
    after_moves,
    read_mistake,
    read_table,
    table_slips,
)
from trash_lessons.engine.automatic import automatic_move
from trash_lessons.engine.history import History
from trash_lessons.engine.layout import why_unusable
from trash_lessons.engine.moves import DRAW, STOP
from trash_lessons.engine.position import Phase, Position
from trash_lessons.engine.steps import Kind
from trash_lessons.frames.drafts import Draft, drafts_of
from trash_lessons.frames.lights import lit, lit_in_turn
from trash_lessons.frames.places import spot_id
from trash_lessons.frames.protocol import Lights, Line
from trash_lessons.game import Game, game_of, history_of
from trash_lessons.notation.characters import between_commas
from trash_lessons.notation.errors import quoted
from trash_lessons.words.catalogue import catalogue
from trash_lessons.words.faces import Faces, expression, skill_of
from trash_lessons.words.phrasebook import Phrasebook
from trash_lessons.words.refusals import check_faces
from trash_lessons.words.sentences import Sentence, check_sentence, translated

MOST_MOVES = 300

P = ParamSpec("P")
T = TypeVar("T")


class BadLesson(ValueError):
    """A beat or a lesson is refused. The message names it, and says what would be right."""

    def _render_traceback_(self) -> list[str]:
        """In a notebook an author sees the sentence alone."""
        return [str(self)]


class BadCall(BadLesson, TypeError):
    """The arguments do not fit. Python would raise a TypeError, so a program may catch one."""


def refusing_plainly(example: str) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For a function that an author calls, as in `example`. Each refusal is one sentence."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        @wraps(function)
        def call(*given: P.args, **named: P.kwargs) -> T:
            # Python's own complaint about the arguments would have a traceback, and no example.
            try:
                signature(function).bind(*given, **named)
            except TypeError as error:
                name = example.partition("(")[0]
                raise BadCall(
                    f"{name} cannot be used: {error}. Write it as in {example}."
                ) from None
            try:
                return function(*given, **named)
            except ValueError as error:
                # A subclass is left as it is, since a program may catch it by its name.
                if type(error) is not ValueError:
                    raise
                raise BadLesson(str(error)) from None

        return call

    return decorate


@singledispatch
def notebook_output(shown: object, **options: Any) -> Any:
    """What Jupyter shows of a beat or a lesson: None, which means its `repr`.

    This part of the package has no widgets. `teaching.lesson_table` registers a table for each.
    """
    return None


class Beat:
    """One step of a lesson: something to say, to watch, to try or to ask."""

    history: History
    """Its table, after all that happens on it."""
    skill: str | None = None
    """What a question asks of a child, by its key under `skill` in the catalog."""
    level = 0
    """From 1 to 3, if it was generated."""
    hides_numbers = False
    faces = Faces.USUAL
    choices: Sequence[int] = ()
    answers: Set[str | int] = frozenset()
    """A question's right moves or numbers. For `WhoLeads` it is the player, counted from 0."""
    slips: tuple[str, ...] = ()
    """The warnings that it gave as it was written."""
    _opening: History

    @property
    def game(self) -> Game:
        """The table as the child first sees it."""
        return game_of(getattr(self, "_opening", self.history))

    @property
    def card(self) -> str | None:
        """The rank in hand, or else on the trash pile."""
        card = self.game.hand or self.game.top_discard
        return card and card[:-1]

    def is_like(self, other: "Beat") -> bool:
        return (self._asked, self.answers) == (other._asked, other.answers)

    @property
    def gist(self) -> tuple[object, ...]:
        """What is asked and its answer, whatever else is on the table."""
        return type(self), self.history.setup.rules.numbers, self.card, frozenset(self.answers)

    @property
    def _asked(self) -> Game | str:
        """What a child sees as the question. Cards of two suits may show the same sum."""
        position = history_of(self.game).position
        if position.hand and self.faces in (Faces.SUMS, Faces.DIFFERENCES):
            return expression(position.hand, position.rules.numbers, self.faces)
        return self.game

    def phrases(self, language: str) -> Phrasebook:
        phrases = Phrasebook.of(self.history.setup, language, faces=self.faces)
        names = catalogue(language).section("character")
        return replace(phrases, players=tuple(names.get(name, name) for name in phrases.players))

    def drafts(self, phrases: Phrasebook) -> list[Draft]:
        raise NotImplementedError

    def __repr__(self) -> str:
        return self._name

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return notebook_output(self, **options)

    def _read(self, table: Table, extras: Extras) -> History:
        history = read_table(table, **extras)
        self._take_table(table, history, extras)
        return history

    def _take_table(self, table: Table, history: History, extras: Extras) -> None:
        numbers = history.setup.rules.numbers
        self.faces = check_faces(extras.get("faces", Faces.USUAL), numbers)
        self._warn(*table_slips(table, extras, numbers))

    def _take_words(self, what: Sentence, why: Sentence) -> None:
        self._words = check_sentence(what), check_sentence(why)
        self._warn(*language_slips(*self._words), *layout_as_words(what, why))

    def _warn(self, *slips: str) -> None:
        for slip in dict.fromkeys(slips):
            self.slips += (f"Check {self}. {slip}",)
            warn(self.slips[-1])

    @contextmanager
    def _named(self, first: object) -> Iterator[None]:
        """Name the beat after its first argument, and put that name in any error raised here."""
        words = next(iter(first.values()), "") if isinstance(first, dict) else first
        self._name = f"{type(self).__name__}({quoted(words) if isinstance(words, str) else '...'})"
        try:
            yield
        except ValueError as error:
            raise BadLesson(f"{self} cannot be used. {error}") from None


class Say(Beat):
    """Your own words, over a table.

    The spots in `point` light up together. Those in `count` light in turn and show their numbers,
    and those in `tally` show 1, 2, 3.
    """

    @refusing_plainly('Say("Look.", table="A ? ?", hand="2")')
    def __init__(
        self,
        what: Sentence,
        why: Sentence = "",
        *,
        table: Table = FRESH,
        point: Iterable[int] = (),
        count: Iterable[int] = (),
        tally: Iterable[int] = (),
        **extras: Unpack[Extras],
    ) -> None:
        with self._named(what):
            self._take_words(what, why)
            self.history = self._read(table, extras)
            player = self.history.position.turn
            self._lights = lit("known", (spot_id(player, spot) for spot in self._spots(point)))
            self._lights |= lit_in_turn("count", player, self._spots(count))
            self._lights |= lit_in_turn("tally", player, self._spots(tally))

    def drafts(self, phrases: Phrasebook) -> list[Draft]:
        return [_saying(self._words, self.history.position, phrases, self._lights)]

    def _spots(self, spots: Iterable[int]) -> list[int]:
        size = len(self.history.position.layout)
        listed = list(islice(spots, size + 1)) if isinstance(spots, Iterable) else [spots]
        if not all(type(spot) is int and 1 <= spot <= size for spot in listed):
            raise ValueError(f"List spots from 1 to {size} to light, as in [1, {size}].")
        return list(dict.fromkeys(listed))


class Watch(Beat):
    """Your own words, and then a turn to watch.

    It shows `moves`, such as "draw, place 3, discard", or the table's own, or an automatic turn.
    """

    @refusing_plainly('Watch("Look.", table="A ? ?", hand="2")')
    def __init__(
        self,
        what: Sentence,
        why: Sentence = "",
        *,
        table: Table = FRESH,
        moves: str | Sequence[str] = "",
        **extras: Unpack[Extras],
    ) -> None:
        with self._named(what):
            self._take_words(what, why)
            self._opening = history = self._read(table, extras)
            if moves:
                listed = moves if isinstance(moves, list | tuple) else between_commas(str(moves))
                self.history = after_moves(history, listed)
            elif history.moves in ((), (DRAW,)):
                _check_in_play(history.position)
                self.history = history.with_automatic_turn()
            else:
                self._opening, self.history = history.until(1, 1), history
            if len(self.history.moves) - len(self._opening.moves) > MOST_MOVES:
                raise ValueError(f"It has over {MOST_MOVES} moves. Step through it in a Table.")

    def drafts(self, phrases: Phrasebook) -> list[Draft]:
        opening = _saying(self._words, self._opening.position, phrases)
        return [opening, *_between(self._opening, self.history, phrases)]


class Try(Watch):
    """Like `Watch`, but the child puts down each card, and with `piles=True` picks each pile."""

    @refusing_plainly('Try("Look.", table="A ? ?", hand="2")')
    def __init__(
        self,
        what: Sentence,
        why: Sentence = "",
        *,
        table: Table = FRESH,
        moves: str | Sequence[str] = "",
        piles: bool = False,
        **extras: Unpack[Extras],
    ) -> None:
        super().__init__(what, why, table=table, moves=moves, **extras)
        self._piles = piles
        with self._named(what):
            drafts = self.drafts(phrases := self.phrases("en"))
            if not any(draft.question for draft in drafts):
                raise ValueError("Its moves put no card down, so there is nothing to try.")
            self._warn(*switch_slips(piles=piles))
            if piles is True and len(drafts) == len(super().drafts(phrases)):
                self._warn(
                    "With piles=True it still asks for no pile. Begin with no card in hand and one "
                    'on the trash pile, as in trash="7", and let its moves use the pile that helps.'
                )

    def drafts(self, phrases: Phrasebook) -> list[Draft]:
        drafts: list[Draft] = []
        for draft in super().drafts(phrases):
            if self._piles and draft.kind in ("draw", "take"):
                before = drafts[-1].position
                # Ask only if there are two piles, and the author's move takes the one that helps.
                if before.top_discard and str(automatic_move(before)) == draft.kind:
                    drafts.append(asking.which_pile(before, phrases))
            # Such a question waits whether or not ask-first is on.
            drafts.append(replace(draft, kind="question") if draft.question else draft)
        return drafts


class Where(Beat):
    """Where does the card in `hand` go? For a wild, `spot` is the one that is then shown."""

    @refusing_plainly('Where("A ? ?", hand="2")')
    def __init__(self, table: Table, *, spot: int | None = None, **extras: Unpack[Extras]) -> None:
        with self._named(table):
            opening = self._read(table, extras)
            _check_in_play(opening.position)
            if not opening.position.hand:
                typed = opening.setup.table
                if typed and not typed.draw_pile and not opening.has_moves:
                    raise ValueError('Say which card is in hand, as in hand="7".')
                opening = after_moves(opening, [DRAW])
            move = automatic_move(opening.position) if spot is None else f"place {spot}"
            self._opening, self.history = opening, after_moves(opening, [move])
        self.answers = set(self.game.legal_moves) - {str(STOP)}
        kind = self.history.rounds[-1][-1].steps[0].kind
        self.skill = {Kind.DISCARD: "unusable", Kind.PLACE: "spot"}.get(kind, "wild")
        if kind in (Kind.PLACE, Kind.SWAP_WILD):
            hand, numbers = opening.position.hand, opening.setup.rules.numbers
            self.skill = (hand and skill_of(hand, numbers, self.faces)) or self.skill

    def drafts(self, phrases: Phrasebook) -> list[Draft]:
        ask, answer, *_ = _between(self._opening, self.history, phrases)
        return [replace(ask, kind="question"), answer]


class WhichPile(Beat):
    """Draw, or take the card on the `trash` pile? The pile that helps is the right one."""

    skill = "pile"

    @refusing_plainly('WhichPile("A ? ?", trash="2")')
    def __init__(self, table: Table, **extras: Unpack[Extras]) -> None:
        with self._named(table):
            self._opening = opening = self._read(table, extras)
            _check_in_play(opening.position)
            if opening.position.hand:
                raise ValueError("A pile is picked with no card in hand. Leave that card out.")
            if not opening.position.top_discard:
                raise ValueError('The trash pile is empty. Put a card on it, as in trash="7".')
        move = automatic_move(opening.position)
        self.history, self.answers = after_moves(opening, [move]), {str(move)}

    def drafts(self, phrases: Phrasebook) -> list[Draft]:
        question = asking.which_pile(self._opening.position, phrases)
        return [question, *_between(self._opening, self.history, phrases)]


class HowMany(Beat):
    """A question that a number answers.

    `asks` is "filled", "to go", "one more", "one less", "ones", "comes next" or "next round".
    """

    @refusing_plainly('HowMany("to go", "A ? ?")')
    def __init__(self, asks: str, table: Table, **extras: Unpack[Extras]) -> None:
        with self._named(asks):
            if not isinstance(asks, str) or (key := " ".join(asks.lower().split())) not in SUMS:
                raise ValueError(f"It can ask: {', '.join(map(quoted, SUMS))}.")
            self.history = history = self._read(table, extras)
            if key == "ones" and self.faces not in (Faces.USUAL, Faces.DOTS):
                raise ValueError(f"It asks about a card's dots, and {self.faces} have none.")
            if key != "next round":
                _check_in_play(history.position)
            elif history.position.phase is Phase.PLAYING and not history.position.winners:
                self.history = history.with_automatic_turn()
            self._sum = replace(SUMS[key](self.history.position), table=str(self.game.layouts))
            if key != "next round" and len(self.game.players) > 1:
                self._warn(
                    f"It asks about {self.game.turn}'s layout, and does not tell the child whose. "
                    "Give it one layout."
                )
        self.skill, self.choices = self._sum.skill, self._sum.choices
        self.answers = {self._sum.answer}

    @property
    def gist(self) -> tuple[object, ...]:
        return self._sum.words, self._sum.known, self._sum.answer

    def drafts(self, phrases: Phrasebook) -> list[Draft]:
        return asking.how_many(self._sum, self.history.position, phrases)


class WhoLeads(Beat):
    """Which of two players has fewer spots? Give a list of their two layouts."""

    skill = "compare"

    @refusing_plainly('WhoLeads(["? ?", "? ? ?"])')
    def __init__(self, table: Table, **extras: Unpack[Extras]) -> None:
        with self._named(table[0] if isinstance(table, list) and table else table):
            self.history = self._read(table, extras)
            position = self.history.position
            if len(position.layouts) != 2:
                raise ValueError('It needs two layouts, as in ["? ? ?", "? ? ? ? ?"].')
            if position.winners:
                raise ValueError("Its round is won, so the spots are about to change.")
            if len(position.leaders) == 2:
                raise ValueError("Both have as many spots, so nobody leads. Give one fewer.")
        self.answers = set(position.leaders)

    @property
    def gist(self) -> tuple[object, ...]:
        return tuple(map(len, self.history.position.layouts))

    def drafts(self, phrases: Phrasebook) -> list[Draft]:
        return asking.who_leads(self.history.position, phrases)


class Mistake(Beat):
    """A layout with one card face up in the wrong spot, such as "A 2 5 ? ?". Which is it?"""

    @refusing_plainly('Mistake("A 3 ?")')
    def __init__(self, table: Table, **extras: Unpack[Extras]) -> None:
        with self._named(table):
            self.history, self._position, self._spot = read_mistake(table, **extras)
            self._take_table(table, self.history, extras)
            if self.history.has_moves:
                raise ValueError("It takes no moves, and no card in hand.")
        layout = self.history.position.layouts[self._position.turn]
        rank = layout[self._spot - 1].card.rank
        self._reason = why_unusable(rank, layout, self._position.rules)
        self.skill = "unusable" if self._reason else self.faces.skill or "spot"
        self.answers = {self._spot}

    def drafts(self, phrases: Phrasebook) -> list[Draft]:
        return asking.mistake(self._position, self._spot, self._reason, phrases)


def _saying(
    words: tuple[Sentence, Sentence],
    position: Position,
    phrases: Phrasebook,
    lights: Lights | None = None,
) -> Draft:
    (what, first), (why, second) = (translated(one, phrases.language) for one in words)
    told: Line = {"what": what, "why": why, "lights": lights or {}, "languages": [first, second]}
    return Draft("say", position, position.turn, told)


def _between(opening: History, ending: History, phrases: Phrasebook) -> Iterator[Draft]:
    first, *later = ending.rounds[len(opening.rounds) - 1 :]
    yield from drafts_of(first, phrases, skip=len(opening.rounds[-1]))
    for round in later:
        yield from drafts_of(round, phrases)


def _check_in_play(position: Position) -> None:
    if position.phase is not Phase.PLAYING:
        raise ValueError("Its round is over or stuck, so nobody has a turn.")
