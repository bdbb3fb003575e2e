"""Share with my class: a QR code and a link to this page, and a lesson as one file."""

from dataclasses import dataclass
from pathlib import Path

from trash_lessons.course.lesson import Lesson
from trash_lessons.course.notebooks import (
    cells_of,
    course,
    name_of,
    notes_of,
    packaged_lesson,
    shown,
    title_of,
)
from trash_lessons.export.binder_links import NoLink
from trash_lessons.forms.links import Link, macros, own_link, page_link, qr_code
from trash_lessons.forms.play_settings import IN_ADDRESS
from trash_lessons.forms.session import Event, Form
from trash_lessons.forms.sheet import Sheet, buttons, hint, markup
from trash_lessons.frames.form_protocol import FormPart
from trash_lessons.notation import file_stem
from trash_lessons.words.sentences import translated

_SWITCHES = "ask_first", "spot_numbers", "odds", "on_my_own"
_TABLE_SETTINGS = ("language", *_SWITCHES, "level", "class", "skill")


def share_form(notebook: Path | None, *, is_packaged: bool) -> Form:
    """For a packaged page, or for the notebook that is running, whose file may be unknown."""
    share = _Share(notebook, is_packaged)
    settings = (*_TABLE_SETTINGS, *(IN_ADDRESS if share.name == "play" else ()))
    return Form(["share"], share.parts, share.answer, settings)


@dataclass(frozen=True, slots=True)
class _Share:
    notebook: Path | None
    is_packaged: bool

    @property
    def name(self) -> str:
        return name_of(self.notebook) if self.notebook else "lesson"

    @property
    def lesson(self) -> Lesson | None:
        if not self.is_packaged:
            return shown.lesson
        return packaged_lesson(self.name) if self.name in course() else None

    def parts(self, sheet: Sheet) -> list[FormPart]:
        """What is inside is made only once it is open, so that the page opens no later."""
        return [
            sheet.fold("share.open", *(self._inside(sheet) if sheet.is_on("share.open") else ()))
        ]

    def answer(self, sheet: Sheet, event: Event) -> Sheet:
        match event:
            case {"do": "load"}:
                return sheet.with_entries({"share.at_table": sheet.address.get("on_my_own")})
            case {"do": "change", "id": "address"}:
                # The link follows the table's switch when that is flipped, and only then.
                at_table = sheet.address.get("on_my_own", "no")
                if at_table != sheet.typed("share.at_table", "no"):
                    return sheet.with_entries({"share.at_table": at_table, "share.on_my_own": None})
            case {"do": "press", "button": "share.print"}:
                page = macros().poster_page(self._poster(sheet, self._link(sheet)), sheet)
                return sheet.sending({"do": "print", "page": page})
            case {"do": "press", "button": "offline.save"} if lesson := self.lesson:
                from trash_lessons.export.one_file import lesson_page

                notes = notes_of(cells_of(self.notebook)) if self.notebook else ""
                name = file_stem(translated(lesson.title, sheet.language)[0] or self.name)
                return sheet.downloading(f"{name}.html", lesson_page(lesson, sheet.language, notes))
        return sheet

    def _inside(self, sheet: Sheet) -> list[FormPart]:
        offline = [sheet.button("offline.save")] if self.lesson else []
        try:
            link = self._link(sheet)
            poster = self._poster(sheet, link)
        except NoLink as problem:
            key = "share.no_link_but_file" if offline else "share.no_link"
            return [sheet.hint(key, problem=problem), *offline]
        ways = sheet.options("options.on_my_own")
        way = [sheet.menu("share.on_my_own", ways, usual=_on_my_own(sheet))] if offline else []
        return [
            *way,
            *map(hint, link.warnings),
            markup("poster", poster),
            sheet.hint("share.about_site" if link.is_on_site else "share.about_binder"),
            buttons("ways", sheet.button("share.print"), *offline),
        ]

    def _link(self, sheet: Sheet) -> Link:
        """With the page's settings. Raises `NoLink`."""
        is_chosen = "language" in sheet.address or sheet.language != "en"
        settings = {"language": sheet.language} if is_chosen else {}
        others = sheet.address.keys() - {"language", "on_my_own"}
        settings |= {name: text for name, text in sheet.address.items() if name in others}
        if _on_my_own(sheet) == "yes":
            settings["on_my_own"] = "yes"
        if self.is_packaged:
            return page_link(self.name, settings)
        if not (self.notebook and self.notebook.is_file()):
            raise NoLink(sheet.say("share.no_file"))
        return own_link(self.notebook, settings)

    def _poster(self, sheet: Sheet, link: Link) -> str:
        if not (code := qr_code(link.address)):
            raise NoLink(sheet.say("share.too_long"))
        title = translated(title_of(self.notebook), sheet.language)[0] if self.notebook else ""
        poster: str = macros().poster(title, link.address, code, sheet.say)
        return poster


def _on_my_own(sheet: Sheet) -> str:
    at_table = "yes" if sheet.address.get("on_my_own") == "yes" else "no"
    return sheet.picked("share.on_my_own", ("yes", "no"), at_table)
