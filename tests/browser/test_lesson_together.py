"""A lesson at the projector, stepped by clicker."""

from playwright.sync_api import expect

from tests.browser.test_everyone import violations
from tests.browser.test_keeping import reloaded
from tests.browser.test_lessons import step_to
from tests.browser.test_own_lessons import MARKUP, page_of_lesson
from tests.browser.test_reloading import opened
from tests.browser.test_speech import said, voices
from trash_lessons.teaching import lesson

REAL_CARDS = "Now play with real cards"


def test_it_ends_on_real_cards_and_then_the_clicker_leads_to_the_next_lesson(show):
    table = opened(show(page_of_lesson, voices("en local")), "?language=en")
    along = table.root.get_by_role("meter", name="How far along")
    expect(along).to_have_attribute("aria-valuenow", "0")
    step_to(table, "The 3 does not go in spot 2.")
    expect(along).to_have_attribute("aria-valuenow", "89")
    table.step()
    reloaded(table).says(REAL_CARDS)
    expect(along).to_have_attribute("aria-valuenow", "100")
    table.press("Full screen")
    expect(table.root.get_by_role("listitem")).to_have_text(["Play one round.", MARKUP])
    expect(table.page.get_by_role("listitem")).to_have_count(2)
    expect(table.root).to_contain_text("Next: Which pile?")
    expect(table.button("Next")).to_be_enabled()
    table.press("Read aloud")
    assert "Play one round." in " ".join(said(table))
    assert violations(table) == ""
    table.step()
    table.page.wait_for_url("**/next.ipynb?language=en")


def test_a_clicker_that_is_held_down_stays_in_the_lesson(show):
    table = show(page_of_lesson)
    table.choose("Go to", "Show your teacher")
    table.root.focus()
    left = []
    table.page.on("request", lambda request: left.append(request.url))
    for _ in range(3):
        table.page.keyboard.down("PageDown")
    table.says(REAL_CARDS)
    assert not [address for address in left if "next.ipynb" in address]


def test_with_no_next_lesson_there_is_no_next_button(show):
    table = show(lesson("lets-play"))
    table.skip(40)
    table.says(REAL_CARDS)
    expect(table.root.get_by_role("listitem")).to_have_count(5)
    expect(table.button("Next")).to_be_hidden()
    table.press("Back")
    table.says("Ana cannot use this 5.")


def test_a_child_with_a_badge_ends_on_their_marks(show):
    table = opened(show(page_of_lesson), "?class=K")
    table.press("5")
    table.skip(40)
    table.says("Show your teacher")
