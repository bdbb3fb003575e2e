"""The error for a game that cannot be read or set up, and how it quotes what a user gave."""

from collections.abc import Iterator
from contextlib import contextmanager

from trash_lessons.words.phrasebook import Reason

LONGEST_QUOTE = 50


class InvalidGame(ValueError):
    """A file or a setup is refused. The message says what is wrong and what would be right.

    `line` is the number of the line at fault, from 1, or None where no line is.
    """

    def __init__(self, problem: str, line: int | None = None) -> None:
        super().__init__(
            problem if line is None else Reason.of("on_line", line=line, problem=problem)
        )
        self.problem, self.line = problem, line

    def _render_traceback_(self) -> list[str]:
        """A notebook shows the sentence alone."""
        return [str(self)]


@contextmanager
def on_line(line: int | None) -> Iterator[None]:
    """Lay the blame on this line for any `InvalidGame` that does not yet name one."""
    try:
        yield
    except InvalidGame as error:
        if error.line is not None:
            raise
        raise InvalidGame(str(error), line) from None


def quoted(text: str) -> str:
    r"""A user's text, cut short and made safe to print inside a message.

    >>> print(quoted("Ana\nBen"))
    "Ana\nBen"
    """
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:LONGEST_QUOTE])
    return f'"{shown}..."' if len(text) > LONGEST_QUOTE else f'"{shown}"'


def described(value: object) -> str:
    """A Python value of the wrong type, as a message names it."""
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    if value is None or isinstance(value, bool | float):
        return str(value)
    return f"a value of type {type(value).__name__}"
