"""A lesson that a notebook makes and never shows gets a warning."""

from types import SimpleNamespace

import pytest

from tests.browser.notebooks import write_notebook
from trash_lessons.course.notebooks import shown
from trash_lessons.course.unshown import UnshownLessons
from trash_lessons.teaching import Lesson


@pytest.mark.parametrize(
    ("cells", "warned"),
    [
        (["mine = Lesson()", "1 # mine"], [1]),
        (["mine = Lesson()", "print(mine)", "1"], [2]),
        (["Lesson()\n1"], [1]),
        (["mine = Lesson()", "1", "show(mine)", "2"], []),
        (["draft = Lesson()", "show(Lesson())", "1"], []),
    ],
)
def test_it_is_told_once_when_no_later_cell_can_show_it(
    tmp_path, monkeypatch, caplog, cells, warned
):
    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / write_notebook(tmp_path, *cells)))
    monkeypatch.setattr(shown, "lesson", None)
    variables = {"Lesson": Lesson, "show": Lesson._repr_mimebundle_}
    unshown, told = UnshownLessons(variables), []
    for number, cell in enumerate(cells, 1):
        caplog.clear()
        exec(cell, variables)
        unshown.after_cell(SimpleNamespace(success=True, info=SimpleNamespace(raw_cell=cell)))
        told += [number] * len(caplog.messages)
    assert told == warned
