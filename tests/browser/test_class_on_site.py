"""A class's whole path on the static site: from the children's taps to a small group's link."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.site import LONG, python_started
from tests.browser.table import TableOnPage
from tests.browser.test_class_page import button, open_files
from tests.browser.test_practice import card_in_hand, kept_tries
from trash_lessons.classroom.grid import SET


def practices(table, badge, is_one_off):
    """One set of "Find the spot"."""
    table.press(str(badge))
    expect(table.page.get_by_role("progressbar")).to_be_hidden(timeout=LONG)
    for done in range(1, SET + 1):
        table.says("Where does this")
        spot = card_in_hand(table)
        if is_one_off:
            table.place(f"Ana, spot {spot - 1 or 2}").click()
            table.says("That is spot")
        table.place(f"Ana, spot {spot}").click()
        table.says("Yes!")
        table.step()
        expect(table.root.locator(".tt-progress [data-mark]")).to_have_count(done)
    table.says("All done!")
    table.press("Next child")


def saved_file(page, url):
    page.goto(url)
    expect(page.get_by_text(f"Children: 2. First tries: {2 * SET}.")).to_be_visible(timeout=LONG)
    with page.expect_download() as download:
        button(page, "Save this device's file").click()
    return download.value.path().read_text(encoding="utf-8")


def test_two_tablets_and_four_children_become_one_grid_and_one_groups_link(new_page, site_host):
    files = []
    for steady, one_off in (1, 2), (3, 4):
        tablet = new_page(reduced_motion="reduce", service_workers="block")
        tablet.goto(site_host.url("practice.html?class=Room+4&skill=spot"))
        practices(TableOnPage.of(tablet), steady, is_one_off=False)
        practices(TableOnPage.of(tablet), one_off, is_one_off=True)
        files.append(saved_file(tablet, site_host.url("class.html")))

    teacher = new_page(service_workers="block")
    teacher.goto(site_host.url())
    teacher.get_by_role("link", name="Class").click()
    expect(teacher.get_by_text("No tries here yet")).to_be_visible(timeout=LONG)
    open_files(teacher, *files)
    expect(teacher.get_by_text(f"Children: 4. First tries: {4 * SET}.")).to_be_visible()
    button(teacher, "4 Cat, Find the spot").click()
    expect(teacher.get_by_role("dialog")).to_contain_text("Is one off")
    teacher.keyboard.press("Escape")
    button(teacher, "Small groups").click()
    code = teacher.get_by_role("img", name="QR code")
    link = zxingcpp.read_barcode(Image.open(BytesIO(code.screenshot()))).text
    assert link == site_host.url("practice.html?class=Room+4&skill=spot&language=en")

    tablet.goto(link)
    table = python_started(tablet)
    table.press("4")
    table.says("Where does this")
    table.place(f"Ana, spot {card_in_hand(table)}").click()
    table.says("Yes!")
    assert len(kept_tries(tablet, "Room 4")) == 2 * SET + 1

    tablet.get_by_role("link", name="Back to the start").click()
    tablet.get_by_role("link", name="Practice").click()
    expect(tablet).to_have_url(site_host.url("practice.html?class=Room+4"))
