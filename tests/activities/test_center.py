import pytest

from tests.activities.requests import (
    choose,
    open_file,
    play,
    restore,
    saved,
    scene,
    send,
    trait,
    whats,
)
from trash_lessons import Game, InvalidGame, Rules, Table
from trash_lessons.activities.center_setup import HARDER, CenterSetup
from trash_lessons.game import history_of
from trash_lessons.ui.table import open_center


def center(**set_up):
    table = Table(Game.new(["Ana"], deal=1), mode="play")
    open_center(table, CenterSetup(**set_up))
    return table


def levels(table):
    """The usual ones, without the harder cards."""
    usual = (level for level in scene(table)["levels"] if level["id"] not in HARDER)
    return {one["label"]: [card.removeprefix(one["id"]) for card in one["cards"]] for one in usual}


def players(table):
    return history_of(table.game).setup.players


def next_child(table):
    """End the game and hand over. Gives the two animals on the button."""
    if scene(table)["kind"] == "lobby":
        choose(table, next(iter(levels(table))))
    if not scene(table)["ending"]:
        play(table, "stop")
    animals = scene(table)["ending"]["choices"][1]["animals"]
    choose(table, "Next child")
    return animals


def test_it_opens_on_three_pictured_levels_for_an_animal_against_the_computer():
    table = center()
    assert levels(table) == {
        "1 to 5": ["AH", "5S"],
        "1 to 10": ["AH", "5S", "10D"],
        "All the cards": ["AH", "10S", "JD", "KC"],
    }
    assert whats(table) == ["Let's play Trash! You are Fox."]
    assert trait(table, "_config")["animals"] == ["fox", "owl"]


@pytest.mark.parametrize(
    ("label", "cards"), [("1 to 5", "A to 5"), ("1 to 10", "A to 10"), ("All the cards", "A to K")]
)
def test_a_level_deals_its_cards_under_the_teachers_rules(label, cards):
    table = center(rules=Rules(last_chance=True), deal=7)
    choose(table, label)
    rules = Rules(cards=cards, last_chance=True)
    assert table.game == Game.new(["Fox", "Owl"], rules=rules, deal=7)


def test_nothing_is_played_before_a_level_is_started():
    table = center(rules=Rules(spots=8))
    before = scene(table)
    play(table, "draw")
    for level in "7", "HARD", "again":
        send(table, do="choose", choice=level)
    assert scene(table) == before
    assert list(levels(table)) == ["1 to 10", "All the cards"]


def test_when_the_teacher_picks_the_cards_the_one_level_pictures_those():
    table = center(rules=Rules(cards="A to 3, J", numbers="11 to 20"), child_picks_cards=False)
    assert levels(table) == {"11 to 13": ["AH", "3S", "JD"]}
    choose(table, "11 to 13")
    assert "cards: A to 3, J" in saved(table)


def test_a_set_up_that_allows_no_level_is_refused_and_changes_nothing():
    table = center()
    before = table.get_state()
    with pytest.raises(InvalidGame, match="Two players have the name"):
        open_center(table, CenterSetup(names=("Ana", "ana")))
    assert table.get_state() == before


@pytest.mark.parametrize("deal", [0, 7])
def test_again_keeps_the_teachers_deal_number(deal):
    table = center(deal=deal)
    choose(table, "1 to 10")
    dealt = table.game
    play(table, "stop")
    choose(table, "Again")
    assert table.game == dealt


def test_again_after_a_round_deals_the_next_round():
    table = center()
    open_file(table, b"player Fox: A ?\ndraw pile: 2\nmoves: draw, place 2")
    choose(table, "Again")
    assert whats(table)[0] == "Round 2. Here are your cards."


def test_each_child_gets_the_next_animal_and_the_computer_keeps_its_own():
    table, seen = center(), []
    for _ in range(5):
        before = players(table)[0].lower()
        assert next_child(table) == [before, players(table)[0].lower()]
        seen.append(players(table))
    assert seen == [(child, "Owl") for child in ("Frog", "Cat", "Bear", "Rabbit", "Fox")]


def test_the_next_child_starts_from_the_level_last_picked():
    table = center()
    choose(table, "1 to 10")
    next_child(table)
    assert scene(table)["picked"] == 1


def test_the_next_children_do_not_inherit_names_or_pictures():
    table = center(names=("Robot", "Ana", "Ben"), computer=frozenset({0}), deal=1)
    assert trait(table, "_config")["animals"] == ["fox", "owl", "frog"]
    assert next_child(table) == ["owl", "cat"]
    assert players(table) == ("Robot", "Cat", "Bear")
    assert trait(table, "_config")["animals"] == ["fox", "cat", "bear"]


def test_a_child_named_after_an_animal_has_that_picture_and_nobody_else_does():
    table = center(names=("", "fox", "Ana"))
    assert trait(table, "_config")["animals"] == ["owl", "fox", "frog"]


@pytest.mark.parametrize("computer", [(), (0, 5), range(6)], ids=["none", "two", "all"])
def test_six_players_can_hand_over_whoever_is_the_computer(computer):
    table = center(names=("",) * 6, computer=frozenset(computer), deal=1)
    next_child(table)
    assert len(set(trait(table, "_config")["animals"])) == 6


def test_after_a_reload_the_child_who_goes_on_is_followed_by_another_animal():
    table = center()
    next_child(table)
    choose(table, "1 to 5")
    play(table, "draw")
    reloaded = center()
    restore(reloaded, saved(table))
    assert (reloaded.game, scene(reloaded)["computer"]) == (table.game, [1])
    assert next_child(reloaded) == ["frog", "cat"]


def test_an_opened_game_keeps_its_own_players_and_rules_until_the_next_child():
    table = center(deal=7)
    open_file(table, b"players: Owl, Ana, Ben\nwild: K\nmoves: stop")
    choose(table, "Again")
    assert table.game == Game.new(["Owl", "Ana", "Ben"], rules=Rules(wild="K"), deal=7)
    assert scene(table)["computer"] == []
    next_child(table)
    assert (players(table), "wild" in saved(table)) == (("Cat", "Owl"), False)


def test_next_child_can_be_taken_back_with_the_groups_names():
    table = center(names=("Ana", "Ben"), computer=frozenset())
    open_file(table, b"player Ana: A ?\nplayer Ben: ? ?\ndraw pile: 2\nmoves: draw, place 2")
    unfinished, text = table.game, saved(table)
    choose(table, "Next child")
    assert scene(table)["replaces"] == "game"
    restore(table, text)
    choose(table, "Again")
    assert table.game == unfinished.play("next round")
    assert next_child(table)[0] == "fox"


def test_a_level_tapped_before_the_set_up_left_it_out_starts_the_one_that_is_picked():
    table = center(rules=Rules(spots=8))
    send(table, do="choose", choice="5")
    assert (scene(table)["kind"], len(table.game.layouts["Fox"])) == ("playing", 8)


def test_new_game_after_go_on_comes_back_to_the_lobby():
    table = center(names=("", "", ""))
    restore(table, "players: Di\nmoves: draw")
    restore(table, "", game=-2)
    assert (scene(table)["kind"], scene(table)["game"], len(players(table))) == ("lobby", -2, 3)


def test_wild_cards_of_the_teachers_choosing_are_in_every_level():
    table = center(rules=Rules(wild="K"), deal=7)
    assert [cards[-1][0] for cards in levels(table).values()] == ["K"] * 3
    choose(table, "1 to 5")
    assert table.game == Game.new(["Fox", "Owl"], rules=Rules(cards="A to 5, K", wild="K"), deal=7)


def test_a_missing_card_leaves_every_level_and_is_missing_from_those_that_have_it():
    table = center(rules=Rules(missing="3S 7H QD"))
    assert list(levels(table)) == ["1 to 5", "1 to 10", "All the cards"]
    choose(table, "1 to 10")
    assert "missing: 3S 7H\n" in saved(table)


def test_a_child_named_cat_keeps_that_name_in_any_language_and_after_a_reload():
    table, reloaded = center(names=("Cat", "")), center()
    choose(table, "1 to 5")
    restore(reloaded, saved(table))
    for shown in table, reloaded:
        send(shown, do="language", language="es")
        assert {seat["name"] for seat in scene(shown)["seats"]} == {"Cat", "Búho"}
    send(table, do="language", language="en")
    next_child(table)
    send(table, do="language", language="es")
    assert {seat["name"] for seat in scene(table)["seats"]} == {"Oso", "Búho"}
