"""The anywidget shell: state goes to the browser in traits, and requests come back as messages."""

import json
from pathlib import Path
from threading import RLock
from typing import Any

import anywidget
import traitlets

from trash_lessons.game import Game, game_of, history_of
from trash_lessons.table.controller import Controller

_STATIC = Path(__file__).parent / "static"


class Table(anywidget.AnyWidget):
    """A card table that steps through a game, and says why each card goes where it goes.

    It opens at the start of the game's latest round. Past the recorded moves it goes on by
    automatic play, unless `play_on` is False. `ask_first` and `spot_numbers` set the switches of
    the Teacher menu.
    """

    _esm = _STATIC / "table.js"
    _css = _STATIC / "table.css"

    # JSON text, which ipywidgets passes on as it is. A dict would be walked and copied twice.
    _kit = traitlets.Unicode().tag(sync=True)
    _scene = traitlets.Unicode().tag(sync=True)

    def __init__(
        self,
        game: Game,
        *,
        language: str = "en",
        ask_first: bool = False,
        spot_numbers: bool = True,
        play_on: bool = True,
    ) -> None:
        self._controller = Controller(
            history_of(_checked(game)),
            language=language,
            switches={"ask_first": bool(ask_first), "spot_numbers": bool(spot_numbers)},
            play_on=play_on,
        )
        # A request may be answered on another thread than the one that runs the cells.
        self._busy = RLock()
        super().__init__(**self._state())
        self.on_msg(self._answer)

    @property
    def game(self) -> Game:
        """The game on the table. Set it to show another."""
        return game_of(self._controller.history)

    @game.setter
    def game(self, game: Game) -> None:
        with self._busy:
            self._controller.open(history_of(_checked(game)))
            self._publish()

    def __repr__(self) -> str:
        return repr(self.game)

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        # anywidget cuts the plain text short, and nbval compares it.
        bundle = super()._repr_mimebundle_(**kwargs)
        return bundle and ({**bundle[0], "text/plain": repr(self)}, bundle[1])

    def _answer(self, _table: object, request: object, _buffers: object) -> None:
        with self._busy:
            self._controller.answer(request)
            self._publish()

    def _publish(self) -> None:
        with self.hold_sync():
            for name, value in self._state().items():
                setattr(self, name, value)

    def _state(self) -> dict[str, str]:
        state = {"_kit": self._controller.kit, "_scene": self._controller.scene}
        return {name: json.dumps(value, separators=(",", ":")) for name, value in state.items()}


def _checked(game: object) -> Game:
    if not isinstance(game, Game):
        raise TypeError(
            f'A Table shows a Game, such as Game.new(["Ana", "Ben"]), not a {type(game).__name__}.'
        )
    return game
