"""Counting by touch, practice with nothing to read, and the first tries that are kept."""

from math import dist

from playwright.sync_api import expect

from tests.browser.child import Child
from tests.browser.table import SCREENS
from tests.browser.test_everyone import violations
from tests.browser.test_keeping import reloaded
from tests.browser.test_lessons import COUNTS, results
from tests.browser.test_reloading import opened
from tests.browser.test_speech import said, voices
from tests.support.servers import wait_until
from trash_lessons.activities.lesson import Learning, Links
from trash_lessons.classroom.tries import read_try
from trash_lessons.course.notebooks import packaged_lesson
from trash_lessons.teaching import Lesson, Where, lesson, play_page, practice_page
from trash_lessons.teaching.lesson_table import LessonTable

_SITTINGS = """async () => {
    const done = request => new Promise(end => request.onsuccess = () => end(request.result));
    const found = [];
    for (const {name} of await indexedDB.databases()) {
        if (!name.endsWith(":tries")) continue;
        const base = await done(indexedDB.open(name));
        const store = base.transaction("sittings").objectStore("sittings");
        found.push(...await done(store.getAll()));
    }
    return found;
}"""


def kept_tries(page, label=""):
    sittings = (one for one in page.evaluate(_SITTINGS) if one["label"] == label)
    return sorted(read_try(line) for sitting in sittings for line in sitting["lines"])


def has_kept(page, count, label=""):
    """A try takes some milliseconds to store, and is lost if its page is left sooner."""
    wait_until(lambda: len(kept_tries(page, label)) == count)


def card_in_hand(table):
    return int(table.place("In hand").get_attribute("aria-label")[9:].replace("Ace", "1"))


def test_touches_count_aloud_and_only_putting_the_card_down_answers(show):
    asked = [Where("? ? ? ? ? / ? ? 8 ? ?", hand=card) for card in (3, 7, 9, 4)]
    counting = LessonTable(Learning(Lesson(questions=asked, spot_numbers=False)))
    table = opened(show(counting, voices("en local")), "?class=K")
    table.press("12")
    table.says("Where does this 3 go? Touch and count")
    expect(table.root.get_by_role("button", name="Badge 12")).to_be_visible()

    def touch(*spots):
        table.page.evaluate("said.length = 0")
        for spot in spots:
            table.place(f"Ana, spot {spot}").click()
        return said(table)

    # Tapping around says nothing, right spot or wrong.
    assert (touch(3), table.lights()) == ([], [["Ana, spot 3, face down", "known"]])
    expect(table.root.locator(".tt-light .tt-number")).to_have_count(0)
    table.says("Where does this 3 go? Is this its spot?")
    assert touch(1, 2, 3) == ["1", "2", "3"]
    assert [kind for _, kind in table.lights()] == ["count"] * 3
    assert violations(table) == ""
    for spots, numbers in ((), []), ((5, 6, 7), ["5", "6", "7"]), ((8, 9), ["8", "9"]):
        assert touch(*spots) == numbers
        table.place("In hand").press("Enter")
        table.says("Yes!")
        table.step()
    table.place("In hand").drag_to(table.place("Ana, spot 9"))
    table.says("That is spot 9.")
    table.put("Ana, spot 4")
    table.step()
    assert results(table) == {COUNTS: ["First try"] * 3 + ["With help"]}
    assert [
        (one.badge, one.skill, one.tapped, one.counted) for one in kept_tries(table.page, "K")
    ] == [
        (12, "count", "3", "one"),
        (12, "count", "7", "on"),
        (12, "count", "9", "on"),
        (12, "count", "9", "straight"),
    ]


def test_a_child_picks_a_badge_and_is_asked_eight_questions_with_no_next(show):
    table = opened(show(practice_page, voices("en local")), "?skill=spot")
    table.says("Tap your badge.")
    assert violations(table) == ""
    for screen in SCREENS:
        table.resize(*screen)
        assert table.misfits() == [], screen
    table.press("7")
    table.says("Where does this")
    assert (table.misfits(), violations(table)) == ([], "")
    expect(table.button("Next")).to_have_count(0)
    for number in range(8):
        if number == 4:
            words = table.status.text_content()
            expect(reloaded(table).status).to_have_text(words)
        table.says("Where does this")
        table.step()
        # Not sooner: a page with a stand-in clock cannot tell that it was reloaded.
        if number == 7:
            table.page.clock.install()
        if number == 0:
            table.place("Trash pile").click()
            table.says("Wait!")
        table.place(f"Crown Fox, spot {card_in_hand(table)}").click()
        table.says("Yes!")
        # The last goes on by itself, once it has been heard.
        if number == 7:
            table.page.evaluate("finish()")
            table.page.clock.fast_forward(10_000)
        else:
            table.step()
        expect(table.root.locator(".tt-progress [data-mark]")).to_have_count(number + 1)
    table.says("All done!")
    expect(table.root.get_by_role("button", name="Badge 7")).to_be_visible()
    assert table.misfits() == []
    tries = kept_tries(table.page)
    assert [(one.level, one.is_right) for one in tries[:5]] == [
        (1, False),
        *[(1, True)] * 3,
        (2, True),
    ]
    assert (len(tries), tries[2].hand) == (8, tries[0].hand)

    table.press("Again")
    table.says("Where does this")
    table.place(f"Crown Fox, spot {card_in_hand(table)}").click()
    table.says("Yes!")
    assert kept_tries(table.page)[-1].level == 3
    table.open_menu()
    table.press("Next child")
    table.press("No badge")
    table.says("Where does this")
    table.place("Trash pile").click()
    assert len(kept_tries(table.page)) == 9


def test_play_records_a_childs_first_tries_and_not_the_computers_or_a_second_go(show):
    table = opened(show(lambda: play_page().table), "?class=K")
    table.press("Play")
    table.says("Tap your badge. Find your animal.")
    table.press("3")
    table.open_file(
        b"# computer: Owl\nplayer Fox: ? (K) ?\nplayer Owl: ? ?\ndraw pile: 2 A\ntrash pile: 3"
    )
    child = Child(table)
    for place in "Draw pile", "Frog, spot 1", "Frog, spot 2", "Undo", "Frog, spot 2", "Trash pile":
        if not table.status.get_by_text("That is spot 1.").count():
            child.wants()
        child.answered((table.button if place == "Undo" else table.place)(place).click)
    child.wants()
    assert [(one.source, one.skill, one.is_right) for one in kept_tries(table.page, "K")] == [
        ("play", "pile", False),
        ("play", "spot", False),
        ("play", "unusable", True),
    ]


def test_a_reload_in_play_gives_no_second_first_try_and_forgets_no_hint(show):
    table = opened(show(lambda: play_page().table), "?class=K")
    table.press("Play")
    table.press("3")
    for card, first in (2, table.place("Frog, spot 1")), (3, table.button("Hint")):
        table.open_file(f"player Fox: ? ? ?\ndraw pile: {card}\nmoves: draw".encode())
        table.says(f"Where does this {card}")
        first.click()
        has_kept(table.page, 1, "K")
        table = reloaded(table)
        table.press("Go on")
        Child(table).answered(table.place(f"Frog, spot {card}").click)
    tries = kept_tries(table.page, "K")
    assert [(one.tapped, one.help) for one in tries] == [("1", "n"), ("3", "nh")]


def test_two_seats_cannot_take_one_badge(show):
    table = opened(show(lambda: play_page().table), "?class=K")
    table.press("Play")
    table.open_file(b"player Fox: ? ?\nplayer Owl: ? ?")
    table.says("Tap your badge.")
    table.press("3")
    table.says("Next child: Find your")
    expect(table.button("3")).to_be_hidden()


def test_with_the_numbers_hidden_a_touch_is_alike_for_every_card_and_outline(show):
    asked = [Where("? ? ?", hand=card) for card in "QJ2"]
    table = opened(show(LessonTable(Learning(Lesson(questions=asked, spot_numbers=False)))), "")
    for answer in "Trash pile", "In hand", "In hand":
        table.says("Touch and count")
        for spot in 1, 2, 3, 4, 3, 2:
            table.root.locator(f'[data-place="spot:0:{spot}"]').click()
            table.says("Is this its spot?")
        table.place(answer).click()
        table.says("Yes!")
        table.step()
    assert {mark for marks in results(table).values() for mark in marks} == {"First try"}


def test_each_child_gets_other_questions_and_a_link_to_practice_what_was_hard(show):
    page = Learning(packaged_lesson("jacks"), Links(practice="practice.ipynb"))
    table = opened(show(lambda: LessonTable(page)), "?language=en")
    table.choose("Go to", "Quick questions")
    first = table.root.locator(".tt-layout").aria_snapshot()
    table.step(4)
    table.place("Ana, spot 1").click()
    table.choose("Go to", "Show your teacher")
    link = table.root.get_by_role("link", name="Practice this")
    expect(link).to_have_attribute("href", "practice.ipynb?language=en&skill=unusable")
    table.press("Next child: just the questions")
    assert table.root.locator(".tt-layout").aria_snapshot() != first
    table.step(8)
    assert [len(marks) for marks in results(table).values()] == [3, 1]
    assert table.page.evaluate("indexedDB.databases()") == []


def test_storage_that_is_blocked_is_reported_and_the_lesson_goes_on(show):
    blocked = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    table = opened(show(lambda: lesson("keep-going"), blocked), "?class=K")
    table.press("1")
    table.place("Ana, spot 5").click()
    expect(table.root.get_by_role("alert")).to_contain_text("cannot keep the children's answers")
    table.says("The 5 goes in spot 5.")


def test_a_slow_double_tap_on_next_child_picks_no_badge(show):
    table = opened(show(lesson("jacks"), viewport={"width": 390, "height": 844}), "?class=K")
    table.press("5")
    table.choose("Go to", "Show your teacher")
    table.press("Teacher")
    box = table.root.get_by_role("button", name="Next child", exact=True).bounding_box()
    clock = table.stop_clock()
    table.page.mouse.click(x := box["x"] + box["width"] / 2, y := box["y"] + 5)
    clock.run_for(600)
    nearest = min(
        (one.bounding_box() for one in table.root.locator(".tt-badge-choice").all()),
        key=lambda one: dist(within(one, x, y), (x, y)),
    )
    assert dist(within(nearest, x, y), (x, y)) < 40, "No badge has come under the finger."
    table.page.mouse.click(*within(nearest, x, y))
    table.says("Tap your badge.")
    clock.run_for(1000)
    table.page.mouse.click(*within(nearest, x, y))
    expect(table.root.locator(".tt-worn")).to_be_visible()


def within(box, x, y):
    """The point well inside a box that is nearest to this one."""
    sides = (x, box["x"], box["width"]), (y, box["y"], box["height"])
    return [min(max(at, start + 10), start + size - 10) for at, start, size in sides]
