"""The teacher's page: five tools, one on show at a time, beside one table."""

from trash_lessons.course.examples import example
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import Sheet, buttons, hint, stack
from trash_lessons.forms.teacher import deals, examples, offline, own_table, printables
from trash_lessons.frames.form_protocol import FormPart
from trash_lessons.game import Game, history_of
from trash_lessons.words.sentences import translated

TOOLS = {
    "examples": examples.FORM,
    "deals": deals.FORM,
    "own_table": own_table.FORM,
    "printables": printables.FORM,
    "offline": offline.FORM,
}


def first_game() -> Game:
    return example(examples.DISPUTES[0])


def caption(sheet: Sheet) -> str:
    assert sheet.game
    setup = history_of(sheet.game).setup
    untitled = sheet.say("teacher.own" if setup.table else "teacher.deal", deal=setup.deal)
    return sheet.say("teacher.caption", game=translated(setup.title, sheet.language)[0] or untitled)


def _parts(sheet: Sheet) -> list[FormPart]:
    chosen = sheet.picked("teacher.tool", TOOLS)
    tabs = (sheet.choice("teacher.tool", sheet.say(f"tool.{id}"), id, chosen) for id in TOOLS)
    shown: list[FormPart] = [buttons("tabs", *tabs), stack(chosen, *TOOLS[chosen].parts(sheet))]
    # The styles hide the table when it has no caption.
    if chosen != "printables":
        shown.append(stack("caption", hint(caption(sheet))))
    return shown


def _answer(sheet: Sheet, event: Event) -> Sheet:
    if event["do"] == "press" and event["button"] == "teacher.tool":
        return sheet.with_entries({"teacher.tool": event["value"]})
    for tool in TOOLS.values():
        sheet = tool.answer(sheet, event)
    return sheet


TEACHER = Form(
    ["teacher", *(tool.groups[0] for tool in TOOLS.values())], _parts, _answer, follows_table=True
)
