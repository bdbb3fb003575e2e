"""Nobody loses a game: to a reload, a dead kernel, another tab or a full store."""

import pytest
from playwright.sync_api import expect

from tests.browser.bare_host import bare_host
from tests.browser.child import Child
from tests.browser.notebooks import run_in_lab, voila_kernel, wait_for_debugger, write_notebook
from tests.browser.table import TableOnPage, table_cell
from tests.browser.test_everyone import violations
from trash_lessons import Game, Table

TEXT = "player Ana: ? ? (K) ?\ndraw pile: 3\ndiscard pile: 2"
LOST_KERNEL = ["WebSocket", "404", "[Kk]ernel"]


def kept_table():
    return Table(Game.from_text(TEXT), mode="play", key="centre")


def tap(table, name):
    Child(table).wants()
    Child(table).answered(table.place(name).click)


def kept(page):
    return sorted(page.evaluate("Object.entries(localStorage)"))


def kept_moves(page):
    return sorted(text.partition("moves: ")[2].strip() for _, text in kept(page))


def reloaded(table):
    table.page.reload()
    return TableOnPage.of(table.page)


def wait_for_tables(page, count):
    """A closed tab lets go of its lock a moment later."""
    while page.evaluate("async () => (await navigator.locks.query()).held.length") > count:
        page.wait_for_timeout(20)


def goes_on_holding(table, card):
    table.says("Your game is still here!")
    table.press("Go on")
    table.says(f"Where does this {card} go?")


def test_two_tables_each_go_on_with_their_own_game_after_a_reload(open_notebook):
    page = open_notebook(*[table_cell(TEXT, 'mode="play", key="centre"')] * 2)
    tap(TableOnPage.of(page, 0), "Draw pile")
    tap(TableOnPage.of(page, 1), "Trash pile")
    page.reload()
    goes_on_holding(TableOnPage.of(page, 0), 3)
    goes_on_holding(TableOnPage.of(page, 1), 2)


def test_the_second_of_two_like_tables_has_its_own_slot_even_if_drawn_first(show, monkeypatch):
    monkeypatch.setenv("VOILA_REQUEST_URL", "")
    _, second = (Table(Game.from_text(TEXT), mode="play", key="pair") for _ in range(2))
    tap(table := show(second), "Draw pile")
    names = table.page.evaluate("Object.keys(sessionStorage)")
    assert [name[-1] for name in names if name.startswith("trash-table:pair")] == ["+"]


def test_a_game_goes_on_after_lab_restarts_its_kernel(lab, new_page):
    page = new_page(expected_errors=LOST_KERNEL)
    notebook = write_notebook(lab.folder, table_cell(TEXT, 'mode="play", key="centre"'))
    session = run_in_lab(page, lab, notebook)
    tap(TableOnPage.of(page), "Draw pile")
    wait_for_debugger(page)
    page.evaluate(
        """async () => {
            await jupyterapp.shell.currentWidget.sessionContext.restartKernel();
            await jupyterapp.commands.execute("notebook:run-all-cells");
        }"""
    )
    goes_on_holding(TableOnPage.of(page), 3)
    page.close()
    lab.request(session, "DELETE")


def test_a_game_is_saved_after_its_kernel_is_killed(open_notebook, voila):
    page = open_notebook(table_cell(TEXT, 'mode="play"'), expected_errors=LOST_KERNEL)
    table = TableOnPage.of(page)
    tap(table, "Draw pile")
    voila.kernel_processes()[voila_kernel(page)].kill()
    clock = table.stop_clock()
    table.place("Ana, spot 3").click()
    clock.run_for(5000)
    expect(table.root.get_by_role("alert")).to_contain_text("Still waiting")
    assert Game.from_text(table.saved_text()) == Game.from_text(TEXT).play("draw")


def test_it_says_that_it_waits_after_five_seconds_and_never_asks_twice(show):
    table = show(kept_table)
    Child(table).wants()
    clock, alert = table.stop_clock(), table.root.get_by_role("alert")
    table.page.evaluate("kernel.alive = false")
    table.place("Draw pile").click()
    clock.run_for(4900)
    expect(alert).to_have_count(0)
    clock.run_for(50_000)
    expect(alert).to_contain_text("Still waiting")
    assert table.requests() == ["move"]
    table.page.evaluate("kernel.alive = true")
    table.place("Draw pile").click()
    expect(alert).to_have_count(0)


def test_the_game_played_last_is_offered_first_and_each_is_pictured(new_page):
    with bare_host(kept_table) as open_in:
        b = TableOnPage.of(open_in(new_page(reduced_motion="reduce")))
        context = b.page.context
        tap(b, "Draw pile")
        c = TableOnPage.of(open_in(context.new_page()))
        tap(c, "Trash pile")
        c.page.close()
        tap(b, "Ana, spot 3")
        b.page.close()
        idle = TableOnPage.of(open_in(context.new_page()))
        wait_for_tables(idle.page, 1)
        table = reloaded(idle)
        expect(table.button("Go on").locator("small")).to_contain_text(["Ana", "Round 1 · "])
        expect(table.root.locator(".tt-others button")).to_contain_text(["Round 1"])
        assert (table.misfits(), violations(table)) == ([], "")
        goes_on_holding(table, "King")
        reloaded(table).root.locator(".tt-others button").click()
        table.says("Where does this 2 go?")


def test_a_game_that_a_file_replaces_can_be_brought_back(show):
    table = show(kept_table)
    tap(table, "Draw pile")
    table.open_file(b"players: Zo")
    table.press("Bring it back")
    table.says("Where does this 3 go?")
    expect(table.root.get_by_role("alert")).to_have_count(0)
    assert kept_moves(table.page) == ["draw"]
    for name in "Al", "Bo":
        table.open_file(f"players: {name}".encode())
        expect(table.place(f"{name}, spot 1")).to_be_visible()
    goes_on_holding(reloaded(table), 3)


def test_a_game_kept_by_the_first_release_is_offered(show):
    stored = f"format: 1\n{TEXT}\n# computer: Nobody\nmoves: draw\n"
    script = f"localStorage.setItem('trash-table:centre:1798185600000-abc123', {stored!r})"
    goes_on_holding(show(kept_table, script), 3)


def test_a_kept_game_that_is_the_one_on_show_in_other_words_goes_on(show):
    table = show(kept_table, f"localStorage.setItem('trash-table:centre:1-a', {TEXT!r})")
    table.press("Go on")
    table.says("Round 1.")


def test_a_kept_game_that_is_damaged_says_so_and_play_goes_on(show):
    table = show(kept_table, "localStorage.setItem('trash-table:centre:1-a', 'players')")
    table.press("Go on")
    expect(table.root.get_by_role("alert")).to_contain_text("did not open")
    table.press("New game")
    tap(table, "Draw pile")
    assert kept_moves(table.page) == ["", "draw"]


def test_an_adult_is_asked_and_then_clears_what_is_kept_and_nothing_else(show):
    table = show(kept_table, "localStorage['trash-table:other:1-a'] = localStorage.theirs = 'x'")
    tap(table, "Draw pile")
    table.open_menu()
    dialog = table.root.get_by_role("dialog", name="Erase every game that this browser keeps?")
    table.press("Clear kept games")
    erase = dialog.get_by_role("button", name="Clear kept games")
    assert violations(table) == ""
    # The second tap of a double one may land on the dialog.
    erase.dispatch_event("click", {"detail": 2})
    dialog.get_by_role("button", name="Cancel").click()
    expect(dialog).to_be_hidden()
    assert len(kept(table.page)) == 3
    table.press("Clear kept games")
    erase.click()
    assert kept(table.page) == [["theirs", "x"]]


@pytest.mark.parametrize(
    "storage",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name,"
        "{get() { throw new DOMException('', 'SecurityError') }})",
    ],
    ids=["full", "blocked"],
)
def test_storage_that_fails_does_not_stop_play(show, storage):
    table = show(kept_table, storage)
    tap(table, "Draw pile")
    expect(table.root.get_by_role("alert")).to_contain_text("cannot keep the game")
    table.press("Close")
    table.page.clock.install()
    tap(table, "Ana, spot 3")
    table.comes_to("Where does this King go?")
    expect(table.root.get_by_role("alert")).to_have_count(0)


def test_a_file_opens_from_the_table_and_a_bad_one_is_explained_and_changes_nothing(show):
    table = show(kept_table)
    tap(table, "Draw pile")
    for content, cause in [
        (b"players: Ana\ncolour: red", "Line 2"),
        (b"", "player"),
        (b"#" * 3_000_000, "2 MB"),
    ]:
        table.open_file(content)
        expect(table.root.get_by_role("alert")).to_contain_text(cause)
        assert table.saved_text().endswith("moves: draw\n")
    table.open_file("player Zoë: ? ?\r\ndraw pile: 2\r\nmoves: draw".encode("utf-16"))
    table.says("Where does this 2 go?")
    expect(table.place("Zoë, spot 1")).to_be_visible()
