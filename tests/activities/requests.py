"""A `Table` as the browser meets it: traits to read, and requests to send."""

import json
from base64 import b64encode


def trait(table, name):
    return json.loads(table.get_state(name)[name])


def scene(table):
    return trait(table, "_scene")


def frames(table):
    return scene(table)["frames"]


def whats(table):
    return [frame["what"] for frame in frames(table)]


def saved(table, frame=None):
    """What Save writes at a frame, or else at the one that the scene opens at."""
    shown = scene(table)
    save = (frame or shown["frames"][shown["opens_at"] or 0]).get("save", {})
    return (
        trait(table, "_earlier")
        + shown.get("saved", "")[: save.get("length")]
        + save.get("note", "")
    )


def moves(table):
    """The game's moves, a turn to an item."""
    lines = table.game.to_text().splitlines()
    return [line.removeprefix("moves: ") for line in lines if line.startswith("moves: ")]


def send(table, **request):
    table._handle_custom_msg({"scene": scene(table)["id"], **request}, [])


def play(table, *moves):
    for move in moves:
        send(table, do="move", move=move)


def restore(table, text, **snapshot):
    """As the browser does at a reload, at "Go on" and at "Bring it back"."""
    usual = {"game": -1, "playing": True, "chapter": 0, "setting_up": ""}
    send(table, do="restore", text=text, **usual | snapshot)


def open_file(table, data):
    send(table, do="open", file=b64encode(data).decode())


def choose(table, label):
    """Press one of the large buttons of the lobby or of a round's end."""
    shown = scene(table)
    choices = shown["levels"] if shown["kind"] == "lobby" else shown["ending"]["choices"]
    send(table, do="choose", choice={one["label"]: one["id"] for one in choices}[label])


def tap_right(table, chance):
    """Make the move of any right tap that the last frame offers with no warning."""
    taps = frames(table)[-1]["question"]["right"].values()
    play(
        table,
        chance.choice([tap["move"] for tap in taps if "warning" not in tap]),
    )
