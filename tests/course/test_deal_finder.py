"""The deals that are found are replayed, and judged from their steps' plain JSON alone."""

from dataclasses import dataclass, field

import pytest

from trash_lessons import Game, Rules
from trash_lessons.course import deal_finder
from trash_lessons.course.deal_finder import MOST_FOUND, find_deals
from trash_lessons.course.wishes import WISHES, Wish
from trash_lessons.notation import new_setup


@dataclass
class Turn:
    player: int
    to_go: list
    words: set = field(default_factory=set)
    placed: int = 0

    @property
    def wins(self):
        return self.to_go[self.player] == 0


def replayed(names, rules, deal):
    """The first round's turns, as far as the first win."""
    turns = []
    for step in Game.new(names, rules=rules, deal=deal).play_round().steps:
        match fact := step.to_dict():
            case {"kind": "deal"}:
                to_go = fact["sizes"]
            case {"kind": "draw" | "take"}:
                to_go = list(to_go)
                turns.append(Turn(fact["player"], to_go))
            case {"spot": _}:
                turns[-1].placed += 1
                to_go[fact["player"]] -= fact["kind"] != "swap_wild"
        if turns:
            turns[-1].words |= {fact["kind"], fact.get("reason")}
            if turns[-1].wins:
                break
    return turns


JUDGES = {
    "chain_of_five": lambda turns, _: turns[0].placed > 4,
    "wild_moves": lambda turns, _: {"place_wild", "swap_wild"} <= turns[0].words,
    "close_finish": lambda turns, _: sorted(turns[-1].to_go)[:2] == [0, 1],
    "gentle_start": lambda turns, _: 1 < turns[0].placed < 4 and "place_wild" not in turns[0].words,
    "everyone_places": lambda turns, players: (
        len({turn.player for turn in turns[:players] if turn.placed > 1}) == players
    ),
    "bit_of_everything": lambda turns, players: all(
        any(word in turn.words for turn in turns[: 2 * players])
        for word in ("draw", "take", "place_wild", "stop_card", "duplicate")
    ),
    "short_round": lambda turns, players: turns[-1].wins and len(turns) <= 3 * players,
    "comeback": lambda turns, _: (
        turns[-1].wins
        and any(
            turn.player == turns[-1].player and turn.to_go[turn.player] > min(turn.to_go) + 3
            for turn in turns
        )
    ),
    "won_in_one_turn": lambda turns, _: turns[0].wins,
}

TABLES = {
    "usual": (["Ana", "Ben"], Rules()),
    "house rules": (["Ana", "Ben", "Cy"], Rules("party", cards="A to 6, Q, K", wild="K")),
}


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("wish", WISHES)
def test_the_deals_found_grant_the_wish_and_those_passed_over_do_not(wish, table):
    names, rules = TABLES[table]
    search = find_deals(WISHES[wish], new_setup(names, rules, 1))
    assert search.found
    for deal in {*search.found, *search.tried[:60]}:
        granted = JUDGES[wish](replayed(names, rules, deal), len(names))
        assert granted == (deal in search.found), deal


def test_looking_further_goes_on_where_the_search_ended():
    first = find_deals(WISHES["wild_moves"], new_setup(["Ana"], "party", 1))
    second = find_deals(WISHES["wild_moves"], new_setup(["Ana"], "party", first.tried.stop))
    assert len(first.found) == len(second.found) == MOST_FOUND
    assert first.found[-1] + 1 == second.tried[0] <= second.found[0]


def test_a_search_ends_at_the_same_deal_on_every_computer():
    search = find_deals(WISHES["won_in_one_turn"], new_setup(["Ana", "Ben"], "classroom", 1))
    assert search == deal_finder.Search(range(1, 2089), (427,))


def test_a_long_round_is_cut_short_and_counts_as_work(monkeypatch):
    monkeypatch.setattr(deal_finder, "_MOVES_A_ROUND", 10)
    monkeypatch.setattr(deal_finder, "_MOVES_A_SEARCH", 100)
    ends = Wish(lambda turns, _: any(turn[-1].after.winners for turn in turns))
    search = find_deals(ends, new_setup(["Ana", "Ben"], "classroom", 1))
    assert search == deal_finder.Search(range(1, 6), ())


def test_a_round_that_is_stuck_from_the_deal_has_no_turns(monkeypatch):
    monkeypatch.setattr(deal_finder, "_MOVES_A_SEARCH", 1)
    rules = Rules(cards="A, K", spots=1, missing="A A A")
    deals = (Game.new(["Ana", "Ben"], rules=rules, deal=deal) for deal in range(50))
    stuck = next(game for game in deals if game.steps[-1].kind == "stuck")
    has_a_turn = Wish(lambda turns, _: any(turns))
    assert not find_deals(has_a_turn, stuck.steps[0].after.setup).found


@pytest.mark.parametrize(
    ("wish", "players", "rules", "why"),
    [
        ("close_finish", 1, {}, "two players"),
        ("wild_moves", 2, {"cards": "A to 5"}, "a wild card"),
        ("wild_moves", 2, {"wilds_move": False}, "Wilds do not move"),
        ("bit_of_everything", 2, {"wild": "J Q K"}, "a stop card"),
        ("comeback", 2, {"spots": 4}, "5 spots or more"),
        ("chain_of_five", 2, {"cards": "A to 4"}, "5 spots or more"),
        ("chain_of_five", 2, {"spots": 4, "wilds_move": False}, "a wild card that moves"),
        ("chain_of_five", 2, {"spots": 2}, "5 spots or more"),
        ("everyone_places", 2, {"spots": 2}, "3 spots or more"),
        ("bit_of_everything", 1, {"rules": "party"}, "nothing to take"),
        ("bit_of_everything", 1, {"spots": 2}, "3 spots or more"),
        ("bit_of_everything", 2, {"spots": 2, "missing": "A A A 2 2 2"}, "too few"),
        ("wild_moves", 2, {"cards": "A J Q", "spots": 3}, "too few"),
        ("gentle_start", 2, {"cards": "A J Q", "spots": 3}, "too few"),
        ("close_finish", 2, {"cards": "A to 5", "missing": "A A A 2 2 2"}, "too few"),
        ("comeback", 2, {"cards": "A to 5", "missing": "A A A 2 2 2"}, "too few"),
    ],
    ids=str,
)
def test_a_wish_that_the_set_up_rules_out_says_why(wish, players, rules, why):
    assert why in WISHES[wish].why_impossible(
        new_setup(["Ana", "Ben"][:players], Rules(**rules), 1)
    )
    assert WISHES[wish].why_impossible(new_setup(["Ana", "Ben"], Rules(), 1)) is None


# The tightest setups in which each wish can still come true.
@pytest.mark.parametrize(
    ("wish", "players", "rules"),
    [
        ("chain_of_five", 2, {"cards": "A to 3, J"}),
        ("chain_of_five", 2, {"cards": "A to 5"}),
        ("chain_of_five", 2, {"cards": "A 2 J", "spots": 4}),
        ("wild_moves", 2, {"cards": "A 2 J", "spots": 3}),
        ("everyone_places", 2, {"cards": "A 2", "last_chance": True}),
        ("everyone_places", 1, {"cards": "A 2"}),
        ("everyone_places", 2, {"cards": "A to 3"}),
        ("bit_of_everything", 1, {"cards": "A to 3, J, Q"}),
        ("bit_of_everything", 2, {"rules": "party", "cards": "A 2 J Q"}),
        ("gentle_start", 2, {"cards": "A 2"}),
        ("close_finish", 2, {"spots": 1}),
        ("close_finish", 2, {"cards": "A to 3", "missing": "A A A"}),
        ("comeback", 2, {"spots": 5}),
    ],
    ids=str,
)
def test_what_is_barely_possible_is_searched_for_and_found(wish, players, rules):
    setup = new_setup(["Ana", "Ben"][:players], Rules(**rules), 1)
    assert WISHES[wish].why_impossible(setup) is None
    assert find_deals(WISHES[wish], setup).found
