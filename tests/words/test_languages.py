"""Every language says everything that English does, and Spanish agrees in gender and number."""

import re
from functools import cache, lru_cache
from string import Formatter

import pytest

from tests.support.random_games import random_games
from trash_lessons import Game, explain
from trash_lessons.engine.cards import Rank
from trash_lessons.frames.drafts import drafts_of, scene_of
from trash_lessons.frames.prompts import play_drafts
from trash_lessons.game import history_of
from trash_lessons.words import LANGUAGES
from trash_lessons.words.catalogue import catalogue
from trash_lessons.words.faces import Faces
from trash_lessons.words.phrasebook import Phrasebook

TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
ENGLISH = {
    key: wordings
    for key, wordings in catalogue("en").entries.items()
    if not key.startswith("refusal.")
}
# Entries that the table fills itself, or that are not sentences. No frame of a round holds them.
OUTSIDE_ROUNDS = re.compile(
    r"(label|lobby|animal|skill|part|results|which_pile|who_leads|sum|mistake|page|setting_up|paper)\..*"
    r"|language\.name|(site|form|class|start)\..*|named\.(round|round_part|deal|bad_file)"
    r"|automatic\..*|seat\.automatic|play\.(next_round|again|again_or_next)"
)
TEN = "? ? ? ? ? / ? ? ? ? ?"
ANA_WINS = "player Ana: A ?\nplayer Ben: A ?\ndraw pile: 2 K\nlast chance: yes\n"
ALWAYS_STUCK = "players: A, B, C, D, E, F\ndecks: 1\ncards: A Q K\nmissing: A A A Q\ndeal: 16"
# What random play seldom meets.
RARE_GAMES = (
    ANA_WINS + "moves: draw, place 2, draw, discard",
    ANA_WINS + "player Cy: ? ? ?\nmoves: stop",
    ANA_WINS + "moves: stop",
    *(
        f"numbers: {numbers}\nplayer Ana: {TEN}\ndraw pile: 7\nmoves: draw, place 7"
        for numbers in ("11 to 20", "10 to 100 by 10")
    ),
)


def blanks(wording):
    """The facts that a wording asks for: `card` for {card.the}."""
    return {name.partition(".")[0] for _, name, _, _ in Formatter().parse(wording) if name}


def frames_of(game, phrases):
    """Every frame of a game, stepped through and played, with its questions and coaching."""
    for round in history_of(game).rounds:
        yield scene_of(drafts_of(round, phrases), phrases)
        for played in range(1, len(round) + 1):
            yield scene_of(play_drafts(round[:played], played - 1, phrases), phrases)


@cache
def spoken(language):
    """By entry: the facts that every caller supplied, and each text that came of them."""
    supplied, texts = {}, {}

    @lru_cache(maxsize=None, typed=True)  # Most sentences come hundreds of times.
    def overhear(phrases, key, **facts):
        given = {name for name, fact in facts.items() if fact is not None}
        supplied[key] = supplied.get(key, given) & given
        text = Phrasebook.say(phrases, key, **facts)
        texts.setdefault(key, set()).add(text)
        return text

    class Overheard(Phrasebook):
        say = overhear

    stuck = Game.from_text(ALWAYS_STUCK).play_game()
    for game in (*random_games(40), *map(Game.from_text, RARE_GAMES), stuck):
        for you in (None, 0):
            list(frames_of(game, Overheard.of(history_of(game).setup, language, you)))
    for faces in Faces:
        game = Game.new(["Ana", "Ben"], deal=3).play_round()
        list(frames_of(game, Overheard.of(history_of(game).setup, language, faces=faces)))
    return supplied, texts


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_entry_is_missing_or_extra(language):
    assert catalogue(language).entries.keys() == ENGLISH.keys()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_wording_that_english_needs_is_missing(language):
    for key, wordings in catalogue(language).entries.items():
        assert wordings.keys() >= ENGLISH[key].keys(), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_wordings_of_an_entry_cover_every_case(language):
    for key, wordings in catalogue(language).entries.items():
        assert wordings.keys() <= {"other", "you", "one", "you_one"}, key
        assert ("you_one" in wordings) == ("you" in wordings and "one" in wordings), key
        assert all(wording.strip() for wording in wordings.values()), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_every_form_and_every_spot_a_counting_word(language):
    nouns = catalogue(language).nouns
    assert nouns.keys() >= {"ace", "jack", "queen", "king"}
    assert len({frozenset(noun.keys() - {"matches"}) for noun in nouns.values()}) == 1
    assert len(set(Phrasebook(language).say("language.counting").split())) == 10


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_blank_in_a_round_is_one_that_its_callers_supply(language):
    supplied, _ = spoken(language)
    assert supplied.keys() >= {key for key in ENGLISH if not OUTSIDE_ROUNDS.fullmatch(key)}
    for key, facts in supplied.items():
        for variant, wording in catalogue(language).entries[key].items():
            chosen_by = {"you": "player", "one": "count"}
            needed = {fact for word, fact in chosen_by.items() if word in variant.split("_")}
            assert blanks(wording) | needed <= facts, (key, variant)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_blanks_outside_a_round_are_those_of_english(language):
    for key in filter(OUTSIDE_ROUNDS.fullmatch, ENGLISH):
        for variant, wording in catalogue(language).entries[key].items():
            expected = blanks(ENGLISH[key]["other"])
            # "Un lugar" spells out its count.
            assert blanks(wording) == expected or (variant == "one" and blanks(wording) < expected)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_of_a_round_is_short(language):
    _, texts = spoken(language)
    for key in texts.keys() - {"named.trail"}:
        for text in texts[key]:
            sentences = re.split("[.!?]", text.replace("Mary Ann", "Mary"))
            assert max(len(sentence.split()) for sentence in sentences) <= 14, text


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_nothing_is_left_in_english(language):
    for key, wordings in catalogue(language).entries.items():
        for wording in set(wordings.values()) & set(ENGLISH[key].values()):
            assert not re.search(r"[a-z]", re.sub(r"\{.*?\}", "", wording)), key


@pytest.mark.parametrize(
    "mistake",
    [
        r"\b(de|a) el\b",
        r"\b(el|un|este|del|al) (Jota|Reina)\b",
        r"\b(la|una|esta) (As|Rey|\d+)\b",
        r"\b1 (lugar|carta|ronda)",
        r"\b(él|ella|ellos|ellas|niñ[oa]s?|(gan|jug)ador(a|es|as)?)\b",
    ],
)
def test_spanish_never_says(mistake):
    _, texts = spoken("es")
    labels = catalogue("es").section("label").values()
    for text in set(labels).union(*texts.values()):
        assert not re.search(mistake, text, re.IGNORECASE), text


def test_spanish_opens_each_question_and_exclamation():
    for wordings in catalogue("es").entries.values():
        for wording in wordings.values():
            assert re.fullmatch(r"(¿\?|¡!)*", re.sub("[^¿?¡!]", "", wording)), wording


@pytest.mark.parametrize(
    ("key", "rank", "words"),
    [
        ("draw.what", Rank.ACE, "Ana saca un As."),
        ("draw.what", Rank.SEVEN, "Ana saca un 7."),
        ("draw.what", Rank.QUEEN, "Ana saca una Reina."),
        ("ask.where", Rank.JACK, "¿Dónde va esta Jota?"),
        ("ask.where", Rank.KING, "¿Dónde va este Rey?"),
        ("take.wild", Rank.JACK, "La Jota es un comodín. Siempre sirve."),
        ("take.wasted", Rank.QUEEN, "Pero no puede usarla."),
        ("unusable.stop_card", Rank.KING, "El Rey es una carta de alto. No tiene lugar."),
        ("coach.think.wild_stays", Rank.ACE, "¿Está libre el lugar del As?"),
        ("play.take_it", Rank.SEVEN, "Puedes usar el 7. ¡Tómalo!"),
        ("play.take_it", Rank.JACK, "Puedes usar la Jota. ¡Tómala!"),
        ("play.warning", Rank.QUEEN, "¡Espera! Esta Reina no te sirve. ¿La tomas de todos modos?"),
    ],
)
def test_spanish_agrees_with_the_gender_of_a_card(key, rank, words):
    assert Phrasebook("es", ("Ana",)).say(key, player=0, card=rank, top=rank) == words


@pytest.mark.parametrize(
    ("key", "you", "count", "words"),
    [
        ("stopped.alone_why", None, 2, "Ana tiene 2 lugares."),
        ("stopped.alone_why", None, 1, "Ana tiene un solo lugar."),
        ("stopped.alone_why", 0, 2, "Tienes 2 lugares."),
        ("stopped.alone_why", 0, 1, "Tienes un solo lugar."),
        ("named.draw_pile", None, 2, "Mazo, 2 cartas"),
        ("named.draw_pile", None, 1, "Mazo, una carta"),
    ],
)
def test_spanish_agrees_in_number_and_person(key, you, count, words):
    assert Phrasebook("es", ("Ana",), you=you).say(key, player=0, count=count) == words


def test_a_spanish_list_suits_a_name_that_starts_with_an_i_sound():
    game = Game.from_text("player Ana: ?\nplayer Inés: ?\nplayer Ben: ? ?\nmoves: stop")
    assert explain(game.steps[-1], language="es").what.endswith("Ana y también Inés!")
