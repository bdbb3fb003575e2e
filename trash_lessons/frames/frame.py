"""The shape of a frame, as plain JSON. widgets/src/scene.ts says the same in TypeScript."""

from typing import Literal, NotRequired, TypedDict

from trash_lessons.words import Explanation

# Every place on the table has an id, by which lights, motions and taps refer to it.
DRAW_PILE = "draw"
TRASH_PILE = "trash"
HAND = "hand"


def seat_id(player: int) -> str:
    return f"seat:{player}"


def spot_id(player: int, spot: int) -> str:
    return f"spot:{player}:{spot}"


def answer_id(number: int) -> str:
    return f"answer:{number}"


class Place(TypedDict):
    """Somewhere that a card can lie."""

    face: str | None
    """The card on show, by the name of its symbol: `7H`, `back`, or None for no card."""
    label: str


class SpotPlace(Place):
    number: str
    wild: NotRequired[bool]
    """A wild card hides the spot's number, so the spot wears it on a tag."""


class Seat(TypedDict):
    """A player's part of the table. There are always ten spots: one that is gone has no card."""

    name: str
    spots: list[SpotPlace]
    cut: NotRequired[Place]


LightKind = Literal[
    "known", "count", "tally", "twin", "missing", "blocked", "stop", "target", "won"
]
"""A `count` shows its spot's number, and a `tally` how many have lit so far."""


class Light(TypedDict):
    """A reason, shown on a place. Lights come on in the order of their beats."""

    kind: LightKind
    beat: int


Lights = dict[str, Light]


class Motion(TypedDict):
    """The one card that moves as a frame begins."""

    source: str
    target: str
    turns_over: bool
    onto: str | None
    """The face of the card that it lands on."""


class Line(TypedDict):
    """Words, and the lights that show them."""

    what: str
    why: str
    lights: Lights


def line(told: Explanation, lights: Lights | None = None) -> Line:
    return {"what": told.what, "why": told.why, "lights": lights or {}}


class RightTap(TypedDict):
    cheer: str
    move: NotRequired[str]
    """The move to ask for in play. In stepping, the next frame is the answer."""
    warning: NotRequired[Line]
    """Said at the first tap. Only a second tap makes the move."""


class WrongTap(TypedDict):
    nudge: Line


class Question(TypedDict):
    """What may be tapped, and the answer to each tap."""

    taps: dict[str, RightTap | WrongTap]
    help: list[Line]
    """What follows the nudge when wrong taps go on, each plainer than the last."""
    point: list[str]
    """Where a pointing hand shows what kind of thing to do. It never gives the answer away."""
    skill: NotRequired[str]
    """The name of the skill under which a lesson notes the first try."""


class Heap(TypedDict):
    label: str
    cards: list[tuple[str, int]]
    """Each face, and how many there are of it."""


class OddsPicture(TypedDict):
    what: str
    heaps: list[Heap]
    """The cards that would help, and those that would not."""


class Frame(Line):
    """The table at one press of Next."""

    kind: str
    """A step's kind, `pick_up`, `ask`, a prompt of play's, or a lesson's own."""
    plays: int
    """How many plays of the round have been made. The deal is one."""
    turn: int
    banner: str
    opens_turn: bool
    seats: list[int]
    """Each player's seat, as an index into the reel's seats."""
    draw: Place
    trash: Place
    hand: Place
    trail: list[str]
    trail_label: str
    motion: Motion | None
    question: Question | None
    answers: NotRequired[dict[str, Place]]
    """Numbers to choose from, by their ids. They stand where the piles would."""
    odds: NotRequired[OddsPicture]
    """Of the next draw, when a turn is about to begin."""
    deck: NotRequired[str]
    """Starts the name of each face, in a reel with more than one deck."""


class Reel(TypedDict):
    """A run of frames. Most of the table stays still, so each look of a seat is given once."""

    seats: list[Seat]
    frames: list[Frame]
