"""Share with my class, and what a table in use tells its server."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.notebooks import notebook_page
from tests.support.servers import launcher_server
from trash_lessons import Game, Table
from trash_lessons.teaching import share


def test_the_qr_code_and_the_link_start_this_lesson_on_binder(browser):
    binder = {"BINDER_LAUNCH_HOST": "https://mybinder.org/", "BINDER_REQUEST": "v2/gh/a/b/HEAD"}
    link = "https://mybinder.org/v2/gh/a/b/HEAD?urlpath=voila/render/notebooks/04-jacks.ipynb"
    with (
        launcher_server(**binder) as server,
        notebook_page(browser, server, "04-jacks.ipynb") as page,
    ):
        page.add_init_script("window.print = () => { top.printed = document.body.innerHTML }")
        page.get_by_role("button", name="Share with my class").click()
        expect(page.get_by_role("link", name=link)).to_have_attribute("href", link)
        code = page.get_by_role("img", name="QR code")
        expect(code).to_be_in_viewport(ratio=1)
        assert code.bounding_box()["height"] > page.viewport_size["height"] / 2
        assert zxingcpp.read_barcode(Image.open(BytesIO(code.screenshot()))).text == link

        page.get_by_role("button", name="Print").click()
        printed = page.wait_for_function("window.printed").json_value()
        assert "Jacks are wild" in printed
        assert link in printed
        assert server.token not in printed

        page.evaluate(
            """() => {
                history.replaceState(null, "", "?token=secret&odds=yes");
                localStorage.setItem("trash-lessons:1:/voila/render/:language", '"es"');
                dispatchEvent(new Event("trash-settings"));
            }"""
        )
        link += "%3Flanguage%3Des%26odds%3Dyes"
        expect(page.get_by_role("link", name=link)).to_have_attribute("href", link)


def test_with_no_public_copy_it_says_what_is_needed_and_offers_the_offline_page(
    open_widget, monkeypatch
):
    monkeypatch.setenv("BINDER_REQUEST", "")
    monkeypatch.setenv("TRASH_LESSONS_REPO", "/home/me/cards")
    page = open_widget(share("jacks"))
    page.get_by_role("button", name="Share with my class").click()
    expect(page.get_by_text("Binder needs a repository's public address")).to_be_visible()
    expect(page.get_by_role("img", name="QR code")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the offline page").click()
    assert "<title>Jacks are wild</title>" in download.value.path().read_text(encoding="utf-8")


def test_a_table_in_use_speaks_up_at_most_once_a_minute_and_one_left_alone_never(show):
    table = show(Table(Game.new(["Ana", "Ben"], deal=7)))
    clock = table.stop_clock()
    for _ in range(15):
        clock.run_for(10_000)
        table.step()
    assert table.requests() == ["here"] * 2
    clock.run_for(3_600_000)
    assert table.requests() == ["here"] * 2
    expect(table.root.get_by_role("alert")).to_have_count(0)
