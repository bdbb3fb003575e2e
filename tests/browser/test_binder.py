"""The Binder rehearsal. It downloads an environment, so it runs only with `pytest -m binder`."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.binder_rehearsal import binder_image, binder_server, build_plan
from tests.browser.notebooks import notebook_page, voila_kernel
from tests.servers import wait_until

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
