"""What a text means, and the many ways that people type the same one."""

import pytest

from tests.engine.tables import position, ranks
from trash_lessons import Game

PLAIN = """\
title: The Jack moves over
deal: 7
player Zoë: A (7) ? J (2) / (K) ? ? 9 ?
player Mary Ann: ? ? ? ? ? / ? ? ? ? ?
draw pile: 4H Q
discard pile: 8
turn: Zoë
moves: draw, place 4, place 2, place 7
"""


def setup(text):
    return position(Game.from_text(text)).setup


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        *(("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\x85", "\u2028", "\f", " \t\n\n")),
        *((" ", space) for space in ("\t", "   ", "\xa0", "\u202f", "\u3000", " \u200b")),
        ("\n", "\n  # turn: nobody\n"),
        ("title: ", ""),
        ("title: ", "\ufeff# A comment\n\n"),
        ("title:", "format: 1\nTITLE:"),
        (": ", ":"),
        (": ", " : "),
        (": ", "\N{FULLWIDTH COLON}"),
        (": ", ": \N{RIGHT-TO-LEFT MARK}"),
        ("player", "PLAYER"),
        ("discard pile", "Trash  Pile"),
        ("deal: 7", "deal: 007"),
        ("deal: 7", "deal: \N{ARABIC-INDIC DIGIT SEVEN}"),
        ("A (7) ? J", "ace, (7), ?, JACK,"),
        ("A (7) ? J", "1;( 7 );(?);j"),
        ("(2) / (K)", "(2)(King)"),
        ("? ? ? ? ? / ? ? ? ? ?", "?????/?????"),
        *(("4H", card) for card in ("4h", "4♥", "4♡", "4♥\ufe0f")),
        ("turn: Zoë", "turn: ZOE\N{COMBINING DIAERESIS}"),
        ("draw, place 4, ", "Draw; PLACE4,\nmoves:\nmoves: "),
    ],
)
def test_what_people_really_type_is_the_same_game(plain, typed):
    assert plain in PLAIN
    assert Game.from_text(PLAIN.replace(plain, typed)) == Game.from_text(PLAIN)


def test_keys_may_come_in_any_order():
    lines = PLAIN.splitlines()
    players, others = lines[2:4], [*lines[:2], *lines[4:]]
    assert Game.from_text("\n".join([*reversed(others), *players])) == Game.from_text(PLAIN)


def test_only_the_players_are_required_and_the_deal_is_then_1():
    assert Game.from_text("players: Ana, Ben") == Game.new(["Ana", "Ben"], deal=1)


@pytest.mark.parametrize("comma", [";", ", ", "\N{FULLWIDTH COMMA}", "\N{ARABIC COMMA}"])
def test_any_comma_divides_names(comma):
    assert setup(f"players: 小明{comma}Mary Ann{comma}").players == ("小明", "Mary Ann")


def test_a_title_may_hold_a_colon_or_a_hash():
    assert setup("title: Lesson #1: chains\nplayers: Ana").title == "Lesson #1: chains"


@pytest.mark.parametrize(
    "cards", ["A to 3, J", "ace-3 jack", "J; 1 \N{EN DASH} 3", "3 2 A J J", "j a 2 3", "2 A 3 J"]
)
def test_cards_takes_ranges_and_lists(cards):
    assert sorted(setup(f"players: Ana\ncards: {cards}").rules.ranks) == [1, 2, 3, 11]


def test_a_layout_shows_what_is_face_up_and_hides_what_is_in_brackets():
    [layout] = position(Game.from_text("player Ana: A (7) J ?")).layouts
    assert [spot.face_up for spot in layout] == [True, False, True, False]
    assert ranks(spot.card for spot in layout[:3]) == "A 7 J"


@pytest.mark.parametrize(
    ("lines", "draw_pile", "discard_pile"),
    [
        ("", 49, 1),
        ("rules: party", 50, 0),
        ("discard pile: empty", 50, 0),
        ("discard pile: 8 9", 48, 2),
        ("rules: party\ndiscard pile: 8", 49, 1),
        ("draw pile: empty\ndiscard pile: 8", 0, 50),
        ("draw pile: empty", 0, 50),
        ("draw pile: empty\nrules: party", 0, 50),
        ("cards: A 2\ndraw pile: A A A A 2 2", 6, 0),
    ],
)
def test_unnamed_cards_lie_where_the_pile_lines_say(lines, draw_pile, discard_pile):
    dealt = position(Game.from_text(f"player Ana: ? ?\n{lines}"))
    assert (len(dealt.draw_pile), len(dealt.discard_pile)) == (draw_pile, discard_pile)


def test_the_card_turned_up_is_never_a_named_one():
    assert ranks(position(Game.from_text("player Ana: ?\ndraw pile: 4 Q")).draw_pile[:2]) == "4 Q"


def test_the_deal_number_shuffles_the_unnamed_cards():
    one, two = (position(Game.from_text(f"player Ana: A ? ?\ndeal: {n}")) for n in (1, 2))
    assert one.draw_pile != two.draw_pile


def test_written_suits_are_claimed_first_and_the_rest_go_in_a_fixed_order():
    lines = ["missing: 7", "player Ana: (7) ?", "draw pile: 7", "discard pile: 7C"]
    for text in lines, lines[::-1]:
        assert Game.from_text("\n".join(text)).to_text().splitlines()[2:-1] == [
            "missing: 7D",
            "deal: 1",
            "player Ana: (7H) ?",
            "draw pile: 7S",
            "discard pile: 7C",
        ]


def test_with_two_decks_a_suit_repeats_only_when_all_four_are_claimed():
    table = setup("decks: 2\nplayer Ana: (7C) ?\ndraw pile: 7 7 7 7").table
    assert list(map(str, table.draw_pile)) == ["7D", "7H", "7S", "7C"]
