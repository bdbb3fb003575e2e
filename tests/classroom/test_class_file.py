"""A tablet's file opens whole, or not at all."""

import pytest

from trash_lessons.classroom.class_file import (
    MOST_BYTES,
    ClassFile,
    class_label,
    read_class_file,
    write_class_file,
)

FIRST = "1757000000000 3 practice count 2 where ..3....... 9 - 1+1 J usual 9 spot:0:4 - one"
SECOND = "1757000009000 12 play pile 0 pile A...5 - Q 1+1 J usual draw draw n -"
FILE = f"trash-lessons tries: 1\nclass: Salón 4\n{FIRST}\n{SECOND}\nend: 2\n"


def test_the_same_tries_give_the_same_file():
    assert write_class_file("Salón 4", [SECOND, FIRST, "", SECOND]) == FILE


@pytest.mark.parametrize("text", [FILE, "\ufeff" + FILE.replace("\n", " \r\n\r\n"), FILE.strip()])
def test_it_opens_after_an_editor_has_saved_it(text):
    assert read_class_file(text) == ClassFile("Salón 4", frozenset({FIRST, SECOND}))


def test_a_file_that_is_cut_short_anywhere_is_refused():
    for length in range(len(FILE) - 1):
        with pytest.raises(ValueError, match=r"\w"):
            read_class_file(FILE[:length])


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("trash-lessons tries", "format", "not a file as the Class page saves"),
        ("tries: 1", "tries: 2", 'Its version is "2"'),
        (" 12 play", " 37 play", "Line 4 is not a first try"),
        ("draw n", "<b> n", "Line 4 is not a first try"),
        (f"{FIRST}\n", "", 'It holds one try, but its last line is "end: 2"'),
        ("ó", "\N{REPLACEMENT CHARACTER}", "Line 2 does not name a class"),
        ("Salón 4", "x" * 41, "too long"),
    ],
)
def test_a_wrong_file_is_refused_with_the_cause(old, new, problem):
    with pytest.raises(ValueError, match=problem):
        read_class_file(FILE.replace(old, new))


def test_the_size_limit_holds_both_ways():
    assert read_class_file(FILE + " " * (MOST_BYTES - len(FILE.encode()))).lines
    with pytest.raises(ValueError, match="over 10 MB"):
        read_class_file(FILE + " " * (MOST_BYTES - len(FILE.encode()) + 1))
    with pytest.raises(ValueError, match="over 10 MB"):
        write_class_file("", (f"{time}{FIRST[13:]}" for time in range(140_000)))


def test_a_label_is_as_the_table_will_read_it():
    assert class_label("  Salo\u0301n   4 ") == "Salón 4"
    with pytest.raises(ValueError, match="too long"):
        class_label("🦊" * 21)
