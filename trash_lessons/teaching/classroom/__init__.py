"""The Class page. The browser keeps the records, and this reads them."""

import os
import time
from collections import defaultdict
from collections.abc import Callable

from ipywidgets import Dropdown, Text, Textarea, VBox, Widget

from trash_lessons.classroom.class_file import (
    class_label,
    read_class_file,
    too_large,
    write_class_file,
)
from trash_lessons.classroom.grid import Child, grid
from trash_lessons.classroom.roster import read_roster, write_roster
from trash_lessons.classroom.tries import FirstTry, read_tries
from trash_lessons.notation import file_stem
from trash_lessons.notation.errors import quoted
from trash_lessons.paper.class_report import Report
from trash_lessons.teaching.classroom.links import ClassLinks
from trash_lessons.ui.action_button import ActionButton, Download, Printout
from trash_lessons.ui.classroom import ClassGrid, ClassRecords, Stored
from trash_lessons.ui.forms import Hint, Notice, buttons, columns, fold, form, language_field
from trash_lessons.ui.wording import Labels

# Safari may clear a site's storage after a week.
_LONG_UNSAVED = 5 * 24 * 60 * 60 * 1000


class ClassPage(VBox):  # type: ignore[misc]
    def __init__(self) -> None:
        self._stored: Stored | None = None
        self._tries: list[FirstTry] = []
        self._children: list[Child] = []
        self._labels = labels = Labels()
        self._records = labels.add(
            ClassRecords(self._found, self._opened), description="class.open"
        )
        self._grid = ClassGrid(self._cell)
        labels.add(self._grid, dialog_name="class.grid.tries", close_label="label.close")
        self._class = labels.add(Dropdown(), description="page.class")
        self._language = labels.add(language_field(), description="label.language")
        self._is_listing = False
        self._new_label = Text()
        labels.add(
            self._new_label, description="class.new_label", placeholder="class.label_example"
        )
        self._trouble, self._news, self._refused = Notice(), Notice(), Notice()
        self._summary, self._promise, self._about_names = Notice(), Hint(), Hint()
        self._links = ClassLinks(labels)
        self._names = labels.add(Textarea(rows=8), description="class.names_field")
        self._to_erase = labels.add(Dropdown(), description="class.erase.what")

        def button(key: str, action: Callable[[], Download | Printout | None]) -> Widget:
            return labels.add(ActionButton("", action), description=f"class.{key}")

        names = fold("", self._about_names, self._names, button("keep_names", self._keep))
        erasing = fold("", columns(self._to_erase), button("erase.button", self._erase))
        labels.add(names[0], description="class.names")
        labels.add(erasing[0], description="class.erase.fold")
        choosing = columns(self._language, self._class, self._new_label, button("make", self._make))
        files = buttons(
            self._records,
            button("save", self._file),
            button("print", self._child_pages),
            button("save_csv", self._csv),
        )
        notices = self._trouble, self._refused, self._news, self._summary
        folds = *self._links.parts, *names, *erasing
        super().__init__([form(choosing, files, *notices, self._grid, *folds, self._promise)])
        self.add_class("trash-class")
        self._show_language()
        self._class.observe(lambda _: self._choose(), "value")
        self._language.observe(lambda _: self._choose_language(), "value")

    def __repr__(self) -> str:
        return "Class page"

    @property
    def _now(self) -> Stored:
        return self._stored or Stored()

    @property
    def _report(self) -> Report:
        return Report(self._now.language, self._now.minutes_ahead)

    def _named(self, label: str) -> str:
        return label or self._report.say("no_label")

    def _found(self, stored: Stored, storage: str) -> None:
        before, self._stored = self._stored, stored
        if stored.language != (before or Stored()).language:
            self._show_language()
        if not before or stored.lines != before.lines:
            self._tries = read_tries(stored.lines.split("\n"))
        if not before or (stored.label, stored.names) != (before.label, before.names):
            self._names.value = write_roster(stored.names)
        if stored != before:
            self._show_class()
        self._warn(storage)

    def _show_language(self) -> None:
        self._is_listing, self._language.value = True, self._now.language
        self._is_listing = False
        self._labels.show(self, self._now.language)
        self._about_names.say(self._report.say("about_names"))
        self._clear_news()

    def _show_class(self) -> None:
        report, say = self._report, self._report.say
        self._children = children = grid(self._tries, self._now.names)
        self._grid.html = report.screen.grid(children) if children else ""
        counts = say("counts", children=len(children), tries=len(self._tries))
        self._summary.tell(counts if self._tries else say("empty"))
        # A list that gets new options picks its first, and that is no choice of the teacher's.
        self._is_listing = True
        self._class.options = [(self._named(label), label) for label in self._now.labels]
        self._class.value = self._now.label
        self._is_listing = False
        erasable: dict[int | str, str] = {child.badge: report.who(child) for child in children}
        erasable |= {whole: say(f"erase.{whole}") for whole in ("class", "everything")}
        chosen = self._to_erase.value if self._to_erase.index else None
        self._to_erase.options = [(name, what) for what, name in erasable.items()]
        self._to_erase.value = chosen if chosen in erasable else next(iter(erasable))
        self._links.show(report, self._now.label, children)

    def _warn(self, storage: str) -> None:
        say, is_trouble = self._report.say, storage in ("blocked", "full")
        warnings = [say(f"storage.{storage}")] if is_trouble else []
        if "BINDER_LAUNCH_HOST" in os.environ:
            warnings.append(say("storage.on_binder"))
        unsaved = next((one.time for one in self._tries if one.time > self._now.saved), None)
        if unsaved and time.time() * 1000 - unsaved > _LONG_UNSAVED:
            warnings.append(say("storage.unsaved", day=self._report.day(unsaved)))
        if warnings:
            self._trouble.warn(" ".join(warnings))
        else:
            self._trouble.clear()
        self._promise.say("" if is_trouble else say(f"storage.{storage}"))

    def _cell(self, value: str) -> str:
        badge, _, skill = value.partition(" ")
        for child in self._children:
            if str(child.badge) == badge and skill in child.cells:
                return str(self._report.screen.cell(child, child.cells[skill]))
        return ""

    def _choose(self) -> None:
        if not self._is_listing:
            self._clear_news()
            self._records.choose(self._class.value)

    def _choose_language(self) -> None:
        if not self._is_listing:
            self._records.choose_language(self._language.value)

    def _make(self) -> None:
        if not (label := class_label(self._new_label.value, self._now.language)):
            raise ValueError(self._report.say("problem.no_label"))
        self._new_label.value = ""
        self._links.open()
        self._clear_news()
        # A tablet's keyboard picks its own capitals, and "room 4" is no second class.
        known = (one for one in self._now.labels if one.casefold() == label.casefold())
        self._records.choose(next(known, label))

    def _clear_news(self) -> None:
        self._news.clear()
        self._refused.clear()

    def _opened(self, files: list[tuple[str, str | None]]) -> None:
        """Each file goes to the class that it names. An empty page turns to that class."""
        classes: dict[str, set[str]] = defaultdict(set)
        refusals, say = [], self._report.say
        for name, text in files:
            try:
                if text is None:
                    raise ValueError(too_large(self._now.language))
                file = read_class_file(text, self._now.language)
                classes[file.label] |= file.lines
            except ValueError as problem:
                refusals.append(say("refused", file=quoted(name), problem=problem))
        self._clear_news()
        if refusals:
            self._refused.warn("\n".join(refusals))
        if classes:
            stays = self._tries or self._now.label in classes
            self._records.add(classes, show=self._now.label if stays else min(classes))
            opened, named = len(files) - len(refusals), ", ".join(map(self._named, sorted(classes)))
            self._news.tell(say("opened", opened=opened, chosen=len(files), classes=named))

    def _keep(self) -> None:
        names = read_roster(self._names.value, self._now.language)
        self._names.value = write_roster(names)
        self._records.keep_names(self._now.label, names)

    def _erase(self) -> None:
        label, say = self._now.label, self._report.say

        def asking(key: str, **facts: str) -> str:
            return f"{say(f'erase.ask_{key}', **facts)} {say('erase.copies')}"

        self._clear_news()
        match self._to_erase.value:
            case "everything":
                self._records.erase(asking("everything"), None)
            case "class":
                self._records.erase(asking("class", label=self._named(label)), label)
            case int(badge):
                self._records.erase(asking("child", who=self._to_erase.label), label, badge)

    def _file(self) -> Download:
        self._check_has(self._tries)
        text = write_class_file(self._now.label, self._now.lines.split("\n"), self._now.language)
        self._records.note_saved(self._now.label)
        # Six tablets' files land in one folder, and no two tablets have the same last try.
        return Download(f"{self._stem()}-{self._tries[-1].time}.txt", text)

    def _csv(self) -> Download:
        self._check_has(self._children)
        return Download(f"{self._stem()}.csv", self._report.csv(self._children))

    def _child_pages(self) -> Printout:
        self._check_has(self._children)
        return Printout(self._report.child_pages(self._now.label, self._children))

    def _stem(self) -> str:
        return file_stem(f"trash class {self._now.label}")

    def _check_has(self, records: object) -> None:
        if not records:
            raise ValueError(self._report.say("nothing_yet"))


def class_page() -> ClassPage:
    """A grid of children by skills, from the first tries that this browser has kept."""
    return ClassPage()
