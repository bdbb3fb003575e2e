"""The usual disputes and the other example tables. One is chosen while it is on the table."""

from dataclasses import replace

from trash_lessons.course.examples import (
    EXAMPLES,
    example,
    example_name,
    example_note,
    example_title,
)
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import Demonstration, Sheet, hint, stack, status
from trash_lessons.frames.form_protocol import FormPart

DISPUTES = "swap_wild", "take", "deal", "place", "round_won", "cut"
"""Those of the "Can I…?" sheet, each by the example that settles it."""


def _parts(sheet: Sheet) -> list[FormPart]:
    chosen = example_name(sheet.game) if sheet.game else None
    questions = (
        sheet.choice("examples.dispute", sheet.say(f"dispute.{name}.question"), name, chosen)
        for name in DISPUTES
    )
    titles = {name: example_title(name, sheet.language) for name in EXAMPLES}
    every = sheet.menu("examples.choice", titles) | {"value": chosen or "", "rows": 10}
    return [
        stack("questions", *questions),
        *([status(sheet.say(f"dispute.{chosen}.answer"))] if chosen in DISPUTES else []),
        *([hint(example_note(chosen, sheet.language))] if chosen else []),
        sheet.fold("examples.open", every, label=sheet.say("examples.open", count=len(titles))),
        sheet.hint("examples.own"),
    ]


def _answer(sheet: Sheet, event: Event) -> Sheet:
    match event:
        case {"do": "change", "id": "examples.choice"}:
            name = sheet.typed("examples.choice")
        case {"do": "press", "button": "examples.dispute", "value": str(name)}:
            pass
        case _:
            return sheet
    return replace(sheet, for_table=Demonstration(example(name))) if name in EXAMPLES else sheet


FORM = Form(["examples"], _parts, _answer)
