"""How a round's time is shared between a child who takes 3 seconds a tap, and the computer."""

from dataclasses import replace

from trash_lessons.activities.center import Center
from trash_lessons.activities.center_setup import CenterSetup
from trash_lessons.engine.automatic import automatic_move
from trash_lessons.engine.position import Phase

TAP = 3000
LEVELS = Center.of(CenterSetup()).levels


def waits(level, deal, stay=lambda frame: frame["stay"]):
    """The child's taps, and the milliseconds of each of the computer's stretches.

    The time in which she watches her own cards move is left out, so her share is never less.
    """
    playing = Center.of(replace(LEVELS[level], deal=deal)).answer({"do": "choose", "choice": level})
    taps, stretches = 0, []
    while True:
        frames = playing.scene("en")["frames"]
        stretches.append(
            sum(stay(frame) for frame in frames if frame["turn"] == 1 and frame is not frames[-1])
        )
        if (position := playing.match.history.position).phase is not Phase.PLAYING:
            return taps, stretches
        playing, taps = (
            playing.answer({"do": "move", "move": str(automatic_move(position))}),
            taps + 1,
        )


def computers_share(level, deals, **options):
    """Of all the time, and its longest stretch in seconds."""
    rounds = [waits(level, deal, **options) for deal in deals]
    taps, stretches = sum(taps for taps, _ in rounds), [one for _, its in rounds for one in its]
    return sum(stretches) / (sum(stretches) + taps * TAP), max(stretches) / 1000
