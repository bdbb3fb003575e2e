"""A child alone with a tablet: from her home, through everything, and home again."""

import pytest
from playwright.sync_api import expect

from tests.browser.child import Child
from tests.browser.notebooks import notebook_page
from tests.browser.site import python_started
from tests.browser.table import TableOnPage
from tests.browser.test_everyone import violations
from tests.browser.test_speech import said, voices
from tests.browser.test_week import hold

CARD = "home.html?class=K&badges=7-8"
_ANSWER = """root => {
    const press = key => root.dispatchEvent(new KeyboardEvent("keydown", {key}));
    while (!root.querySelector(".tt-garden, .tt-in-focus [role=button]")) press("PageDown");
    return !root.querySelector(".tt-garden");
}"""


def visit(page, link, name):
    """Gives the table of the page that a link opens."""
    link = page.get_by_role("link", name=link, exact=True)
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    page.wait_for_url(f"**/{name}*")
    return python_started(page)


def check(table):
    """All of it is on the screen, with no scrolling."""
    assert table.page.evaluate("scrollY") == 0
    table.page.evaluate("document.querySelector('.tt-just-picked')?.remove()")
    assert table.misfits() == []


def grown(table):
    return table.root.locator(".tt-garden").get_attribute("aria-label").split()[-1]


@pytest.mark.parametrize("size", [(1024, 768), (390, 844)], ids=["tablet", "phone"])
def test_from_home_through_practice_a_round_and_a_lesson_and_home_again(new_page, site_host, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = new_page(viewport=viewport, service_workers="block", reduced_motion="reduce")
    page.goto(site_host.url(CARD))
    check(table := TableOnPage.of(page))
    table.press("7")
    check(table)
    assert (grown(table), violations(table)) == ("0", "")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert not [path for path in site_host.asked if "pyodide" in path]

    child = Child(table := visit(page, "Practice", "practice"))
    for done in range(1, 6):
        table.says("Where does this")
        expect(table.place("Crown Fox, spot 1")).to_be_visible()
        child.answered(child.clicks, child.wants())
        table.step()
        expect(table.root.locator(".tt-progress [data-mark]")).to_have_count(done)
    table.says("Look what grew!")
    check(table)
    assert grown(table) == "1"

    child = Child(table := visit(page, "Play", "play"))
    table.says("You are Crown Fox.")
    check(table)
    child.answered(table.press, "Play")
    child.plays_round(child.clicks)
    check(table)

    visit(page, "Home", "home").press("Lessons")
    check(table)
    child = Child(table := visit(page, "Keep going or trash it?", "03"))
    check(table)
    while table.root.evaluate(_ANSWER):
        child.answered(child.clicks, child.wants())
    table.says("Look what grew!")
    check(table)
    assert grown(visit(page, "Home", "home")) == "3"


def test_it_speaks_from_the_first_tap_and_each_picture_says_its_name(new_page, site_host):
    page = new_page(service_workers="block")
    page.add_init_script(voices("en local"))
    page.goto(site_host.url(CARD))
    (table := TableOnPage.of(page)).status.click()
    table.press("8")
    page.get_by_role("link", name="Play").click()
    assert said(table) == [
        "Tap your badge. Find your animal.",
        "Crown Owl, 8. What shall we do? Tap a picture.",
        "Play",
    ]
    page.wait_for_url("**/play*")
    (table := TableOnPage.of(page)).press("Adding")
    table.press("With a friend")
    assert said(table)[-2:] == [
        "Adding. Now tap the big arrow.",
        "With a friend. Now tap the big arrow.",
    ]
    table.press("Play")
    python_started(page).says("Tap your badge.")
    table.press("7")
    table.says("Crown Owl")
    table.button("Teacher").press("Enter")
    assert "# faces: sums" in table.saved_text()


def test_a_second_child_gets_neither_the_first_ones_game_nor_what_it_grew(new_page, site_host):
    page = new_page(service_workers="block", reduced_motion="reduce")
    page.add_init_script(voices("en local"))
    page.goto(site_host.url(CARD))
    (table := TableOnPage.of(page)).press("7")
    child = Child(table := visit(page, "Play", "play"))
    child.answered(table.press, "Play")
    child.plays_round(child.clicks)
    table.press("Badge 7")
    table.press("8")
    assert grown(visit(page, "Home", "home")) == "0"
    page.get_by_role("link", name="Play").click()
    page.wait_for_url("**/play*")
    table.says("You are Crown Owl.")


def test_a_badge_is_put_down_by_a_tap_or_by_lying_idle_and_its_child_can_go_on(new_page, site_host):
    page = new_page(service_workers="block")
    page.clock.install()
    page.goto(site_host.url("04-jacks.html?class=K&badges=7-8"))
    (table := TableOnPage.of(page)).press("7")
    first = table.status.text_content()
    table.step(2)
    later = table.status.text_content()
    page.clock.fast_forward("05:02")
    table.says("Tap your badge.")
    table.press("7")
    expect(table.status).to_have_text(later)
    table.press("Badge 7")
    table.press("More badges")
    page.clock.fast_forward(1000)
    table.press("30")
    expect(table.status).to_have_text(first)


def test_on_a_classs_tablet_only_holding_or_a_key_opens_what_is_for_adults(new_page, site_host):
    page = new_page(service_workers="block")
    page.goto(site_host.url("play.html?class=K&badges=1"))
    table = TableOnPage.of(page)
    for name in "Teacher's setup", "Teacher":
        control = page.get_by_role("button", name=name, exact=True)
        control.click(click_count=3)
        expect(control).to_have_attribute("aria-expanded", "false")
        hold(control)
        expect(control).to_have_attribute("aria-expanded", "true")
    table.press("Teacher")
    table.button("Teacher").press("Enter")
    expect(table.root.locator(".tt-menu")).to_be_visible()
    page.get_by_role("link", name="Back to the start").click()
    page.wait_for_url("**/home.html*")
    hold(page.get_by_role("link", name="Teacher's pages"))
    expect(page.get_by_text("Press Next to see a real round.")).to_be_visible()


def test_each_child_gets_her_own_language_and_a_link_changes_no_devices(new_page, site_host):
    page = new_page(service_workers="block")
    page.add_init_script(voices("en local", "ar-001 local", "zh-HK local", "zh-CN local"))
    page.goto(site_host.url(f"{CARD}&language=en"))
    (table := TableOnPage.of(page)).press("7")
    table.press("Language")
    for name, code in ("中文", "zh"), ("العربية", "ar"):
        table.press(name)
        expect(table.root).to_have_attribute("lang", code)
    assert said(table, "voice")[-2:] == ["zh-CN local", "ar-001 local"]
    site_host.asked.clear()
    page.goto(site_host.url("04-jacks.html"))
    expect(table.root).to_have_attribute("dir", "rtl")
    assert [path[-5:] for path in site_host.asked if "-in-" in path] == ["ar.js"]
    table.root.locator(".tt-worn").click()
    table.says("Tap your badge.")
    page.goto(site_host.url("home.html?language=vi"))
    expect(table.root).to_have_attribute("lang", "vi")
    page.goto(site_host.url("home.html"))
    table.press("7")
    expect(table.root).to_have_attribute("lang", "ar")


def test_under_the_launcher_home_leads_to_practice_and_back(browser, launcher):
    with notebook_page(browser, launcher, "home.ipynb") as page:
        expect(page.get_by_role("button", name="Hand in")).to_be_visible()
        page.get_by_role("link", name="Practice").click()
        page.wait_for_url("**/practice.ipynb*")
        (table := TableOnPage.of(page)).press("3")
        expect(table.place("Frog, spot 1")).to_be_visible()
        page.get_by_role("link", name="Home").click()
        page.wait_for_url("**/home.ipynb*")
        expect(TableOnPage.of(page).button("Badge 3")).to_be_visible()
