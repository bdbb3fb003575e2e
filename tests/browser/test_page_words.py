"""A page's own words, its title and its `lang` follow its language, under each host."""

from playwright.sync_api import expect

from tests.browser.table import TableOnPage
from trash_lessons.export.one_file import packaged_page

KEEP_THE_WAITING_NOTICE = """new MutationObserver(() => {
    window.waiting ??= document.getElementById("loading");
}).observe(document, {childList: true, subtree: true})"""


def shows(page, language, title, *words):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page).to_have_title(title)
    for text in words:
        expect(page.get_by_text(text, exact=True)).to_be_visible()


def test_one_file_follows_its_table(new_page, tmp_path):
    (tmp_path / "a.html").write_text(packaged_page("lets-play", "es"), "utf-8")
    page = new_page(offline=True)
    page.goto((tmp_path / "a.html").as_uri())
    shows(page, "es", "¡A jugar!", "Notas para el docente")
    TableOnPage.of(page).choose("Idioma", "English")
    shows(page, "en", "Let's play", "Teacher's notes")


def test_the_sites_start_page_follows_its_table_and_the_next_page_follows_the_device(
    new_page, site_host
):
    page = new_page(service_workers="block")
    page.goto(site_host.url())
    TableOnPage.of(page).choose("Language", "Español")
    shows(page, "es", "Trash Lessons", "Licencias", "¡A jugar!")
    page.goto(site_host.url("practice.html"))
    shows(page, "es", "Práctica", "Volver al inicio")
    expect(page.locator("#site-waiting")).to_have_text("Preparando todo…")


def test_under_voila_the_wait_and_the_page_are_in_the_links_language(launcher, new_page):
    page = new_page()
    page.add_init_script(KEEP_THE_WAITING_NOTICE)
    page.goto(launcher.url("practice.ipynb") + "&language=es")
    shows(page, "es", "Práctica", "Volver al inicio")
    assert page.evaluate("waiting.textContent") == "Barajando las cartas…"
    TableOnPage.of(page).choose("Idioma", "English")
    shows(page, "en", "Practice", "Back to the start")
