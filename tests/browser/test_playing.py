"""Play, by finger, mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.child import Child, center
from trash_lessons import Game, Table

SEVEN = "player Ana: ? ? ? ? ? / ? (K) ? ? ?\nplayer Ben: ? ? ?\ndraw pile: 7 Q\ndiscard pile: K"
SHORT = "players: Ana, Ben\nrules: party\ncards: A to 5\nspots: 3\ndeal: 4"
# Each player draws, places a chain and trashes, and then Ana wins.
THREE_TURNS = """rules: party
player Ana: (3) (4) (5)
player Ben: (4) (5) (2)
draw pile: A 3 2
"""


def play(text, **options):
    return Table(Game.from_text(text), mode="play", **options)


def moves(table):
    return table.game.to_text().partition("moves: ")[2].replace("\nmoves:", ",").strip()


def kinds(table):
    return [step.to_dict()["kind"] for step in table.game.steps]


def test_a_whole_game_against_the_computer_is_played_by_taps(show):
    table = show(play(SHORT, computer=["Ben"]), has_touch=True)
    child = Child(table)
    while child.plays_round(child.tap) and table.button("Next round").count():
        child.answered(child.tap, table.button("Next round"))
    table.says("the game!")
    table.open_menu()
    game = Game.from_text(table.saved_text())
    assert game.steps[-1].to_dict()["kind"] == "game_won"
    assert [step.to_dict()["kind"] for step in game.steps].count("deal") >= 3


def test_a_round_is_played_by_dragging_on_a_touch_screen(show):
    kernel = play(THREE_TURNS)
    table = show(kernel, has_touch=True, viewport={"width": 820, "height": 700})
    table.page.add_style_tag(content="body { height: 300vh }")
    screen = table.page.context.new_cdp_session(table.page)

    def drag(place):
        ends = [table.place("In hand"), place]
        if place.get_attribute("data-place") == "draw":
            ends.reverse()
        (x, y), (to_x, to_y) = map(center, ends)
        path = [{"x": x + (to_x - x) * n / 3, "y": y + (to_y - y) * n / 3} for n in range(4)]
        touches = [("touchStart", path[:1]), *(("touchMove", [at]) for at in path[1:])]
        for kind, points in [*touches, ("touchEnd", [])]:
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    made = Child(table).plays_round(drag)
    assert "round_won" in kinds(kernel)
    assert table.requests() == ["move"] * made
    assert table.page.evaluate("scrollY") == 0


def test_a_card_dragged_to_the_wrong_spot_or_to_nowhere_goes_back(show):
    table = show(play(f"{SEVEN}\nmoves: draw"))
    hand = table.place("In hand")
    home = hand.locator(".tt-top").bounding_box()
    hand.drag_to(table.status)
    table.says("Where does this 7 go?")
    assert hand.locator(".tt-top").bounding_box() == home
    hand.drag_to(table.place("Ana, spot 6"))
    table.says("That is spot 6. You have a 7.")
    assert hand.locator(".tt-top").bounding_box() == home
    assert table.requests() == []


def test_a_round_is_played_by_keyboard_and_the_focus_is_always_seen(show):
    kernel = play(THREE_TURNS)
    table = show(kernel)
    keyboard = table.page.keyboard
    keyboard.press("Tab")

    def focus_is_seen():
        return table.root.evaluate(
            """root => [root.querySelector(":focus"), root.querySelector(".tt-room")].some(
                part => part && getComputedStyle(part).outlineStyle === "solid")"""
        )

    def type_move(place):
        for key in ["ArrowUp"] * 2 + ["ArrowLeft"] + ["ArrowRight"] * 5:
            keyboard.press(key)
            if place.evaluate("place => place === document.activeElement"):
                break
        keyboard.press("Enter")
        assert focus_is_seen()

    Child(table).plays_round(type_move)
    assert "round_won" in kinds(kernel)
    keyboard.press("ArrowUp")
    table.button("Next round").focus()
    keyboard.press("Enter")
    table.says("Round 2")
    assert focus_is_seen()


def test_wrong_taps_change_nothing_and_are_coached_more_each_time(show):
    table = show(play(f"{SEVEN}\nmoves: draw"))
    table.place("Trash pile").click()
    table.says("Wait! You can use this 7.")
    table.place("Ana, spot 6").click()
    table.says("Let's count to 7.")
    table.place("Ben, spot 1").click()
    table.says("The 7 goes here, in spot 7.")
    assert table.lights() == [["Ana, spot 7, face down", "target"]]
    assert table.requests() == []


def test_taking_a_card_that_is_no_help_needs_a_second_tap(show):
    kernel = play(SEVEN)
    table = show(kernel)
    Child(table).wants()
    table.place("Trash pile").click()
    table.says("Wait! This King is no help. Take it anyway?")
    assert table.requests() == []
    table.place("Trash pile").click()
    expect(table.place("In hand")).to_have_accessible_name("In hand, King")
    assert moves(kernel) == "take"


def test_fifty_rapid_taps_make_no_illegal_or_doubled_move(show):
    table = show(play(SEVEN))
    for name in "Draw pile", "Ana, spot 7":
        Child(table).wants()
        Child(table).answered(
            table.place(name).evaluate, "place => { for (let n = 0; n < 50; n++) place.click() }"
        )
    Child(table).wants()
    # These come slowly enough for the kernel to answer between them.
    table.place("Trash pile").click(click_count=50, delay=5)
    Child(table).wants()
    table.open_menu()
    assert table.saved_text().endswith("moves: draw, place 7, discard\n")


def test_the_computer_is_shown_briskly_and_can_be_hurried(show):
    text = f"{SEVEN}\nmoves: draw, place 7"
    table = show(play(text, computer=["Ben"]))
    clock = table.stop_clock()
    table.place("Trash pile").click()
    table.says("You cannot use the King.")
    clock.run_for(1600)
    table.says("Ben draws a Queen. The King on the trash pile is no help.")
    clock.run_for(400)
    table.says("Ben draws a Queen.")
    table.press("Faster")
    table.says("Ben cannot use the Queen.")
    clock.run_for(400)
    table.says("Draw a card, or take the Queen.")


def test_hint_and_undo(show):
    kernel = play(f"{SEVEN}\nmoves: draw")
    table = show(kernel)
    table.press("Hint")
    table.says("Let's count to 7.")
    table.page.clock.install()
    Child(table).answered(table.press, "Undo")
    table.comes_to("Ana, draw a card")
    assert moves(kernel) == ""
    expect(table.button("Undo")).to_be_disabled()


def test_a_won_round_is_celebrated_and_the_layout_shrinks(show):
    won = "rules: party\nplayer Ana: A 2 ?\nplayer Ben: ? ? ?\ndraw pile: 3\nmoves: draw"
    table = show(play(won))
    table.page.clock.install()
    Child(table).answered(table.place("Ana, spot 3").click)
    table.comes_to("Ana wins the round!")
    expect(table.root.locator(".tt-confetti")).to_be_attached()
    table.press("Next round")
    table.says("Round 2.")
    assert table.lights() == [["Ana, no spot 3", "missing"]]
    table.open_menu()
    table.press("Stop here")
    table.says("The game stops here. Ana is ahead!")


def test_the_teacher_goes_from_stepping_to_playing_and_back(show):
    kernel = Table(Game.from_text(SEVEN))
    table = show(kernel)
    table.step()
    table.open_menu()
    table.press("Play from here")
    table.says("Where does this 7 go?")
    table.page.clock.install()
    Child(table).answered(table.place("Ana, spot 7").click)
    table.comes_to("Where does this King go?")
    assert moves(kernel) == "draw, place 7"
    table.press("Step through")
    table.press("Back")
    table.says("The 7 goes in spot 7.")


@pytest.mark.parametrize("mode", ["step", "play"])
def test_a_name_stays_text(show, mode):
    name = "<img src=x onerror=alert(1)>"
    table = show(
        Table(Game.from_text(f"title: {name}\nplayers: {name}, Ben\nrules: party"), mode=mode)
    )
    table.open_menu()
    table.says(name)
    expect(table.root.get_by_role("group", name=name)).to_contain_text(name)
    assert table.page.locator("img").count() == 0


def test_the_language_changes_mid_game_and_keeps_the_place(show):
    table = show(Table(Game.from_text(SEVEN)))
    table.step(2)
    table.choose("Language", "Español")
    table.says("El 7 va en el lugar 7.")
    expect(table.root).to_have_attribute("lang", "es")
    table.press("Seguir")
    table.says("un Rey")
