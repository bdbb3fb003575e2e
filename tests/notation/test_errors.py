"""A text that cannot be read is refused with its line, the cause and a likely fix."""

import pickle
import re
from random import Random

import pytest

from tests.notation.test_reading import PLAIN
from trash_lessons import Game, InvalidGame
from trash_lessons.words.phrasebook import reason_in

AFTER_PLAYERS = [
    ("wilds moves: no", "unknown key", 'Did you mean "wilds move"'),
    ("Zed: ? ? ?", '"Zed" is an unknown key', 'Put "player" before a name'),
    ("player: Cy", "unknown key", '"players: Ana, Ben"'),
    ("deal 7", "no colon", '"deal: 7"'),
    ("Players: Cy", "repeated: line 1", "Remove one"),
    ("format: 2", "newer", "Update"),
    ("format: one", "not a format", '"format: 1"'),
    ("rules: poker", '"poker"', '"classroom" or "party"'),
    ("rules:", "no value", '"classroom" or "party"'),
    *((f"deal: {deal}", '"deal" cannot be', "from 0") for deal in ("-1", "1.5", "1,000", "²")),
    ("deal: " + "9" * 101, '"deal" cannot be', "100 digits"),
    ("deal: 7 # lucky", '"7 # lucky"', "A comment needs a line of its own"),
    *((f"spots: {spots}", '"spots" cannot be', "1 to 10") for spots in ("0", "11", "five")),
    ("decks: 4", '"4"', "1 to 3"),
    *((f"cards: {c}", '"cards" cannot be', '"A to 5"') for c in ("5 to A", "A to", "7H", "A-3-5")),
    *((f"cards: {c}", '"cards" cannot be', '"A to 5"') for c in ("A a K", "2 a 5", "1 a 10, J")),
    ("cards: A to 2\nspots: 4", "too few cards", "fewer spots"),
    ("cards: 5 to 10", "has no A, 2, 3, 4", "add wild cards"),
    *((f"wild: {wild}", '"wild" cannot be', "J, Q and K") for wild in ("7", "Joker", "J none")),
    ("wilds move: maybe", '"maybe"', '"yes" or "no"'),
    ("next starter: right", '"right"', '"left" or "winner"'),
    *(
        (f"numbers: {numbers}", '"numbers" cannot be', "ten evenly rising")
        for numbers in ("1 to 12", "10 to 100", "5 to 5 by 0", "992 to 1001", "-1 to 8", "9 to 0")
    ),
    ("missing: Kings", '"Kings" is not a card', "7H"),
    ("missing: 7H 7H", "too many of 7H", "Change a suit"),
    ("missing: K\ncards: A to 5", "no King in this game", 'add K to "cards"'),
    ("draw pile: 4", "only with a typed table", "Remove this line"),
    ("turn: Ben", "only with a typed table", "Remove this line"),
    ("moves: draw, jump", '"jump" is not a move', "next round"),
    ("moves: draw discard", "not a move", "commas"),
    ("moves: draw, draw", "Move 2 of this line is illegal", "legal moves"),
    ("title: \x1b[2J", "U+001B", "Type it again"),
    ("title: \ud800", "U+D800", "Type it again"),
]

AFTER_A_LAYOUT = [
    ("player ANA: ?", 'Two players have the name "ANA"', "different name"),
    ("player Ben, Cy: ?", 'holds ","', "no comma"),
    (f"player {'x' * 41}: ?", "too long", "40 characters"),
    ("player Ben:", "has 0 cards", "1 to 10"),
    ("player Ben: " + "? " * 11, "has 11 cards", "1 to 10"),
    ("player Ben: 2 ?", "2 cannot be face up in spot 1", "Write (2)"),
    ("player Ben: K ?", "K cannot be face up in spot 1", "Write (K)"),
    ("player Ben: A J", "all face up", "face down"),
    ("player Ben: ? 11", '"11" is not a card', "A, 2 to 10"),
    ("player Ben: ? 2?", '"2?" is not a card', "A, 2 to 10"),
    ("player Ben: ? ? # two", '"#" is not a card', "A comment needs"),
    *((f"player Ben: ? {bad}", "brackets", "(7)") for bad in ("(7", "7)", "(7 8)", "()", "((7))")),
    ("players: Ben", "fresh deal", "Keep one"),
    ("spots: 2", "only with a fresh deal", "Remove this line"),
    ("turn: Ben", '"Ben"', "one of the players: Ana"),
    ("draw pile: Q Q Q Q", "too many Queens: 5", "remove 1 of them"),
    ("missing: Q Q Q Q", "too many Queens: 5", "remove 1 of them"),
    ("draw pile: Q Q Q Q Q Q Q Q", "too many Queens: 9", "remove 5 of them"),
    ("draw pile: 7H 7H 7H", "too many of 7H: 3", "Change a suit"),
    ("draw pile: QH", "too many of QH", "Change a suit"),
    ("draw pile: 4 ?", '"?" is not a card', "A, 2 to 10"),
    ("draw pile:", "no value", '"empty"'),
    ("draw pile: A A A A Q Q Q\ncards: A Q\nwild: Q", "1 must be left", "fewer cards"),
]


def refusal(text):
    with pytest.raises(InvalidGame) as caught:
        Game.from_text(text)
    return caught.value


def is_spanish(words):
    """What is quoted was typed, or must be, and so is English."""
    english = r"\b(the|is|not|with|and|or|of|to|it|Line|There|Use|Write|Remove)\b"
    return not re.search(english, re.sub('".*?"', "", words))


@pytest.mark.parametrize(
    ("first", "second", "cause", "fix"),
    [
        *(("players: Ana, Ben", *case) for case in AFTER_PLAYERS),
        *(("player Ana: (QH) ?", *case) for case in AFTER_A_LAYOUT),
    ],
    ids=ascii,
)
def test_an_error_names_the_line_the_cause_and_a_fix(first, second, cause, fix):
    error = refusal(f"{first}\n\n# Blank lines and comments count.\n{second}")
    assert error.line == 4
    assert str(error).startswith("Line 4: ")
    assert cause in str(error)
    assert fix in str(error)
    assert str(error).isprintable()
    assert reason_in("es", error).startswith("Línea 4: ")
    assert is_spanish(reason_in("es", error))
    assert reason_in("vi", error) == str(error)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", None, "no players"),
        ("A title alone", None, "no players"),
        ("players Ana, Ben", 1, "Without a colon"),
        ("players: ,", 1, "List their names"),
        ("players: A, B, C, D, E, F, G", 1, "too many players"),
        ("".join(f"player {name}: ?\n" for name in "ABCDEFG"), 7, "too many players"),
        ("My game\ntitle: Again\nplayers: Ana", 2, "repeated"),
        ("player Ana: ?\ndiscard pile: 2\ntrash pile: 3", 3, "repeated"),
        ("player Ana: ?\ndraw pile: empty\ntrash pile: empty", 3, "Both piles"),
        ("jokers: 2\nno colon here\nformat: 2", 3, "newer"),
        ("players: Ana\nmoves: stop\nmoves: draw", 3, "The game is over"),
    ],
)
def test_an_error_of_the_whole_text_names_a_line_where_there_is_one(text, line, cause):
    error = refusal(text)
    assert error.line == line
    assert cause in str(error)
    assert is_spanish(reason_in("es", error))
    assert not is_spanish(str(error))


@pytest.mark.parametrize("text", [None, b"players: Ana", 7])
def test_a_game_is_read_only_from_text(text):
    assert "Game.load" in str(refusal(text))


def test_an_error_keeps_its_line_when_it_crosses_processes():
    error = refusal("players: Ana\nspots: 0")
    again = pickle.loads(pickle.dumps(error))
    assert (str(again), again.line) == (str(error), 2)


def test_a_damaged_text_is_either_read_or_refused_and_never_crashes():
    chance = Random(0)
    whole = PLAIN + "cards: A to K\nmissing: 3S\nwild: J\nnumbers: 2 to 20 by 2\ndecks: 1\n"
    pieces = [*"()?/,:;#-0159AJKs \n\0ß²♥", "", " to ", "empty", "none", "player ", "\udc80"]
    read = 0
    for _ in range(2000):
        text = whole
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(text))
            text = text[:at] + chance.choice(pieces) + text[at + chance.randrange(4) :]
        try:
            game = Game.from_text(text)
        except InvalidGame:
            continue
        assert Game.from_text(game.to_text()) == game
        read += 1
    assert read > 50
