"""The two chance lessons: the real notebooks, with their code hidden and every control used."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.notebooks import notebook_page
from tests.browser.pages import has_one_font


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def chart(within, words):
    return within.get_by_role("img", name=re.compile(words))


def check_the_page(page):
    expect(page.get_by_text("Mistakes to expect")).to_be_hidden()
    page.get_by_text("Teacher's notes").click()
    expect(page.get_by_text("Mistakes to expect")).to_be_visible()
    expect(page.get_by_role("link", name="Back to the start")).to_be_visible()
    assert "Run All" not in page.locator("body").inner_text()
    assert "import" not in page.locator("body").inner_text()
    assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)")
    results = Axe().run(page, context=".jp-Cell")
    assert results.response["passes"]
    assert results.generate_snapshot() == ""
    page.set_viewport_size({"width": 390, "height": 844})
    page.wait_for_function("document.documentElement.scrollWidth <= innerWidth")


def test_which_cards_help(browser, launcher):
    with notebook_page(browser, launcher, "which-cards-help.ipynb") as page:
        has_one_font(page)
        page.get_by_label("About half will help.").check()
        expect(page.locator("figure")).to_have_count(0)

        button(page, "It does not help").click()
        expect(page.get_by_text("Look again. Spot 3 is still face down.")).to_be_visible()
        # A double click answers for the 3 alone, and not for the 4 that follows it.
        button(page, "It helps").dblclick(delay=200)
        expect(page.get_by_text("Yes! The 3 helps.")).to_be_visible()
        for card in ["4", "Queen", "9", "Jack", "Ace", "7", "8", "King", "2", "6", "10", "5"]:
            expect(page.get_by_text(f"Does the {card} help Ana?")).to_be_visible()
            button(page, "It helps" if card in ("Jack", "8", "6") else "It does not help").click()
        helps = page.get_by_role("group", name="Helps").get_by_role("img")
        expect(helps).to_have_count(4)
        button(page, "Sort again").click()
        expect(helps).to_have_count(0)

        button(page, "Draw our bar graph").click()
        expect(page.get_by_role("alert")).to_contain_text("The tally is empty.")
        button(page, "+ 1 helps").click()
        button(page, "+ 1 does not help").click()
        expect(page.get_by_role("img", name="Tally of 1")).to_have_count(2)
        page.get_by_label("Draws that help").fill("7")
        page.get_by_label("Draws that do not help").press_sequentially("1")
        button(page, "Draw our bar graph").press("Enter")
        expect(chart(page, "our 18 draws. Helps: 7. Does not help: 11.")).to_be_visible()

        button(page, "Draw 4,300 times").click()
        expect(chart(page, "The computer's 4,300 draws")).to_be_visible()
        expect(helps).to_have_count(15)
        expect(page.get_by_text("Our guess was: “About half will help.”")).to_be_visible()
        check_the_page(page)

        page.reload()
        expect(page.get_by_label("About half will help.")).to_be_checked()
        expect(page.get_by_role("img", name="Tally of 11")).to_be_visible()
        expect(page.get_by_text("Mistakes to expect")).to_be_visible()


def test_is_it_fair(browser, launcher):
    sent = []
    with notebook_page(browser, launcher, "is-it-fair.ipynb") as page:
        for player in "who goes first", "who may take", "with 9 spots":
            wins = page.get_by_label(f"Rounds won by the player {player}")
            question = page.locator(".trash-chance", has=wins)
            question.get_by_label("Rounds we played").fill("24")
            wins.fill("25")
            button(question, "Compare our results").click()
            expect(question.get_by_role("alert")).to_contain_text("more wins (25) than rounds")
            if player == "who goes first":
                button(question, "Play 100,000 rounds").click()
                expect(chart(question, f"{player}. The computer")).to_be_visible()
            wins.fill("15")
            button(question, "Compare our results").click()
            expect(chart(question, f"{player}. The computer.*Our class: 15 of 24")).to_be_visible()

        button(page, "Take samples").click()
        expect(chart(page, "20 samples of 10,000 rounds")).to_be_visible()

        page.expose_function("noteSent", lambda data: sent.append(data))
        page.evaluate(
            """() => {
                const send = WebSocket.prototype.send;
                WebSocket.prototype.send = function (data) {
                    noteSent(typeof data === "string" ? data : new TextDecoder().decode(data));
                    send.call(this, data);
                };
            }"""
        )
        million = button(page, "Play a million rounds")
        million.focus()
        million.evaluate("button => { for (let n = 0; n < 5; n++) button.click(); }")
        expect(chart(page, "The share of 1,000,000 rounds")).to_be_visible()
        again = button(page, "Play a million rounds again")
        expect(again).to_be_enabled()
        expect(again).to_be_focused()
        assert [re.findall(r'"do":"(\w+)"', one) for one in sent] == [["catch_up"], ["work"]]
        check_the_page(page)
