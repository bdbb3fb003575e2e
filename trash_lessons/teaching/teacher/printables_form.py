"""Printables, on the teacher's page."""

from ipywidgets import Checkbox, Dropdown, Text, Textarea, VBox

from trash_lessons.classroom.class_list import read_class_list
from trash_lessons.course.questions import LEVELS
from trash_lessons.notation import file_stem
from trash_lessons.notation.characters import tidy
from trash_lessons.notation.lines import Line
from trash_lessons.notation.values import bad_value, whole_number
from trash_lessons.paper.printables import PRINTABLES, printable, printable_title, printing_advice
from trash_lessons.teaching.rules_form import RulesForm, faces_field
from trash_lessons.ui.action_button import ActionButton, Download, Printout
from trash_lessons.ui.forms import Hint, buttons, columns, language_field, show_if
from trash_lessons.ui.kept_entries import KeptEntries
from trash_lessons.words.catalogue import catalogue

_ABOUT = {
    "mat": "Two sheets that make one player's layout, for real cards.",
    "cards": "A deck to cut out. For other numbers, such as 11 to 20, open the rules below.",
    "rules": "How to play, in pictures, on one page. It follows the rules below.",
    "can-i": "The usual quarrels, settled in pictures by the rules below.",
    "worksheet": "Worksheets with an answer key. Each worksheet number gives its own questions.",
    "checklist": "A row for each child and a column for each skill.",
    "substitute": "A one-page plan that needs only real cards, so it keeps their numbers, 1 to 10.",
    "badges": "Class numbers 1 to 36 with their animals, to cut out.",
    "letter": "How to play at home with real cards, and what to ask: English beside Spanish.",
}


class PrintablesForm:
    """A field that the chosen printable has no use for is hidden, and is not read."""

    def __init__(self) -> None:
        titles = {printable_title(name): name for name in PRINTABLES}
        self._which = Dropdown(description="What to print", options=titles)
        self._language = language_field()
        self._paper = Dropdown(description="Paper", options={"US Letter": "letter", "A4": "a4"})
        self._title = Text(description="Heading", placeholder="Such as Room 4")
        self._number = Text("1", description="Worksheet number")
        skills = {label: skill for skill, label in catalogue("en").section("skill").items()}
        self._skill = Dropdown(description="Skill", options={"Mixed, by your rules": "", **skills})
        self._level = Dropdown(description="Level", options=LEVELS)
        self._faces = faces_field()
        self._spot_numbers = Checkbox(True, description="Show the spot numbers", indent=False)
        self._names = Textarea(
            description="Names, one on each line", placeholder="Or none, for blank rows", rows=6
        )
        self._rules, self._about, self._advice = RulesForm(), Hint(), Hint()
        self._folded_rules = self._rules.folded()
        entries = {
            "which": self._which,
            "language": self._language,
            "paper": self._paper,
            "title": self._title,
            "number": self._number,
            "spot_numbers": self._spot_numbers,
            "skill": self._skill,
            "level": self._level,
            "faces": self._faces,
            "names": self._names,
            **self._rules.entries,
        }
        self.widget = VBox(
            [
                columns(self._which, self._language, self._paper),
                self._about,
                columns(self._skill, self._level),
                columns(self._title, self._faces, self._number, self._spot_numbers),
                columns(self._names),
                self._folded_rules,
                self._advice,
                buttons(
                    ActionButton("Print", lambda: Printout(self._file().text)),
                    ActionButton("Save to print later", self._file),
                ),
                KeptEntries("printables", entries),
            ]
        )
        for field in self._which, self._paper, self._skill:
            field.observe(lambda _: self._offer_what_applies(), "value")
        self._offer_what_applies()

    @property
    def _chosen_skill(self) -> str | None:
        return self._skill.value or None if self._which.value == "worksheet" else None

    @property
    def _has_rules(self) -> bool:
        return self._which.value not in ("checklist", "badges") and not self._chosen_skill

    def _offer_what_applies(self) -> None:
        name = self._which.value
        self._about.say(_ABOUT[name])
        self._advice.say(printing_advice(name, self._paper.value))
        show_if(name in ("mat", "worksheet"), self._spot_numbers)
        show_if(name == "worksheet", self._number, self._skill)
        show_if(bool(self._chosen_skill), self._level)
        show_if(name == "cards", self._faces)
        show_if(name == "checklist", self._names)
        show_if(self._has_rules, self._folded_rules)

    def _file(self) -> Download:
        name, language = self._which.value, self._language.value
        number = _worksheet_number(tidy(self._number.value)) if name == "worksheet" else 1
        page = printable(
            name,
            language=language,
            paper=self._paper.value,
            rules=self._rules.rules if self._has_rules else "classroom",
            spot_numbers=self._spot_numbers.value or name not in ("mat", "worksheet"),
            title=self._title.value,
            names=read_class_list(self._names.value) if name == "checklist" else (),
            deal=number,
            faces=self._faces.value if name == "cards" else "usual",
            skill=self._chosen_skill,
            level=self._level.value,
        )
        kind = f"{self._chosen_skill} {self._level.value}" if self._chosen_skill else ""
        words = f"trash {name} {kind} {number if name == 'worksheet' else ''}"
        return Download(f"{file_stem(words)}-{language}.html", page)


def _worksheet_number(typed: str) -> int:
    if (number := whole_number(typed)) is None:
        raise bad_value(Line("Worksheet number", typed), "Use a whole number, such as 2.")
    return number
