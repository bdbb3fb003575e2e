"""The ten lessons in a browser: with the code hidden, in Lab, and from a file."""

import pytest
from playwright.sync_api import expect

from tests.browser.notebooks import notebook_page
from tests.browser.table import TableOnPage
from tests.browser.test_everyone import violations
from tests.browser.test_speech import said, voices
from trash_lessons import Game
from trash_lessons.cli import main
from trash_lessons.course.notebooks import course, notebooks
from trash_lessons.teaching import lesson

LESSONS = list(course())
NAME = "</script><img src=x onerror=alert(1)>"
COUNTS = "Counts to a spot with no numbers"


def step_to(table, words):
    found = table.root.evaluate(
        """(root, words) => {
            const there = () => root.querySelector("[role=status]").textContent.includes(words);
            for (let presses = 0; presses < 100 && !there(); presses++) {
                root.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown"}));
            }
            return there();
        }""",
        words,
    )
    assert found, words


def results(table):
    marks = "row => [...row.querySelectorAll('[role=img]')].map(mark => mark.ariaLabel)"
    rows = table.root.get_by_role("row").all()
    return {row.get_by_role("rowheader").inner_text(): row.evaluate(marks) for row in rows}


def answer_one_and_finish(table):
    table.choose("Go to", "Quick questions")
    # The draw pile is no answer to where a card goes.
    table.root.locator('.tt-place[role=button]:not([aria-label^="Draw pile"])').first.click()
    step_to(table, "Show your teacher")
    marks = [mark for marks in results(table).values() for mark in marks]
    assert marks.count("Not answered") == len(marks) - 1


def use_as_a_page(table):
    page = table.page
    answer_one_and_finish(table)
    expect(page).to_have_title(page.get_by_role("heading", level=1).inner_text())
    expect(page.get_by_role("heading", name="Now play with real cards")).to_be_visible()
    expect(page.get_by_text("Mistakes to expect")).to_be_hidden()
    page.get_by_text("Teacher's notes").click()
    expect(page.get_by_text("Mistakes to expect")).to_be_visible()
    expect(page.locator(".trash-table")).to_have_count(1)
    assert "import" not in page.locator("body").inner_text()


# The lessons differ only in their scripts, and a kernel is slow to start. Each is used from a file.
def test_a_lesson_is_used_with_its_code_hidden(browser, launcher):
    with notebook_page(browser, launcher, notebooks()["jacks"].name) as page:
        use_as_a_page(TableOnPage.of(page))


def test_a_lesson_is_used_in_lab(browser, lab):
    with notebook_page(browser, lab, "08-other-numbers.ipynb", host="lab") as page:
        answer_one_and_finish(TableOnPage.of(page))
        expect(page.get_by_text("Jupyter news")).to_have_count(0)


def test_the_last_card_shows_first_tries_by_skill_until_the_next_child(show):
    table = show(lesson("how-many"))
    table.choose("Go to", "Quick questions")
    table.press("7")
    table.says("Yes! 7 spots are filled.")
    table.step()
    table.press("9")
    table.says("Not 9. Try again.")
    table.press("1")
    table.step(2)
    # Neither a second go nor an answer that has been seen is a first try.
    table.press("Back")
    table.press("5")
    table.step()
    table.choose("Language", "Español")
    table.says("¿Cuántos faltan?")
    table.choose("Idioma", "English")
    table.press("7")
    table.step()
    assert results(table) == {
        "Counts the filled spots": ["First try"],
        "Says how many more make ten": ["With help", "With help", "First try"],
    }
    assert violations(table) == ""
    assert table.requests() == ["language"] * 2
    assert table.page.evaluate("Object.values(localStorage)") == ['"en"']

    table.press("Next child")
    table.says("How many spots are filled?")
    assert violations(table) == ""
    table.choose("Go to", "Show your teacher")
    assert results(table)["Counts the filled spots"] == ["Not answered"]


def test_whoever_starts_again_or_goes_to_the_questions_gets_marks_of_their_own(show):
    table = show(lesson("find-the-spot"))
    for again in lambda: table.press("Start again"), lambda: table.choose("Go to", "Talk about it"):
        table.choose("Go to", "Quick questions")
        table.put("Ana, spot 1")
        table.choose("Go to", "Show your teacher")
        assert results(table)[COUNTS][0] == "With help"
        again()
        step_to(table, "Where does this 4 go?")
        table.put("Ana, spot 4")
        table.choose("Go to", "Show your teacher")
        assert results(table)[COUNTS][0] == "First try"


def test_a_mark_says_only_what_is_so(show):
    table = show(lesson("find-the-spot"))
    table.choose("Go to", "Quick questions")
    table.place("Draw pile").click()
    table.says("That is the draw pile.")
    table.put("Ana, spot 4")
    table.button("Next").dblclick()
    table.says("Where does this 6 go?")
    table.put("Ana, spot 6")
    table.step()
    # The numbers are on for the first of these, and have been seen for the second.
    for spot in 9, 7:
        table.switch("Spot numbers")
        table.place(f"Ana, spot {spot}").click()
        if spot == 7:
            table.place("In hand").click()
        table.step()
    assert results(table) == {COUNTS: ["First try", "First try", "With help", "With help"]}


def test_either_players_cards_answer_who_has_fewer(show):
    table = show(lesson("whole-game"))
    step_to(table, "Who has fewer spots?")
    table.place("Ana, spot 2").click()
    table.says("Ana has 8 spots.")
    table.place("Ben, spot 2").press("Enter")
    table.says("Ben has fewer spots")


def test_no_frame_of_any_lesson_is_clipped_or_overlaps_in_the_longer_language(show):
    for name in LESSONS:
        table = show(lesson(name, language="es"))
        # With one answer, the marks are shown on the way to the last card.
        table.choose("Ir a", "Preguntas")
        table.root.locator('.tt-place[role=button]:not([aria-label^="Mazo"])').first.click()
        table.root.get_by_role("slider").fill("0")
        table.root.locator(".tt-teacher").click()
        for screen in (1024, 768), (390, 844):
            table.resize(*screen)
            assert table.misfits_of_round(until=".tt-real-cards") == [], (name, screen)
        table.page.close()


@pytest.fixture
def exported(new_page, tmp_path):
    def open_export(*arguments):
        assert main(["export", *map(str, arguments), "-o", str(tmp_path / "page.html")]) == 0
        page = new_page(offline=True, reduced_motion="reduce")
        page.add_init_script(voices("en local", "es local"))
        page.goto((tmp_path / "page.html").as_uri())
        return TableOnPage.of(page)

    return open_export


@pytest.mark.parametrize("name", LESSONS)
def test_an_exported_lesson_works_from_a_file(exported, name):
    use_as_a_page(exported(name))


def test_an_exported_page_with_scripts_off_says_why_there_is_no_table(new_page, tmp_path):
    main(["export", "jacks", "-o", str(tmp_path / "page.html")])
    page = new_page(java_script_enabled=False)
    page.goto((tmp_path / "page.html").as_uri())
    expect(page.get_by_text("The card table needs JavaScript")).to_be_visible()


def test_an_exported_lesson_speaks_its_questions_in_either_language(exported):
    table = exported("7", "--language=es")
    table.choose("Ir a", "Preguntas")
    table.press("En voz alta")
    assert said(table) == ["¿Cuánto es uno más que 5? Toca un número azul."]
    table.choose("Idioma", "English")
    table.says("What is one more than 5?")


def test_an_exported_game_has_every_round_and_no_control_that_needs_a_kernel(exported, tmp_path):
    text = f"format: 1\ntitle: {NAME}\nplayers: {NAME}, Ben\ndeal: 7"
    game = Game.from_text(text).play_round().play_round()
    game.save(tmp_path / "game.trash")
    table = exported(tmp_path / "game.trash")
    table.says(f"Round 1. {NAME} goes first.")
    assert (table.page.title(), table.page.locator("img").count()) == (NAME, 0)

    table.switch("Ask first")
    table.step(2)
    table.says("Where does this")
    table.choose("Go to", "Round 2")
    table.says("Round 2.")
    table.press("Back")
    table.says("wins the round!")
    table.page.reload()
    table.says("wins the round!")
    table.open_menu()
    assert Game.from_text(table.saved_text()) == game
    for absent in "Open", "Play from here":
        expect(table.button(absent)).to_have_count(0)
