"""Names for the badges, as teachers type and paste them."""

import pytest

from trash_lessons.classroom.roster import read_roster, write_roster


@pytest.mark.parametrize(
    "pasted",
    [
        "Ana\n\nMary Ann\n",
        "Ana\tMary Ann",
        "Name\r\nAna\r\nMary Ann\r\n",
        "1. Ana\n2) Mary Ann",
        "2\tMary Ann\n1\tAna\n3\t",
        "Room 4\nLast Name\tFirst Name\tBorn\nLopez\tAna\t2020\nKim\tMary Ann\t2019",
        'badge,first name\n"1","Ana"\n"2","Mary Ann"',
        'Badge,Name\n1.0,Ana\n2.0,"Mary\nAnn"\n3.0,',
        "Insignia\tApellido\tEstudiante\n1\tLópez\tAna\n2\tKim\tMary Ann",
        "No.;Nombre\n1;Ana\n2;Mary Ann\n;",
    ],
)
def test_a_list_or_a_spreadsheet_gives_the_same_names(pasted):
    assert read_roster(pasted) == {1: "Ana", 2: "Mary Ann"}


@pytest.mark.parametrize(
    "heading",
    [
        *("Nombre del alumno", "Nombre del alumno(a)", "NOMBRE DEL ESTUDIANTE", "Nombre completo"),
        *("Alumnos", "Alumno/a", "Estudiantes", "Apellidos y nombre", "Lista de alumnos\nNombre"),
        *("Students", "Student's name", "Child\u2019s first name", "Full name", "Class list"),
    ],
)
def test_a_heading_is_no_child(heading):
    assert read_roster(f"{heading}\nMaría\nIñaki") == {1: "María", 2: "Iñaki"}


@pytest.mark.parametrize("number", ["Nº", "N°", "Núm.", "Numero", "No. de lista", "Seat", ""])
@pytest.mark.parametrize("name", ["Nombre(s)", "Primer nombre", "Student first name"])
def test_numbered_rows_keep_their_numbers_under_any_heading(number, name):
    pasted = f"{number}\tApellido paterno\t{name}\n3\tPaz\tMaría\n7\tGil\tIñaki"
    assert read_roster(pasted) == {3: "María", 7: "Iñaki"}


@pytest.mark.parametrize(
    "pasted",
    ["Age,Name\n5,Luis\n5,Inés", "Student ID,Name\n40213,Luis\n40214,Inés", "Luis e Inés"],
)
def test_other_lists_take_the_badges_in_order(pasted):
    assert read_roster(pasted) == {1: "Luis", 2: "Inés"}


def test_what_is_shown_reads_back_with_its_gaps():
    names = {2: "Lopez, Ana", 9: "Name", 36: "007"}
    assert read_roster(write_roster(names)) == names
    assert read_roster("") == {}


@pytest.mark.parametrize(
    ("pasted", "problem"),
    [
        ("1 Ana\nBen", "Start every line"),
        ("1 Ana\n1 Ben", '"Ana" and "Ben" both have badge 1'),
        ("40213\tAna", '"Ana" would be badge 40213'),
        ("Ana\n" * 36 + "Ben", '"Ben" would be badge 37'),
        ("Badge,Name\n1E+00,Ana", 'The badge of "Ana" cannot be "1E'),
        ("Badge,Name\n1,", "no names under"),
        ("a" * 41, "too long"),
    ],
)
def test_an_unclear_list_is_refused(pasted, problem):
    with pytest.raises(ValueError, match=problem):
        read_roster(pasted)
