"""Short ways to look at a game in a test."""

from operator import attrgetter

from trash_lessons.engine.steps import Kind
from trash_lessons.game import history_of


def position(game):
    return history_of(game).position


def story(game):
    """The steps after the opening deal, without suits: "Ana place 4 in 4 for 9"."""
    steps = game.steps
    opening = next(at for at, step in enumerate(steps) if step.kind is Kind.DEAL)
    return [_line(step) for step in steps[opening + 1 :]]


def ranks(cards):
    return " ".join(card.rank.symbol for card in cards)


def all_cards(position):
    """Every card on the table or in hand, sorted."""
    in_layouts = [spot.card for layout in position.layouts for spot in layout]
    in_hand = [position.hand] if position.hand else []
    cards = [*in_layouts, *in_hand, *position.draw_pile, *position.discard_pile]
    return sorted(cards, key=attrgetter("rank", "suit"))


def _line(step):
    facts = step.to_dict()
    words = [step.before.setup.players[facts["player"]]] if "player" in facts else []
    words.append(facts["kind"])
    if "card" in facts:
        words.append(facts["card"][:-1])
    if "spot" in facts:
        words.append(f"in {facts['spot']} for {facts['picked_up'][:-1]}")
    words += [str(facts[key]) for key in ("reason", "sizes", "leaders") if key in facts]
    return " ".join(words)
