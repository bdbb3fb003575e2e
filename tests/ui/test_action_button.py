"""The kernel's side of an action button."""

from unittest.mock import Mock

import pytest

from tests.teaching.pressing import replies_to
from trash_lessons.ui.action_button import ActionButton

WORK = {"do": "work", "press": "1"}


def test_the_action_runs_once_for_each_press_and_at_no_other_time():
    button = ActionButton("Draw", action := Mock())
    assert replies_to(button, {**WORK, "do": "catch_up"}) == [{"press": "1", "is": "caught_up"}]
    for request in None, [], {"do": "work"}, {**WORK, "press": 1}:
        assert replies_to(button, request) == []
    for count in 1, 2:
        assert replies_to(button, WORK) == [{"press": "1", "is": "done", "problem": ""}]
        assert action.call_count == count


def failing(error):
    return ActionButton("Save", Mock(side_effect=error))


def test_a_refusal_reaches_the_browser_in_its_own_words():
    assert replies_to(failing(ValueError("No.")), WORK) == [
        {"press": "1", "is": "done", "problem": "No."}
    ]


def test_a_fault_is_logged_and_the_browser_is_told_without_its_details(caplog):
    (reply,) = replies_to(failing(KeyError("detail")), WORK)
    assert reply["problem"] == "Something went wrong. What you typed is still here, so try again."
    assert "detail" in caplog.text


@pytest.mark.parametrize(
    ("error", "words"),
    [(MemoryError, "Something went wrong."), (KeyboardInterrupt, "Stopped.")],
    ids=["failed", "interrupted"],
)
def test_work_that_does_not_finish_frees_its_button_with_a_plain_message(error, words):
    (reply,) = replies_to(failing(error), WORK)
    assert reply["problem"].startswith(words)
