"""The two rule sets, the cut and the decks."""

from collections import Counter

import pytest

from tests.engine.tables import all_cards, position
from trash_lessons import Game, InvalidGame
from trash_lessons.engine.cards import DECK

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo"]


def fresh(players, more=""):
    return Game.from_text(f"players: {', '.join(NAMES[:players])}\n{more}")


def test_classroom_is_the_default_and_the_first_player_listed_starts():
    assert fresh(3) == fresh(3, "rules: classroom")
    assert [step.to_dict() for step in fresh(3).steps] == [
        {"kind": "deal", "player": 0, "sizes": [10, 10, 10]}
    ]


@pytest.mark.parametrize(("rules", "discards"), [("classroom", 1), ("party", 0)])
def test_only_classroom_turns_up_a_card_at_the_start_of_each_round(rules, discards):
    game = fresh(2, f"rules: {rules}")
    for dealt in game, game.play_round().play("next round"):
        assert len(position(dealt).discard_pile) == discards
        assert ("take" in dealt.legal_moves) == bool(discards)


@pytest.mark.parametrize("players", range(2, 7))
def test_in_party_the_lowest_cut_deals_ties_cut_again_and_the_dealers_left_starts(players):
    ties = 0
    for number in range(60):
        cut, deal = fresh(players, f"rules: party\ndeal: {number}").steps
        cuts, cutting = list(cut.cards), list(range(players))
        while len(cutting) > 1:
            now, cuts = cuts[: len(cutting)], cuts[len(cutting) :]
            assert [player for player, _ in now] == cutting
            lowest = min(card.rank for _, card in now)
            cutting = [player for player, card in now if card.rank == lowest]
            ties += len(cutting) > 1
        assert (cuts, cutting) == ([], [cut.player])
        assert deal.player == (cut.player + 1) % players
    assert ties


def test_the_ace_is_low_in_a_cut():
    cuts = [fresh(2, f"rules: party\ndeal: {number}").steps[0] for number in range(60)]
    one_ace = [
        (cut.player, aces[0])
        for cut in cuts
        if len(aces := [who for who, card in cut.to_dict()["cards"] if card[0] == "A"]) == 1
    ]
    assert one_ace
    assert all(dealer == holder for dealer, holder in one_ace)


def test_there_is_no_cut_alone_on_a_typed_table_or_after_round_1():
    typed = Game.from_text("rules: party\nplayer Ana: ? ?\nplayer Ben: ? ?")
    assert [step.kind for step in fresh(1, "rules: party").steps] == ["deal"]
    assert [step.kind for step in typed.steps] == ["deal"]
    whole_game = fresh(2, "rules: party\nspots: 3").play_game()
    assert [step.kind for step in whole_game.steps].count("cut") == 1


@pytest.mark.parametrize(("players", "decks"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_there_is_a_deck_for_every_two_players(players, decks):
    assert Counter(all_cards(position(fresh(players)))) == dict.fromkeys(DECK, decks)


def test_every_layout_starts_as_ten_face_down_cards():
    layouts = position(fresh(4)).layouts
    assert [[spot.face_up for spot in layout] for layout in layouts] == [[False] * 10] * 4


def test_two_cards_must_be_left_after_the_layouts_are_dealt():
    assert fresh(5, "decks: 1").play_round().legal_moves == ["next round", "stop"]
    with pytest.raises(InvalidGame, match=r"too few cards.*need 50.*only 51"):
        fresh(5, "decks: 1\nmissing: K")


def test_a_deck_of_one_rank_is_refused():
    with pytest.raises(InvalidGame, match="one rank, A"):
        fresh(2, "cards: A 2\nmissing: 2 2 2 2\nspots: 1")


def test_a_layout_may_not_need_more_absent_ranks_than_there_are_wilds():
    no_ace_or_2 = "missing: A A A A 2 2 2 2 J J"
    assert fresh(2, no_ace_or_2).legal_moves
    with pytest.raises(InvalidGame, match="has no A, 2, and too few wild"):
        fresh(2, no_ace_or_2 + " J")


def test_only_the_smallest_layout_must_be_possible():
    game = Game.from_text("wild: none\nmissing: 3 3 3 3\nplayer Ana: ? ? ?\nplayer Ben: ? ?")
    assert game.play_game().steps[-1].to_dict() == {"kind": "game_won", "player": 1}
