"""A slip is refused in one sentence, or else it runs, with a warning of its cause and remedy."""

import pickle

import pytest

from tests.release.test_first_release import CELLS, LESSONS, run_cell
from trash_lessons import Game, IllegalMove, InvalidGame, Table, teaching
from trash_lessons.course.notebooks import GUIDE, cells_of, course, notebooks
from trash_lessons.course.questions import LEVELS, SKILLS
from trash_lessons.teaching import questions

NAMES = {name: getattr(teaching, name) for name in dir(teaching)} | {
    "Game": Game,
    "Table": Table,
    "tens": "numbers: 10 to 100 by 10",
    "twos": "numbers: 2 to 20 by 2",
}


@pytest.mark.parametrize(
    ("call", "kind", "words"),
    [
        ('questions("make ten")', ValueError, "Did you mean 'make_ten'?"),
        ('questions("count", level=4)', ValueError, "A level is 1, 2 or 3, not 4."),
        ('questions("count", count=0)', ValueError, "1 to 50 questions, not 0."),
        ('questions("count", levels=2)', TypeError, "'levels'. Write it as in questions("),
        ('Lesson("T", [Say("a")])', TypeError, 'Write it as in Lesson("My lesson", warm_up=['),
        ('Lesson(talk=[questions("pile", count=1)])', ValueError, "Put a * before it"),
        ('Game.new(["Mo"], deal="42")', InvalidGame, 'cannot be the text "42"'),
        ('Game.new(["Mo", "Mo"])', InvalidGame, '"Mo"'),
        ('Game.new(["Mo"]).play("jump")', IllegalMove, "is not a move"),
        ('Table("A ? ?")', TypeError, "A Table shows a Game"),
        ('Table(example("cut"), mode="watch")', ValueError, "no mode 'watch'"),
        ('example("cat")', ValueError, "Did you mean 'cut'?"),
        ('share("jaks")', ValueError, "There is no page 'jaks'."),
        ('practice_page(language="sp")', ValueError, "There is no language 'sp'."),
        ('lesson("jaks")', ValueError, "There is no lesson 'jaks'."),
        ('lesson("jacks", language="sp")', ValueError, "There is no language 'sp'."),
        ('lesson("jacks", "es")', TypeError, 'Write it as in lesson("jacks", language="es")'),
    ],
)
def test_a_refusal_is_its_sentence_alone_and_is_caught_as_it_always_was(call, kind, words):
    with pytest.raises(kind) as refusal:
        eval(call, NAMES)
    [shown] = refusal.value._render_traceback_()
    assert words in shown


@pytest.mark.parametrize(
    ("call", "cause", "remedy"),
    [
        ('Where("A ? 3 ? / ? ? ? ? ?", hand="10")', "ends at spot 9", "Put 5 cards before the /"),
        ('Mistake("A 3 ? ? ? ? / ?")', "after spot 6", "Put 5 cards before the /"),
        ('WhoLeads(["? ? ?", "(2) ? / ? ?"])', '"(2) ? / ? ?"', "leave the / out"),
        ('Say("Hi", table="player Mo: ? / ?")', "after spot 1", "leave the / out"),
        ('Where("A ? ?", hand="10", rules=tens)', "shows 100", 'Write "A"'),
        ('Watch("Hi", draw="K 10", rules=tens)', "shows 100", '"10H"'),
        ('WhichPile("? ? ?", trash=4, rules=twos)', "shows 8", 'Write "2"'),
        ('Lesson(spot_numbers="no")', "counts as True", "spot_numbers=False"),
        ('Lesson(ask_first="False")', "counts as True", "ask_first=False"),
        ('Lesson(fresh="")', "counts as False", "fresh=True"),
        ('Try("Go", hand="2", piles="no")', "counts as True", "piles=False"),
        ('Try("Go", draw="2", piles=True)', "asks for no pile", 'trash="7"'),
        ('Say({"en": "Hi", "sp": "Hola"})', '"sp", so those words never show', '"es"'),
        ('Watch("Hi", {"sp": "Hola"})', 'called "sp"', '"es"'),
        ('Lesson({"en": "Hi", "fr": "Salut"})', 'no language "fr"', '"es"'),
        ('Lesson(real_cards=[{"en": "Hi", "sp": "Hola"}])', 'no language "sp"', '"es"'),
        ('Say("Look.", "A ? (3) ?")', "as words", "table="),
        ('HowMany("to go", ["A ? ?", "? ?"])', "Ana's layout", "Give it one layout."),
    ],
)
def test_a_slip_that_was_accepted_runs_with_one_warning_each_time(caplog, call, cause, remedy):
    made = [eval(call, NAMES) for _ in range(2)]
    first, second = caplog.messages
    assert (first == second, cause in first, remedy in first) == (True, True, True), first

    lesson = made[0] if call.startswith("Lesson") else teaching.Lesson(talk=made)
    pickle.loads(pickle.dumps(lesson))
    assert caplog.messages == [first] * 3


@pytest.mark.parametrize(
    "call",
    [
        'Where("A ? 3 ? ? ? ? ? ?", hand="10")',
        'Where("A ? 3 ? ? / ?", hand="10")',
        'Where("A ? ?", hand="10H", rules=tens)',
        'Where("A ? ?", hand="10♥", rules=tens)',
        'Where("A ? ?", hand="3", rules=tens)',
        'Say({"fr": "Salut"}, "2 3 ?4")',
        'Say("Hi", table=Game.new(["Mo"], deal=1))',
        'HowMany("next round", ["A ?", "? ?"], hand="2")',
        "Lesson(spot_numbers=0, fresh=1)",
    ],
)
def test_what_is_meant_gets_no_warning(caplog, call):
    eval(call, NAMES)
    assert caplog.messages == []


def test_a_tables_switch_in_quotes_gets_a_warning(caplog):
    Table(Game.new(["Mo"]), spot_numbers="no")
    [warning] = caplog.messages
    assert "spot_numbers=False" in warning


def test_nothing_that_is_packaged_released_or_generated_gets_a_warning(caplog):
    packaged = (
        [cell["source"] for cell in cells_of(path) if cell["cell_type"] == "code"]
        for path in (*course().values(), notebooks()[GUIDE])
    )
    for cells in (*packaged, *(CELLS[name] for name in LESSONS)):
        names = {}
        for cell in cells:
            run_cell(cell, names)
    for skill in SKILLS:
        for level in LEVELS:
            questions(skill, level, count=2, seed=1)
    assert caplog.messages == []
