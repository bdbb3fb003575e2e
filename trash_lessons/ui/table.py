"""`Table`: a game on the shell."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Literal

from traitlets import Bunch

from trash_lessons.activities.center import Center
from trash_lessons.activities.center_setup import CenterSetup
from trash_lessons.activities.match import Match
from trash_lessons.activities.playing import Playing
from trash_lessons.activities.session import Session
from trash_lessons.activities.stepping import Stepping
from trash_lessons.art.tabletop import tabletop
from trash_lessons.course.beats import BadCall, refusing_plainly
from trash_lessons.course.slips import switch_slips, warn
from trash_lessons.frames.protocol import Switches
from trash_lessons.game import Game, game_of, history_of
from trash_lessons.notation import find_player
from trash_lessons.notation.errors import described, quoted
from trash_lessons.ui.shell import Shell
from trash_lessons.words.refusals import check_faces

_made: Counter[object] = Counter()


class Table(Shell[Session]):
    """A card table that says why each card goes where it goes.

    In "step" mode it opens at the start of the game's latest round. Past the recorded moves it goes
    on by automatic play, unless `play_on` is False. In "play" mode people make the moves, for every
    player whom `computer` does not name. With a `key` the browser keeps the game under that name.
    `ask_first` and `spot_numbers` set the switches of the Teacher menu. With no `language` it takes
    the one last chosen on the device, or English. `faces` is what the number cards show: "usual",
    "numerals", "dots", "sums" or "differences".
    """

    @refusing_plainly('Table(game, mode="play")')
    def __init__(
        self,
        game: Game,
        *,
        mode: Literal["step", "play"] = "step",
        computer: Iterable[str] = (),
        key: str | None = None,
        language: str | None = None,
        ask_first: bool = False,
        spot_numbers: bool = True,
        play_on: bool = True,
        faces: str = "usual",
    ) -> None:
        if mode not in ("step", "play"):
            raise ValueError(f'There is no mode {mode!r}. Use "step" or "play".')
        if key is not None and not (isinstance(key, str) and key):
            raise BadCall(f'A key is some text, such as "red group", not {key!r}.')
        history = history_of(_checked(game))
        seats = _computer_seats(computer, history.setup.players)
        match = Match(history, seats, faces=check_faces(faces, history.setup.rules.numbers))
        first = (
            Playing.resume(match) if mode == "play" else Stepping.through(match, play_on=play_on)
        )
        for slip in switch_slips(ask_first=ask_first, spot_numbers=spot_numbers, play_on=play_on):
            warn(f"Check this Table. {slip}")
        switches: Switches = {"ask_first": bool(ask_first), "spot_numbers": bool(spot_numbers)}
        self._match = first.match
        # Voilà makes a page's tables in the same order at each load, but draws them in any order.
        twins = _made[key or game]
        if "VOILA_REQUEST_URL" in os.environ:
            _made[key or game] += 1
        super().__init__(Session(first, language, switches, key, play_on, twins))

    @property
    def game(self) -> Game:
        """The game on the table. Set it to show another, or `observe` it by the name "game"."""
        return game_of(self._match.history)

    @game.setter
    def game(self, game: Game) -> None:
        with self._busy:
            match = self._match.with_game(history_of(_checked(game)))
            self._session.show_game(match)

    def __repr__(self) -> str:
        return repr(self.game)

    def _picture(self) -> str | None:
        match self._session.activity:
            case Stepping(match=table, chapters=chapters, chapter=chapter, plays=plays):
                return tabletop(chapters[chapter].plays[max(plays, 1) - 1].after, faces=table.faces)
            case activity:
                match = activity.match
                return tabletop(match.history.position, faces=match.faces) if match else None

    def _tell(self, changed: Mapping[str, object]) -> None:
        old, self._match = self.game, self._session.activity.match or self._match
        super()._tell(changed)
        if history_of(old) != self._match.history:
            self.notify_change(
                Bunch(name="game", old=old, new=self.game, owner=self, type="change")
            )


def open_center(table: Table, setup: CenterSetup) -> None:
    """Turn a table into the Play page's. Raises `InvalidGame` if no level can be played."""
    with table._busy:
        table._session.show_center(Center.of(setup), at_loading=False)


def session_of(table: Table) -> Session:
    """For the form that goes with it."""
    return table._session


def _computer_seats(names: Iterable[str], players: tuple[str, ...]) -> frozenset[int]:
    if isinstance(names, str) or not isinstance(names, Iterable):
        raise BadCall(
            f'"computer" cannot be {described(names)}. List names, such as ["{players[-1]}"].'
        )
    seats = set()
    for name in names:
        if not isinstance(name, str) or (seat := find_player(name, players)) is None:
            wanted = quoted(name) if isinstance(name, str) else described(name)
            raise ValueError(
                f"The computer cannot play for {wanted}. The players are {', '.join(players)}."
            )
        seats.add(seat)
    return frozenset(seats)


def _checked(game: object) -> Game:
    if not isinstance(game, Game):
        raise BadCall(
            f'A Table shows a Game, such as Game.new(["Ana", "Ben"]), not a {type(game).__name__}.'
        )
    return game
