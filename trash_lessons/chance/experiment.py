"""The table at which a simulation plays, from a caller's arguments. Bad ones are `InvalidGame`."""

from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Integral

import numpy as np

from trash_lessons.engine.rulebook import MOST_PLAYERS, MOST_SPOTS, Rulebook, RuleSet
from trash_lessons.notation import InvalidGame, Rules, check_playable, settle_rules
from trash_lessons.notation.errors import LONGEST_QUOTE, described

STRATEGIES = "take", "never_take"
"""What a player does about a usable card on the discard pile."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Experiment:
    """The rules, and each player's layout size and strategy. Players count from the starter."""

    rules: Rulebook
    sizes: tuple[int, ...]
    strategies: tuple[str, ...]

    @property
    def players(self) -> int:
        return len(self.sizes)

    @property
    def opens_with_discard(self) -> bool:
        return self.rules.rule_set is RuleSet.CLASSROOM

    @property
    def pile_cards(self) -> int:
        """How many cards the two piles hold between turns."""
        return len(self.rules.cards()) - sum(self.sizes)

    @property
    def draw_pile_size(self) -> int:
        """How many draws can be made before a reshuffle."""
        return self.pile_cards - self.opens_with_discard


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    """The value as an `int`, if it is a whole number within these bounds."""
    if isinstance(value, bool) or not isinstance(value, Integral):
        shown = described(value)
    elif least <= (number := int(value)) and (most is None or number <= most):
        return number
    else:
        shown = f"{number:,}" if abs(number) < 10**LONGEST_QUOTE else "so long a number"
    bounds = f"from {least}" if most is None else f"from {least} to {most:,}"
    raise InvalidGame(f"{name} cannot be {shown}. Use a whole number {bounds}.")


def checked_experiment(
    players: object, rules: str | Rules, sizes: object, strategies: object
) -> Experiment:
    """The table that `simulate`'s options describe, with the defaults filled in."""
    count = whole_number('"players"', players, 1, MOST_PLAYERS)
    rulebook = settle_rules(rules, count)
    listed_sizes = _one_each("sizes", sizes, count, usual=rulebook.spots)
    listed_strategies = _one_each("strategies", strategies, count, usual="take")
    experiment = Experiment(
        rules=rulebook,
        sizes=tuple(
            whole_number('A size in "sizes"', size, 1, MOST_SPOTS) for size in listed_sizes
        ),
        strategies=tuple(map(_strategy, listed_strategies)),
    )
    largest = max(experiment.sizes)
    if isinstance(rules, Rules) and rules.spots is not None and largest > rulebook.spots:
        raise InvalidGame(
            f'"sizes" has a layout of {largest} spots, but the rules start with {rulebook.spots}. '
            'Use smaller sizes, or leave "spots" out of the rules.'
        )
    check_playable(rulebook, experiment.sizes)
    return experiment


def _one_each(name: str, values: object, players: int, usual: object) -> Sequence[object]:
    example = [usual] * players
    if values is None:
        return example
    if isinstance(values, np.ndarray):
        values = values.tolist()
    fix = f"List one for each player, from the starter, as in {example}"
    if isinstance(values, str | bytes) or not isinstance(values, Sequence):
        raise InvalidGame(f'"{name}" cannot be {described(values)}. {fix}.')
    if len(values) != players:
        raise InvalidGame(
            f'"{name}" lists {len(values)}, but "players" is {players}. {fix}, or change "players".'
        )
    return values


def _strategy(name: object) -> str:
    if not isinstance(name, str) or name not in STRATEGIES:
        known = " or ".join(f'"{strategy}"' for strategy in STRATEGIES)
        raise InvalidGame(f"A strategy cannot be {described(name)}. Use {known}.")
    return name
