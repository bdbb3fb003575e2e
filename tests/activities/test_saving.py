import pytest

from tests.activities.requests import (
    frames,
    moves,
    open_file,
    play,
    restore,
    saved,
    scene,
    send,
    trait,
    whats,
)
from trash_lessons import Game, Rules, Table

QUIET = "player Ana: ? ? ?\nplayer Ben: ? (Q) ?\ndraw pile: K 2\ndiscard pile: 9\n"


def playing(**options):
    return Table(Game.new(["Cy", "Ben"], deal=1), mode="play", **options)


def computer(table):
    return scene(table)["computer"]


def test_the_saved_text_is_the_games_own_with_a_comment_for_the_computer():
    game = Game.new(["Ana", "Ben"], deal=7).play_round().play_turn()
    assert saved(Table(game)) == game.to_text() + "# showing: round 2, step 1\n"
    table = Table(game, mode="play", computer=["Ben"])
    assert saved(table) == table.game.to_text().replace("Ben\n", "Ben\n# computer: Ben\n")


def test_a_move_sends_no_earlier_round_again():
    table = Table(Game.new(["Ana", "Ben"], deal=7).play_round().play("next round"), mode="play")
    changed = []
    table.observe(lambda change: changed.append(change["name"]))
    play(table, "draw")
    assert (changed, scene(table)["saved"]) == (
        ["_scene", "game"],
        "moves: next round\nmoves: draw\n",
    )


@pytest.mark.parametrize(
    "name", ["Mary Ann", "小明", "# computer", "<img src=x onerror=alert(1)>", "\\1 {x} %s", "İß"]
)
def test_a_kept_game_goes_on_with_the_same_computer_whatever_its_name(name):
    table = Table(Game.new(["Ana", name, "Ben"], deal=3), mode="play", computer=[name])
    play(table, "draw")
    later = playing(computer=["Ben"])
    restore(later, saved(table))
    assert (later.game, computer(later)) == (table.game, [1])


@pytest.mark.parametrize(
    ("comment", "seats"),
    [
        ("", [1]),
        ("# computer:", []),
        ("# computer: Nobody", []),
        ("  #Computer : ben; ANA", [0, 1]),
        ("# not the computer: Ana", [1]),
        ("title: # computer: Ana", [1]),
    ],
)
def test_the_comment_says_who_is_the_computer_and_without_it_the_table_does(comment, seats):
    table = playing(computer=["Ben"])
    open_file(table, f"{QUIET}{comment}".encode())
    assert (computer(table), trait(table, "_problem")) == (seats, None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_opens_however_an_editor_saved_it(encoding):
    table = playing()
    open_file(table, "# computer: Zoë\r\nplayers: Ana, Zoë\r\nmoves: draw".encode(encoding))
    assert (moves(table), computer(table)) == (["draw"], [1])


def test_a_file_opens_in_the_mode_that_the_table_is_in():
    table = Table(Game.new(["Cy"], deal=1))
    open_file(table, QUIET.encode())
    assert (whats(table)[0], scene(table)["kind"] == "playing") == (
        "Round 1. Ana goes first.",
        False,
    )


@pytest.mark.parametrize(
    ("attempt", "problem"),
    [
        (lambda table: open_file(table, b"#" * 2_000_001), "larger than 2 MB"),
        (lambda table: open_file(table, b"\x89PNG\0\0"), "not plain text"),
        (lambda table: open_file(table, b""), "There are no players"),
        (lambda table: open_file(table, b"players: Ana\nmoves: discard"), "Line 2: "),
        (lambda table: send(table, do="open", file="players: Ana"), "damaged"),
        (lambda table: send(table, do="open", file="é"), "damaged"),
        (lambda table: restore(table, "format: 2"), "newer than format 1"),
    ],
    ids=["large", "picture", "empty", "illegal", "not base64", "not ASCII", "kept"],
)
def test_a_bad_file_is_explained_each_time_and_the_game_is_as_it_was(attempt, problem):
    table = playing()
    play(table, "draw")
    before = scene(table), table.game
    for count in 1, 2:
        attempt(table)
        assert trait(table, "_problem")["number"] == count
        assert problem in trait(table, "_problem")["text"]
    assert (scene(table), table.game) == before


def on_show(table):
    return scene(table)["chapter"], frames(table)[scene(table)["opens_at"]]["plays"]


@pytest.mark.parametrize("moves_made", [0, 1, 9, 1000])
def test_a_game_saved_at_any_step_opens_there_and_loses_no_move(moves_made):
    game = Game.new(["Ana", "Ben"], rules=Rules("party", spots=2), deal=4)
    for _ in range(moves_made):
        game = game.play(game.legal_moves[0]) if game.legal_moves else game
    table, other = Table(game), Table(Game.new(["Cy"], deal=1))
    for chapter in range(len(scene(table)["chapters"])):
        send(table, do="chapter", chapter=chapter, at="start")
        for frame in frames(table):
            text = saved(table, frame)
            open_file(other, text.encode())
            assert (on_show(other), other.game) == ((chapter, frame["plays"]), game)
            assert Game.from_text(text).round == max(chapter + 1, game.round)
    assert chapter > 0


def test_a_file_with_no_note_opens_after_its_last_move():
    table = Table(Game.new(["Cy"], deal=1))
    open_file(table, f"{QUIET}moves: draw, discard, draw".encode())
    assert whats(table)[scene(table)["opens_at"]] == "Ben draws a 2."


@pytest.mark.parametrize(
    "note",
    [
        "showing: round 99, step 999",
        "showing: round 0, step 0",
        "automatic play after: round 1, step 1",
        "automatic play after: round 7, step 1",
    ],
)
def test_a_note_that_does_not_fit_its_game_loses_no_move(note):
    text = f"{QUIET}moves: take, discard\n# {note}"
    table = Table(Game.new(["Cy"], deal=1))
    open_file(table, text.encode())
    assert table.game == Game.from_text(text)


def test_a_game_keeps_its_number_until_another_takes_its_place():
    table = playing()
    number = scene(table)["game"]
    play(table, "draw")
    for request in (
        {"do": "step", "plays": 2},
        {"do": "play", "plays": 2},
        {"do": "set_up"},
        {"do": "cancel"},
        {"do": "undo"},
    ):
        send(table, **request)
        assert (scene(table)["game"], "replaces" in scene(table)) == (number, False)
    open_file(table, b"players: Di")
    assert scene(table)["game"] != number


@pytest.mark.parametrize("seats", [[], [1]])
def test_a_game_that_a_file_has_replaced_comes_back_with_its_own_computer(seats):
    table = playing(computer=["Ben"] * len(seats))
    play(table, "draw")
    game, text = table.game, saved(table)
    open_file(table, b"# computer: Cy\nplayers: Di, Cy")
    send(table, do="language", language="es")
    assert scene(table)["replaces"] == "game"
    restore(table, text)
    assert (table.game, computer(table), "replaces" in scene(table)) == (game, seats, False)


def test_a_file_offers_back_a_game_that_was_only_stepped_through():
    table = Table(Game.new(["Cy"], deal=1))
    open_file(table, b"players: Di")
    assert scene(table)["replaces"] == "game"


def test_moves_that_play_from_here_drops_can_be_brought_back():
    game = Game.from_text(f"{QUIET}moves: draw, discard")
    table = Table(game)
    text = saved(table)
    send(table, do="play", plays=2)
    assert scene(table)["replaces"] == "game"
    restore(table, text, playing=False)
    assert table.game == game
    send(table, do="play", plays=4)
    assert "replaces" not in scene(table)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("players: Ana, Zoë\ndeal: 7", "ana-zoë-deal-7.trash"),
        (QUIET, "ana-ben.trash"),
        (f"title: कक्षा 2/B\n{QUIET}", "कक्षा-2-b.trash"),
    ],
)
def test_a_saved_file_is_named_for_its_game(text, name):
    assert trait(Table(Game.from_text(text)), "_config")["file_name"] == name
