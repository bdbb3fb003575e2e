"""The checklist's names, as teachers type and paste them."""

import pytest

from trash_lessons.classroom.class_list import read_class_list


@pytest.mark.parametrize(
    "typed",
    [
        "Ana\nMary Ann\nCy",
        "Ana\r\n\r\nMary Ann\t\r\nCy\r\n",
        "Ana,\nMary Ann,\nCy",
        '"Ana",,\n"Mary Ann",,\n,,\n"Cy",,',
        "Ana, Mary Ann, Cy",
        "\nAna,Mary Ann,Cy,\n",
        "Ana, Mary Ann, and Cy",
        "Ana, Mary Ann y Cy",
        "Ana; Mary Ann; Cy",
        "Ana\tMary Ann\t\tCy\r\n",
        "Ana\N{IDEOGRAPHIC COMMA}Mary Ann\N{FULLWIDTH COMMA}Cy",
    ],
    ids=ascii,
)
def test_each_child_gets_a_row(typed):
    assert read_class_list(typed) == ["Ana", "Mary Ann", "Cy"]


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        *((f"Lopez, Ana{gap}Kim, Ben", ["Lopez, Ana", "Kim, Ben"]) for gap in "\n\t;"),
        ("Ana\tLopez\nBen\tKim", ["Ana Lopez", "Ben Kim"]),
        ("María del Carmen", ["María del Carmen"]),
        (" \n", []),
    ],
    ids=ascii,
)
def test_a_name_in_two_parts_is_one_child(typed, names):
    assert read_class_list(typed) == names


@pytest.mark.parametrize("typed", ["Ana, Ben, Cy\nDee, Eli", "Ana\tLopez\t6\nBen\tKim\t5"])
def test_rows_and_columns_at_once_are_refused_with_the_fix(typed):
    with pytest.raises(ValueError, match=r'^"Ana.*one name on each line'):
        read_class_list(typed)
