"""Share with my class: a QR code and a link to this page, and a lesson as one file."""

import os
from dataclasses import dataclass
from pathlib import Path

from trash_lessons.course.lesson import Lesson
from trash_lessons.course.notebooks import (
    BadNotebook,
    is_lesson,
    name_of,
    packaged_name,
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
from trash_lessons.words import LANGUAGES
from trash_lessons.words.phrasebook import Phrasebook, Reason
from trash_lessons.words.sentences import Sentence, translated

_SWITCHES = "ask_first", "spot_numbers", "odds", "on_my_own"
_TABLE_SETTINGS = ("language", *_SWITCHES, "level", "class", "skill")
_FOR_LAB = "inside-the-engine"


def share_form(notebook: Path | None, *, is_packaged: bool) -> Form:
    """For a page of the package or a site, or for the running notebook, which may be unknown."""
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
    def file(self) -> Path | None:
        """The notebook, if it is still there: a kernel is not told when its own is renamed."""
        return self.notebook if self.notebook and self.notebook.is_file() else None

    @property
    def has_lesson(self) -> bool:
        return bool((self.file and is_lesson(self.file)) or (shown.lesson and not self.is_packaged))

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
            case {"do": "press", "button": "offline.save"} if self.has_lesson:
                title, page = self._offline_page(_tables_language(sheet))
                name = file_stem(translated(title, sheet.language)[0] or self.name)
                return sheet.downloading(f"{name}.html", page)
        return sheet

    def _offline_page(self, language: str) -> tuple[Sentence, str]:
        """The lesson's title, and the lesson as one file. Raises `BadNotebook`."""
        from trash_lessons.export.notes import whole_notes
        from trash_lessons.export.one_file import lesson_page, notebook_page

        if self.is_packaged and self.file:
            return title_of(self.file), notebook_page(self.file, language)
        lesson = self._saved_lesson(self.file) if self.file else shown.lesson
        if not lesson:
            raise BadNotebook(Reason.of("not_shown"))
        notes = whole_notes(self.file) if self.file else ""
        return lesson.title, lesson_page(lesson, language, notes)

    def _saved_lesson(self, file: Path) -> Lesson:
        """The file is run afresh, since this kernel may have run only some of its changes."""
        from trash_lessons.export.one_file import lesson_page
        from trash_lessons.export.running import run_lesson

        on_show = shown.since_last_save
        if on_show and _is_served():
            return on_show
        saved = run_lesson(file)
        if on_show and lesson_page(on_show) != lesson_page(saved):
            raise BadNotebook(Reason.of("not_saved", file=file.name))
        return saved

    def _inside(self, sheet: Sheet) -> list[FormPart]:
        offline = [sheet.button("offline.save")] if self.has_lesson else []
        is_edited_here = offline and not self.is_packaged and not _is_served()
        holds = "share.as_saved" if self.file else "share.as_shown"
        about = [sheet.hint(holds)] if is_edited_here else []
        try:
            link = self._link(sheet)
            poster = self._poster(sheet, link)
        except NoLink as problem:
            key = "share.no_link_but_file" if offline else "share.no_link"
            return [sheet.hint(key, problem=problem), *offline, *about]
        ways = sheet.options("options.on_my_own")
        way = [sheet.menu("share.on_my_own", ways, usual=_on_my_own(sheet))] if offline else []
        return [
            *way,
            markup("poster", poster),
            # Beneath the code, since what is above it is scrolled out of view.
            *map(hint, link.warnings_in(sheet.language)),
            sheet.hint("share.about_site" if link.is_on_site else "share.about_binder"),
            buttons("ways", sheet.button("share.print"), *offline),
            *about,
        ]

    def _link(self, sheet: Sheet) -> Link:
        """With the page's settings. Raises `NoLink`."""
        is_chosen = "language" in sheet.address or sheet.language != "en"
        settings = {"language": _tables_language(sheet)} if is_chosen else {}
        others = sheet.address.keys() - {"language", "on_my_own"}
        settings |= {name: text for name, text in sheet.address.items() if name in others}
        if _on_my_own(sheet) == "yes":
            settings["on_my_own"] = "yes"
        if not self.file:
            raise NoLink(sheet.say("share.no_file"))
        # That lesson is about its own code, so its link opens Lab, which a site lacks.
        lab = self.name == _FOR_LAB
        if self.is_packaged and packaged_name(self.file):
            return page_link(self.name, settings, lab=lab)
        return own_link(self.file, settings, lab=lab)

    def _poster(self, sheet: Sheet, link: Link) -> str:
        if not (code := qr_code(link.address)):
            raise NoLink(sheet.say("share.too_long"))
        title = translated(title_of(self.notebook), sheet.language)[0] if self.notebook else ""
        if self.is_packaged and self.name in ("play", "practice"):
            title = Phrasebook(sheet.language).say(f"page.{self.name}")
        poster: str = macros().poster(title, link.address, code, sheet.say)
        return poster


def _is_served() -> bool:
    """Voilà has run the saved file from top to bottom, and nobody can change a cell."""
    return "VOILA_REQUEST_URL" in os.environ


def _on_my_own(sheet: Sheet) -> str:
    at_table = "yes" if sheet.address.get("on_my_own") == "yes" else "no"
    return sheet.picked("share.on_my_own", ("yes", "no"), at_table)


def _tables_language(sheet: Sheet) -> str:
    """A table has more languages than a form."""
    asked = sheet.address.get("language", "").lower()[:2]
    return asked if asked in LANGUAGES else sheet.language
