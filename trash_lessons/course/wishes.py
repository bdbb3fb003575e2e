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

Need = Callable[[Setup], str | None]
"""The catalog entry that says why a setup rules a wish out, if it does."""


@dataclass(frozen=True, slots=True)
class Wish:
    """The catalog has its name, and says exactly what `comes_true` looks for."""

    comes_true: Callable[[Turns, int], bool]
    """Takes the turns and the number of players."""
    needs: tuple[Need, ...] = ()

    def why_impossible(self, setup: Setup, language: str = "en") -> str | None:
        key = next(filter(None, (need(setup) for need in self.needs)), None)
        return key and Phrasebook(language).say(f"form.needs.{key}")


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


def _deck(is_enough: Callable[[Rulebook, int], bool]) -> Need:
    return lambda setup: None if is_enough(setup.rules, len(setup.players)) else "cards"


def _most_filled(rules: Rulebook, layouts: int) -> int:
    """How many spots of this many layouts the deck could fill at once."""
    return sum(min(count, layouts) for count in _true_cards(rules).values()) + _wilds(rules)


def _long_chain(setup: Setup) -> str | None:
    rules = setup.rules
    if rules.spots >= (3 if _wilds(rules) and rules.wilds_move else 5):
        return None
    return "long_chain"


def _turn_for_everyone(setup: Setup) -> str | None:
    if setup.rules.spots > 2 or setup.rules.last_chance or len(setup.players) == 1:
        return None
    return "turn_for_everyone"


def _everything_alone(setup: Setup) -> str | None:
    if len(setup.players) > 1:
        return None
    if setup.rules.rule_set is RuleSet.PARTY:
        return "rival_at_party"
    return _spots(3)(setup)


def _rival(setup: Setup) -> str | None:
    return None if len(setup.players) > 1 else "rival"


def _spots(fewest: int) -> Need:
    return lambda setup: None if setup.rules.spots >= fewest else f"spots_{fewest}"


def _wild_card(setup: Setup) -> str | None:
    return None if _wilds(setup.rules) else "wild"


def _stop_card(setup: Setup) -> str | None:
    ranks = {card.rank for card in setup.rules.cards()} - setup.rules.wild
    if all(rank.is_number for rank in ranks):
        return "stop_card"
    return None


def _moving_wilds(setup: Setup) -> str | None:
    return None if setup.rules.wilds_move else "moving_wilds"


WISHES = {
    "chain_of_five": Wish(
        _chain_of_five,
        (_long_chain, _deck(lambda rules, _: rules.spots + _most_swaps(rules) >= 5)),
    ),
    "wild_moves": Wish(
        _wild_moves,
        (_wild_card, _moving_wilds, _spots(2), _deck(lambda rules, _: _most_swaps(rules) > 0)),
    ),
    "close_finish": Wish(
        _close_finish,
        (_rival, _deck(lambda rules, _: _most_filled(rules, 2) >= 2 * rules.spots - 1)),
    ),
    "gentle_start": Wish(
        _gentle_start,
        (_spots(2), _deck(lambda rules, _: len(_true_cards(rules)) >= 2)),
    ),
    "everyone_places": Wish(
        _everyone_places,
        (
            _spots(2),
            _turn_for_everyone,
            _deck(lambda rules, players: _most_filled(rules, players) >= 2 * players),
        ),
    ),
    "bit_of_everything": Wish(
        _bit_of_everything,
        (
            _wild_card,
            _stop_card,
            _spots(2),
            _everything_alone,
            _deck(lambda rules, _: any(count > 1 for count in _true_cards(rules).values())),
        ),
    ),
    "short_round": Wish(_short_round),
    "comeback": Wish(
        _comeback,
        (_rival, _spots(5), _deck(lambda rules, _: _most_filled(rules, 2) >= rules.spots + 4)),
    ),
    "won_in_one_turn": Wish(_won_in_one_turn),
}
