"""All that passes between a form and the browser, as plain JSON. protocol.py has the table's."""

from typing import Literal, NotRequired, TypedDict

Entries = dict[str, str]
"""What a form's fields hold, by ids such as "deals.wish". A tick or an open fold is "yes"."""


class Text(TypedDict):
    kind: Literal["heading", "hint", "status", "alert"]
    text: str
    quote: NotRequired[str]
    """The typed line that is at fault."""


class Input(TypedDict):
    kind: Literal["line", "lines", "check", "list"]
    id: str
    label: str
    value: str
    example: NotRequired[str]
    options: NotRequired[list[list[str]]]
    """Each is a value and its name."""
    rows: NotRequired[int]
    is_off: NotRequired[bool]
    enters: NotRequired[str]
    """The button that Enter presses."""


class Button(TypedDict):
    kind: Literal["button", "files"]
    id: str
    label: str
    value: str
    is_chosen: NotRequired[bool]
    """Only for one of several choices."""
    news: NotRequired[Text]
    """What came of its last press."""


class Markup(TypedDict):
    """From one of our templates, which escape all text. A button in it presses `id`."""

    kind: Literal["html"]
    id: str
    html: str


class Group(TypedDict):
    kind: Literal["columns", "buttons", "stack"]
    id: str
    parts: list["FormPart"]


class Fold(TypedDict):
    kind: Literal["fold", "dialog"]
    id: str
    label: str
    value: str
    parts: list["FormPart"]


FormPart = Text | Input | Button | Markup | Group | Fold


class Download(TypedDict):
    do: Literal["download"]
    name: str
    text: str


class Printout(TypedDict):
    do: Literal["print"]
    page: str


class ShowTable(TypedDict):
    """Bring the table into view."""

    do: Literal["show_table"]


class StoreSettings(TypedDict):
    """They replace the form's own settings in the page's address, or on the device."""

    do: Literal["address", "device"]
    settings: dict[str, str]


class ChooseLanguage(TypedDict):
    do: Literal["language"]
    language: str


class Sitting(TypedDict):
    """Some of a class's first tries, a line each."""

    label: str
    lines: list[str]


class ChangeClass(TypedDict):
    do: Literal["choose", "saved", "add", "note", "move", "erase", "erase_all"]
    label: str
    sittings: NotRequired[list[Sitting]]
    names: NotRequired[dict[str, str]]
    came: NotRequired[dict[str, int]]
    tablets: NotRequired[list[list[int]]]
    handed: NotRequired[dict[str, int]]
    """These four are noted, each in place of the class's last."""
    badge: NotRequired[int]
    """The one child to erase."""
    news: NotRequired[str]
    """What to tell the teacher, once it has been done."""


class Scan(TypedDict):
    """Read tablets' codes until the dialog closes."""

    do: Literal["scan"]
    reader: str
    """The reader's script. A site has it as a file of its own."""


Errand = Scan | Download | Printout | ShowTable | StoreSettings | ChooseLanguage | ChangeClass
"""What only the browser can do."""


class FormConfig(TypedDict):
    name: str
    groups: list[str]
    """What its entries' ids start with. A tab stores each group under its own name."""
    settings: list[str]
    """All that it may read of the page's address, which can also hold a server's token."""
    languages: list[str]
    most_file_bytes: int
    """More than 0 for the form that opens tablets' files, and is told of the device's classes."""


class FormScene(TypedDict):
    language: str
    parts: list[FormPart]
    entries: Entries
    """The form's snapshot: given these, a new one is as this one stands."""
    no_answer: list[str]
    """What to say when Python is silent, on a page of our own and in Lab."""
    ticket: str
    """Of the request that this answers. Only the view that made it runs the errands."""
    errands: list[Errand]


class FormState(TypedDict, total=False):
    config: FormConfig
    scene: FormScene


FormRecording = dict[str, FormState]
"""How a form looks before Python has started, by language."""


class Loaded(TypedDict):
    """The request's entries are those that the tab had stored."""

    do: Literal["load"]
    device: dict[str, str]


class Edited(TypedDict):
    do: Literal["edit"]


class Pressed(TypedDict):
    do: Literal["press"]
    button: str
    value: str


class Erasure(TypedDict):
    """What was erased, so that no tablet brings it back. A None is every class, or every child."""

    label: str | None
    badge: int | None
    at: int
    times: list[int]
    """Those of its tries whose clock was wrong."""


class Records(TypedDict):
    """What the device holds of the class that is chosen. It is sent after each change."""

    do: Literal["records"]
    label: str
    labels: list[str]
    lines: str
    names: dict[str, str]
    """By badge."""
    saved: int
    """When its file was last saved, in milliseconds since 1970."""
    came: dict[str, int]
    """Each impossible time among its tries, and when this device first met it."""
    tablets: list[list[int]]
    """Each one's badges."""
    handed: dict[str, int]
    """When each tablet, from 0, last handed in."""
    unlabeled: int
    """How many tries this device holds under no label."""
    erased: list[Erasure]
    news: str
    """Of the change that has just been made."""
    minutes_ahead: int
    """Of UTC, by the device's clock."""
    storage: Literal["kept", "not_promised", "full", "blocked"]


class ChosenFile(TypedDict):
    name: str
    text: str | None
    """None for a file that is too large."""


class ChosenFiles(TypedDict):
    do: Literal["files"]
    files: list[ChosenFile]


class Scanned(TypedDict):
    """A tablet's whole code, or else why none can be read."""

    do: Literal["scanned"]
    text: str
    trouble: Literal["", "insecure", "denied", "no_camera", "no_reader", "version", "card"]


class Delivered(TypedDict):
    """What became of a button's file or printout. One that is `held` needs another tap."""

    do: Literal["delivered"]
    button: str
    file: str
    how: Literal["shared", "saved", "unsure", "held", "unprinted"]


class FormRequest(TypedDict):
    ticket: str
    language: str
    address: dict[str, str]
    entries: Entries
    """Those that have changed, so that a press always comes after all that was typed."""
    event: Loaded | Edited | Pressed | Records | ChosenFiles | Scanned | Delivered
