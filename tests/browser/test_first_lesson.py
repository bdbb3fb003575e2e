import pytest
from playwright.sync_api import expect

from tests.browser.notebooks import notebook_page
from tests.browser.table import TableOnPage


@pytest.mark.parametrize(("host", "server"), [("voila", "launcher"), ("lab", "lab")])
def test_the_first_lesson_meets_each_idea_once_on_the_way_to_the_win(
    browser, request, host, server
):
    served = request.getfixturevalue(server)
    with notebook_page(browser, served, "01-lets-play.ipynb", host=host) as page:
        table, heard = TableOnPage.of(page), []
        while table.button("Next").is_enabled():
            table.step()
            heard.append(table.status.inner_text())
        for idea in "stop card", "already has", "takes", "pops out", "wins the round":
            assert sum(idea in words for words in heard) == 1, idea
        assert heard[1].startswith("Where does this 3 go?")
        expect(page.get_by_role("heading", name="Now play with real cards")).to_be_attached()
