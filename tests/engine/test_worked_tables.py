"""Small tables, the moves made on them, and every step that must follow."""

from tests.engine.tables import story
from trash_lessons import Game


def test_a_chain_goes_on_to_a_stop_card():
    game = Game.from_text("""
        player Ana: ? (K) ? (9) ? / ? ? ? (2) ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: 4
        moves: draw, place 4, place 9, place 2, discard
    """)
    assert story(game) == [
        "Ana draw 4",
        "Ana place 4 in 4 for 9",
        "Ana place 9 in 9 for 2",
        "Ana place 2 in 2 for K",
        "Ana discard K stop_card",
    ]
    assert game.legal_moves == ["draw", "take", "stop"]


def test_an_ace_from_under_a_card_belongs_in_spot_1():
    game = Game.from_text("""
        player Ana: (Q) ? (A) ? ? / ? ? ? ? ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: 3
        moves: draw, place 3, place 1, discard
    """)
    assert story(game) == [
        "Ana draw 3",
        "Ana place 3 in 3 for A",
        "Ana place A in 1 for Q",
        "Ana discard Q stop_card",
    ]


def test_a_card_under_its_own_twin_is_a_duplicate():
    game = Game.from_text("""
        player Ana: ? ? ? ? (5) / ? ? ? ? ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: 5
        moves: draw, place 5, discard
    """)
    assert story(game) == ["Ana draw 5", "Ana place 5 in 5 for 5", "Ana discard 5 duplicate"]


def test_a_usable_card_cannot_be_discarded():
    game = Game.from_text("""
        player Ana: ? ? ? ? ? / ? ? ? ? ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: 6
        moves: draw
    """)
    assert story(game) == ["Ana draw 6"]
    assert game.legal_moves == ["place 6", "stop"]


def test_a_10_with_no_spot_can_be_taken_by_a_larger_layout():
    game = Game.from_text("""
        player Ana: ? ? ? ? ? / ? ? ? ?
        player Ben: ? ? ? ? ? / ? ? ? ? (K)
        draw pile: 10
        moves: draw, discard, take, place 10
    """)
    assert story(game) == [
        "Ana draw 10",
        "Ana discard 10 no_spot",
        "Ben take 10",
        "Ben place 10 in 10 for K",
    ]
    assert game.legal_moves == ["discard", "stop"]


def test_a_jack_fits_every_face_down_spot_and_no_other():
    game = Game.from_text("""
        player Ana: A ? 3 J 5 / 6 ? 8 9 ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: J
        moves: draw
    """)
    assert story(game) == ["Ana draw J"]
    assert game.legal_moves == ["place 2", "place 7", "place 10", "stop"]


def test_two_jacks_can_lie_in_one_layout():
    game = Game.from_text("""
        player Ana: J ? (Q) ? ? / ? ? ? ? ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: J
        moves: draw, place 3
    """)
    assert story(game) == ["Ana draw J", "Ana place_wild J in 3 for Q"]
    assert game.legal_moves == ["discard", "stop"]


def test_a_freed_jack_can_fill_the_last_spot():
    game = Game.from_text("""
        player Ana: A 2 3 J 5 / 6 7 8 9 (K)
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: 4
        moves: draw, place 4, place 10
    """)
    assert story(game) == [
        "Ana draw 4",
        "Ana swap_wild 4 in 4 for J",
        "Ana place_wild J in 10 for K",
        "Ana round_won",
    ]
    assert game.legal_moves == ["next round", "stop"]


def test_a_jack_in_a_layout_of_one_wins_the_game():
    game = Game.from_text("""
        player Ana: (8)
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: J
        moves: draw, place 1
    """)
    assert story(game) == ["Ana draw J", "Ana place_wild J in 1 for 8", "Ana game_won"]
    assert game.legal_moves == []


def test_an_unusable_discard_can_be_taken_for_nothing():
    game = Game.from_text("""
        player Ana: ? ? ? ? ? / ? ? ? ? ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        discard pile: Q
        moves: take, discard
    """)
    assert story(game) == ["Ana take Q", "Ana discard Q stop_card"]


def test_party_starts_with_nothing_to_take():
    game = Game.from_text("""
        rules: party
        player Ana: ? ? ? ? ? / ? ? ? ? ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
    """)
    assert story(game) == []
    assert game.legal_moves == ["draw", "stop"]


def test_only_the_winner_loses_a_spot_and_the_start_goes_left():
    game = Game.from_text("""
        player Ana: A 2 3 4 5 / 6 (Q)
        player Ben: ? ? ? ? ? / ? ? ?
        draw pile: 7
        moves: draw, place 7, next round
    """)
    assert story(game) == [
        "Ana draw 7",
        "Ana place 7 in 7 for Q",
        "Ana round_won",
        "Ben deal [6, 8]",
    ]


def test_stopping_counts_the_round_just_won():
    game = Game.from_text("""
        player Ana: A (Q)
        player Ben: ? ?
        draw pile: 2
        moves: draw, place 2, stop
    """)
    assert story(game) == ["Ana draw 2", "Ana place 2 in 2 for Q", "Ana round_won", "stopped [0]"]
    assert game.legal_moves == []


def test_the_discards_become_a_new_draw_pile():
    game = Game.from_text("""
        player Ana: ? ? ? ? ? / ? ? ? ? ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: empty
        discard pile: K
        moves: draw
    """)
    reshuffle, draw = story(game)
    assert reshuffle == "reshuffle"
    assert draw.startswith("Ana draw ")


def test_a_stuck_round_is_dealt_again():
    game = Game.from_text("""
        missing: J J J J A A
        player Ana: (A) 2
        player Ben: (A) 2
        moves: next round
    """)
    assert story(game) == ["stuck", "Ben deal [2, 2]"]


def test_with_kings_wild_a_jack_is_a_stop_card():
    game = Game.from_text("""
        wild: K
        player Ana: ? (K) ? ? ? / ? ? (J) ? ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: 2
        moves: draw, place 2, place 8, discard
    """)
    assert story(game) == [
        "Ana draw 2",
        "Ana place 2 in 2 for K",
        "Ana place_wild K in 8 for J",
        "Ana discard J stop_card",
    ]


def test_a_wild_that_stays_blocks_its_true_card():
    game = Game.from_text("""
        wilds move: no
        player Ana: ? ? J ? ? / ? ? ? ? ?
        player Ben: ? ? ? ? ? / ? ? ? ? ?
        draw pile: 3
        moves: draw, discard
    """)
    assert story(game) == ["Ana draw 3", "Ana discard 3 wild_stays"]


def test_a_last_chance_can_make_two_winners():
    game = Game.from_text("""
        last chance: yes
        player Ana: A (Q)
        player Ben: (K) 2
        draw pile: 2 A
        moves: draw, place 2, draw, place 1, next round
    """)
    assert story(game) == [
        "Ana draw 2",
        "Ana place 2 in 2 for Q",
        "Ana round_won",
        "Ben draw A",
        "Ben place A in 1 for K",
        "Ben round_won",
        "Ben deal [1, 1]",
    ]
