"""Printables. A field that the chosen printable has no use for is left out, and is not read."""

from contextlib import suppress

from trash_lessons.classroom.class_list import read_class_list
from trash_lessons.course.questions import LEVELS
from trash_lessons.export.binder_links import NoLink
from trash_lessons.forms.links import page_link, qr_code
from trash_lessons.forms.rules import faces_field, folded_rules, rules_of
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import Sheet, buttons, columns, hint, numbered
from trash_lessons.frames.form_protocol import FormPart, Input
from trash_lessons.notation import file_stem
from trash_lessons.notation.characters import tidy
from trash_lessons.notation.errors import quoted
from trash_lessons.notation.values import whole_number
from trash_lessons.paper.printables import (
    PRINTABLES,
    printable,
    printable_languages,
    printable_title,
    printing_advice,
)
from trash_lessons.words.catalogue import catalogue


def _fields(sheet: Sheet) -> dict[str, Input]:
    """The fields that the chosen printable uses, by the last part of their ids."""
    which = sheet.picked("printables.which", PRINTABLES)
    fields = [
        sheet.menu(
            "printables.which", {id: printable_title(id, sheet.language) for id in PRINTABLES}
        ),
        sheet.language_menu("printables.language", among=printable_languages(which)),
        sheet.menu("printables.paper", sheet.options("options.paper")),
        sheet.line("printables.title", example=sheet.say("printables.title_example")),
    ]
    if which == "worksheet":
        skills = {"": sheet.say("printables.mixed")} | catalogue(sheet.language).section("skill")
        fields.append(sheet.menu("printables.skill", skills))
        if fields[-1]["value"]:
            fields.append(sheet.menu("printables.level", numbered(LEVELS)))
        fields.append(sheet.line("printables.number", usual="1"))
    if which in ("mat", "worksheet"):
        fields.append(sheet.check("printables.spot_numbers", usual=True))
    if which == "cards":
        fields.append(faces_field(sheet, "printables.faces"))
    if which == "checklist":
        example = sheet.say("printables.names_example")
        fields.append(sheet.lines("printables.names", rows=6) | {"example": example})
    return {field["id"].removeprefix("printables."): field for field in fields}


def _has_rules(fields: dict[str, Input]) -> bool:
    return fields["which"]["value"] not in ("checklist", "badges") and "level" not in fields


def _parts(sheet: Sheet) -> list[FormPart]:
    which, language, paper, *others = (fields := _fields(sheet)).values()
    return [
        columns("what", which, language, paper),
        sheet.hint(f"about.{which['value']}"),
        columns("how", *others),
        *([folded_rules(sheet, "printables")] if _has_rules(fields) else []),
        hint(printing_advice(which["value"], paper["value"], sheet.language)),
        buttons("ways", sheet.button("printables.print"), sheet.button("printables.save")),
    ]


def _answer(sheet: Sheet, event: Event) -> Sheet:
    match event:
        case {"do": "press", "button": "printables.print"}:
            return sheet.sending({"do": "print", "page": _file(sheet)[1]})
        case {"do": "press", "button": "printables.save"}:
            return sheet.downloading(*_file(sheet))
    return sheet


def _file(sheet: Sheet) -> tuple[str, str]:
    """Its name and its HTML."""
    fields = _fields(sheet)
    given = {name: field["value"] for name, field in fields.items()}
    if (number := whole_number(typed := tidy(given.get("number", "1")))) is None:
        raise ValueError(sheet.say("printables.bad_number", text=quoted(typed)))
    page = printable(
        given["which"],
        language=given["language"],
        paper=given["paper"],
        rules=rules_of(sheet, "printables") if _has_rules(fields) else "classroom",
        spot_numbers=given.get("spot_numbers") != "no",
        title=given["title"],
        names=read_class_list(given.get("names", ""), sheet.language),
        deal=number,
        faces=given.get("faces", "usual"),
        skill=given.get("skill") or None,
        level=int(given.get("level", "1")),
        qr_code=_code_for_families(given["language"]) if given["which"] == "letter" else None,
    )
    details = " ".join(given.get(name, "") for name in ("skill", "level", "number"))
    name = file_stem(f"trash {sheet.say('file.' + given['which'])} {details}")
    return f"{name}-{given['language']}.html", page


def _code_for_families(language: str) -> str | None:
    """A QR code for Play in the letter's language, with no class.

    There is none without a site, since only a site is always there for a family to open.
    """
    with suppress(NoLink):
        link = page_link("play", {"language": "es" if language == "en" else language})
        return qr_code(link.address) if link.is_on_site else None
    return None


FORM = Form(["printables"], _parts, _answer)
