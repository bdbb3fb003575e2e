"""The teacher's page, used by its labels with no browser."""

from html import unescape

import pytest

from tests.activities.requests import frames, open_file, play, scene, send
from tests.forms.tab import Tab
from trash_lessons import Game, Rules
from trash_lessons.course.examples import example_text, example_title
from trash_lessons.course.notebooks import course
from trash_lessons.export.one_file import game_page, packaged_page
from trash_lessons.forms.links import qr_code
from trash_lessons.paper.printables import PRINTABLES, printable, printable_title
from trash_lessons.teaching import example, teacher_page

EDITOR, TEXT = "Make your own table", "Change the text"
MINE = "title: Mine\nplayer Zoë: A ? ?\n"
NOTED = "# Ask why\n" + MINE


@pytest.fixture
def page():
    return Tab(teacher_page())


def use(page, tool, values=None):
    page.press(tool)
    page.fill(values or {})


def set_rules(page, values):
    page.fill({"Rules:": True})
    page.fill(values)


def choose_example(page, name):
    page.press("Settle a dispute")
    page.fill({"All 20 examples": True})
    page.fill({"Choose an example": example_title(name)})


def kinds(game):
    return [step.kind for step in game.steps]


def deals(page):
    return [int(label.split()[1]) for label in page.labels if label.startswith("Deal ")]


def test_an_example_is_chosen_only_while_it_is_on_the_table(page):
    choose_example(page, "take")
    assert page.table.game == example("take")
    assert "On the table: Taking from the trash pile" in repr(page.page)
    page.table.game = Game.new(["Ana"], deal=3)
    assert page.value("Choose an example") == ""
    assert "On the table: deal 3" in repr(page.page)


def test_the_page_leads_with_six_disputes_and_folds_the_other_examples_away(page):
    assert len([label for label in page.labels if label.endswith("?")]) == 6
    assert "Choose an example" not in page.labels
    assert "Set up a table" in page.words


@pytest.mark.parametrize(
    ("question", "answer", "holds"),
    [
        ("Can a child move", "Yes", lambda game: "swap_wild" in kinds(game.play_turn())),
        ("Can they take", "Yes", lambda game: {"draw", "take"} <= set(game.legal_moves)),
        ("Can they peek", "No", lambda game: not any(game.layouts["Ana"])),
        ("Can they trash", "No", lambda game: "discard" not in game.play("draw").legal_moves),
        ("Do the others", "No", lambda game: kinds(game.play_turn())[-1] == "round_won"),
        ("Who goes first", "Pick", lambda game: "cut" in kinds(game)),
    ],
)
def test_a_disputes_table_bears_out_its_answer(page, question, answer, holds):
    page.table.game = Game.new(["Ana"], deal=3)
    assert not page.notices
    page.press(question)
    assert page.notices[0].startswith(answer)
    assert holds(page.table.game)


def opening(page):
    return frames(page.table)[scene(page.table)["opens_at"]]


def test_pressing_the_chosen_dispute_starts_it_again(page):
    send(page.table, do="chapter", chapter=1, at="end")
    page.press("Can a child move")
    assert (scene(page.table)["chapter"], scene(page.table)["opens_at"]) == (0, 0)


@pytest.mark.parametrize("question", ["Can a child move", "Can they take"])
def test_a_dispute_is_stepped_through_and_a_game_that_it_replaces_can_come_back(page, question):
    send(page.table, do="play", plays=1)
    play(page.table, "draw")
    page.press(question)
    shown = scene(page.table)
    assert (shown["kind"], shown["opens_at"], shown["replaces"]) == ("stepping", 0, "game")


def test_any_other_game_keeps_the_tables_mode(page):
    send(page.table, do="play", plays=1)
    page.table.game = example("take")
    assert scene(page.table)["kind"] == "playing"
    use(page, EDITOR, {TEXT: MINE})
    assert scene(page.table)["kind"] == "playing"


@pytest.mark.parametrize(
    ("more", "hand"),
    [("in hand: 2H", "2H"), ("in hand: 2H\nmoves: place 2", "2H"), ("draw pile: 2H", None)],
)
def test_a_card_that_is_typed_in_hand_is_on_show_at_once(page, more, hand):
    use(page, EDITOR, {TEXT: MINE + more})
    assert opening(page)["hand"]["face"] == hand


def test_a_typed_deal_number_goes_on_the_table_with_the_forms_players_and_rules(page):
    use(page, "Find a deal", {"Have a deal number": " 46 ", "Number of players": "3"})
    set_rules(page, {"Wild cards": "Kings"})
    page.press("Show this deal")
    assert page.table.game == Game.new(["Ana", "Ben", "Cy"], rules=Rules(wild="K"), deal=46)


@pytest.mark.parametrize("typed", ["", "-1", "seven", "9" * 5000], ids=lambda typed: typed[:5])
def test_a_bad_deal_number_is_explained_and_leaves_the_table(page, typed):
    before = page.table.game
    use(page, "Find a deal", {"Have a deal number": typed})
    assert "Use a whole number" in page.problem("Show this deal")
    assert page.table.game == before


def test_a_deal_is_put_on_the_table_with_the_players_and_rules_that_it_was_found_for(page):
    use(page, "Find a deal", {"Look for": "A Jack moves", "Number of players": "3"})
    set_rules(page, {"Wild cards": "Kings"})
    assert "Rules: classroom, 1 house rule" in page.labels
    page.press("Find deals")
    deal = deals(page)[2]
    page.press(f"Deal {deal}")
    assert page.table.game == Game.new(["Ana", "Ben", "Cy"], rules=Rules(wild="K"), deal=deal)
    assert "swap_wild" in [step.kind for step in page.table.game.play_turn().steps]


def test_looking_further_gives_later_deals_and_a_change_clears_them(page):
    use(page, "Find a deal")
    page.press("Find deals")
    first = deals(page)
    page.press("Look further")
    assert min(deals(page)) > max(first)
    set_rules(page, {"Decks": "2"})
    assert not deals(page)
    assert not page.notices
    page.fill({"Decks": "1"})
    page.press("Find deals")
    assert deals(page) == first


def test_finding_nothing_says_which_deals_were_tried(page):
    use(page, "Find a deal", {"Look for": "A comeback"})
    set_rules(page, {"Cards": "A to 5"})
    page.press("Find deals")
    assert page.says("Found none among deals 1 to ")
    assert "Look further" in page.labels


@pytest.mark.parametrize(
    ("rules", "problem"),
    [({"Cards": "A to Z"}, '"cards" cannot be "A to Z"'), ({"Wild cards": "None"}, "a wild card")],
    ids=["unreadable", "impossible"],
)
def test_a_search_that_cannot_succeed_is_explained(page, rules, problem):
    use(page, "Find a deal", {"Look for": "A Jack moves"})
    set_rules(page, rules)
    page.press("Find deals")
    assert page.says(problem)


def test_the_text_starts_from_the_example_on_the_table_and_the_table_follows_it(page):
    choose_example(page, "take")
    use(page, EDITOR)
    assert page.value(TEXT) == example_text("take")
    page.fill({"Start from": "Drawing a card"})
    assert page.table.game == example("draw")
    page.fill({TEXT: MINE})
    assert page.table.game == Game.from_text(MINE)


def test_a_mistake_is_quoted_as_text_leaves_the_table_and_can_still_be_saved(page):
    wrong = MINE + "\ndraw pile: 4 <b>"
    use(page, EDITOR, {TEXT: MINE})
    page.fill({TEXT: wrong})
    assert page.says('Line 4: "<b>" is not a card.')
    assert "draw pile: 4 <b>" in [part.get("quote") for part in page.shown()]
    assert page.table.game == Game.from_text(MINE)
    assert page.saved("Save this text") == ("mine.trash", wrong)
    page.fill({TEXT: ""})
    assert page.says("There are no players.")


@pytest.mark.parametrize("typed", [MINE, MINE + "oops"], ids=["good", "with a mistake"])
@pytest.mark.parametrize(
    "leave",
    [
        lambda page: choose_example(page, "take"),
        lambda page: page.fill({"Start from": "Drawing a card"}),
        lambda page: setattr(page.table, "game", Game.new(["Ana"], deal=3)),
    ],
    ids=["the examples", "start from", "another game"],
)
def test_what_was_typed_outlasts_any_other_choice(page, typed, leave):
    use(page, EDITOR, {TEXT: typed})
    leave(page)
    use(page, EDITOR)
    assert Game.from_text(page.value(TEXT)) == page.table.game
    assert page.says("What you typed before is kept")
    page.fill({TEXT: "players: Cy"})
    page.fill({"Start from": "My table 1"})
    assert page.value(TEXT) == typed
    page.fill({"Start from": "My table 2"})
    assert page.value(TEXT) == "players: Cy"


def test_playing_on_a_table_leaves_its_text_alone(page):
    use(page, EDITOR, {TEXT: MINE})
    page.table.game = page.table.game.play("draw")
    assert page.value(TEXT) == MINE


@pytest.mark.parametrize("name", PRINTABLES)
def test_every_printable_is_made_from_the_fields_on_show(page, name):
    use(page, "Printables", {"What to print": printable_title(name), "Language": "Español"})
    page.fill({"Paper": "A4", "Heading": "Room 4"})
    wanted = {"language": "es", "paper": "a4", "title": "Room 4"}
    if name == "checklist":
        page.fill({"Names": "Ana\n\nLee, Ben\n"})
        wanted["names"] = ["Ana", "Lee, Ben"]
    elif name != "badges":
        set_rules(page, {"Wild cards": "Kings"})
        wanted["rules"] = Rules(wild="K")
    if name in ("mat", "worksheet"):
        page.fill({"Show the spot numbers": False})
        wanted["spot_numbers"] = False
    if name == "cards":
        page.fill({"Card faces": "Sums"})
        wanted["faces"] = "sums"
    if name == "worksheet":
        page.fill({"Worksheet number": " 12 "})
        wanted["deal"] = 12
    assert page.saved("Save to print later")[1] == printable(name, **wanted)


def test_a_skills_worksheet_has_a_level_and_none_of_the_house_rules(page):
    use(page, "Printables", {"What to print": printable_title("worksheet")})
    set_rules(page, {"Wild cards": "Kings"})
    page.fill({"Skill": "Adds to find a spot"})
    page.fill({"Level": "2"})
    assert page.saved("Save to print later")[1] == printable("worksheet", skill="add", level=2)


def test_a_pasted_row_of_names_gives_each_child_a_row(page):
    use(page, "Printables", {"What to print": printable_title("checklist")})
    page.fill({"Names": "Ana, Ben, Cy"})
    assert page.saved("Save to print later")[1] == printable(
        "checklist", names=["Ana", "Ben", "Cy"]
    )


def test_the_advice_beside_print_follows_the_printable_and_the_paper(page):
    use(page, "Printables")
    assert "US Letter paper, landscape" in page.words
    page.fill({"What to print": printable_title("rules"), "Paper": "A4"})
    assert "A4 size paper, portrait" in page.words


def test_a_bad_field_is_explained_and_stops_mattering_once_it_is_hidden(page):
    use(page, "Printables", {"What to print": printable_title("worksheet")})
    page.fill({"Worksheet number": "two"})
    assert page.problem("Save to print later").startswith('"Worksheet number" cannot be "two".')
    page.fill({"What to print": printable_title("mat")})
    assert page.saved("Save to print later")[0] == "trash-mat-en.html"


def test_the_game_on_the_table_or_any_lesson_goes_offline(page):
    choose_example(page, "take")
    use(page, "Take it offline", {"Language": "Español"})
    assert page.saved("Save the offline page")[1] == game_page(example("take"), "es")
    names = set()
    for lesson, title in page.field("What to take")["options"][1:]:
        page.fill({"What to take": title})
        name, text = page.saved("Save the offline page")
        names.add(name)
        assert text == packaged_page(lesson, "es")
    assert len(names) == len(course())


def test_a_language_field_follows_the_page_until_it_is_given_its_own():
    page = Tab(teacher_page(), language="es")
    page.press("Usar sin conexión")
    assert page.value("Idioma") == "Español"
    use(page, "Para imprimir", {"Idioma": "English"})
    again = page.reloaded(teacher_page())
    assert again.value("Idioma") == "English"
    assert again.saved("Guardar para imprimir")[0] == "trash-tapete-en.html"


def test_what_is_stored_of_a_menu_is_an_id(page):
    use(page, "Find a deal", {"Look for": "A Jack moves"})
    assert (page.entries["teacher.tool"], page.entries["deals.wish"]) == ("deals", "wild_moves")


def test_restoring_never_changes_the_game_on_the_table(page):
    choose_example(page, "take")
    use(page, "Find a deal")
    set_rules(page, {"Wild cards": "Kings"})
    use(page, EDITOR, {TEXT: MINE})
    assert page.reloaded(teacher_page()).table.game == teacher_page().table.game


@pytest.mark.parametrize("typed", [NOTED, NOTED + "oops"], ids=["good", "with a mistake"])
@pytest.mark.parametrize("table_first", [True, False])
def test_a_typed_table_comes_back_whenever_the_table_brings_back_its_game(page, typed, table_first):
    use(page, EDITOR, {TEXT: "players: Cy"})
    page.fill({"Start from": "Drawing a card", TEXT: NOTED})
    page.fill({TEXT: typed})
    fresh = teacher_page()
    if table_first:
        fresh.table.game = page.table.game
    again = page.reloaded(fresh)
    again.table.game = page.table.game
    assert (again.value(TEXT), again.value("Start from")) == (typed, "My table 2")
    assert again.says("Line 4") == (typed != NOTED)
    again.fill({"Start from": "My table 1"})
    assert again.value(TEXT) == "players: Cy"


def test_text_that_no_kernel_saw_becomes_a_draft(page):
    again = Tab(teacher_page(), stored=page.entries | {"own-table.text": NOTED})
    use(again, EDITOR)
    assert (again.value(TEXT), again.value("Start from")) == (NOTED, "My table 1")


def test_a_reopened_table_has_its_comments_and_takes_the_place_of_no_draft(page):
    use(page, EDITOR, {TEXT: "players: Cy"})
    for text in "not a game", NOTED, NOTED, "not a game":
        open_file(page.table, text.encode())
    assert (page.table.game, page.value(TEXT)) == (Game.from_text(MINE), NOTED)
    drafts = [label for _, label in page.field("Start from")["options"] if "My table" in label]
    assert drafts == ["My table 1", "My table 2"]


def test_the_letter_has_a_code_for_play_in_its_language_only_if_there_is_a_site(page, monkeypatch):
    use(page, "Printables", {"What to print": "Letter for families", "Language": "العربية"})
    assert "<img" not in page.saved("Save to print later")[1]
    monkeypatch.setenv("TRASH_LESSONS_SITE", "https://school.example/trash/")
    code = qr_code("https://school.example/trash/play.html?language=ar")
    assert code in unescape(page.saved("Save to print later")[1])
