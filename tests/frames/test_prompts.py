import json
from dataclasses import replace

from tests.frames.hidden_cards import blinded, named_cards
from tests.support.random_games import random_games
from trash_lessons import Game
from trash_lessons.engine.moves import legal_moves
from trash_lessons.frames.drafts import scene_of
from trash_lessons.frames.prompts import play_drafts
from trash_lessons.game import history_of
from trash_lessons.words.phrasebook import Phrasebook


def frames(*lines, seen=0):
    history = history_of(Game.from_text("\n".join(lines)))
    phrases = Phrasebook.of(history.setup, "en")
    return scene_of(play_drafts(history.rounds[-1], seen, phrases), phrases)["frames"]


def prompts(games):
    """The drafts that follow each move of some games, with the round up to that move."""
    for game in games:
        history = history_of(game)
        phrases = Phrasebook.of(history.setup, "en")
        for round in history.rounds:
            for plays in range(1, len(round) + 1):
                yield round[:plays], play_drafts(round[:plays], plays - 1, phrases), phrases


def test_only_the_last_frame_asks_and_it_keeps_the_chain_so_far():
    shown = frames("player Ana: ? ? (KS) ?", "draw pile: 3H", "moves: draw, place 3", seen=2)
    assert [(frame["kind"], frame["trail"], bool(frame["question"])) for frame in shown] == [
        ("place", ["3H"], False),
        ("pick_up", ["3H", "KS"], False),
        ("ask", ["3H", "KS"], True),
    ]


def test_taking_an_unusable_card_is_warned_of_and_then_allowed():
    question = frames("player Ana: A ? ?", "discard pile: A")[-1]["question"]
    take = question["right"]["trash"]
    assert (take["move"], take["warning"]["why"]) == ("take", "Ana already has an Ace.")
    assert list(question["help"][-1]["lights"]) == ["draw"]


def test_a_usable_discard_has_no_warning_and_is_the_last_hint():
    question = frames("player Ana: A ? ?", "discard pile: 2")[-1]["question"]
    assert question["right"]["trash"] == {"cheer": "", "move": "take"}
    assert list(question["help"][-1]["lights"]) == ["trash"]


def test_with_no_trash_pile_the_only_way_is_to_draw():
    last = frames("rules: party", "player Ana: ? ?")[-1]
    assert (last["what"], last["question"]["point"]) == ("Ana, draw a card.", ["draw"])
    assert last["question"]["wrong"]["trash"]["what"] == "The trash pile is empty."


def test_the_pointing_hand_is_the_same_whatever_the_answer():
    def point(*lines):
        return frames("player Ana: ? ? ?", *lines)[-1]["question"]["point"]

    assert point("discard pile: 2") == point("discard pile: K")
    assert point("draw pile: 2", "moves: draw") == point("draw pile: K", "moves: draw")


def test_a_failed_last_chance_ends_by_naming_the_winner():
    table = ("last chance: yes", "player Ana: A ?", "player Ben: ? ?", "draw pile: 2 K")
    last = frames(*table, "moves: draw, place 2, draw, discard", seen=5)[-1]
    assert (last["what"], last["banner"]) == ("The round is over.", "Ana wins!")


def test_in_random_play_the_right_taps_are_the_legal_moves():
    asked = 0
    for round, drafts, _ in prompts(random_games(25, seed=4)):
        legal = set(map(str, legal_moves(round[-1].after))) - {"stop", "next round"}
        taps = drafts[-1].question["right"].values() if drafts[-1].question else ()
        assert {tap["move"] for tap in taps} == legal
        asked += bool(legal)
    assert asked > 500


def test_in_random_play_no_frame_shows_a_face_down_card():
    seen = set()
    for round, drafts, phrases in prompts(random_games(15, seed=5)):
        # The odds are of cards that could be anywhere: tests/engine/test_odds.py holds them.
        drafts = [replace(draft, odds=None) for draft in drafts]
        if len(round) == 1:
            seen = {spot.card for row in round[0].after.layouts for spot in row if spot.face_up}
        for draft in drafts:
            seen |= {draft.position.hand, draft.position.top_discard, *draft.cut.values()}
        assert named_cards(json.dumps(scene_of(drafts, phrases))) <= set(map(str, seen))
        if drafts[-1].question:
            # The coaching and the hints are the same whatever lies face down.
            *steps, last = round[-1].steps
            blind = replace(round[-1], steps=(*steps, replace(last, after=blinded(last.after))))
            (prompt,) = play_drafts((*round[:-1], blind), len(round), phrases)
            assert scene_of([replace(prompt, odds=None)], phrases) == scene_of(drafts[-1:], phrases)
