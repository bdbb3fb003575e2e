"""All that passes between Python and the browser, as plain JSON.

`python -m tests.refresh` writes the TypeScript types from these.
"""

from typing import Literal, NotRequired, TypedDict


class Place(TypedDict):
    """Somewhere that a card can lie."""

    face: str | None
    """The card on show, by the name of its face: `7H`, `back`, or None for no card."""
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
    "known", "count", "tally", "twin", "missing", "blocked", "stop", "target", "won", "tapped"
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
    languages: NotRequired[list[str]]
    """Of the what and the why, if they are an author's: they may have no translation."""


class RightTap(TypedDict):
    cheer: str
    move: NotRequired[str]
    """The move to ask for in play. In stepping, the next frame is the answer."""
    warning: NotRequired[Line]
    """Said at the first tap. Only a second tap makes the move."""


class Counting(TypedDict):
    """With no numbers on show, a touch on a spot counts it, and the card is put down afterwards."""

    spots: list[str]
    starts: list[str]
    """Where a count may begin: the first or last spot, the fifth or sixth, or a face-up number."""
    is_number: bool
    """Only then does the way of counting tell anything of the child."""
    how: str
    put: str
    """Said in place of `how`, once a spot has been touched."""


class Question(TypedDict):
    """What may be tapped, and the reply to each tap."""

    right: dict[str, RightTap]
    wrong: dict[str, Line]
    off_topic: NotRequired[list[str]]
    """The wrong taps that are no answer at all, such as the draw pile with a card in hand."""
    help: list[Line]
    """What follows the nudge when wrong taps go on, each plainer than the last."""
    point: list[str]
    """Where a pointing hand shows what kind of thing to do. It never gives the answer away."""
    skill: NotRequired[str]
    """The name of the skill under which a lesson notes the first try."""
    record: NotRequired[str]
    """What was asked, to be stored with the first try of a child who has a badge."""
    counting: NotRequired[Counting]


class Heap(TypedDict):
    label: str
    cards: dict[str, int]
    """Each face, and how many there are of it."""


class OddsPicture(TypedDict):
    what: str
    heaps: list[Heap]
    """The cards that would help, and those that would not."""


class Save(TypedDict):
    """What Save writes while stepping: so much of the scene's `saved`, and then a note."""

    length: int
    note: str


FrameKind = Literal[
    # One for each kind of step, and the second half of a placing.
    "cut", "deal", "draw", "take", "reshuffle", "place", "place_wild", "swap_wild", "pick_up",
    "discard", "round_won", "game_won", "stuck", "stopped",
    # What the table waits for. In stepping, an `ask` is passed over unless ask-first is on.
    "ask", "choose", "round_over", "lobby",
    # A lesson's own.
    "say", "question", "answer", "results", "real_cards",
    "home",
]  # fmt: skip


class Frame(Line):
    """The table at one press of Next."""

    kind: FrameKind
    plays: int
    """How many plays of the round have been made. The deal is one."""
    turn: int
    banner: str
    opens_turn: bool
    seats: list[int]
    """Each player's seat, as an index into the scene's seats."""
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
    """Starts the name of each face, in a scene with more than one deck."""
    save: NotRequired[Save]
    hides_numbers: NotRequired[bool]
    stay: NotRequired[int]
    """Milliseconds, for one of the computer's. It is shown and not read aloud."""
    set: NotRequired[int]
    """Which of a lesson's sets of quick questions it is in. Each child is shown one."""


class Choice(TypedDict):
    """A large button with a picture, made of cards or animals, for a child who cannot read."""

    id: str
    label: str
    cards: NotRequired[list[str]]
    animals: NotRequired[list[str]]
    icon: NotRequired[Literal["again", "flag", "next", "play"]]
    players: NotRequired[list[str]]
    """Animals side by side, where `animals` follow one another."""
    to: NotRequired[str]
    """The page that it leads to."""


class Ending(TypedDict):
    """What may be done once the last frame is reached."""

    invitation: str
    choices: list[Choice]


class Part(TypedDict):
    """A part of a lesson, and its first frame."""

    id: str
    name: str
    at: int


class Words(TypedDict):
    text: str
    language: str


class RealCards(Part):
    """A lesson's last frame, after its results: what to do away from the screen."""

    steps: list[Words]


class Field(TypedDict):
    """A list to pick from. Each option is a value and its name."""

    id: str
    label: str
    options: list[list[str]]
    value: str


class Frames(TypedDict):
    """What every kind of scene has."""

    id: NotRequired[int]
    """A request names the scene that it was made in, so that a stale one can be dropped."""
    game: NotRequired[int]
    """Stays the same through moves and changes of mode, until another game takes its place."""
    replaces: NotRequired[Literal["game", "set_up"]]
    """What "Bring it back" should offer: the game before this one, or a table set up over it."""
    seats: list[Seat]
    """Most of the table stays still, so each look of a seat is given once."""
    frames: list[Frame]
    opens_at: int | None
    """The first frame to show, or None for each view to stay where it is."""


class SteppingScene(Frames):
    kind: Literal["stepping"]
    chapters: list[str]
    chapter: int
    saved: str
    """The `.trash` text from the start of the latest recorded round."""


class PlayingScene(Frames):
    kind: Literal["playing"]
    saved: str
    """The `.trash` text of the latest round."""
    round: int
    round_name: str
    computer: list[int]
    is_named: bool
    """Some child goes by their own name, rather than an animal's."""
    can_undo: bool
    can_stop: bool
    ending: Ending | None


class LobbyScene(Frames):
    kind: Literal["lobby"]
    levels: list[Choice]
    picked: int
    computer: list[int]
    partners: list[Choice]
    """The computer and a friend, unless the teacher has chosen."""


class HomeScene(Frames):
    """Its three frames show the `ways`, the `lessons` and the languages."""

    kind: Literal["home"]
    ways: list[Choice]
    lessons: list[Choice]


class LessonScene(Frames):
    kind: Literal["lesson"]
    parts: list[Part]
    real_cards: RealCards | None
    """An author's view of one beat has none."""


class SettingUpScene(Frames):
    """A table that is being set up, as `.trash` text and as a line for a lesson."""

    kind: Literal["setting_up"]
    fields: list[Field]
    text: str
    line: str


class PracticeScene(Frames):
    kind: Literal["practice"]
    marks: list[bool]
    length: int
    saved: str
    """The set and how far it has gone. It is empty until a child has sat down."""
    skills: list[str]


Scene = (
    HomeScene
    | SteppingScene
    | PlayingScene
    | LobbyScene
    | LessonScene
    | SettingUpScene
    | PracticeScene
)


class Link(TypedDict):
    label: str
    to: str


class Page(TypedDict):
    """What stands above and below a lesson's table."""

    title: Words
    steps: list[Words]
    """What to do with real cards."""
    links: list[Link]
    next: Link | None
    """The one of them that leads to the next lesson."""
    practice: str | None
    """The address of the Practice page."""


class Look(TypedDict):
    """What stays the same from one of an activity's scenes to the next."""

    title: str
    deal: str
    file_name: str
    faces: dict[str, str]
    """The SVG of each card and animal, by name."""
    animals: list[str]
    """Each player's picture, if they have pictures."""
    offers: list[Literal["odds", "play", "save", "open", "set_up"]]
    """What the Teacher menu may offer. A lesson has no game, and a recording no Python."""
    page: NotRequired[Page]


class Switches(TypedDict):
    """How a view's switches stand when it opens. After that each view owns its own."""

    ask_first: bool
    spot_numbers: bool
    odds: NotRequired[bool]
    on_my_own: NotRequired[bool]
    """A lesson moves on by itself, and waits at each question for its answer."""


class Badge(TypedDict):
    picture: str
    name: str


class Config(Look):
    name: str
    """The same whenever a page makes the same table. A tab holds its bookmark under it."""
    twins: int
    """How many earlier tables on its page are known to have the same name or key."""
    run: str
    """New each time. It tells a tab whether Python has outlived a reload."""
    language: str
    has_own_language: bool
    """If not, the table takes the language last chosen on the device."""
    languages: dict[str, str]
    voices: dict[str, str]
    """By language, a pattern for the tags of its voices."""
    direction: str
    letters: str
    """The source of a font with this language's own letters, if it needs one."""
    labels: dict[str, str]
    switches: Switches
    badges: list[Badge]
    """From number 1."""
    links: dict[str, str]
    """The addresses of the child's "home" and of "play", where there are such pages."""
    key: str | None
    """The name under which the browser keeps the game, if it does."""


class Problem(TypedDict):
    """Why a file did not open."""

    number: int
    """So that the same problem twice is news."""
    text: str


class State(TypedDict, total=False):
    """What Python tells the browser: all of it at first, and then the parts that change."""

    config: Config
    scene: Scene
    earlier: str
    """With the scene's `saved` after it, this is the whole game."""
    problem: Problem | None


class Recording(TypedDict):
    """A scene for each chapter, so that a page needs no Python."""

    configs: dict[str, Config]
    scenes: dict[str, list[Scene]]
    """Both by language."""
    earlier: str


class OneRecording(TypedDict):
    """One language's part of it, which is all that a page loads."""

    config: Config
    scenes: list[Scene]
    earlier: str


class ChapterRequest(TypedDict):
    do: Literal["chapter"]
    chapter: int
    at: Literal["start", "end"]


class LanguageRequest(TypedDict):
    do: Literal["language"]
    language: str


class WearRequest(TypedDict):
    do: Literal["wear"]
    worn: list[int]
    """By seat, the badges that the players are named after. 0 is none."""


class OpenRequest(TypedDict):
    do: Literal["open"]
    file: str
    """Its bytes, in base64."""


class Snapshot(TypedDict):
    """All that is needed to show an activity again. Browsers store it, so it is only added to."""

    text: str
    """A scene's `saved`, after the state's `earlier`. With none, it is the lobby."""
    playing: bool
    chapter: int
    setting_up: str
    """The text of a table that was being set up over that game, if one was."""


class RestoreRequest(Snapshot):
    do: Literal["restore"]
    game: int
    """The number that its scenes are to carry, by which the browser will know them."""


class MoveRequest(TypedDict):
    do: Literal["move"]
    move: str


class ChooseRequest(TypedDict):
    do: Literal["choose"]
    choice: str


class EditRequest(TypedDict):
    """While setting up: a field has a new value, or the place with that id was tapped."""

    do: Literal["edit"]
    field: str
    value: str


class PracticeRequest(TypedDict):
    """Begin a set. With no skill, the child's earlier tries, a line each, decide it."""

    do: Literal["practice"]
    skill: str
    tries: str


class AnsweredRequest(TypedDict):
    do: Literal["answered"]
    first_try: bool
    place: str
    """Where the first try went, if that is known."""


class FromHereRequest(TypedDict):
    """Python may be ahead of a view, so the view says how many plays it has shown."""

    do: Literal["play", "step", "stop"]
    plays: int


class BareRequest(TypedDict):
    do: Literal["undo", "set_up", "what_happens", "cancel", "here"]


Request = (
    ChapterRequest
    | LanguageRequest
    | WearRequest
    | OpenRequest
    | RestoreRequest
    | MoveRequest
    | ChooseRequest
    | EditRequest
    | PracticeRequest
    | AnsweredRequest
    | FromHereRequest
    | BareRequest
)
