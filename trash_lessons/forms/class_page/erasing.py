"""Erasing a child, a class or everything. It asks first, and then says what it did."""

from trash_lessons.classroom.tries import BADGES
from trash_lessons.forms.class_page.names import DRAFT
from trash_lessons.forms.class_page.shown import Shown
from trash_lessons.forms.session import Event
from trash_lessons.forms.sheet import Sheet, buttons, columns, dialog, hint, status
from trash_lessons.frames.form_protocol import ChangeClass, FormPart


def parts(sheet: Sheet, shown: Shown) -> list[FormPart]:
    menu = sheet.menu("class.to_erase", _erasable(shown))
    return [columns("erasable", menu), sheet.button("class.erase")]


def question(sheet: Sheet, shown: Shown) -> list[FormPart]:
    if sheet.pressed[0] != "class.erase":
        return []
    what = sheet.picked("class.to_erase", _erasable(shown))
    asked, copies = _about(shown, "ask", what), shown.report.say("erase.copies")
    yes = sheet.button("class.erase_now", value=f"{what} {shown.label}")
    answers = buttons("answers", sheet.button("close", sheet.say("class.cancel")), yes)
    return [dialog("asking", asked, status(asked), hint(copies), answers)]


def answer(sheet: Sheet, shown: Shown, event: Event) -> Sheet:
    match event:
        case {"do": "records", "news": str(news)} if news:
            return sheet.telling("erased", status(news))
        case {"do": "press", "button": "class.erase_now", "value": str(value)}:
            what, _, label = value.partition(" ")
            if what in _erasable(shown) and label == shown.label:
                return _erased(sheet, shown, what)
    return sheet


def _erasable(shown: Shown) -> dict[str, str]:
    children = {str(child.badge): shown.report.who(child) for child in shown.children}
    return children | {all: shown.report.say(f"erase.{all}") for all in ("class", "everything")}


def _about(shown: Shown, entry: str, what: str) -> str:
    count = sum(what in (str(one.badge), "class") for one in shown.tries)
    key = f"erase.{entry}_{'child' if what.isdigit() else what}"
    return shown.report.say(
        key, who=_erasable(shown)[what], label=shown.named(shown.label), tries=count
    )


def _erased(sheet: Sheet, shown: Shown, what: str) -> Sheet:
    """It also clears names that are typed in the box and not yet stored."""
    news = f"{_about(shown, 'done', what)} {shown.report.say('erase.still_held')}"
    erase: ChangeClass = {"do": "erase", "label": shown.label, "news": news}
    gone = [DRAFT + shown.label]
    if what == "everything":
        erase["do"], gone = "erase_all", [id for id in sheet.entries if id.startswith(DRAFT)]
    elif what in map(str, BADGES):
        erase["badge"] = int(what)
    return sheet.with_entries(dict.fromkeys([*gone, "class.to_erase"])).sending(erase)
