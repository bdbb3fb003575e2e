import json
from dataclasses import replace

from tests.frames.hidden_cards import blinded, named_cards
from tests.support.random_games import random_games
from trash_lessons import Game
from trash_lessons.engine.moves import legal_moves
from trash_lessons.frames.drafts import drafts_of, scene_of
from trash_lessons.game import history_of
from trash_lessons.words.phrasebook import Phrasebook


def phrases_of(game):
    return Phrasebook.of(game.steps[0].before.setup, "en")


def drafts(game):
    return [
        draft for round in history_of(game).rounds for draft in drafts_of(round, phrases_of(game))
    ]


def reel(game):
    return scene_of(drafts(game), phrases_of(game))


def frames(*lines):
    return reel(Game.from_text("\n".join(lines)))["frames"]


def lights(frame):
    return [(place, light["kind"], light["beat"]) for place, light in frame["lights"].items()]


def test_placing_and_picking_up_are_two_frames_with_a_question_before_them():
    chain = frames("player Ana: ? ? (KS) ?", "draw pile: 3H", "moves: draw, place 3, discard")
    assert [(frame["kind"], frame["hand"]["face"], frame["trail"]) for frame in chain] == [
        ("deal", None, []),
        ("draw", "3H", ["3H"]),
        ("ask", "3H", ["3H"]),
        ("place", None, ["3H"]),
        ("pick_up", "KS", ["3H", "KS"]),
        ("ask", "KS", ["3H", "KS"]),
        ("discard", None, ["3H", "KS"]),
    ]


def test_the_top_row_lights_at_once_and_the_rest_in_time_with_the_counting():
    place = frames("player Ana: ? ? ? ? ? ? ? ?", "draw pile: 7", "moves: draw, place 7")[-2]
    assert lights(place) == [
        *((f"spot:0:{spot}", "known", 0) for spot in range(1, 6)),
        ("spot:0:6", "count", 1),
        ("spot:0:7", "count", 2),
    ]


def test_each_reason_to_discard_has_a_light_of_its_own():
    def shown(card):
        table = ("wilds move: no", "player Ana: A J ?", f"draw pile: {card}")
        return lights(frames(*table, "moves: draw, discard")[-1])

    assert shown("K") == [("trash", "stop", 0)]
    assert shown("A") == [("spot:0:1", "twin", 0), ("trash", "twin", 0)]
    assert shown("2") == [("spot:0:2", "blocked", 0)]
    assert shown("9") == [("spot:0:9", "missing", 0)]


def test_the_player_who_discards_stays_in_focus():
    last = frames("player Ana: ? ?", "player Ben: ? ?", "draw pile: K", "moves: draw, discard")[-1]
    assert (last["turn"], last["banner"]) == (0, "Ana's turn")


def test_spots_that_are_gone_leave_their_gap():
    spots = reel(Game.from_text("player Ana: AH ?"))["seats"][0]["spots"]
    assert [spot["face"] for spot in spots] == ["AH", "back", *[None] * 8]
    assert [spot["label"] for spot in spots[:3]] == [
        "Ana, spot 1, Ace",
        "Ana, spot 2, face down",
        "Ana, no spot 3",
    ]


def test_wrong_taps_get_a_nudge_then_counting_then_the_spot():
    ask = frames("player Ana: ? ? ? ? ? ? ? ?", "draw pile: 7", "moves: draw, place 7")[2]
    taps, (count, here) = ask["question"]["wrong"], ask["question"]["help"]
    assert taps["spot:0:6"]["what"] == "That is spot 6. You have a 7."
    assert taps["trash"]["what"] == "Wait! You can use this 7."
    assert (count["what"], count["why"]) == (
        "Let's count to 7.",
        "Five on top. Count on: six, seven.",
    )
    assert lights(here) == [("spot:0:7", "target", 0)]


def test_no_help_calls_one_spot_better_for_a_wild():
    ask = frames("player Ana: ? 2 ? ?", "draw pile: J", "moves: draw, place 3")[2]
    for help in ask["question"]["help"]:
        assert lights(help) == [(f"spot:0:{spot}", "target", 0) for spot in (1, 3, 4)]


def test_in_random_play_the_right_taps_are_the_legal_moves():
    asked = 0
    for game in random_games(40, seed=1):
        for draft in drafts(game):
            if draft.kind == "ask":
                asked += 1
                right = draft.question["right"].keys()
                assert right.isdisjoint(draft.question["wrong"])
                assert right == {
                    f"spot:{draft.player}:{move.spot}" if move.spot else "trash"
                    for move in legal_moves(draft.position)[:-1]
                }
    assert asked > 1000


def test_in_random_play_no_frame_shows_a_face_down_card():
    """A frame names only cards that were turned up, and is the same whatever lies face down."""
    for game in random_games(40, seed=2):
        phrases, seen = phrases_of(game), set()
        for draft in drafts(game):
            # The odds are of cards that could be anywhere: tests/engine/test_odds.py holds them.
            draft, position = replace(draft, odds=None), draft.position
            if draft.kind in ("cut", "deal"):
                seen = {spot.card for row in position.layouts for spot in row if spot.face_up}
            seen |= {position.hand, position.top_discard, *draft.cut.values()}
            sent = json.dumps(scene_of([draft], phrases))
            assert named_cards(sent) <= set(map(str, seen))
            assert sent == json.dumps(
                scene_of([replace(draft, position=blinded(position))], phrases)
            )


def test_a_spot_that_is_gone_has_a_reply_and_the_draw_pile_is_no_answer():
    table = "player Ana: ? ? ?", "player Ben: ?", "draw pile: 4", "moves: draw, discard"
    question = frames(*table)[2]["question"]
    gone = question["wrong"]["spot:0:4"]
    assert (gone["what"], gone["why"]) == ("There is no spot 4.", "Ana's spots stop at 3.")
    assert question["off_topic"] == ["draw", "seat:1"]
