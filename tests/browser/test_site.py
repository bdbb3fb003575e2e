"""The static site under a sub-path: its pages, its Python, and its offline cache."""

import re
import shutil
from io import BytesIO
from urllib.parse import urlsplit

import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from nbformat.v4 import new_markdown_cell
from PIL import Image
from playwright.sync_api import expect

from tests.browser.child import Child
from tests.browser.notebooks import notebook_page, write_notebook
from tests.browser.site import LONG, begin_a_game, python_held_back, python_started, ready_offline
from tests.browser.table import TableOnPage
from tests.browser.test_lessons import answer_one_and_finish
from tests.support.servers import wait_until
from tests.support.static_host import FOLDER
from trash_lessons import Game
from trash_lessons.cli import main
from trash_lessons.course.notebooks import course

# A round of this is short, and its level is the only one on offer.
SHORT_GAME = "deal=4&cards=A+to+5&spots=3"
MARKUP = "</script><img src=x onerror=alert(1)>"
OWN = "Día 1 & #2"
NO_NETWORK = ["Failed to load resource", "when fetching the script", "Failed to fetch"]
WAITING = "async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"

COMPILED = """async () => {
    const done = request => new Promise(go => request.onsuccess = () => go(request.result));
    const {name} = (await indexedDB.databases()).find(one => one.name.includes("compiled"));
    const files = (await done(indexedDB.open(name))).transaction("FILE_DATA");
    return (await done(files.objectStore("FILE_DATA").getAllKeys())).join(" ");
}"""


@pytest.fixture
def page(new_page):
    return new_page(reduced_motion="reduce", expected_errors=NO_NETWORK)


@pytest.fixture(scope="module")
def next_build(tmp_path_factory):
    """With a lesson of one's own, so that its pages and its packages both differ."""
    folder = tmp_path_factory.mktemp("next")
    notes = new_markdown_cell(
        f"Ask {MARKUP} after [Jacks](04-jacks.ipynb), not [this](gone.ipynb)."
    )
    cell = f"from trash_lessons.teaching import *\nLesson({MARKUP!r}, warm_up=[Say('Hello, Mo.')])"
    notebook = (folder / write_notebook(folder, notes, cell)).rename(folder / f"{OWN}.ipynb")
    assert main(["site", str(folder / "site"), str(notebook)]) == 0
    return folder / "site"


def shared_link(page, button="Share with my class"):
    page.get_by_role("button", name=button).click()
    code = page.get_by_role("img", name=re.compile("QR"))
    expect(code).to_be_in_viewport(timeout=LONG)
    return zxingcpp.read_barcode(Image.open(BytesIO(code.screenshot()))).text


def saved_text(table):
    table.open_menu()
    return table.saved_text()


def test_the_start_page_leads_through_every_lesson_with_no_python(new_page, site_host):
    page = new_page(service_workers="block")
    page.goto(site_host.url())
    TableOnPage.of(page).press("Next")
    assert Axe().run(page).generate_snapshot() == ""
    page.get_by_role("link", name="Let's play").click()
    for path in course().values():
        expect(page).to_have_url(site_host.url(f"{path.stem}.html"))
        answer_one_and_finish(TableOnPage.of(page))
        assert not page.workers
        assert not [path for path in site_host.asked if "pyodide" in path]
        page.get_by_role("link", name="Next: ").click()
    expect(page).to_have_url(site_host.url("play.html"))


def test_after_one_visit_everything_works_with_the_server_stopped(page, site_host):
    ready_offline(page, site_host.url())
    fetched = [path.rpartition("/")[2] for path in site_host.asked]
    assert fetched.index("09-whole-game.html") < fetched.index("pyodide.js")
    site_host.stop()

    page.goto(site_host.url("04-jacks.html?language=es&on_my_own=no"))
    table = TableOnPage.of(page)
    table.says("Esta es una Jota.")
    table.step()
    second = table.status.text_content()
    page.reload()
    expect(table.status).to_have_text(second)
    link = shared_link(page, "Compartir con mi clase")
    assert link == site_host.url("04-jacks.html?language=es")

    table.choose("Idioma", "English")
    table.choose("Language", "Español")
    # The device's language is on the first screen, and is still there once Python has started.
    page.goto(site_host.url(f"play.html?{SHORT_GAME}"))
    expect(table.root).to_have_attribute("lang", "es")
    expect(page.get_by_text("Preparando todo…")).to_be_attached()
    python_started(page).says("Toca la flecha grande.")
    table.choose("Idioma", "English")
    table.press("Teacher")
    table.press("Play")
    child = Child(table)
    child.answered(child.clicks, child.wants())
    hand = table.place("In hand").get_attribute("aria-label")
    page.reload()
    table.press("Go on")
    expect(python_started(page).place("In hand")).to_have_accessible_name(hand)
    child.plays_round(child.clicks)
    table.says("the round!")
    assert "deal=4" in shared_link(page)


def test_the_same_deal_and_taps_save_the_same_text_as_under_a_kernel(
    browser, launcher, page, site_host
):
    def played(table):
        Child(table).plays_round(Child(table).clicks)
        return saved_text(table)

    table = begin_a_game(page, site_host.url(f"play.html?{SHORT_GAME}"))
    on_site = played(table)
    assert Game.from_text(on_site).steps[-1].to_dict()["kind"] == "round_won"
    with notebook_page(browser, launcher, "play.ipynb", reduced_motion="reduce") as served:
        served.goto(f"{served.url}{'&' if '?' in served.url else '?'}{SHORT_GAME}")
        expect(served.get_by_text("New games use")).to_be_attached()
        TableOnPage.of(served).press("Play")
        assert played(TableOnPage.of(served)) == on_site

    table.open_file("players: Zoë, José\ndeal: 3".encode("cp1252"))
    expect(table.place("Zoë, spot 1")).to_be_visible()


def test_a_device_stores_its_compiled_modules_and_dataclasses_and_starts_from_them(page, site_host):
    page.goto(site_host.url("play.html"))
    python_started(page)
    wait_until(lambda: re.search(r"/center\.\S+\.pyc", page.evaluate(COMPILED)))
    assert len(re.findall(r"/[0-9a-f]{16}\b", page.evaluate(COMPILED))) > 20
    table = begin_a_game(page, site_host.url(f"play.html?{SHORT_GAME}"))
    assert "\ndeal: 4\n" in saved_text(table)


def test_what_is_done_before_python_starts_is_kept(new_page, site_host):
    page = new_page(service_workers="block", reduced_motion="reduce")
    with python_held_back(page):
        page.goto(site_host.url("teacher.html"))
        table = TableOnPage.of(page)
        table.step(2)
        words = table.status.text_content()
    expect(python_started(page).status).to_have_text(words)
    expect(page.locator(".trash-table")).to_have_count(1)
    table.step()
    words = table.status.text_content()
    with python_held_back(page):
        page.reload()
        TableOnPage.of(page)
    expect(python_started(page).status).to_have_text(words)

    # This comes last, since under a false clock a page cannot tell that it was reloaded.
    page.clock.install()
    with python_held_back(page):
        page.goto(site_host.url("play.html"))
        table = TableOnPage.of(page)
        waiting = page.get_by_role("progressbar", name="Getting ready")
        expect(waiting.locator("svg")).to_have_count(3)
        table.press("1 to 10")
        table.press("Play")
        # A start that stalls is told, and the page goes on if it ends after all.
        page.clock.fast_forward("02:00")
        expect(page.get_by_text("This part cannot start here.")).to_be_visible()
        expect(waiting).to_be_hidden()
    expect(python_started(page).place("Fox, spot 10")).to_be_visible()


def test_early_taps_follow_the_links_setup_and_erase_no_kept_game(new_page, site_host):
    page = new_page(service_workers="block", reduced_motion="reduce")

    def taps_early(*buttons):
        with python_held_back(page):
            page.goto(site_host.url("play.html?players=2&spots=8"))
            for button in buttons:
                TableOnPage.of(page).press(button)
        return python_started(page)

    def kept():
        entries = page.evaluate("Object.values(localStorage)")
        return [entry for entry in entries if "deal" in entry]

    table = taps_early("Play")
    table.says("raw a card")
    expect(table.root.locator('[aria-label*=", spot 8,"]')).to_have_count(2)
    expect(table.root.locator('[aria-label*=", spot 9,"]')).to_have_count(0)
    table.place("Draw pile").click()
    table.says("Where does")
    (game,) = kept()

    taps_early("Go on", "New game").says("Let's play Trash!")
    assert kept() == [game]
    taps_early("Go on", "New game", "Play").says("raw a card")
    assert kept() == [game]


@pytest.mark.parametrize("broken", [".wasm", "packages.zip", "stdlib.zip", "worker.js"])
def test_where_python_cannot_start_the_page_points_to_the_lessons(new_page, site_host, broken):
    site_host.cut = (broken,)
    page = new_page(service_workers="block", expected_errors=["^(console|page) error"])
    page.goto(site_host.url("play.html"))
    expect(page.get_by_text("This part cannot start here.")).to_be_visible(timeout=LONG)
    expect(page.get_by_role("progressbar")).to_be_hidden()
    page.get_by_role("link", name="Go to the lessons").click()
    expect(page.get_by_role("link", name="Jacks are wild")).to_be_visible()


def test_over_plain_http_all_works_but_the_cache_even_if_the_host_knows_few_types(
    new_page, site_host
):
    def serve(route):
        file = site_host.file(urlsplit(route.request.url).path)
        # As Python's own server does on some Windows laptops.
        kinds = {".html": "text/html", ".css": "text/css", ".js": "text/plain"}
        kind = kinds.get(file.suffix, "application/octet-stream")
        route.fulfill(path=file, content_type=kind)

    # A browser trusts loopback as it does HTTPS, so the files come by another name.
    laptop = f"http://laptop.test{FOLDER}"
    page = new_page(
        expected_errors=[f"outside request: {laptop}", "MIME type"], reduced_motion="reduce"
    )
    page.context.route(f"{laptop}**", serve)
    page.goto(laptop)
    assert not page.evaluate("isSecureContext")
    expect(page.get_by_text("Here the lessons need the network.")).to_be_visible()
    begin_a_game(page, f"{laptop}play.html").says("Where does")


def test_a_download_that_is_cut_halfway_goes_on_from_there(page, site_host):
    site_host.cut = (".wasm",)
    page.goto(site_host.url())
    wait_until(lambda: sum(path.endswith(".wasm") for path in site_host.asked) > 1)
    expect(page.get_by_text("Saving the lessons")).to_be_visible()
    site_host.cut = ()
    expect(page.get_by_text("Ready offline")).to_be_visible(timeout=LONG)
    assert site_host.asked.count(f"{FOLDER}04-jacks.html") == 1

    # What a browser drops later is fetched again too.
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    ready_offline(page, site_host.url())
    site_host.stop()
    begin_a_game(page, site_host.url("play.html")).says("Where does")


def test_a_device_whose_cache_is_cleared_takes_the_hosts_newer_build(page, site_host, next_build):
    ready_offline(page, site_host.url())
    page.evaluate("async () => caches.delete((await caches.keys())[0])")
    site_host.sites[FOLDER] = next_build
    ready_offline(page, site_host.url())
    site_host.stop()
    page.get_by_role("link", name=MARKUP).click()
    TableOnPage.of(page).says("Hello, Mo.")


def end_idle_workers(page):
    """As Chromium does by itself in half a minute, but never while a debugger is attached.

    A request that meets a change of builds wakes the old worker, and the new one waits for its end.
    """
    debugger = page.context.new_cdp_session(page)
    debugger.send("ServiceWorker.enable")
    debugger.send("ServiceWorker.stopAllWorkers")


def test_a_new_build_comes_whole_at_a_page_load_and_leaves_a_game_alone(
    page, site_host, next_build, tmp_path
):
    ready_offline(page, site_host.url())
    table = begin_a_game(page, site_host.url("play.html?deal=4"))
    other = page.context.new_page()
    own_lesson = other.get_by_role("link", name=MARKUP)

    # A host that is half way through an upload has one of the old pages still.
    shutil.copytree(next_build, tmp_path / "half")
    shutil.copy(site_host.sites[FOLDER] / "play.html", tmp_path / "half")
    site_host.sites[FOLDER] = tmp_path / "half"
    ready_offline(other, site_host.url())
    fate = other.evaluate(
        """async () => {
            const registration = await navigator.serviceWorker.getRegistration();
            while (!registration.installing && !registration.waiting) await registration.update();
            const worker = registration.installing ?? registration.waiting;
            const changed = () => new Promise(go => worker.onstatechange = go);
            while (worker.state === "installing") await changed();
            return worker.state;
        }"""
    )
    assert fate == "redundant"

    site_host.sites[FOLDER] = next_build
    ready_offline(other, site_host.url())
    wait_until(lambda: other.evaluate(WAITING))
    expect(own_lesson).to_have_count(0)
    site_host.stop()
    other.reload()
    TableOnPage.of(other)
    if not own_lesson.count():
        end_idle_workers(other)
    own_lesson.click()
    TableOnPage.of(other).says("Hello, Mo.")
    other.get_by_text("Teacher's notes").click()
    expect(other.get_by_text(f"Ask {MARKUP} after Jacks, not this.")).to_be_visible()
    expect(other.locator("details a")).to_have_attribute("href", "04-jacks.html")
    assert shared_link(other) == other.url
    other.close()

    child = Child(table)
    child.answered(child.clicks, child.wants())
    child.wants()
    before = saved_text(table)
    page.reload()
    table.press("Go on")
    assert saved_text(python_started(page)) == before


def test_two_sites_on_one_origin_leave_each_other_alone(page, site_host, next_build):
    site_host.sites["/"] = next_build
    ready_offline(page, site_host.url(folder="/"))
    ready_offline(page, site_host.url())
    expect(page.get_by_role("link", name=MARKUP)).to_have_count(0)
    site_host.stop()

    begin_a_game(page, site_host.url("play.html"))
    page.goto(site_host.url("play.html", folder="/"))
    table = python_started(page)
    expect(table.button("Play")).to_be_visible()
    expect(table.button("Go on")).to_have_count(0)
    table.choose("Language", "Español")
    table.press("Borrar juegos")
    table.root.get_by_role("dialog").get_by_role("button", name="Borrar juegos").click()
    page.goto(site_host.url("play.html"))
    expect(table.button("Go on")).to_be_visible()
