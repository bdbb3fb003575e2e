"""The five exercises. Each `mark_` function gives its praise, or raises `NotYet`."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, product

from trash_lessons.engine.automatic import automatic_move
from trash_lessons.engine.cards import DECK, Rank
from trash_lessons.engine.steps import Discard, Kind, Placing, Step
from trash_lessons.game import Game, history_of
from trash_lessons.notation import InvalidGame, Rules
from trash_lessons.teaching.exercises.attempts import Attempt, NotYet, attempt, shown

_FRESH = "? ? ? ? ? ? ? ? ? ?"
_LAYOUTS = ("A ? 3 ? ?", "? J ? 4 ? ? 7 ? 9", "?", "J 2 ? ? 5 6 J 8 ? 10", _FRESH)
_OPENINGS = {Kind.CUT, Kind.DEAL, Kind.RESHUFFLE, Kind.DRAW, Kind.TAKE}
_STUDENT = "You"
_SEATINGS = ([_STUDENT, "Computer"], ["Computer", _STUDENT])
_DEALS = range(1, 201)
_MOST_MOVES = 1000
# Good players win 200, give or take 10 by where their Jacks go. Never taking wins about 140.
_PASS_MARK = 170


def mark_spots(spot_for: object) -> str:
    """`spot_for(card)` is the card's own spot, or None if it has none."""
    for card in DECK:
        step = _put_down(str(card), _FRESH)
        spot = step.spot if isinstance(step, Placing) and step.kind is Kind.PLACE else None
        attempt(spot_for, str(card)).must_be(spot)
    return f"You and the engine agree on all {len(DECK)} cards."


def mark_reasons(why_trash: object) -> str:
    """`why_trash(rank, layout)` is the reason that a card is unusable, or None if it is usable."""
    cases = list(product(_LAYOUTS, Rank))
    for layout, rank in cases:
        step = _put_down(rank.symbol, layout)
        reason = step.reason.value if isinstance(step, Discard) else None
        attempt(why_trash, rank.symbol, layout.split()).must_be(reason)
    return f"You and the engine agree in all {len(cases)} cases."


@cache
def _put_down(card: str, layout: str) -> Step:
    holding = Game.from_text(f"player Ana: {layout}\ndraw pile: {card}").play("draw")
    return holding.play(holding.legal_moves[0]).steps[-1]


def mark_longest_chain(longest_chain: object) -> str:
    """`longest_chain(game)` is the most cards placed in any one turn."""
    cases = _games()
    for code, game in cases:
        attempt(longest_chain, game, written=code).must_be(_longest(game))
    return f"You and the engine agree on all {len(cases)} games."


@cache
def _games() -> list[tuple[str, Game]]:
    """Each game with the code that makes it. The short ones, easy to count by hand, are first."""
    games = []
    for play, deal in product((Game.play_turn, Game.play_round), range(1, 21)):
        code = f'Game.new(["Ana", "Ben"], deal={deal}).{play.__name__}()'
        games.append((code, play(Game.new(["Ana", "Ben"], deal=deal))))
    games.append(('Game.new(["Ana", "Ben"], deal=1)', Game.new(["Ana", "Ben"], deal=1)))
    # A chain that wins has no discard to end it. A new deal or a last chance comes next.
    for rules, deal in product((Rules(spots=3), Rules(spots=3, last_chance=True)), range(1, 11)):
        code = f'Game.new(["Ana", "Ben"], rules={rules!r}, deal={deal}).play_round().play_round()'
        dealt = Game.new(["Ana", "Ben"], rules=rules, deal=deal)
        games.append((code, dealt.play_round().play_round()))
    return games


def _longest(game: Game) -> int:
    runs = groupby(game.steps, lambda step: isinstance(step, Placing))
    return max((len(list(run)) for placing, run in runs if placing), default=0)


def mark_table(text: object) -> str:
    """The text's own moves count, and automatic play finishes the turn."""
    if not isinstance(text, str):
        raise NotYet(f"Give check the table's text, in quotes, not {shown(text)}.")
    try:
        chain = list(_first_chain(Game.from_text(text).play_turn()))
    except InvalidGame as error:
        raise NotYet(f"The engine cannot read your table. {error}") from None
    if not chain:
        raise NotYet("The first turn places no card, so no Jack moves.")

    journey = max(_journeys(chain), key=len, default=[])
    if len(journey) > 2:
        return f"Your Jack goes from spot {' to spot '.join(map(str, journey))}."
    placed = ", ".join(f"{step.card.rank.symbol} in spot {step.spot}" for step in chain)
    outcome = "no Jack moves more than once" if len(journey) == 2 else "no Jack moves"
    raise NotYet(f"The first turn puts {placed}, so {outcome}.")


def _first_chain(game: Game) -> Iterator[Placing]:
    for step in game.steps:
        if isinstance(step, Placing):
            yield step
        elif step.kind not in _OPENINGS:
            return


def _journeys(chain: list[Placing]) -> list[list[int]]:
    """The spots that each Jack lies in, in order.

    A Jack is known by its spot, since with two decks another may have the same suit.
    """
    lying: dict[int, list[int]] = {}
    held: list[int] = []
    for step in chain:
        if step.kind is Kind.SWAP_WILD:
            held = lying.pop(step.spot, [step.spot])
            continue
        if step.kind is Kind.PLACE_WILD and step.card.rank is Rank.JACK:
            lying[step.spot] = [*held, step.spot]
        held = []
    return list(lying.values())


def mark_player(my_move: object) -> str:
    """`my_move(moves, top, layout)` is a legal move. It is given no `Game`, so it cannot peek."""
    # First a round alone, to catch a player that never finishes. A winning computer would hide it.
    _wins_round(my_move, Game.new([_STUDENT], deal=1), wrong_piles=[])
    games = [Game.new(names, deal=deal) for deal in _DEALS for names in _SEATINGS]
    wrong_piles: list[str] = []
    wins = sum(_wins_round(my_move, game, wrong_piles) for game in games)
    score = f"Your player won {wins} of {len(games)} rounds against the computer"
    if wins >= _PASS_MARK:
        return f"{score}."
    clue = f": {wrong_piles[0]}" if wrong_piles else ""
    raise NotYet(f"{score}, and needs {_PASS_MARK}{clue}.")


def _wins_round(my_move: object, game: Game, wrong_piles: list[str]) -> bool:
    """Each choice of a pile that is not the computer's is added to `wrong_piles`, in words."""
    for _ in range(_MOST_MOVES):
        position = history_of(game).position
        if game.turn is None:
            return game.players.index(_STUDENT) in position.winners
        if game.turn != _STUDENT:
            game = game.play_turn()
            continue
        choice, usual = _choice(my_move, game), str(automatic_move(position))
        if game.hand is None and not choice.is_(usual):
            wrong_piles.append(f"{choice}, where the computer would {usual}")
        game = game.play(str(choice.gave))
    raise NotYet(
        f"Your player had not finished a round after {_MOST_MOVES} moves, "
        "so see if it keeps taking a card that it cannot use."
    )


def _choice(my_move: object, game: Game) -> Attempt:
    moves = [move for move in game.legal_moves if move != "stop"]
    top = game.top_discard[:-1] if game.top_discard else None
    layout = [card[:-1] if card else "?" for card in game.layouts[_STUDENT]]
    choice = attempt(my_move, moves, top, layout)
    if not any(map(choice.is_, moves)):
        raise NotYet(f"{choice}, but it must give one of the moves in the first list.")
    return choice
