"""Safari before 17.4 has no `AbortSignal.any`. Chromium stands in for it, with that taken away."""

import pytest

from tests.browser.notebooks import run_in_lab
from tests.browser.table import TableOnPage


@pytest.mark.parametrize("server", ["launcher", "lab"])
def test_a_page_with_hidden_code_shows_its_table_without_abort_signal_any(
    request, new_page, server
):
    page = new_page()
    page.add_init_script("delete AbortSignal.any")
    page.goto(request.getfixturevalue(server).url())
    table = TableOnPage.of(page)
    table.press("Next")
    table.says("Ana takes the Ace")

    # A view cleans up when any one of its signals aborts.
    assert page.evaluate(
        """() => {
            const [first, second] = [new AbortController(), new AbortController()];
            const either = AbortSignal.any([first.signal, second.signal]);
            const before = either.aborted;
            second.abort("gone");
            return [before, either.reason, AbortSignal.any([first.signal, second.signal]).reason];
        }"""
    ) == [False, "gone", "gone"]


def test_lab_shows_a_table_without_abort_signal_any(lab, new_page):
    page = new_page()
    page.add_init_script("delete AbortSignal.any")
    session = run_in_lab(page, lab, "start.ipynb")
    TableOnPage.of(page).says("Round 1")
    page.close()
    lab.request(session, "DELETE")
