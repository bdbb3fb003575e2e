"""A class's week on the site, offline: set-up, three tablets, Friday's hand-in, Monday's groups."""

import re
from io import BytesIO

import numpy
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.browser.camera import as_seen, screens, stop_clock, with_camera, write_film
from tests.browser.child import Child
from tests.browser.pages import watched_page
from tests.browser.site import LONG, python_started, ready_offline
from tests.browser.table import TableOnPage
from tests.browser.test_class_page import button
from tests.browser.test_practice import has_kept, kept_tries
from tests.support.static_host import static_host
from trash_lessons.classroom.class_file import read_class_file

NAMES = "Ana", "Ben", "Cy", "Dee", "Eli", "Fay"
OFFLINE = "net::ERR_", "fetching the script"
NO_PRINTER = "window.print = () => top.printed = document.documentElement.outerHTML"
WATCH_CAMERA = """{
    const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
    navigator.mediaDevices.getUserMedia = async (wishes) => window.camera = await open(wishes);
}"""


def hold(control):
    control.hover()
    control.page.mouse.down()
    control.page.wait_for_function("!document.querySelector('[data-holding]')")
    control.page.mouse.up()


def printed(page, control):
    page.evaluate("window.printed = ''")
    control.click()
    return page.wait_for_function("printed").json_value()


def codes_in(page, html):
    page.set_content(html)
    pictures = (Image.open(BytesIO(one.screenshot())) for one in page.locator("img").all())
    return [zxingcpp.read_barcode(one).text for one in pictures]


def works_at_a_lesson(tablet, badge):
    """From the home page. Her first tap is wrong."""
    table = TableOnPage.of(tablet)
    table.press(str(badge))
    table.press("Lessons")
    tablet.get_by_role("link", name="Keep going").click()
    tablet.wait_for_url("**/03-*")
    table = TableOnPage.of(tablet)
    table.step()
    for place in "Ana, spot 1", "Ana, spot 5":
        Child(table).answered(table.place(place).click)
    has_kept(tablet, 1, "Room 4")
    tablet.get_by_role("link", name="Home").click()
    tablet.wait_for_url("**/home.html*")


def test_a_week_from_the_list_to_the_groups(browser, new_page, site, tmp_path):
    film, taps = tmp_path / "film.y4m", []
    with (
        static_host(site) as host,
        with_camera(browser, film) as hers,
        watched_page(hers, expected_errors=OFFLINE) as teacher,
    ):
        teacher.add_init_script(f"{NO_PRINTER};{WATCH_CAMERA}")
        ready_offline(teacher, host.url())
        teacher.get_by_role("link", name="Class").click()
        teacher.get_by_label("A label for the class").fill("Room 4", timeout=LONG)
        teacher.get_by_label("First names").fill("\n".join(NAMES))
        teacher.get_by_label("Tablets").select_option("3")
        cards = printed(teacher, button(teacher, "Print badges and tablet cards"))
        links = codes_in(new_page(), cards)
        assert all(name in cards for name in NAMES)
        assert links == [
            host.url(f"home.html?class=Room+4&badges={n}-{n + 1}&language=en") for n in (1, 3, 5)
        ]
        tablets = [new_page(expected_errors=OFFLINE, reduced_motion="reduce") for _ in links]
        for tablet, link in zip(tablets, links, strict=True):
            ready_offline(tablet, link)
        host.stop()

        # A restart, and the bare link.
        tablets = [tablet.context.new_page() for tablet in tablets]
        for tablet, badge in zip(tablets, (1, 4, 5), strict=True):
            tablet.goto(host.url())
            tablet.wait_for_url("**/home.html*")
            expect(tablet.locator(".tt-badge-choice")).to_have_count(2)
            works_at_a_lesson(tablet, badge)
        tablets[0].get_by_role("link", name="Practice").click()
        tablets[0].wait_for_url("**/practice.html*")
        child = Child(table := python_started(tablets[0]))
        table.says("Where does this")
        child.answered(child.clicks, child.wants())
        has_kept(tablets[0], 2, "Room 4")
        tablets[0].get_by_role("link", name="Home").click()
        tablets[0].wait_for_url("**/home.html*")
        made = [one for tablet in tablets for one in kept_tries(tablet, "Room 4")]
        assert [(one.badge, one.source) for one in made] == [
            (1, "lesson"),
            (1, "practice"),
            (4, "lesson"),
            (5, "lesson"),
        ]

        def tap(control, how=lambda control: control.click()):
            taps.append(control.page)
            return how(control)

        seen = []
        for tablet in tablets:
            hand_in = button(tablet, "Hand in")
            hand_in.click()
            expect(tablet.get_by_role("dialog")).to_be_hidden()
            tap(hand_in, hold)
            stop_clock(tablet)
            seen += (as_seen(one, tilt=10, blur=0.6) for one in screens(tablet, 6))
            tap(button(tablet, "Done"))
        write_film(film, seen)
        teacher.goto(host.url())
        tap(teacher.get_by_role("link", name="Class"))
        expect(teacher.get_by_text("Not handed in this week: tablets 1, 2, 3.")).to_be_visible(
            timeout=LONG
        )
        tap(button(teacher, "Read the tablets"))
        dialog = teacher.get_by_role("dialog")
        expect(dialog).to_contain_text(
            "Handed in this week: tablets 1, 2, 3. Not seen this week: 2 Ben, 3 Cy, 6 Fay."
        )
        expect(dialog.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "100")
        tap(button(teacher, "Done"))
        teacher.wait_for_function("!camera.active")
        expect(teacher.get_by_text("Children: 6. First tries: 4.")).to_be_visible()
        assert sorted(set(kept_tries(teacher, "Room 4"))) == sorted(made)

        teacher.goto(host.url())
        tap(teacher.get_by_role("link", name="Class"))
        groups = tap(button(teacher, "Print the groups"), lambda one: printed(teacher, one))
        assert all(groups.count(f" {name}<") == 1 for name in NAMES)
        # For six tablets, with one more tap in the browser's print dialog.
        assert 2 * (len(taps) - taps.count(teacher)) + taps.count(teacher) + 1 == 18


def test_a_home_screen_app_scans_its_card_and_can_leave_its_class(
    browser, new_page, site_host, tmp_path
):
    standalone = (
        "{const real = matchMedia; matchMedia = q => real(q.includes('standalone') ? 'all' : q)}"
    )
    added_from = site_host.url("home.html?class=K&badges=1-3,22")
    card = zxingcpp.create_barcode(
        site_host.url("home.html?class=Room+4&badges=5-6"), zxingcpp.QRCode
    )
    write_film(
        film := tmp_path / "film.y4m", [as_seen(Image.fromarray(numpy.array(card.to_image(8))))]
    )
    with with_camera(browser, film) as its, watched_page(its, service_workers="block") as app:
        app.add_init_script(standalone)

        def offered():
            app.goto(added_from)
            return TableOnPage.of(app).root.locator(".tt-badge-choice").all_inner_texts()

        assert offered() == ["1", "2", "3", "22"]
        button(app, "Hand in").press("Enter")
        with app.expect_event("load"):
            button(app, "Scan a tablet card").click()
        assert offered() == ["5", "6"]
        button(app, "Hand in").press("Enter")
        with app.expect_event("load"):
            button(app, "Leave this class").click()
        assert offered() == []


def test_tries_in_no_class_are_offered_to_the_class_and_a_file_needs_no_python(new_page, site_host):
    tablet = new_page(service_workers="block")
    tablet.goto(site_host.url("03-keep-going.html?class="))
    table = TableOnPage.of(tablet)
    table.press("2")
    table.place("Ana, spot 5").click()
    table.says("Yes!")
    has_kept(tablet, 1)
    tablet.goto(site_host.url("home.html?class=Room+4&badges=1-2"))
    button(tablet, "Hand in").press("Enter")
    button(tablet, "Move them into this class").click()
    with tablet.expect_download() as download:
        button(tablet, "Save a file").click()
    assert re.fullmatch(
        r"trash-Room-4-\d{4}-\d\d-\d\d-badges-1-2.txt", download.value.suggested_filename
    )
    file = read_class_file(download.value.path().read_text(encoding="utf-8"))
    assert (file.label, len(file.lines), kept_tries(tablet)) == ("Room 4", 1, [])
    assert not [path for path in site_host.asked if re.search("pyodide|reader", path)]
