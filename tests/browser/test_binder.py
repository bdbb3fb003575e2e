"""The Binder rehearsal. It downloads an environment, so it runs only with `pytest -m binder`."""

import shutil
import time

import pytest
from playwright.sync_api import expect

from tests.browser.child import Child
from tests.browser.notebooks import notebook_page, voila_kernel
from tests.browser.table import TableOnPage
from tests.support.binder_rehearsal import binder_image, binder_server, build_plan, peak_memory
from tests.support.servers import wait_until
from trash_lessons.course.notebooks import notebooks

pytestmark = pytest.mark.binder

START = "notebooks/start.ipynb"


@pytest.fixture(scope="module")
def image():
    with binder_image() as image:
        yield image


@pytest.fixture(scope="module")
def binder(browser, image):
    with binder_server(image) as server:
        yield server


def test_repo2docker_plans_the_steps_that_are_rehearsed(image):
    plan = build_plan(image.repository)
    python = image.run("python", "-c", "import sys; print(*sys.version_info[:2], sep='-2e')")
    assert f"environment-2epy-2d{python.strip()}-2d" in plan  # "environment.py-3.12-", escaped
    assert plan.index('-r "binder/requirements.txt"') < plan.index("RUN ./binder/postBuild")
    assert "ENV NB_PYTHON_PREFIX=" in plan


def test_the_pins_suit_binders_own_packages_and_need_no_node(image):
    assert "No broken requirements" in image.run("pip", "check")
    assert shutil.which("node", path=image.environment["PATH"]) is None


def test_the_installed_package_has_its_own_lessons(image):
    script = "from trash_lessons.lesson_files import *; print(*lessons_folder().glob('*.ipynb'))"
    found = image.run("python", "-I", "-c", script).split()
    assert all(path.startswith(str(image.prefix)) for path in found)
    assert len(found) == len(list(image.repository.glob("notebooks/*.ipynb")))


def test_the_start_page_leads_to_a_lesson_that_steps_through_a_turn(binder, new_page):
    page = new_page()
    page.goto(binder.url(START))
    expect(page.locator(".trash-table")).to_be_visible()
    start_kernel = voila_kernel(page)

    page.get_by_role("link", name="Let's play").click()
    expect(page.get_by_role("heading", name="Let's play")).to_be_visible()
    words = page.locator(".trash-table").get_by_role("status")
    while "Trash it!" not in (said := words.text_content()):
        page.get_by_role("button", name="Next", exact=True).click()
        expect(words).not_to_have_text(said)

    wait_until(lambda: start_kernel not in binder.kernels())


def test_the_start_page_runs_in_binders_own_lab(binder, browser):
    with notebook_page(browser, binder, START, host="lab") as page:
        expect(page.locator(".trash-table")).to_be_visible()
        settings = page.locator("#jupyter-config-data").evaluate("e => JSON.parse(e.textContent)")
        assert settings["news"] == {"disabled": True}


def test_a_table_in_use_keeps_its_kernel_and_one_left_alone_does_not(image, new_page):
    """Binder's ten idle minutes are six seconds here, and the page's clock runs fast to match."""
    culling = {"idle_timeout": 6, "interval": 1, "connected": True}
    options = (f"--MappingKernelManager.cull_{name}={value}" for name, value in culling.items())
    with binder_server(image, *options) as server:
        page = new_page(expected_errors=["WebSocket", "404", "[Kk]ernel"])
        page.goto(server.url(START))
        table, kernel = TableOnPage.of(page), voila_kernel(page)
        clock = table.stop_clock()

        def minute_passes_with_kernel_alive():
            clock.fast_forward(60_000)
            time.sleep(0.5)
            return kernel in server.kernels()

        for _ in range(24):
            table.step()
            assert minute_passes_with_kernel_alive()
        wait_until(lambda: not minute_passes_with_kernel_alive())
        page.close()


@pytest.mark.long
def test_one_students_hour_fits_in_binders_memory(image, new_page):
    with binder_server(image) as server, peak_memory(server) as peak:
        page = new_page(reduced_motion="reduce")

        def visit(name):
            page.goto(server.url(f"notebooks/{notebooks()[name].name}"))
            expect(page.get_by_role("button", name="Share with my class")).to_be_visible()

        for name in notebooks().keys() - {"teacher", "class", "home"}:
            visit(name)

        visit("play")
        for _ in range(30):
            page.reload()
            table = TableOnPage.of(page)

        child = Child(table)
        child.answered(table.press, "Play")
        while child.plays_round(child.clicks) and "the game!" not in table.status.inner_text():
            child.answered(table.press, "Again")
        table.says("the game!")

        visit("is-it-fair")
        page.get_by_role("button", name="Play a million rounds").click()
        expect(page.get_by_role("img", name="The share of 1,000,000 rounds")).to_be_visible()

        wait_until(lambda: server.kernels() == {voila_kernel(page)})
        page.close()
    print(f"The hour's peak was {peak.megabytes:.0f} MB.")
    assert 100 < peak.megabytes < 450
