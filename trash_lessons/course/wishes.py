"""What a teacher may wish for in the first round of a deal, played automatically."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

from trash_lessons.engine.layout import Unusable, face_down_spots
from trash_lessons.engine.position import Position
from trash_lessons.engine.rulebook import Rulebook, RuleSet
from trash_lessons.engine.setup import Setup
from trash_lessons.engine.steps import Discard, Kind, Placing, Steps, Win
from trash_lessons.words.phrasebook import Phrasebook

Turns = Iterator[Steps]
"""A round's turns. Each is played only when it is asked for, so a wish reads as few as it can."""


@dataclass(frozen=True, slots=True)
class Wish:
    """The catalog has its name, and says exactly what `comes_true` looks for."""

    comes_true: Callable[[Turns, int], bool]
    """Takes the turns and the number of players."""
    needs: tuple[str, ...] = ()
    """Keys of `_needs_met`. A teacher is told of the first that her setup lacks."""
    has_cards: Callable[[Rulebook, int], bool] = lambda rules, players: True
    """Whether the deck has enough of the right cards, for so many players."""

    def why_impossible(self, setup: Setup, language: str = "en") -> str | None:
        rules, players = setup.rules, len(setup.players)
        met = _needs_met(rules, players) | {"cards": self.has_cards(rules, players)}
        lacking = next((need for need in (*self.needs, "cards") if not met[need]), None)
        return lacking and Phrasebook(language).say(f"form.needs.{lacking}")


def _placed(turn: Steps) -> int:
    return sum(isinstance(step, Placing) for step in turn)


def _has(turn: Steps, kind: Kind) -> bool:
    return any(step.kind is kind for step in turn)


def _win(turn: Steps) -> Win | None:
    return next((step for step in turn if isinstance(step, Win)), None)


def _to_go(position: Position) -> list[int]:
    return [len(face_down_spots(layout)) for layout in position.layouts]


def _chain_of_five(turns: Turns, _players: int) -> bool:
    return _placed(next(turns, ())) >= 5


def _wild_moves(turns: Turns, _players: int) -> bool:
    return _has(next(turns, ()), Kind.SWAP_WILD)


def _close_finish(turns: Turns, _players: int) -> bool:
    win = next(filter(None, map(_win, turns)), None)
    return win is not None and 1 in _to_go(win.after)


def _gentle_start(turns: Turns, _players: int) -> bool:
    turn = next(turns, ())
    return _placed(turn) in (2, 3) and not _has(turn, Kind.PLACE_WILD)


def _everyone_places(turns: Turns, players: int) -> bool:
    return all(_placed(next(turns, ())) >= 2 for _ in range(players))


def _bit_of_everything(turns: Turns, players: int) -> bool:
    steps = chain.from_iterable(islice(turns, 2 * players))
    seen = {step.reason if isinstance(step, Discard) else step.kind for step in steps}
    return seen >= {Kind.DRAW, Kind.TAKE, Kind.PLACE_WILD, Unusable.STOP_CARD, Unusable.DUPLICATE}


def _short_round(turns: Turns, players: int) -> bool:
    return any(map(_win, islice(turns, 3 * players)))


def _comeback(turns: Turns, _players: int) -> bool:
    far_behind: set[int] = set()
    for turn in turns:
        if win := _win(turn):
            return win.player in far_behind
        # Measured after a player's own turn: waiting for a first turn is not being behind.
        to_go, player = _to_go(turn[-1].after), turn[0].before.turn
        if to_go[player] - min(to_go) >= 4:
            far_behind.add(player)
    return False


def _won_in_one_turn(turns: Turns, _players: int) -> bool:
    return _win(next(turns, ())) is not None


def _wilds(rules: Rulebook) -> int:
    return sum(card.rank in rules.wild for card in rules.cards())


def _true_cards(rules: Rulebook) -> Counter[int]:
    """How many cards the deck has for each spot that has any."""
    return Counter(card.rank.value for card in rules.cards() if card.rank <= rules.spots)


def _most_swaps(rules: Rulebook) -> int:
    """How often a first turn could free a wild, which goes in the highest face-down spot.

    Each higher spot with no true card holds a wild for good, and one in spot 1 wins the round.
    """
    true_cards, wilds = _true_cards(rules), _wilds(rules) * rules.wilds_move
    swaps = 0
    for spot in range(rules.spots, 1, -1):
        if spot not in true_cards:
            wilds -= 1
        elif wilds > 0:
            swaps += 1
    return swaps


def _most_filled(rules: Rulebook, layouts: int) -> int:
    """How many spots of this many layouts the deck could fill at once."""
    return sum(min(count, layouts) for count in _true_cards(rules).values()) + _wilds(rules)


def _needs_met(rules: Rulebook, players: int) -> dict[str, bool]:
    """Whether each need is met, by the key under `form.needs` that says why it is not."""
    face_cards = {card.rank for card in rules.cards() if not card.rank.is_number}
    has_wild = bool(face_cards & rules.wild)
    return {
        "wild": has_wild,
        "moving_wilds": rules.wilds_move,
        "stop_card": bool(face_cards - rules.wild),
        "long_chain": rules.spots >= (3 if has_wild and rules.wilds_move else 5),
        "turn_for_everyone": rules.spots > 2 or rules.last_chance or players == 1,
        "rival": players > 1,
        "rival_at_party": players > 1 or rules.rule_set is not RuleSet.PARTY,
        "spots_2": rules.spots >= 2,
        # Only a player who is alone needs the third.
        "spots_3": rules.spots >= 3 or players > 1,
        "spots_5": rules.spots >= 5,
    }


WISHES = {
    "chain_of_five": Wish(
        _chain_of_five,
        needs=("long_chain",),
        has_cards=lambda rules, _: rules.spots + _most_swaps(rules) >= 5,
    ),
    "wild_moves": Wish(
        _wild_moves,
        needs=("wild", "moving_wilds", "spots_2"),
        has_cards=lambda rules, _: _most_swaps(rules) > 0,
    ),
    "close_finish": Wish(
        _close_finish,
        needs=("rival",),
        has_cards=lambda rules, _: _most_filled(rules, 2) >= 2 * rules.spots - 1,
    ),
    "gentle_start": Wish(
        _gentle_start,
        needs=("spots_2",),
        has_cards=lambda rules, _: len(_true_cards(rules)) >= 2,
    ),
    "everyone_places": Wish(
        _everyone_places,
        needs=("spots_2", "turn_for_everyone"),
        has_cards=lambda rules, players: _most_filled(rules, players) >= 2 * players,
    ),
    "bit_of_everything": Wish(
        _bit_of_everything,
        needs=("wild", "stop_card", "spots_2", "rival_at_party", "spots_3"),
        has_cards=lambda rules, _: any(count > 1 for count in _true_cards(rules).values()),
    ),
    "short_round": Wish(_short_round),
    "comeback": Wish(
        _comeback,
        needs=("rival", "spots_5"),
        has_cards=lambda rules, _: _most_filled(rules, 2) >= rules.spots + 4,
    ),
    "won_in_one_turn": Wish(_won_in_one_turn),
}
