"""The Class page's two folds of links: the small groups', and the whole class's."""

from collections.abc import Sequence
from urllib.parse import urlencode

from ipywidgets import HTML, Dropdown

from trash_lessons.classroom.grid import Child, groups
from trash_lessons.course.notebooks import course, notebooks, title_of
from trash_lessons.export.binder_links import NoLink
from trash_lessons.export.start_page import beside
from trash_lessons.paper.class_report import Report
from trash_lessons.teaching.sharing import page_link, qr_code
from trash_lessons.ui.action_button import ActionButton, Printout
from trash_lessons.ui.forms import STYLES, Hint, columns, fold, language_field, macros, show_if
from trash_lessons.ui.kept_entries import KeptEntries
from trash_lessons.ui.wording import Labels
from trash_lessons.words.sentences import translated


class ClassLinks:
    def __init__(self, labels: Labels) -> None:
        self._report, self._label, self._children = Report(), "", list[Child]()
        self._has_shown = self._has_own_language = False
        self._titles = {name: title_of(path) for name, path in course().items()}
        self._page = labels.add(Dropdown(options=self._pages()), description="class.links.to")
        self._language = labels.add(language_field(), description="class.links.language")
        self._link, self._groups, self._no_link = HTML(), HTML(), (Hint(), Hint())
        print_groups = ActionButton("", lambda: self._printout(self._groups.value, self._label))
        self._print_link = print_link = ActionButton("", lambda: self._printout(self._link.value))
        self._groups_open, in_groups = fold("", self._no_link[0], self._groups, print_groups)
        self._links_open, in_links = fold(
            "", columns(self._page, self._language), self._no_link[1], self._link, print_link
        )
        labels.add(self._groups_open, description="class.links.groups")
        labels.add(print_groups, description="class.links.print_groups")
        labels.add(self._links_open, description="class.links.fold")
        labels.add(print_link, description="class.links.print")
        kept = KeptEntries("class", {"page": self._page, "language": self._language})
        self.parts = self._groups_open, in_groups, self._links_open, in_links, kept
        for field in self._groups_open, self._links_open, self._page, self._language:
            field.observe(lambda _: self._draw(), "value")

    def show(self, report: Report, label: str, children: Sequence[Child]) -> None:
        before, self._report = self._report, report
        self._label, self._children = label, list(children)
        if report.language != before.language:
            page, self._page.options = self._page.value, self._pages()
            self._page.value = page
            # As the page opens, `KeptEntries` fills in the links' language.
            self._has_own_language |= self._has_shown and self._language.value != before.language
            if self._has_shown and not self._has_own_language:
                self._language.value = report.language
        self._has_shown = True
        self._draw()

    def open(self) -> None:
        self._links_open.value = True

    def _pages(self) -> dict[str, str]:
        say, language = self._report.say, self._report.language
        lessons = {
            say("links.lesson", number=number, title=translated(title, language)[0]): name
            for number, (name, title) in enumerate(self._titles.items(), 1)
        }
        first = {say(f"links.{name}"): name for name in ("practice", "play")}
        return first | lessons | {say("links.class"): "class"}

    def _draw(self) -> None:
        """Only in an open fold, since QR codes are slow to make."""
        report = self._report
        if self._groups_open.value:
            suggested = groups(self._children)
            skills = {group.skill for group in suggested}
            links = {skill: self._linked("practice", skill=skill) for skill in skills}
            linked = [(group, *links[group.skill]) for group in suggested]
            nobody = macros().hint(report.say("links.no_groups"))
            self._groups.value = report.screen.groups(linked) if linked else nobody
        if self._links_open.value:
            title = " · ".join(filter(None, (self._label, self._page.label)))
            alone = {"on_my_own": "yes"} if self._page.value in self._titles else {}
            link, code = self._linked(self._page.value, **alone)
            if code:
                self._link.value = macros().poster(title, link, code, report.language)
            else:
                self._link.value = report.screen.link(title, link)
            show_if(code, self._print_link)

    def _linked(self, page: str, **settings: str) -> tuple[str, str | None]:
        """A page's link and its QR code, or with no public copy a link for this device alone."""
        settings = {"class": self._label, **settings, "language": self._language.value}
        try:
            link, problem = page_link(page, settings).address, ""
        except NoLink as why:
            link = f"{beside(notebooks()[page])}?{urlencode(settings)}"
            problem = self._report.say("links.no_code", problem=why)
        for hint in self._no_link:
            hint.say(problem)
            show_if(problem, hint)
        return link, None if problem else qr_code(link)

    def _printout(self, html: str, heading: str = "") -> Printout:
        return Printout(macros().poster_page(html, STYLES, self._report.language, heading))
