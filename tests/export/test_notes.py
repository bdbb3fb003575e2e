"""The pictures in a lesson's notes."""

from base64 import b64encode

import pytest
from nbformat.v4 import new_markdown_cell

from tests.browser.notebooks import write_notebook
from trash_lessons.export.notes import whole_notes

DATA = f"data:image/png;base64,{b64encode(b'cards').decode()}"


@pytest.fixture
def notes(tmp_path):
    for name in "cards.png", "our cards (1).png", "grades.txt":
        (tmp_path / name).write_text("cards")

    def notes(*cells):
        cells = (new_markdown_cell(one) if isinstance(one, str) else one for one in cells)
        return whole_notes(tmp_path / write_notebook(tmp_path, *cells))

    return notes


@pytest.mark.parametrize(
    "written",
    [
        "![](cards.png)",
        '![](./cards.png "Ours")',
        "![](our%20cards%20(1).png)",
        "![](<our cards (1).png>)",
        '<img width=200 src="cards.png">',
        f"![]({DATA})",
    ],
)
def test_a_picture_goes_inside_the_notes(notes, written):
    assert notes(f"See {written} (now).") == f"See ![]({DATA}) (now)."


def test_each_cell_keeps_the_picture_that_was_pasted_into_it(notes):
    cells = (
        new_markdown_cell("![A](attachment:a.png)", attachments={"a.png": {"image/png": data}})
        for data in ("AAAA", "BBBB")
    )
    assert notes(*cells).split() == [f"![A](data:image/png;base64,{x * 4})" for x in "AB"]


@pytest.mark.parametrize("address", ["gone.png", "grades.txt", "https://a.example/cards.png"])
def test_what_is_no_picture_beside_the_notebook_is_named_and_left_out(notes, address):
    assert notes(f"![]({address})").startswith(f"(The picture `{address}` is left out")


def test_a_picture_in_code_is_only_an_example(notes):
    assert notes("Write `![](cards.png)`.") == "Write `![](cards.png)`."
