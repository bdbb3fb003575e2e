"""Every language says everything that English does, and Spanish agrees in gender and number."""

import re
import unicodedata
from functools import cache, lru_cache
from string import Formatter

import pytest
from babel import Locale

from tests.support.random_games import random_games
from tests.words.audiences import english_of
from trash_lessons import Game, explain
from trash_lessons.engine.cards import Rank
from trash_lessons.frames.drafts import drafts_of, scene_of
from trash_lessons.frames.prompts import play_drafts
from trash_lessons.game import history_of
from trash_lessons.words import LANGUAGES
from trash_lessons.words.catalogue import about, catalogue, plural_form
from trash_lessons.words.faces import Faces
from trash_lessons.words.phrasebook import Phrasebook

TRANSLATIONS = [language for language in LANGUAGES if language != "en"]
ENGLISH = catalogue("en").entries
# Entries that the table fills itself, or that are not sentences. No frame of a round holds them.
OUTSIDE_ROUNDS = re.compile(
    r"(label|character|lobby|animal|wearing|home|tablet|skill|part|results|which_pile|who_leads|sum|mistake|page|setting_up|paper)\..*"
    r"|language\.(name|audience|direction|voices|font|comma)|(site|form|class|start|refusal|reason)\..*|named\.(round|round_part|deal|bad_file)"
    r"|automatic\..*|seat\.automatic|play\.(next_round|again|again_or_next|finish|filled|filled_all|played)"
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


def forms_of(language):
    """CLDR gives Vietnamese a `one`, though no noun changes for it."""
    return {plural_form(language, n) for n in range(200)} - ({"one"} if language == "vi" else set())


def blanks(wording):
    """The facts that a wording asks for: `card` for {card.the}."""
    return {name.partition(".")[0] for _, name, _, _ in Formatter().parse(wording) if name}


@cache
def many_games():
    return list(random_games(40))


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
    for game in (*many_games(), *map(Game.from_text, RARE_GAMES), stuck):
        for you in (None, 0):
            list(frames_of(game, Overheard.of(history_of(game).setup, language, you)))
    for faces in Faces:
        game = Game.new(["Ana", "Ben"], deal=3).play_round()
        list(frames_of(game, Overheard.of(history_of(game).setup, language, faces=faces)))
    return supplied, texts


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_entry_is_missing_or_extra(language):
    assert catalogue(language).entries.keys() == english_of(language).keys()


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_no_wording_that_english_needs_is_missing(language):
    for key, wordings in catalogue(language).entries.items():
        needed = {
            one for one in ENGLISH[key] if one.split("_")[-1] in (*forms_of(language), "you", "1")
        }
        assert wordings.keys() >= needed, key


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_wordings_of_an_entry_cover_every_case(language):
    for key, wordings in catalogue(language).entries.items():
        forms = {*forms_of(language), "1", "2"} - {"other"}
        assert wordings.keys() <= {"other", "you", *forms, *(f"you_{one}" for one in forms)}, key
        for form in forms & wordings.keys():
            assert (f"you_{form}" in wordings) == ("you" in wordings), key
        assert key == "language.font" or all(one.strip() for one in wordings.values()), key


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
            needed = {
                "player" if one == "you" else "count"
                for one in variant.split("_")
                if one != "other"
            }
            assert blanks(wording) | needed <= facts, (key, variant)


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_the_blanks_outside_a_round_are_those_of_english(language):
    for key in filter(OUTSIDE_ROUNDS.fullmatch, english_of(language)):
        for variant, wording in catalogue(language).entries[key].items():
            expected = blanks(ENGLISH[key]["other"])
            # "Un lugar" spells out its count.
            assert blanks(wording) == expected or (
                variant != "other" and blanks(wording) < expected
            )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_of_a_round_is_short(language):
    _, texts = spoken(language)
    for key in texts.keys() - {"named.trail"}:
        for text in texts[key]:
            sentences = re.split("[.!?؟]", text.replace("Mary Ann", "Mary"))
            assert max(len(sentence.split()) for sentence in sentences) <= 14, text


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_nothing_is_left_in_english(language):
    for key, wordings in catalogue(language).entries.items():
        for wording in (
            ()
            if key.startswith(("language.", "character."))
            else set(wordings.values()) & set(ENGLISH[key].values())
        ):
            assert not re.search(r"[a-z]", re.sub(r"\{.*?\}", "", wording)), key


@pytest.mark.parametrize(
    "language", [one for one in LANGUAGES if about(one)["audience"] == "families"]
)
def test_no_step_or_coaching_line_of_many_games_has_english_or_an_empty_blank(language):
    (_, english), (_, own) = spoken("en"), spoken(language)
    names = " ".join(name for game in many_games() for name in game.players)
    # Vietnamese has these words of its own.
    theirs = {
        *re.findall(r"\w+", f"{names} Ana Ben Cy Trash"),
        "to",
        "can",
        "an",
        "in",
        "do",
        "so",
        "ten",
    }
    words = {
        word
        for texts in english.values()
        for text in texts
        for word in re.findall("[A-Za-z]{2,}", text)
    }
    for text in set().union(*own.values()):
        assert not {*re.findall(r"[^\W\d\u4e00-\u9fff]+", text)} & words - theirs, text
        assert not re.search(r"[{}]|None|namespace|  | [.،。!]|^\W*$", text), text
        assert text == unicodedata.normalize("NFC", text)


@pytest.mark.parametrize("language", LANGUAGES)
def test_plurals_are_cldrs_and_each_form_is_reached(language):
    counts = range(1200)
    assert [plural_form(language, n) for n in counts] == [
        *map(Locale(language).plural_form, counts)
    ]
    wordings = catalogue(language).entries["named.draw_pile"]
    said = {Phrasebook(language).say("named.draw_pile", count=n) for n in range(157)}
    assert wordings.keys() >= forms_of(language) - {"zero"}
    for wording in wordings.values():
        assert said & {wording.format(count=n) for n in range(157)}, wording


def test_in_arabic_a_name_and_a_sum_keep_their_own_direction():
    game = Game.from_text("player Ana: ? ? ? ? ? / ? ? ? ? ?\ndraw pile: 7H")
    phrases = Phrasebook.of(history_of(game).setup, "ar", faces=Faces.DIFFERENCES)
    said = phrases.say("draw.what", player=0, card=history_of(game).position.draw_pile[0])
    assert re.search("\u2068Ana\u2069.*\u2066\\d+ \N{MINUS SIGN} \\d\u2069", said)
    assert phrases.say("sum.ones.because", answer=3, known=13, count=3) == "\u206610 + 3 = 13\u2069"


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
            # In a typed table, a ? is a face-down card.
            words = re.sub(r'"(player Ana:|A \(7\))?[? ]+"', "", wording)
            assert re.fullmatch(r"(¿\?|¡!)*", re.sub("[^¿?¡!]", "", words)), wording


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
