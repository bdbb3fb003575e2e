"""Calling a student's function, and putting whatever goes wrong into one sentence."""

import reprlib
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from numbers import Integral
from textwrap import shorten


class NotYet(Exception):
    """An answer does not pass. The message is for the student."""


@dataclass(frozen=True)
class Attempt:
    """One call of a student's function, and what it gave."""

    call: str
    """The call as code, which the student can type to try the case again."""
    gave: object

    def __str__(self) -> str:
        if self.gave is None:
            return f"{self.call} gave None (which a function also gives if it reaches no return)"
        return f"{self.call} gave {shown(self.gave)}"

    def is_(self, truth: int | str | None) -> bool:
        # True == 1, and some values raise when they are compared.
        plain = isinstance(self.gave, Integral | str | None) and not isinstance(self.gave, bool)
        return plain and self.gave == truth

    def must_be(self, truth: int | str | None) -> None:
        if not self.is_(truth):
            raise NotYet(f"{self}, but the engine says {truth!r}.")


def attempt(function: object, *arguments: object, written: str = "") -> Attempt:
    """Call a student's function. `written` stands for arguments that do not print as code."""
    if not callable(function):
        raise NotYet(
            f"Give check your function's name, with no ( ) after it, not {shown(function)}."
        )
    call = f"{_name(function)}({written or ', '.join(map(repr, arguments))})"
    try:
        # Copies, or a function that changes a list would change the case that it is marked on.
        gave = function(*map(copy, arguments))
    except (Exception, SystemExit) as error:
        raise NotYet(f"{call} stopped with {_described(error)}.") from None
    if gave is ...:
        raise NotYet("Write your own code in place of the three dots.")
    return Attempt(call, gave)


def shown(value: object) -> str:
    """Any value, on one short line."""
    try:
        return " ".join(reprlib.repr(value).splitlines())
    except ValueError:  # Python refuses to write out an enormous number.
        return "something too big to show"


def _name(function: Callable[..., object]) -> str:
    name = str(getattr(function, "__name__", ""))
    return name if name.isidentifier() else "your_function"


def _described(error: BaseException) -> str:
    message = shorten(str(error), 160, placeholder=" ...").removesuffix(".")
    return f"{type(error).__name__}: {message}" if message else type(error).__name__
