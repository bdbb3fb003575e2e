"""A first try in words and as a picture: what was asked, what was tapped, and what was right."""

from collections.abc import Iterator
from math import ceil

from trash_lessons.art.colors import COLORS
from trash_lessons.art.faces import BACK, IN_COLOR, deck_faces
from trash_lessons.classroom.tries import RANK_LETTERS, FirstTry
from trash_lessons.engine.cards import Card, Suit
from trash_lessons.engine.rulebook import MOST_SPOTS, ROW, Numbers
from trash_lessons.words.catalogue import catalogue
from trash_lessons.words.faces import Faces, expression
from trash_lessons.words.phrasebook import wording

_RANKS = {letter: rank for rank, letter in RANK_LETTERS.items()}
_ON_SPOTS = "where", "mistake"
# A card is 100 by 140, with room beneath it for a word.
_ACROSS, _DOWN, _APART = 116, 186, 40


def asked(one: FirstTry, language: str) -> str:
    """The question in words, or nothing if a tablet's file names one that we do not know."""
    return catalogue(language).section("class.try.asks").get(one.asks, "")


def outcome(one: FirstTry, language: str) -> str:
    say = wording(language, "class.try")

    def named(answer: str) -> str:
        if one.asks == "leads":
            return say("answer.first" if answer == "0" else "answer.second")
        if answer in ("draw", "trash"):
            return say(f"answer.{answer}")
        if one.asks in _ON_SPOTS and answer.isdecimal():
            return say("answer.spot", number=_numbers(one).of(int(answer)))
        return say("answer.number", number=answer)

    right = f" {say('or')} ".join(map(named, one.right.split(",")))
    return say("right" if one.is_right else "wrong", tapped=named(one.tapped), right=right)


def described(one: FirstTry, language: str) -> str:
    """What the picture shows, for a screen reader."""
    say, numbers, faces = wording(language, "class.try"), _numbers(one), _faces(one)

    def card(letter: str) -> str:
        rank = _RANKS[letter]
        if not rank.is_number:
            return catalogue(language).nouns[rank.name.lower()]["name"]
        if faces in (Faces.SUMS, Faces.DIFFERENCES):
            return expression(Card(rank, Suit(one.suit)), numbers, faces)
        return str(numbers.of(rank))

    def layout(spots: str) -> str:
        up = [(numbers.of(at), shown) for at, shown in enumerate(spots, 1) if shown != "."]
        cards = ", ".join(say("face_up", card=card(shown), number=at) for at, shown in up)
        return say("layout" if up else "none_up", count=len(spots), cards=cards)

    held = {"in_hand": one.hand, "on_trash": one.trash}
    cards = (say(where, card=card(letter)) for where, letter in held.items() if letter != "-")
    return " ".join((*cards, *map(layout, one.table.split("/"))))


def picture(one: FirstTry, language: str) -> str:
    """SVG. All that it takes from the line has passed `read_try`, which admits no markup."""
    say = wording(language, "class.try.mark")
    wild = frozenset(_RANKS[letter] for letter in one.wild.strip("-"))
    faces = deck_faces(_numbers(one), wild, IN_COLOR, _faces(one))

    def face(letter: str) -> str:
        if letter == "-":
            return ""
        return faces[BACK if letter == "." else str(Card(_RANKS[letter], Suit(one.suit)))]

    def place(x: int, row: int, drawing: str, answer: str = "", mark: str = "") -> str:
        ring, mark = _marked(one, answer, mark)
        edge = f'<rect width="100" height="140" rx="10" fill="none" {ring}/>'
        # A long word must not run into the one under the next card.
        word = _text(say(mark), 173, min(31, 200 // len(say(mark)))) if mark else ""
        return f'<g transform="translate({x} {row * _DOWN})">{drawing}{edge}{word}</g>'

    def beside() -> Iterator[str]:
        if one.asks in ("where", "pile"):
            if one.asks == "where":
                yield place(0, 0, face(one.hand), mark="hand")
            else:
                yield place(0, 0, face("."), "draw", "draw")
            yield place(0, 1, face(one.trash), "trash", "trash")
        elif one.asks not in ("leads", "mistake"):
            for row, number in enumerate(dict.fromkeys((one.tapped, one.right))):
                yield place(0, row, _text(number, 90, 56), number)

    parts, rows = list(beside()), 0
    left = _ACROSS + _APART
    for player, layout in enumerate(one.table.split("/")):
        if one.asks == "leads":
            ordinal = _text(say(("first", "second")[player]), 84, 44)
            parts.append(place(0, rows, ordinal, str(player)))
        elif one.asks == "where" and one.tapped.isdecimal():
            # A child may tap where a longer layout would have a spot.
            layout = layout.ljust(min(int(one.tapped), MOST_SPOTS), "-")
        for at, letter in enumerate(layout):
            answer = str(at + 1) if one.asks in _ON_SPOTS else ""
            drawing = face(letter)
            if letter == "." and "n" in one.help:
                drawing += '<circle cx="50" cy="70" r="34" fill="#fff"/>'
                drawing += _text(str(_numbers(one).of(at + 1)), 83, 38)
            parts.append(place(left + at % ROW * _ACROSS, rows + at // ROW, drawing, answer))
        rows += ceil(len(layout) / ROW)
    box = f"-16 -12 {left + ROW * _ACROSS + 16} {max(rows, 2) * _DOWN + 12}"
    return f'<svg viewBox="{box}" aria-hidden="true" font-weight="700">{"".join(parts)}</svg>'


def _numbers(one: FirstTry) -> Numbers:
    return Numbers(*map(int, one.numbers.split("+")))


def _faces(one: FirstTry) -> Faces:
    """The usual faces, if a tablet's file names unknown ones or ones that its numbers rule out."""
    has_own_face = one.faces in list(Faces) and Faces(one.faces).suits(_numbers(one))
    return Faces(one.faces) if has_own_face else Faces.USUAL


def _marked(one: FirstTry, answer: str, mark: str) -> tuple[str, str]:
    """A card's edge and its word. What was tapped has a solid ring, a missed answer a dashed."""
    ring = f'stroke="{COLORS["edge"]}" stroke-width="2"'
    if answer and answer == one.tapped:
        color = COLORS["felt" if one.is_right else "warning"]
        ring, mark = f'stroke="{color}" stroke-width="12"', "tapped"
    elif answer and not one.is_right and answer in one.right.split(","):
        ring, mark = f'stroke="{COLORS["felt"]}" stroke-width="12" stroke-dasharray="14 9"', "right"
    return ring, mark


def _text(words: str, y: int, size: int) -> str:
    look = f'font-size="{size}" text-anchor="middle" fill="{COLORS["ink"]}"'
    return f'<text x="50" y="{y}" {look}>{words}</text>'
