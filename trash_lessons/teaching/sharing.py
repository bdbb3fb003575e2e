"""Share with my class: a QR code and a link to this page, on the school's site or on Binder."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote, urlencode

from ipywidgets import HTML, Dropdown, VBox, Widget

from trash_lessons.course.lesson import Lesson
from trash_lessons.course.notebooks import (
    cells_of,
    course,
    notebooks,
    notes_of,
    packaged_lesson,
    running_notebook,
    shown,
    title_of,
)
from trash_lessons.export.binder_links import NoLink, launch_link, link_warnings, notebook_link
from trash_lessons.export.site_links import site_link
from trash_lessons.notation import file_stem
from trash_lessons.teaching.play_settings import IN_ADDRESS
from trash_lessons.ui.action_button import ActionButton, Download, Printout
from trash_lessons.ui.forms import STYLES, Hint, Panel, buttons, fold, form, macros, show_if
from trash_lessons.ui.kept_entries import KeptEntries, Settings
from trash_lessons.words import LANGUAGES
from trash_lessons.words.sentences import translated

_FOR_LAB = "inside-the-engine"
_SWITCHES = "ask_first", "spot_numbers", "odds", "on_my_own"
_TABLE_SETTINGS = ("language", *_SWITCHES, "level", "class", "skill")
_ABOUT_BINDER = "Open the link yourself before class: the first start can take minutes."
_ABOUT_THE_SITE = "Open it once on each device before class, while the Wi-Fi is up."
_WAYS = {"Together: you press Next": "no", "On my own: it moves on by itself": "yes"}


@dataclass(frozen=True, slots=True)
class Link:
    address: str
    advice: str
    warnings: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class _Packaged:
    name: str

    @property
    def path(self) -> Path:
        return notebooks()[self.name]

    def lesson(self) -> Lesson | None:
        return packaged_lesson(self.name) if self.name in course() else None

    def link(self, settings: Settings) -> Link:
        return page_link(self.name, settings)


@dataclass(frozen=True, slots=True)
class _Running:
    path: Path | None

    @property
    def name(self) -> str:
        return self.path.stem.lstrip("0123456789-") or self.path.stem if self.path else "lesson"

    def lesson(self) -> Lesson | None:
        return shown.lesson

    def link(self, settings: Settings) -> Link:
        if not (self.path and self.path.is_file()):
            raise NoLink(
                "A link needs this notebook's file. If you have renamed it, restart its kernel."
            )
        return _on_site(self.path, settings) or _on_binder(
            notebook_link(self.path, lab=self.name == _FOR_LAB), settings, link_warnings(self.path)
        )


def page_link(page: str, settings: Settings) -> Link:
    """The link by which another device opens a packaged page. Raises `NoLink`."""
    return _on_site(notebooks()[page], settings) or _on_binder(
        launch_link(page, lab=page == _FOR_LAB), settings
    )


def qr_code(link: str) -> str | None:
    """An image's address, or None for a link that is too long."""
    import segno

    try:
        return segno.make_qr(link, error="m").svg_data_uri(light="white", omitsize=True)
    except segno.DataOverflowError:
        return None


def _on_site(notebook: Path, settings: Settings) -> Link | None:
    if not (found := site_link(notebook)):
        return None
    address, warnings = found
    return Link(address + _query(settings), _ABOUT_THE_SITE, warnings)


def _on_binder(address: str, settings: Settings, warnings: Sequence[str] = ()) -> Link:
    # The link ends in its `urlpath`, which is all that Binder passes on to the page.
    return Link(address + quote(_query(settings), safe=""), _ABOUT_BINDER, warnings)


def _query(settings: Settings) -> str:
    return f"?{urlencode(settings)}" if settings else ""


def share(page: str | None = None) -> Panel:
    """The "Share with my class" panel of this notebook, or of a packaged page such as "start"."""
    if page is not None and (not isinstance(page, str) or page not in notebooks()):
        raise ValueError(f"There is no page {page!r}. The pages are: {', '.join(notebooks())}.")
    shared = _Running(running_notebook()) if page is None else _Packaged(page)
    way = Dropdown(description="The link opens the lesson", options=_WAYS)
    contents = VBox()
    opener, inside = fold("Share with my class", way, contents)
    opener.add_class("trash-opens-poster")
    names = (*_TABLE_SETTINGS, *(IN_ADDRESS if shared.name == "play" else ()))
    kept = KeptEntries("share", {"open": opener, "on_my_own": way}, settings=names)
    at_table = "no"

    # What is inside is made only once it is open, so that the page opens no later.
    def fill(_change: object) -> None:
        if opener.value:
            settings = {name: text for name, text in kept.address.items() if name != "on_my_own"}
            if way.value == "yes":
                settings["on_my_own"] = "yes"
            contents.children, has_link = _contents(shared, settings)
            show_if(has_link and shared.lesson(), way)

    def follow_the_table(change: object) -> None:
        nonlocal at_table
        now = "yes" if kept.address.get("on_my_own") == "yes" else "no"
        if now != at_table:
            at_table = way.value = now
        fill(change)

    opener.observe(fill, "value")
    way.observe(fill, "value")
    kept.observe(follow_the_table, "address")
    outline = f"Share with my class: {notebooks()[page].name}" if page else "Share with my class"
    return Panel(outline, form(opener, inside, kept))


def _contents(shared: _Packaged | _Running, settings: Settings) -> tuple[list[Widget], bool]:
    """The panel's parts, and whether a link is among them."""
    from trash_lessons.export.one_file import lesson_page

    language = settings["language"] if settings.get("language") in LANGUAGES else "en"

    def offline_page() -> Download:
        # Asked for again, since an author may have run its cell since the panel opened.
        latest = shared.lesson()
        assert latest
        notes = notes_of(cells_of(shared.path)) if shared.path else ""
        return Download(f"{file_stem(shared.name)}.html", lesson_page(latest, language, notes))

    offline = [ActionButton("Save the offline page", offline_page)] if shared.lesson() else []
    try:
        link = shared.link(settings)
    except NoLink as problem:
        other_way = " Or save this lesson as a file, and pass that around." if offline else ""
        return [Hint(f"{problem}{other_way}"), *offline], False
    if not (code := qr_code(link.address)):
        too_long = Hint("The settings in this page's address are too long for a QR code.")
        return [too_long, *offline], False
    assert shared.path
    poster = macros().poster(translated(title_of(shared.path), language)[0], link.address, code)
    print_it = ActionButton("Print", lambda: Printout(macros().poster_page(poster, STYLES)))
    ways = buttons(print_it, *offline)
    return [*map(Hint, link.warnings), HTML(poster), Hint(link.advice), ways], True
