"""Forms through a reload, and through the loss of their kernel."""

from playwright.sync_api import expect

from tests.browser.notebooks import voila_kernel, wait_for_debugger
from tests.browser.table import TableOnPage

TYPED = "# Ask why\nplayer Zoë: A ? ?\n"
TALLY = "from trash_lessons.chance.lessons import WhichCardsHelp\nWhichCardsHelp().tally"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def no_answer(page):
    return page.get_by_role("alert").filter(has_text="No answer yet")


def test_the_teachers_page_says_that_its_kernel_is_gone_and_a_reload_loses_nothing(
    launcher, new_page
):
    page = new_page(expected_errors=["(?i)kernel|websocket|404"])
    page.goto(launcher.url("teacher.ipynb") + "&language=es-MX")
    button(page, "Para imprimir").click()
    expect(page.get_by_role("combobox", name="Idioma")).to_have_value("es")
    page.get_by_role("combobox", name="Papel").select_option("A4")
    button(page, "Resolver una duda").click()
    TableOnPage.of(page).choose("Idioma", "English")
    button(page, "Make your own table").click()
    text = page.get_by_label("Change the text")
    text.fill(TYPED)
    expect(page.get_by_text("The table shows this text.")).to_be_visible()

    launcher.request(f"api/kernels/{voila_kernel(page)}", "DELETE")
    text.fill(TYPED + "# Too late")
    expect(no_answer(page)).to_be_in_viewport()
    expect(no_answer(page)).to_contain_text("reload")
    page.reload()
    expect(text).to_be_visible()
    expect(page.get_by_role("group", name="Zoë")).to_be_visible()
    expect(text).to_have_value(TYPED + "# Too late")
    button(page, "Printables").click()
    expect(page.get_by_role("combobox", name="Paper")).to_have_value("a4")


def test_the_play_page_opens_as_it_was_set_up_and_names_a_setting_that_is_no_use(
    launcher, new_page
):
    page = new_page(reduced_motion="reduce")
    page.goto(launcher.url("play.ipynb") + "&wild=K&decks=9")
    expect(page.get_by_text('The setting "decks=9" is left out.')).to_be_in_viewport()
    page.get_by_text("Teacher's setup").click()
    page.get_by_role("button", name="All settings").click()
    page.get_by_label("Name of player 1").fill("Zelda")
    page.get_by_label("Deal number").fill("7")
    button(page, "Apply").click()
    page.wait_for_url(lambda url: "deal=7" in url and "wild=K" in url)
    assert "Zelda" not in page.url

    page.goto(launcher.url("play.ipynb"))
    TableOnPage.of(page).says("You are Zelda.")
    page.wait_for_url(lambda url: "deal=7" in url and "wild=K" in url)


def test_in_lab_a_cell_run_again_is_fresh_a_reload_keeps_it_and_silence_asks_for_no_reload(
    open_notebook,
):
    page = open_notebook(TALLY, host="lab", expected_errors=["Cannot send"])
    helps = page.get_by_label("Draws that help")
    run_all = "jupyterapp.commands.execute('notebook:run-all-cells')"
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    page.on("pageerror", lambda error: logged.append(str(error)))
    helps.fill("3")
    expect(page.get_by_role("img", name="Tally of 3")).to_be_visible()
    page.evaluate(run_all)
    expect(helps).to_have_value("")
    helps.fill("7")
    expect(page.get_by_role("img", name="Tally of 7")).to_be_visible()

    page.on("dialog", lambda unsaved: unsaved.accept())
    page.reload()
    page.wait_for_function(
        "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status == 'idle'"
    )
    page.evaluate(run_all)
    expect(page.get_by_role("img", name="Tally of 7")).to_be_visible()
    expect(helps).to_have_value("7")

    wait_for_debugger(page)
    assert "Cannot send" not in "".join(logged), "Only a kernel that has ended may cause that."
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    helps.fill("8")
    expect(no_answer(page)).to_be_in_viewport()
    expect(no_answer(page)).not_to_contain_text("reload")
