import subprocess
import sys

import pytest

from tests.activities.requests import choose, play, scene, trait, whats
from tests.teaching.browser_storage import Browser, entries
from tests.teaching.filling import field, fill, labels, notice, says
from tests.teaching.pressing import pressed
from trash_lessons import Game, Rules
from trash_lessons.teaching import play_page
from trash_lessons.teaching.play_settings import IN_ADDRESS, center_from, settings_of

CONFIRM = "End that game and apply"


@pytest.fixture
def page():
    page = play_page()
    field(page, "Teacher's setup").value = True
    field(page, "All settings").value = True
    return page


def apply(page, values):
    fill(page, values)
    pressed(field(page, "Apply"))


def test_it_opens_on_the_levels_with_the_set_up_folded_away_beneath():
    _, table, set_up = play_page().children
    assert (len(scene(table)["levels"]), trait(table, "_config")["key"]) == (3, "play")
    _, opener, inside, *_ = set_up.children
    assert (opener.description, inside.layout.display) == ("Teacher's setup", "none")
    opener.value = True
    assert inside.layout.display is None


def test_it_prints_its_set_up_and_not_its_random_deal(page):
    assert repr(page) == "Play page: Fox, Owl; classroom rules"


def test_the_untouched_form_describes_the_table_as_it_opens(page):
    before = scene(page.table)["levels"], whats(page.table)
    apply(page, {})
    assert (scene(page.table)["levels"], whats(page.table)) == before
    assert says(page, "is ready")


def test_the_set_up_goes_to_the_table(page):
    apply(
        page,
        {
            "Number of players": "3",
            "Name of player 1": " Ana ",
            "Name of player 2": " ",
            "Player 2 is": False,
            "Player 3 is": True,
            "Deal": "0",
            "The child picks": False,
            "Cards": "A to 4",
            "Last chance": True,
        },
    )
    choose(page.table, "1 to 4")
    rules = Rules(cards="A to 4", last_chance=True)
    assert page.table.game == Game.new(["Ana", "Owl", "Frog"], rules=rules, deal=0)
    assert scene(page.table)["computer"] == [2]


def test_fields_that_do_not_apply_are_not_offered_and_do_not_count(page):
    fill(page, {"Name of player 2": "a,b", "The child picks": False, "Cards": "nonsense"})
    apply(page, {"Number of players": "1", "The child picks": True})
    assert "Name of player 2" not in labels(page)
    assert field(page, "Cards").disabled
    choose(page.table, "1 to 5")
    assert (repr(page), scene(page.table)["computer"]) == (
        "Play page: Fox; classroom rules",
        [],
    )


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"Name of player 1": "Ana", "Name of player 2": "ANA"}, "Two players have the name"),
        ({"Name of player 1": "Ana, Ben"}, "no comma"),
        ({"Deal": "-1"}, '"deal" cannot be "-1"'),
        ({"Deal": "9" * 5000}, '"deal" cannot be "999'),
        ({"Numbers": "1 to 12"}, "ten evenly rising"),
        ({"Missing": "7X"}, '"7X"'),
        ({"Number of players": "6", "Decks": "1", "Spots": "10"}, "too few cards"),
    ],
    ids=["twins", "comma", "negative", "long deal", "numbers", "missing", "too few cards"],
)
def test_a_bad_set_up_is_explained_and_changes_nothing(page, values, message):
    choose(page.table, "1 to 5")
    play(page.table, "draw")
    before = page.table.get_state()
    apply(page, values)
    assert says(page, message)
    assert (page.table.get_state(), CONFIRM in labels(page)) == (before, False)


def test_a_preset_gives_the_cards_their_faces_and_numbers_too_high_for_them_are_refused(page):
    pressed(field(page, "Sums"))
    field(page, "All settings").value = True
    apply(page, {"Numbers": "10 to 100 by 10"})
    assert says(page, "sums go up to 20")
    choose(page.table, "1 to 5")
    assert "# faces: sums\n" in trait(page.table, "_earlier")


def test_faces_go_in_a_link_and_come_back_from_it():
    center, left_out = center_from({"players": "2", "faces": "Dots"})
    assert (settings_of(center), left_out) == ({"players": "2", "faces": "dots"}, {})
    assert "faces" in IN_ADDRESS
    assert list(center_from({"faces": "stars"})[1]) == ["faces"]


def test_a_message_quotes_markup_as_text(page):
    apply(page, {"Name of player 1": "<b>,"})
    assert "&lt;b&gt;" in notice(page)


def test_a_game_in_progress_ends_only_by_a_second_button(page):
    choose(page.table, "1 to 5")
    play(page.table, "draw")
    game = page.table.game
    for _ in range(2):
        apply(page, {"Name of player 1": "Ana"})
    assert (page.table.game, says(page, "in progress")) == (game, True)
    pressed(field(page, CONFIRM))
    assert whats(page.table) == ["Let's play Trash! You are Ana."]
    assert CONFIRM not in labels(page)


def test_a_finished_game_needs_no_second_button(page):
    choose(page.table, "1 to 5")
    play(page.table, "draw", "stop")
    apply(page, {})
    assert scene(page.table)["kind"] == "lobby"


def test_importing_the_package_loads_no_widget_library():
    script = "import sys, trash_lessons.teaching; sys.exit('ipywidgets' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


SET_UP = {
    "Number of players": "3",
    "Name of player 1": "Ana",
    "Player 2 is": False,
    "Player 3 is": True,
    "Deal": "7",
    "The child picks": False,
    "Cards": "A to 6, K",
    "Wild cards": "Kings",
    "Wilds move": False,
}


def loaded(browser):
    page = browser.load(play_page())
    field(page, "Teacher's setup").value = True
    field(page, "All settings").value = True
    return page


def first_game(page):
    choose(page.table, scene(page.table)["levels"][-1]["label"])
    return page.table.game


def test_an_applied_set_up_comes_back_from_the_device_and_goes_into_the_address_with_no_name():
    browser = Browser()
    page = loaded(browser)
    assert (browser.device, browser.address) == ({}, {})
    apply(page, SET_UP)
    assert browser.address == {
        "players": "3",
        "computer": "3",
        "child_picks": "no",
        "deal": "7",
        "cards": "A to 6, K",
        "wild": "K",
        "wilds_move": "no",
    }
    tomorrow = Browser(device=browser.device)
    again = loaded(tomorrow)
    assert entries(again) == entries(page)
    assert (first_game(again), tomorrow.address) == (first_game(page), browser.address)


def test_the_set_up_leads_with_presets_and_folds_every_field_away():
    page = play_page()
    field(page, "Teacher's setup").value = True
    assert labels(page) == [
        *["Teacher's setup", "One child and the computer", "Two children", "Four children"],
        *["Teen numbers", "Counting by 10s", "Dot cards", "Sums", "Differences", "All settings"],
    ]


@pytest.mark.parametrize(
    ("preset", "address"),
    [
        ("One child and the computer", {"players": "2"}),
        ("Two children", {"players": "2", "computer": "none"}),
        ("Four children", {"players": "4", "computer": "none"}),
        ("Teen numbers", {"players": "2", "numbers": "11 to 20"}),
        ("Counting by 10s", {"players": "2", "numbers": "10 to 100 by 10"}),
        ("Sums", {"players": "2", "faces": "sums"}),
    ],
)
def test_a_preset_replaces_all_but_the_names_and_is_kept(preset, address):
    browser = Browser()
    page = loaded(browser)
    apply(page, SET_UP)
    pressed(field(page, preset))
    assert (browser.address, says(page, f'is ready, with "{preset}"')) == (address, True)
    assert first_game(page).players[0] == "Ana"
    assert says(loaded(Browser(device=browser.device)), f'New games use "{preset}"')


def test_a_preset_ends_no_game_unasked(page):
    choose(page.table, "1 to 5")
    play(page.table, "draw")
    game = page.table.game
    pressed(field(page, "Four children"))
    assert (page.table.game, says(page, "in progress")) == (game, True)
    pressed(field(page, CONFIRM))
    assert len(first_game(page).players) == 4


def test_a_change_that_was_not_applied_comes_back_to_the_form_alone():
    browser = Browser()
    page = loaded(browser)
    apply(page, {"Name of player 1": "Ana"})
    fill(page, {"Name of player 1": "Ben"})
    assert not says(page, "is ready")
    again = browser.reload(page, play_page())
    assert (field(again, "Name of player 1").value, says(again, "Press Apply")) == ("Ben", True)
    assert whats(again.table) == ["Let's play Trash! You are Ana."]


def test_a_link_replaces_the_devices_settings_and_neither_gives_nor_takes_a_name():
    device = {"play": {"players": "2", "numbers": "11 to 20", "name_1": "Ana"}}
    address = {"wild": "k j", "rules": "Party", "spots": "04", "deal": "3", "name_2": "Ben"}
    page = loaded(Browser(device=device, address=address))
    rules = Rules("party", wild="J K", spots=4)
    assert (
        first_game(page)
        .to_text()
        .startswith(Game.new(["Ana", "Owl"], rules=rules, deal=3).to_text())
    )
    assert [field(page, name).value for name in ("Rule set", "Wild cards", "Spots", "Numbers")] == [
        "party",
        "J K",
        4,
        "",
    ]
    assert device["play"]["numbers"] == "11 to 20"


@pytest.mark.parametrize(
    ("name", "text", "why"),
    [
        ("wild", "<b>", "Use any of J, Q and K"),
        ("wild", "", "has no value"),
        ("players", "Ana,Ben", "from 1 to 6"),
        ("computer", "3", "from 1 to 2"),
        ("computer", "", "from 1 to 2"),
        ("child_picks", "maybe", 'Use "yes" or "no"'),
        ("cards", "A", "at least two ranks"),
        ("spots", "11", "from 1 to 10"),
    ],
)
def test_a_setting_that_cannot_be_used_is_named_outside_the_fold_and_the_rest_hold(name, text, why):
    browser = Browser(address={name: text, "deal": "5"})
    page = browser.load(play_page())
    assert says(page, f'The setting "{name}={text}" is left out.')
    assert says(page, why)
    assert "<b>" not in notice(page)
    assert browser.address == {"players": "2", "deal": "5"}
    assert "deal: 5" in first_game(page).to_text()


def test_cards_in_a_link_are_played_with_or_named():
    assert "cards: A to 4" in first_game(loaded(Browser(address={"cards": "A to 4"}))).to_text()
    page = loaded(Browser(address={"cards": "A to 4", "child_picks": "yes"}))
    assert says(page, '"cards=A to 4" is left out. The child picks the cards.')


def test_after_apply_the_notice_says_which_levels_are_left_out_and_why(page):
    apply(page, {})
    assert not says(page, "offered")
    apply(page, {"Spots": "10"})
    assert len(scene(page.table)["levels"]) == 2
    assert says(page, "offered only Ace to 10 and the whole deck. These rules leave out Ace to 5. ")
    assert says(page, "too few cards")


def test_a_change_withdraws_the_offer_to_end_a_game(page):
    choose(page.table, "1 to 5")
    play(page.table, "draw")
    apply(page, {})
    fill(page, {"Deal": "3"})
    assert CONFIRM not in labels(page)
