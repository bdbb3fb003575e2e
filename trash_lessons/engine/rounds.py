"""How a round begins, and how rounds and games end."""

from dataclasses import replace
from itertools import chain

from trash_lessons.engine.dealing import cut, deal, face_down_table
from trash_lessons.engine.layout import why_unusable
from trash_lessons.engine.position import Phase, Position
from trash_lessons.engine.rulebook import MOST_STUCK_ROUNDS, NextStarter, RuleSet
from trash_lessons.engine.setup import Setup
from trash_lessons.engine.steps import Cut, Deal, Kind, Placing, Step, Steps, Stop, Win


def start(setup: Setup) -> Steps:
    """Open a game that `why_unplayable` has passed: the cut, if there is one, and the deal."""
    players = len(setup.players)
    if setup.table or setup.rules.rule_set is RuleSet.CLASSROOM or players == 1:
        table = setup.table or face_down_table(setup.sizes, starter=0)
        return open_round(deal(setup, table, round=1))
    dealer, cards = cut(setup)
    dealt = deal(setup, face_down_table(setup.sizes, starter=(dealer + 1) % players), round=1)
    return (Cut(Kind.CUT, dealt, dealt, player=dealer, cards=cards), *open_round(dealt))


def next_round(position: Position) -> Steps:
    """Collect the cards and deal again. Each winner gets one spot fewer."""
    if position.winners and position.rules.next_starter is NextStarter.WINNER:
        starter = position.winners[0]
    else:
        starter = position.left_of(position.starter)
    table = face_down_table(position.next_sizes, starter)
    dealt = deal(position.setup, table, position.round + 1)
    stuck_rounds = 0 if position.winners else position.stuck_rounds
    return open_round(replace(dealt, stuck_rounds=stuck_rounds), before=position)


def open_round(dealt: Position, before: Position | None = None) -> Steps:
    """The deal, and then the end of the round if nobody can use any card of the piles."""
    sizes = tuple(len(layout) for layout in dealt.layouts)
    step = Deal(Kind.DEAL, before or dealt, dealt, player=dealt.starter, sizes=sizes)
    return (step, *end_if_stuck(dealt))


def pass_turn(position: Position) -> Position:
    """Give the turn to the left. A won round is over once any last chances are used."""
    left = position.left_of(position.turn)
    if position.winners and (not position.rules.last_chance or left == position.winners[0]):
        return replace(position, phase=Phase.ROUND_OVER)
    return replace(position, turn=left)


def win(placed: Placing) -> Win:
    """The last face-down spot is filled. The card from that spot goes under the draw pile."""
    position = placed.after
    won = replace(
        position,
        hand=None,
        draw_pile=(*position.draw_pile, placed.picked_up),
        winners=(*position.winners, position.turn),
    )
    if len(position.layout) == 1:
        return Win(Kind.GAME_WON, position, replace(won, phase=Phase.GAME_OVER), position.turn)
    return Win(Kind.ROUND_WON, position, pass_turn(won), position.turn)


def end_if_stuck(position: Position) -> Steps:
    """At the start of a turn, end a round in which nobody could use any card of either pile."""
    if position.winners or any(
        why_unusable(card.rank, layout, position.rules) is None
        for card in chain(position.draw_pile, position.discard_pile)
        for layout in position.layouts
    ):
        return ()
    over = replace(position, phase=Phase.ROUND_OVER, stuck_rounds=position.stuck_rounds + 1)
    stuck = Step(Kind.STUCK, position, over)
    return (stuck, stop(over)) if over.stuck_rounds == MOST_STUCK_ROUNDS else (stuck,)


def stop(position: Position) -> Stop:
    """End the game early. Those with the fewest spots lead."""
    over = replace(position, phase=Phase.GAME_OVER)
    return Stop(Kind.STOPPED, position, over, leaders=position.leaders)
