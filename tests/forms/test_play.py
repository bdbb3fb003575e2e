import subprocess
import sys

import pytest

from tests.activities.requests import choose, play, scene, trait, whats
from tests.forms.tab import Tab
from trash_lessons import Game, Rules
from trash_lessons.activities.center_setup import HARDER
from trash_lessons.forms.play_settings import IN_ADDRESS, center_from, settings_of
from trash_lessons.teaching import play_page

CONFIRM = "End that game and apply"


@pytest.fixture
def page():
    page = Tab(play_page())
    page.fill({"Teacher's setup": True})
    page.fill({"All settings": True})
    return page


def levels(page):
    return [one for one in scene(page.table)["levels"] if one["id"] not in HARDER]


def apply(page, values):
    page.fill(values)
    page.press("Apply")


def test_it_opens_on_the_levels_with_the_set_up_folded_away_beneath():
    page = Tab(play_page())
    assert (len(levels(page)), trait(page.table, "_config")["key"]) == (3, "play")
    assert (page.page.children[0], page.labels) == (page.table, ["Teacher's setup"])


def test_it_prints_its_set_up_and_not_its_random_deal(page):
    assert repr(page.page) == "Play page: Fox, Owl; classroom rules"


def test_the_untouched_form_describes_the_table_as_it_opens(page):
    before = levels(page), whats(page.table)
    apply(page, {})
    assert (levels(page), whats(page.table)) == before
    assert page.says("is ready")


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
    page.fill({"Name of player 2": "a,b", "The child picks": False, "Cards": "nonsense"})
    apply(page, {"Number of players": "1", "The child picks": True})
    assert "Name of player 2" not in page.labels
    assert page.field("Cards")["is_off"]
    choose(page.table, "1 to 5")
    assert (repr(page.page), scene(page.table)["computer"]) == (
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
    assert page.says(message)
    assert (page.table.get_state(), CONFIRM in page.labels) == (before, False)


def test_a_preset_gives_the_cards_their_faces_and_numbers_too_high_for_them_are_refused(page):
    page.press("Sums")
    page.fill({"All settings": True})
    apply(page, {"Numbers": "10 to 100 by 10"})
    assert page.says("sums go up to 20")
    choose(page.table, "1 to 5")
    assert "# faces: sums\n" in trait(page.table, "_earlier")


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"Nombre en el asiento 1": "Ana, Ben"}, 'El nombre "Ana, Ben" contiene ",".'),
        ({"Número de reparto": "-1"}, '"Número de reparto" no puede ser "-1". Usa un número'),
        ({"Caras de las cartas": "Puntos", "Números, por": "10 to 100 by 10"}, "llegan hasta 100"),
    ],
)
def test_in_spanish_it_says_why_in_spanish(values, message):
    page = Tab(play_page(), language="es")
    page.fill({"Ajustes del docente": True})
    page.fill({"Todos los ajustes": True})
    page.fill(values)
    page.press("Aplicar")
    assert page.says(message)


def test_a_links_bad_setting_is_explained_in_the_pages_language():
    assert center_from({"decks": "9"}, "es")[1] == {
        "decks": 'Se omite el ajuste "decks=9". "decks" no puede ser "9". '
        "Usa un número entero de 1 a 3."
    }


def test_faces_go_in_a_link_and_come_back_from_it():
    center, left_out = center_from({"players": "2", "faces": "Dots"}, "en")
    assert (settings_of(center), left_out) == ({"players": "2", "faces": "dots"}, {})
    assert "faces" in IN_ADDRESS
    assert list(center_from({"faces": "stars"}, "en")[1]) == ["faces"]


def test_a_message_quotes_markup_as_text(page):
    apply(page, {"Name of player 1": "<b>,"})
    assert (page.says("<b>"), page.html) == (True, "")


def test_a_game_in_progress_ends_only_by_a_second_button(page):
    choose(page.table, "1 to 5")
    play(page.table, "draw")
    game = page.table.game
    for _ in range(2):
        apply(page, {"Name of player 1": "Ana"})
    assert (page.table.game, page.says("in progress")) == (game, True)
    page.press(CONFIRM)
    assert whats(page.table) == ["Let's play Trash! You are Ana."]
    assert CONFIRM not in page.labels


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


def loaded(**browser):
    page = Tab(play_page(), **browser)
    page.fill({"Teacher's setup": True, "All settings": True})
    return page


def values(page):
    return {part["id"]: part["value"] for part in page.shown() if "value" in part}


def first_game(page):
    choose(page.table, levels(page)[-1]["label"])
    return page.table.game


def test_an_applied_set_up_comes_back_from_the_device_and_goes_into_the_address_with_no_name():
    page = loaded()
    assert (page.device, page.address) == ({}, {})
    apply(page, SET_UP)
    assert page.address == {
        "players": "3",
        "computer": "3",
        "child_picks": "no",
        "deal": "7",
        "cards": "A to 6, K",
        "wild": "K",
        "wilds_move": "no",
    }
    again = loaded(device=page.device)
    assert values(again) == values(page)
    assert (first_game(again), again.address) == (first_game(page), page.address)


def test_the_set_up_leads_with_presets_and_folds_every_field_away():
    page = Tab(play_page())
    page.fill({"Teacher's setup": True})
    assert page.labels == [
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
def test_a_preset_replaces_all_else_and_is_stored(preset, address):
    page = loaded()
    apply(page, SET_UP)
    page.press(preset)
    assert (page.address, page.says(f'is ready, with "{preset}"')) == (address, True)
    assert "Ana" not in first_game(page).players
    assert loaded(device=page.device).says(f'New games use "{preset}"')


def test_names_stay_with_a_preset_or_a_link_only_while_the_seats_are_the_same():
    page = loaded()
    apply(page, {"Name of player 1": "Ana"})
    page.press("Sums")
    assert first_game(page).players == ("Ana", "Owl")
    three = {"players": "3", "computer": "none", "name_1": "Maya", "name_2": "José Luis"}
    linked, preset = loaded(device=three, address={"players": "2"}), loaded(device=three)
    preset.press("Sums")
    assert first_game(linked).players == first_game(preset).players == ("Fox", "Owl")


def test_a_preset_ends_no_game_unasked(page):
    choose(page.table, "1 to 5")
    play(page.table, "draw")
    game = page.table.game
    page.press("Four children")
    assert (page.table.game, page.says("in progress")) == (game, True)
    page.press(CONFIRM)
    assert len(first_game(page).players) == 4


def test_a_preset_that_is_never_confirmed_changes_no_field(page):
    apply(page, {"Name of player 1": "Zelda"})
    choose(page.table, "1 to 5")
    play(page.table, "draw")
    for button in "Four children", "Sums", CONFIRM:
        page.press(button)
    assert page.device == {"players": "2", "faces": "sums", "name_1": "Zelda"}


def test_a_change_that_was_not_applied_comes_back_to_the_form_alone():
    page = loaded()
    apply(page, {"Name of player 1": "Ana"})
    page.fill({"Name of player 1": "Ben"})
    assert not page.says("is ready")
    again = page.reloaded(play_page())
    assert (again.value("Name of player 1"), again.says("Press Apply")) == ("Ben", True)
    assert whats(again.table) == ["Let's play Trash! You are Ana."]


def test_a_link_replaces_the_devices_settings_and_neither_gives_nor_takes_a_name():
    device = {"players": "2", "numbers": "11 to 20", "name_1": "Ana"}
    address = {"wild": "k j", "rules": "Party", "spots": "04", "deal": "3", "name_2": "Ben"}
    page = loaded(device=device, address=address)
    rules = Rules("party", wild="J K", spots=4)
    assert (
        first_game(page)
        .to_text()
        .startswith(Game.new(["Ana", "Owl"], rules=rules, deal=3).to_text())
    )
    assert [
        page.field(name)["value"] for name in ("Rule set", "Wild cards", "Spots", "Numbers")
    ] == [
        "party",
        "J K",
        "4",
        "",
    ]
    assert page.device["numbers"] == "11 to 20"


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
    page = Tab(play_page(), address={name: text, "deal": "5"})
    assert page.says(f'The setting "{name}={text}" is left out.')
    assert page.says(why)
    assert "<b>" not in page.html
    assert page.address == {"players": "2", "deal": "5"}
    assert "deal: 5" in first_game(page).to_text()


def test_each_setting_that_is_left_out_has_a_line_of_its_own():
    (notice,) = Tab(play_page(), address={"spots": "11", "decks": "9"}).notices
    assert [line.split('"')[1] for line in notice.splitlines()] == ["spots=11", "decks=9"]


def test_cards_in_a_link_are_played_with_or_named():
    assert "cards: A to 4" in first_game(loaded(address={"cards": "A to 4"})).to_text()
    page = loaded(address={"cards": "A to 4", "child_picks": "yes"})
    assert page.says('"cards=A to 4" is left out. The child picks the cards.')


def test_after_apply_the_notice_says_which_levels_are_left_out_and_why(page):
    apply(page, {})
    assert not page.says("offered")
    apply(page, {"Spots": "10"})
    assert len(levels(page)) == 2
    assert page.says("offered only Ace to 10 and the whole deck. These rules leave out Ace to 5. ")
    assert page.says("too few cards")


def test_a_change_withdraws_the_offer_to_end_a_game(page):
    choose(page.table, "1 to 5")
    play(page.table, "draw")
    apply(page, {})
    page.fill({"Deal": "3"})
    assert CONFIRM not in page.labels
