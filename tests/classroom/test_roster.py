"""Names for the badges, as teachers type and paste them."""

import pytest

from trash_lessons.classroom.class_list import read_list
from trash_lessons.classroom.roster import give_badges, read_roster, write_roster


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


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Room 4\nAna\nBen", None),
        ("Mrs. Lee's kindergarten\n\nAna\nBen\nTotal: 2", None),
        ("Class List\nRoom 4\nLast Name\tFirst Name\nLopez\tAna\nKim\tBen", None),
        ("Last_Name\tFirst_Name\nLopez\tAna\nKim\tBen", None),
        ("Surname,Vorname\nLopez,Ana\nKim,Ben", None),
        ("Student_Number\tLast_Name\tFirst_Name\n40213\tLopez\tAna\n40214\tKim\tBen", None),
        ("Age;Name\n6;Ana\n5;Ben", None),
        ("sep=;\nName;Grade\nAna;K\nName;Grade\nBen;K", None),
        ("| Name | Grade |\n|---|---|\n| Ana | K |\n| Ben | K |", None),
        ("40213\tAna\n40214\tBen", None),
        ("1.- Ana\n2 - Ben", None),
        ("The Busy Bees\nAna\nBen", None),
        ("Mis estudiantes\nAna\nBen", None),
        ("Name\tNickname\nAna\tN/A\nBen\t-", None),
        ("Month\tName\n9\tAna\n4\tBen", None),
        ("Ana Kinder\nBen", {1: "Ana Kinder", 2: "Ben"}),
        ("• Ana\n• Ben", None),
        ("1. Ana, 2. Ben", None),
        ("1) Ana 2) Ben", None),
        ("Name\tBadge #\nAna\t3\nBen\t7", {3: "Ana", 7: "Ben"}),
        ("Name\tBadge number\nAna\t3\nBen\t7", {3: "Ana", 7: "Ben"}),
        ("Ana,3\nBen,7", {3: "Ana", 7: "Ben"}),
        ("Nr\tKind\n3\tAna\n7\tBen", {3: "Ana", 7: "Ben"}),
        ("3、王小明\n7、李华", {3: "王小明", 7: "李华"}),
        ("Name (Last, First)\nLopez, Ana\nKim, Ben", {1: "Lopez, Ana", 2: "Kim, Ben"}),
        ('1 Robert "Bobby"', {1: 'Robert "Bobby"'}),
        ("Preferred name\tFirst name\nAna\tAnabel\n\tBen", None),
        ("Ana, Ben,\nCy, Dee", {1: "Ana", 2: "Ben", 3: "Cy", 4: "Dee"}),
    ],
    ids=ascii,
)
def test_no_title_heading_or_blank_shifts_or_drops_a_child(pasted, names):
    assert read_roster(pasted) == (names or {1: "Ana", 2: "Ben"})


def test_a_known_name_keeps_its_badge_and_a_new_child_takes_one_that_nobody_has_used():
    known = {1: "Ana", 2: "Ben", 3: "Cy", 5: "Ana"}
    for pasted in "Zed\nana\nBen\nAna", "1 Zed\n2 Ana\n3 Ben\n4 Ana":
        assert give_badges(read_list(pasted).rows, known, used={4}) == [6, 1, 2, 5]
    assert give_badges(read_list("5 Ana\n3 Cyrus").rows, known) == [5, 3]


def test_what_is_shown_reads_back_with_its_gaps():
    names = {2: "Lopez, Ana", 9: "Name", 36: "007"}
    assert read_roster(write_roster(names)) == names
    assert read_roster("") == {}


@pytest.mark.parametrize(
    ("pasted", "problem"),
    [
        ("1 Ana\nBen", "Start every line"),
        ("1 Ana\n1 Ben", '"Ana" and "Ben" both have badge 1'),
        ("40\tAna", '"Ana" would be badge 40'),
        ("Ana\n" * 36 + "Ben", '"Ben" would be badge 37'),
        ("Badge,Name\n1E+00,Ana", 'The badge of "Ana" cannot be "1E'),
        ("Badge,Name\n1,", "no names under"),
        ("4B\nAna\nBen", '"4B" may be a title or a child'),
        *(
            (f"Ana\t{more}\nBen\t{more}\nCy\t{more}", "which column")
            for more in ("Kindergarten", "Room 4", "3/4/2021", "Mrs. Lopez")
        ),
        ("Name\tName\nAna\tCy\nBen\tDee", "one child or several"),
        ("Niño, Ana\nKim, Ben", '"Niño Ana" may be a title or a child'),
        ("Ana\tLopez\nBen\tLast\nCy\tOtt", '"Ben Last" may be a title or a child'),
        ("Ana (new 2026)\nBen", "may be a title or a child"),
        *((f"Ana\nBen\n{line}\nCy", "a title") for line in ("Boys:", "Page 1 of 2", "Name")),
        ("Ana, Ben\nCy", '"Ana, Ben" may be one child or several'),
        ("ID,Name\n40213,Ana\n40214 K,", 'The row "40214 K" has no name'),
        ("ID,Prénom,Nom\n40213,Ana,Lopez", "which column"),
        ("Ana\n" * 30_000, "too long"),
        ("a" * 41, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_an_unclear_list_is_refused(pasted, problem):
    with pytest.raises(ValueError, match=problem):
        read_roster(pasted)
