"""What Tab offers after the name of a public module."""

from importlib import import_module

import pytest

PUBLIC_NAMES = {
    "trash_lessons": "Game IllegalMove InvalidGame Rules Table explain",
    "trash_lessons.chance": "Outcomes exact_solo_turns simulate",
    "trash_lessons.chance.lessons": "IsItFair WhichCardsHelp chart_samples chart_turns chart_wins",
    "trash_lessons.cli.server_settings": "server_settings",
    "trash_lessons.lesson_files": "lessons_folder",
    "trash_lessons.teaching": "HowMany Lesson Mistake Say Try Watch Where WhichPile WhoLeads "
    "check class_page example home_page lesson play_page practice_page questions read_roster share "
    "start_page teacher_page",
    "trash_lessons.teaching.exercises": "check",
}


@pytest.mark.parametrize(("path", "names"), PUBLIC_NAMES.items(), ids=PUBLIC_NAMES)
def test_a_module_lists_its_public_names_and_no_others(path, names):
    module = import_module(path)
    assert all(callable(getattr(module, name)) for name in names.split())
    assert [name for name in dir(module) if not name.startswith("_")] == names.split()
    assert module.__all__ == names.split()
