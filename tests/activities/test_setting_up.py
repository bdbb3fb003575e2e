from random import Random

import pytest

from tests.activities.requests import frames, play, restore, saved, scene, send, trait, whats
from trash_lessons import Game, InvalidGame, Rules, Table
from trash_lessons.teaching import Watch


def setting_up(game=None, **options):
    table = Table(game or Game.new(["Cy"], deal=1), **options)
    send(table, do="set_up")
    return table


def edit(table, *taps, **fields):
    for field, value in [*fields.items(), *((f"spot:{tap}", "") for tap in taps)]:
        send(table, do="edit", field=field, value=value, scene=0)


def on_show(table):
    return frames(table)[scene(table)["opens_at"]]


def faces(table, player=0):
    return [spot["face"] and spot["face"][:-1] for spot in scene(table)["seats"][player]["spots"]]


def test_a_spot_turns_up_then_holds_a_jack_then_is_face_down_again():
    table, seen = setting_up(), []
    for _ in range(3):
        edit(table, "1:4")
        seen.append(faces(table, 1)[3])
    assert seen == ["4", "J", "bac"]


def test_what_happens_opens_on_the_answer_and_can_be_saved_played_on_and_set_up_again():
    table = setting_up()
    edit(table, "0:1", "0:4", "0:4", "1:2", **{"hand": "4", "trash": "K", "spots:1": "3"})
    set_up = scene(table)
    assert set_up["line"] == (
        'Watch("What happens?", table=["A ? ? J ? ? ? ? ? ?", "? 2 ?"], hand="4", trash="K")'
    )
    send(table, do="what_happens")
    assert (on_show(table)["what"], on_show(table)["banner"]) == (
        "The 4 goes in spot 4.",
        "Ana's turn",
    )
    assert (table.game.hand[0], table.game.top_discard[0]) == ("4", "K")
    assert Game.from_text(saved(table, frames(table)[1])) == table.game
    assert Game(eval(set_up["line"], {"Watch": Watch}).history) == table.game.play_turn()
    send(table, do="play", plays=2)
    assert whats(table)[-1] == "Where does this 4 go?"
    send(table, do="set_up")
    assert all(scene(table)[part] == set_up[part] for part in ("fields", "text", "line"))


def test_the_games_rules_hold_and_the_two_that_are_argued_over_can_be_changed():
    table = setting_up(Game.new(["Cy"], rules=Rules(wild="K", cards="A to 5, K"), deal=1))
    edit(table, "0:9", "0:9", hand="9", wilds_move="no")
    assert faces(table)[8] == "K"
    before = trait(table, "_config")["faces"]
    edit(table, wild="Q")
    assert before != trait(table, "_config")["faces"]
    send(table, do="what_happens")
    assert on_show(table)["why"] == "A Queen is in spot 9. It cannot move."


def test_the_game_that_was_on_the_table_is_not_lost():
    table = Table(Game.new(["Cy"], deal=1), mode="play")
    play(table, "draw")
    game = table.game
    text = saved(table)
    for ending in "cancel", "what_happens":
        send(table, do="set_up")
        edit(table, "0:1")
        assert table.game == game
        send(table, do=ending)
        if ending == "what_happens":
            assert scene(table)["replaces"] == "game"
            restore(table, text)
        assert (table.game, scene(table)["kind"]) == (game, "playing")


def test_a_rule_that_no_field_shows_is_not_left_over_from_the_last_game():
    rules = Rules("party", last_chance=True, next_starter="winner", wild="K")
    table = setting_up(Game.new(["Cy", "Di"], rules=rules, deal=1))
    assert scene(table)["line"].endswith('rules="wild: K")')


def test_any_run_of_taps_gives_a_table_that_plays():
    chance = Random(1)
    for _ in range(25):
        table = setting_up(play_on=False)
        for _ in range(40):
            field = chance.choice(scene(table)["fields"])
            edit(
                table,
                **{field["id"]: chance.choice(field["options"])[0]}
                if chance.random() < 0.2
                else {},
            )
            place = chance.choice(list(frames(table)[0]["question"]["right"]))
            edit(table, **{place: ""})
        line, shown = scene(table)["line"], faces(table)
        send(table, do="what_happens")
        assert faces(table) == shown
        assert Game(eval(line, {"Watch": Watch}).history) == table.game.play_turn()


@pytest.mark.parametrize(("field", "value"), [("hand", "Z"), ("players", "7"), ("spot:5:1", "")])
def test_an_edit_that_makes_no_sense_changes_nothing(field, value):
    table = setting_up()
    before = scene(table)
    edit(table, **{field: value})
    assert scene(table) == before


def test_a_typed_card_in_hand_is_saved_in_format_1_as_a_draw():
    game = Game.from_text("player Ana: ? ? ?\nin hand: 2H\ndraw pile: K\nmoves: place 2")
    assert game == Game.from_text("player Ana: ? ? ?\ndraw pile: 2H K\nmoves: draw, place 2")
    assert "in hand" not in game.to_text()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("players: Ana\nin hand: 4", "Line 2: .* only with layouts"),
        ("player Ana: ?\nin hand: 4 5", "Line 2: .* one card"),
        ("player Ana: ?\nin hand: Z\ndraw pile: 3", 'Line 2: "Z" is not a card'),
        ("player Ana: ?\nin hand: 4\ndraw pile: empty", "Line 2: .* needs a draw pile"),
    ],
)
def test_a_bad_card_in_hand_is_explained(text, message):
    with pytest.raises(InvalidGame, match=message):
        Game.from_text(text)


def test_another_game_keeps_the_tables_mode_and_the_tapped_table_can_be_brought_back():
    table = setting_up()
    edit(table, "0:1")
    tapped = scene(table)["text"]
    table.game = Game.new(["Di"], deal=1)
    assert (scene(table)["kind"], scene(table)["replaces"]) == ("stepping", "set_up")
    restore(table, "players: Cy", playing=False, setting_up=tapped)
    assert faces(table)[0] == "A"


def test_a_reload_brings_back_the_tapped_table_and_the_game_beneath_it():
    table, beneath = Table(Game.new(["Cy"], deal=1)), "players: Di\ndeal: 3"
    restore(table, beneath, playing=False, setting_up="player A: A ?")
    assert faces(table)[0] == "A"
    send(table, do="cancel")
    assert table.game == Game.from_text(beneath)
