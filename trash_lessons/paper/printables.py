"""Classroom materials to print, each as one self-contained HTML page."""

from collections.abc import Iterable

from trash_lessons.notation import Rules
from trash_lessons.notation.errors import described
from trash_lessons.paper.order import PAPERS, checked_order
from trash_lessons.paper.press import press
from trash_lessons.words.catalogue import check_language
from trash_lessons.words.voice import Voice

__all__ = ["PAPERS", "PRINTABLES", "printable", "printable_title"]

PRINTABLES = ("mat", "cards", "rules", "can-i", "worksheet", "checklist", "substitute")


def printable(
    name: str,
    *,
    language: str = "en",
    paper: str = "letter",
    rules: str | Rules = Rules(),  # noqa: B008 (it is frozen)
    spot_numbers: bool = True,
    title: str = "",
    names: Iterable[str] = (),
    deal: int = 1,
) -> str:
    """One of `PRINTABLES`, for "letter" or "a4" paper, true to the rules for a pair of players.

    `spot_numbers` is for the mat and the worksheet. `title` heads every sheet, `names` fill the
    checklist's rows, and `deal` fixes the worksheet's questions. Bad input is a `ValueError`.

    >>> "A King is wild." in printable("rules", rules=Rules(wild="K"))
    True
    """
    heading = printable_title(name, language)
    order = checked_order(language, paper, rules, spot_numbers, title, names, deal)
    return press(name, heading, order)


def printable_title(name: str, language: str = "en") -> str:
    """What a printable is called.

    >>> printable_title("worksheet", "es")
    '¿Dónde va?'
    """
    if not isinstance(name, str) or name not in PRINTABLES:
        raise ValueError(
            f"A printable's name cannot be {described(name)}. Use one of: {', '.join(PRINTABLES)}."
        )
    return Voice(check_language(language)).say(f"paper.title.{name}")
