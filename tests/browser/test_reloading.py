"""A reload forgets nothing, and a link opens a table as the teacher set it."""

import pytest
from playwright.sync_api import expect

from tests.browser.table import TableOnPage
from tests.browser.test_keeping import TEXT, reloaded, tap
from tests.browser.test_lessons import COUNTS, results
from trash_lessons import Game, Table
from trash_lessons.activities.lesson import Learning
from trash_lessons.teaching import Lesson, Say, lesson, play_page
from trash_lessons.teaching.lesson_table import LessonTable


def opened(table, query):
    table.page.goto(table.page.url.partition("?")[0] + query)
    return TableOnPage.of(table.page)


def own_lesson():
    return LessonTable(Learning(Lesson(warm_up=[Say("One."), Say("Two."), Say("Three.")])))


def is_on(table, name):
    table.open_menu()
    return table.root.get_by_role("switch", name=name).is_checked()


def test_a_lesson_keeps_its_place_and_marks_but_a_link_to_it_starts_afresh(show):
    table = show(lambda: lesson("find-the-spot"))
    table.choose("Go to", "Quick questions")
    table.put("Ana, spot 4")
    table.step()
    reloaded(table).says("Where does this 6 go?")
    table.choose("Go to", "Show your teacher")
    assert results(reloaded(table))[COUNTS][:2] == ["First try", "Not answered"]
    opened(table, "?next-child").says("The numbers are hiding!")


def test_a_page_that_reloads_itself_before_it_has_a_table_still_starts_afresh(show):
    """As the site does, to take a new build."""
    table = show(lesson("find-the-spot"))
    table.choose("Go to", "Show your teacher")
    table.page.goto(f"{table.page.url}?no-table-yet")
    table.page.wait_for_function("window.kernel?.addView !== undefined")
    table.page.evaluate("history.replaceState(null, '', '/')")
    reloaded(table).says("The numbers are hiding!")


def test_the_next_child_has_no_lent_numbers_and_the_last_can_be_brought_back(show):
    table = show(lesson("find-the-spot"))
    table.choose("Go to", "Quick questions")
    table.switch("Spot numbers")
    table.place("Ana, spot 4").click()
    table.choose("Go to", "Show your teacher")
    reloaded(table).press("Next child")
    table.press("Bring it back")
    assert (results(table)[COUNTS][0], is_on(table, "Spot numbers")) == ("With help", True)
    table.press("Next child")
    table.step()
    expect(table.button("Bring it back")).to_have_count(0)
    assert not is_on(reloaded(table), "Spot numbers")
    table.choose("Go to", "Quick questions")
    card = table.place("In hand").get_attribute("aria-label").removeprefix("In hand, ")
    table.put(f"Ana, spot {card}")
    table.choose("Go to", "Show your teacher")
    assert results(table)[COUNTS][0] == "First try"


def test_cancel_and_bring_it_back_return_to_the_step_that_was_on_show(show):
    table = show(Table(Game.new(["Ana", "Ben"], deal=7)))
    table.skip(30)
    words = table.status.text_content()
    table.open_menu()
    for presses in ["Cancel"], ["What happens?", "Bring it back"]:
        for name in "Set up a table", *presses:
            table.press(name)
        expect(table.status).to_have_text(words)


@pytest.mark.parametrize("python", ["starts again", "lives on"])
def test_a_round_keeps_its_place_switches_and_language(show, python):
    game, tables = Game.new(["Ana", "Ben"], deal=7), []

    def make():
        if python == "starts again" or not tables:
            tables.append(Table(game))
        return tables[-1]

    table = show(make)
    table.switch("Ask first")
    table.choose("Go to", "Round 3")
    table.says("Round 3.")
    table.choose("Language", "Español")
    table.says("Ronda 3.")
    table.step(2)
    words = table.status.inner_text()
    assert "¿Dónde va" in words
    expect(reloaded(table).status).to_have_text(words, use_inner_text=True)
    assert table.page.url.endswith("?ask_first=yes&language=es")
    assert tables[-1].game == game


def test_a_game_with_no_key_goes_on_in_its_own_tab(show):
    table = show(lambda: Table(Game.from_text(TEXT)))
    table.open_menu()
    table.press("Play from here")
    tap(table, "Draw pile")
    reloaded(table).says("Where does this 3 go?")
    expect(table.button("Undo")).to_be_visible()


def test_the_last_language_carries_on_unless_the_link_or_the_cell_names_one(show):
    tables = [lesson("jacks", language="en"), lesson("jacks"), lesson("jacks"), lesson("lets-play")]
    table = show(tables.pop)
    table.choose("Language", "Español")
    opened(table, "").says("Esta es una Jota.")
    opened(table, "?language=en").says("This is a Jack.")
    table.choose("Language", "Español")
    opened(table, "").says("This is a Jack.")
    assert table.requests() == []


def test_a_setting_that_cannot_be_used_is_named_and_the_rest_are_used(show):
    table = show(lambda: play_page().table)
    table = opened(table, "?language=<b>&odds=maybe&spot_numbers=no&level=7&token=secret")
    expect(table.root.get_by_role("alert")).to_have_text(
        "This part of the link cannot be used, so it is left out: language=<b>, odds=maybe, level=7"
    )
    table.press("Close")
    assert not is_on(table, "Spot numbers")


def test_the_level_outlives_a_change_of_language_and_a_reload(show):
    table = show(lambda: play_page().table)
    table.press("All the cards")
    table.choose("Language", "Español")
    picked = table.root.locator("[data-action=level][aria-pressed=true]")
    expect(picked).to_contain_text("Todas las cartas")
    table.page.reload()
    expect(picked).to_contain_text("Todas las cartas")


@pytest.mark.parametrize("shown", [lambda: Table(Game.new(["Ana"], deal=3)), own_lesson])
def test_a_place_that_the_second_release_left_under_another_name_is_found(show, shown):
    table = show(shown)
    table.step(2)
    words = table.status.text_content()
    table.page.evaluate("""() => addEventListener("pagehide", () => {
        const name = Object.keys(sessionStorage).find(name => name.includes(":table:"));
        const {page, away, kept, ...entry} = JSON.parse(sessionStorage[name]);
        sessionStorage.clear();
        sessionStorage[name.replace(/\\w+$/, "43eb5db6")] = JSON.stringify(entry);
    }) || addEventListener("visibilitychange", event => event.stopImmediatePropagation(), true)""")
    expect(reloaded(table).status).to_have_text(words)
