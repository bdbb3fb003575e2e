"""A round is the child's: she picks it, does most of it, and it ends well for her."""

from random import Random

import pytest

from tests.activities.requests import (
    choose,
    frames,
    open_file,
    play,
    saved,
    scene,
    send,
    tap_right,
    trait,
)
from tests.support.waiting import LEVELS, computers_share
from trash_lessons.teaching import play_page

LOST = (
    b"# computer: Owl\nplayer Fox: A ? ? 4 ?\nplayer Owl: A 2 3 4 ?\ndraw pile: K 5\ntrash pile: Q"
)


def names(table):
    return [
        seat["name"] for seat in map(scene(table)["seats"].__getitem__, frames(table)[-1]["seats"])
    ]


@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_has_little_of_the_time(level):
    share, longest = computers_share(level, range(6))
    assert share <= 0.3
    assert longest <= 8


@pytest.mark.parametrize(
    ("label", "lines"),
    [
        ("Dots", "# faces: dots"),
        ("Taking away", "# faces: differences"),
        ("11 to 20", "numbers: 11 to 20"),
    ],
)
def test_the_harder_cards_are_on_the_first_screen(label, lines):
    choose(table := play_page().table, label)
    assert lines in saved(table)


def test_a_friend_stays_picked_for_the_next_children():
    send(table := play_page().table, do="choose", choice="twenty friend")
    assert scene(table)["computer"] == []
    play(table, "stop")
    choose(table, "Next child")
    assert (scene(table)["computer"], scene(table)["levels"][scene(table)["picked"]]["id"]) == (
        [],
        "twenty",
    )


def test_the_badge_is_the_player_and_the_computer_is_never_its_animal():
    choose(table := play_page().table, "1 to 5")
    before = saved(table), scene(table)["id"]
    send(table, do="wear", worn=[8])
    assert (names(table), trait(table, "_config")["animals"]) == (
        ["Crown Owl", "Frog"],
        ["owl crown", "frog"],
    )
    assert (saved(table), scene(table)["id"]) == before


@pytest.mark.parametrize("seed", range(8))
def test_a_child_who_lost_hears_what_she_did_and_may_finish_with_no_change_to_the_game(seed):
    open_file(table := play_page().table, LOST + b"\ndeal: %d" % seed)
    play(table, "draw", "discard")
    assert (frames(table)[-1]["what"], frames(table)[-1]["why"]) == (
        "You filled 2 spots!",
        "Owl wins the round!",
    )
    game, chance = table.game, Random(seed)
    choose(table, "Finish")
    begun = scene(table)
    play(table, "stop")
    assert scene(table) == begun
    for _ in range(12):
        if not scene(table)["ending"]:
            tap_right(table, chance)
    assert frames(table)[-1]["what"] == "You filled every spot!"
    assert [one["id"] for one in scene(table)["ending"]["choices"]] == ["again", "next_child"]
    assert table.game == game
    choose(table, "Again")
    assert [len(layout) for layout in table.game.layouts.values()] == [5, 4]
