"""The look of a teacher's form, and its line of news. forms.css has the styles."""

from html import escape
from pathlib import Path

from ipywidgets import HTML, Box, ToggleButton, VBox, Widget

_STYLES = Path(__file__).with_name("forms.css")


def folded_form(title: str, *parts: Widget) -> Widget:
    """A form that is closed until its title is pressed. An Accordion takes no keyboard focus."""
    opener = ToggleButton(description=title).add_class("trash-opener")
    inside = VBox(parts, layout={"display": "none"})
    opener.observe(
        lambda _: setattr(inside.layout, "display", None if opener.value else "none"), "value"
    )
    return form(opener, inside)


def form(*parts: Widget) -> Widget:
    """Controls that are large enough for a finger, and labels that are never cut short."""
    styles = HTML(f"<style>{_STYLES.read_text(encoding='utf-8')}</style>")
    styles.layout.display = "none"
    return VBox([styles, *parts]).add_class("trash-form")


def section(heading: str, *fields: Widget) -> Widget:
    """Fields under a heading, in as many columns as fit."""
    return VBox([HTML(f"<h2>{escape(heading)}</h2>"), Box(fields).add_class("trash-fields")])


class Notice:
    """One message at a time. It may quote what was typed, so it is always shown as plain text."""

    def __init__(self) -> None:
        # A Label would cut a long message short, and would typeset what is between two $ signs.
        self.widget = HTML()

    def tell(self, news: str) -> None:
        self.widget.value = f'<p role="status">{escape(news)}</p>'

    def warn(self, problem: str) -> None:
        self.widget.value = f'<p role="alert">{escape(problem)}</p>'
