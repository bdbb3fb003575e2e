"""The Class page: the real notebook or its widget, with the browser's own storage."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.bare_host import bare_host
from tests.browser.notebooks import notebook_page
from tests.support.scripted_children import with_habit
from trash_lessons.classroom.class_file import read_class_file, write_class_file
from trash_lessons.teaching import class_page

MARKUP = "<img src=x onerror=alert(1)>"
NO_STORAGE = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }"


@pytest.fixture(scope="module")
def tablets():
    return with_habit("starts_again", 1, badge=3), with_habit("one_pile", 1, badge=12)


def button(page, name):
    return page.get_by_role("button", name=name)


def open_files(page, *texts):
    files = [
        {"name": f"{at}.txt", "mimeType": "text/plain", "buffer": text.encode()}
        for at, text in enumerate(texts)
    ]
    with page.expect_file_chooser() as chooser:
        button(page, "Open tablets' files").click()
    chooser.value.set_files(files)


def test_files_become_one_grid_that_is_kept_named_saved_and_erased(browser, launcher, tablets):
    first, second = (write_class_file("Room 4", lines) for lines in tablets)
    with notebook_page(browser, launcher, "class.ipynb") as page:
        expect(page.get_by_text("No tries here yet")).to_be_visible()
        open_files(page, second, first, second, first.replace(" 3 practice", " 4 practice")[:-9])
        expect(page.get_by_text("Children: 2. First tries: 48.")).to_be_visible()
        expect(page.get_by_text('Nothing was taken from "3.txt"')).to_be_visible()
        expect(page.get_by_text("have not been saved")).to_be_visible()

        button(page, "3 Frog, Find the spot: not enough yet").press("ArrowRight")
        page.keyboard.press("Enter")
        expect(page.get_by_role("dialog")).to_contain_text("Starts again at 1 on the bottom row")
        assert Axe().run(page, context="dialog").generate_snapshot() == ""
        page.keyboard.press("Escape")
        expect(button(page, "3 Frog, Count to it")).to_be_focused()

        for title in "Small groups", "Links for this class", "Erase records":
            expect(button(page, title)).to_have_attribute("aria-expanded", "false")
            button(page, title).click()
            expect(button(page, title)).to_have_attribute("aria-expanded", "true")
        expect(page.locator("[title=null]:visible")).to_have_count(0)
        page.locator(".trash-opener", has_text="Names").click()
        page.get_by_label("First names").fill(f"3\tZoë\n12\t{MARKUP}")
        button(page, "Keep names").click()
        expect(page.get_by_role("rowheader", name=f"12 {MARKUP}")).to_be_visible()
        expect(page.get_by_role("link", name="Practice: Which pile")).to_be_visible()
        assert Axe().run(page, context=".trash-class").generate_snapshot() == ""

        with page.expect_download() as download:
            button(page, "Save this device's file").click()
        saved = download.value.path().read_text(encoding="utf-8")
        assert read_class_file(saved).lines == {*tablets[0], *tablets[1]}
        expect(page.get_by_text("have not been saved")).to_be_hidden()

        page.get_by_label("What to erase").select_option(label="3 Zoë")
        page.get_by_role("button", name="Erase", exact=True).click()
        expect(page.get_by_role("dialog")).to_contain_text("3 Zoë")
        expect(button(page, "Cancel")).to_be_focused()
        page.keyboard.press("Enter")
        page.get_by_label("What to erase").select_option(label=f"12 {MARKUP}")
        page.get_by_role("button", name="Erase", exact=True).click()
        button(page, "Yes, erase").click()
        expect(page.get_by_text("Children: 1. First tries: 24.")).to_be_visible()
        expect(page.get_by_role("button", name="Erase", exact=True)).to_be_focused()

        expect(page.get_by_text("from this device. Tries erased: 24.")).to_be_visible()

        page.reload()
        expect(page.get_by_role("rowheader")).to_have_text(["3 Zoë"])
        open_files(page, second.replace("Room 4", "room  4"))
        expect(
            page.get_by_text("24 tries are left out, because they are from before")
        ).to_be_visible()
        button(page, "Bring them back").click()
        expect(page.get_by_role("rowheader")).to_have_text(["3 Zoë", "12 Rabbit"])
        page.evaluate("""() => {
            localStorage["trash-table:play:1-a"] = "player Zoë: ?";
            localStorage["trash-lessons:1:/voila/render/:form:play"] = '{"name_1": "Zoë"}';
        }""")
        page.get_by_label("What to erase").select_option(label="Everything on this device")
        page.get_by_role("button", name="Erase", exact=True).click()
        button(page, "Yes, erase").click()
        expect(page.get_by_text("No tries here yet")).to_be_visible()
        assert "Zoë" not in page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_each_refused_file_has_a_line_of_its_own(open_widget):
    page = open_widget(class_page)
    open_files(page, "one", "two")
    lines = page.get_by_text("Nothing was taken").inner_text().splitlines()
    assert [re.findall(r"\d\.txt", line) for line in lines] == [["0.txt"], ["1.txt"]]


def test_names_kept_in_one_window_show_in_another(new_page):
    one = new_page()
    other = one.context.new_page()
    with bare_host(class_page) as open_in:
        for page in one, other:
            open_in(page, "?class=K")
            expect(page.get_by_text("No tries here yet")).to_be_visible()
        one.get_by_label("First names").fill("Ana")
        button(one, "Print badges").click()
        expect(other.get_by_role("rowheader")).to_have_text("1 Ana")


def test_with_storage_blocked_it_says_so_and_still_shows_a_file(open_widget, tablets):
    page = open_widget(class_page, NO_STORAGE)
    expect(page.get_by_role("alert").filter(has_text="blocks its storage")).to_be_visible()
    open_files(page, write_class_file("Room 4", tablets[0]))
    expect(page.get_by_role("rowheader", name="3 Frog")).to_be_visible()


def test_it_opens_in_its_links_language_and_a_change_loses_nothing(launcher, new_page, tablets):
    page = new_page()
    page.goto(launcher.url("class.ipynb") + "&language=es-MX")
    with page.expect_file_chooser() as chooser:
        button(page, "Abrir archivos de tabletas").click()
    text = write_class_file("Salón 4", tablets[0]).encode()
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": text})
    button(page, "3 Rana, Contar lugares").click()
    expect(page.get_by_role("dialog")).to_contain_text("Vuelve a empezar en 1")
    button(page, "Cerrar").click()
    expect(page.locator(".trash-class")).to_have_attribute("lang", "es")
    expect(page.get_by_role("heading", level=1)).to_have_text("Clase")
    expect(page.get_by_role("link", name="Volver al inicio")).to_be_visible()
    button(page, "Guardar un CSV").click()
    expect(page.get_by_text("en tus descargas")).to_be_visible()
    button(page, "Enlaces de esta clase").click()
    page.get_by_label("Enlace a").select_option(label="Jugar")
    link = page.locator(".trash-class a")
    expect(link).to_have_attribute("href", re.compile(r"play\.ipynb.*language(=|%3D)es"))
    button(page, "Nombres, tabletas").click()
    page.get_by_label("Nombres de pila").fill("Inés")

    page.get_by_label("Idioma").select_option(label="English")
    expect(button(page, "3 Frog, Count to it")).to_be_visible()
    expect(page.get_by_label("First names")).to_have_value("Inés")
    expect(link).to_have_attribute("href", re.compile(r"play\.ipynb.*language(=|%3D)en"))
    expect(page.get_by_text("en tus descargas")).to_be_hidden()
    expect(page.locator(".trash-class")).to_have_attribute("lang", "en")
    expect(page.get_by_role("link", name="Back to the start")).to_be_visible()

    page.get_by_label("Language").select_option(label="Español")
    page.get_by_label("El enlace se abre en").select_option(label="English")
    expect(link).to_have_attribute("href", re.compile(r"language(=|%3D)en"))
    page.reload()
    expect(link).to_have_attribute("href", re.compile(r"play\.ipynb.*language(=|%3D)en"))
