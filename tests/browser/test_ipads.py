"""Stand-ins that behave as an iPad's browser is documented to. No real iPad has been tried."""

from playwright.sync_api import expect

from tests.browser.site import LONG
from tests.browser.test_class_page import button, open_files
from tests.browser.test_practice import card_in_hand, kept_tries, opened
from tests.browser.test_speech import voices
from trash_lessons import Game, Table
from trash_lessons.classroom.class_file import write_class_file
from trash_lessons.teaching import class_page, practice_page, teacher_page

TODAY = "new Date().toLocaleDateString('sv')"
OLD_TRY = "1757000000000 3 play spot 0 where ..3....... 7 K 1+1 J usual 7 spot:0:2 - one"
UNSAVED = "have not been saved"
SHARE_SHEET = """
    window.sheet = {refusal: "", files: []};
    navigator.canShare = ({files}) => /\\.(txt|csv|html)$/.test(files[0].name);
    navigator.share = async ({files: [file]}) => {
        if (sheet.refusal) throw new DOMException("", sheet.refusal);
        sheet.files.push([file.name, file.type, await file.text()]);
    };"""
HOME_SCREEN = """
    const usual = matchMedia;
    window.matchMedia = query => query.includes("standalone") ? {matches: true} : usual(query);"""
# Safari drops a connection with no event, and each later transaction throws.
DROPPING = """
    window.storage = {connections: [], isFull: false};
    const transaction = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (name, mode) {
        storage.connections.push(this);
        if (storage.isFull && mode === "readwrite")
            throw new DOMException("", "QuotaExceededError");
        return transaction.call(this, name, mode);
    };"""
FIRST_SPEECH_NEEDS_A_TAP = """
    navigator.audioSession = {type: "auto"};
    let isAllowed = false;
    const {speak} = speechSynthesis;
    speechSynthesis.speak = line =>
        (isAllowed ||= window.event?.type === "click") && speak(line);"""


def test_a_class_is_marked_saved_only_when_its_file_has_surely_left(open_widget):
    page = open_widget(class_page, SHARE_SHEET + HOME_SCREEN)
    expect(page.get_by_text("No tries here yet")).to_be_visible()
    open_files(page, text := write_class_file("K", [OLD_TRY]))
    expect(page.get_by_text(UNSAVED)).to_be_visible()

    page.evaluate("sheet.refusal = 'NotAllowedError'")
    button(page, "Save this device's file").click()
    button(page, "Download it").click()
    expect(page.get_by_text("If it is not there, nothing was saved")).to_be_visible()
    expect(page.get_by_text(UNSAVED)).to_be_visible()

    button(page, "Save this device's file").click()
    expect(page.get_by_role("dialog")).to_contain_text("not yet saved")
    page.evaluate("sheet.refusal = ''")
    button(page, "Share or save it").click()
    expect(page.get_by_text(UNSAVED)).to_be_hidden()
    assert page.evaluate("sheet.files") == [
        [f"trash-class-k-{page.evaluate(TODAY)}-badges-3.txt", "text/plain", text]
    ]


def test_in_chrome_on_an_ipad_a_printout_goes_to_the_share_sheet(open_widget):
    page = open_widget(teacher_page, SHARE_SHEET, user_agent="iPad CriOS/130", has_touch=True)
    button(page, "Printables").click()
    page.get_by_role("button", name="Print", exact=True).click()
    _, kind, html = page.wait_for_function("sheet.files[0]").json_value()
    assert (kind, "Trash mat" in html) == ("text/html", True)


def test_in_a_frame_with_no_dialogs_print_says_so_and_erase_still_asks(new_page, site_host):
    page = new_page(service_workers="block", expected_errors=["Ignored call to 'print", "favicon"])
    page.goto(site_host.url("licenses.txt"))
    page.set_content(
        f'<iframe sandbox="allow-scripts allow-same-origin" src="{site_host.url("class.html")}" '
        'style="width: 95vw; height: 95vh"></iframe>'
    )
    frame = page.frame_locator("iframe")
    expect(frame.get_by_text("No tries here yet")).to_be_visible(timeout=LONG)
    text = write_class_file("K", [OLD_TRY]).encode()
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": text}
    frame.locator("[type=file]").set_input_files(file)
    expect(frame.get_by_text("First tries: 1.")).to_be_visible()
    button(frame, "Print a page for each child").click()
    expect(frame.get_by_text("may not let it print")).to_be_visible()
    button(frame, "Erase records").click()
    frame.get_by_role("button", name="Erase", exact=True).click()
    button(frame, "Yes, erase").click()
    expect(frame.get_by_text("No tries here yet")).to_be_visible()


def test_a_game_goes_to_the_share_sheet_under_a_name_that_it_takes(show):
    game = Game.new(["Ana"], deal=7)
    table = show(Table(game), SHARE_SHEET)
    table.open_menu()
    table.press("Save")
    name, _, text = table.page.wait_for_function("sheet.files[0]").json_value()
    assert (name, Game.from_text(text)) == ("ana-deal-7.trash.txt", game)


def answer(table):
    table.says("Where does this")
    table.place(f"Frog, spot {card_in_hand(table)}").click()
    table.says("Yes!")


def test_no_try_is_lost_to_a_dropped_connection_or_to_a_moment_of_full_storage(show):
    table = opened(show(practice_page, DROPPING), "?skill=spot&class=K")
    table.press("3")
    table.says("Where does this")
    table.page.evaluate("storage.connections.forEach(one => one.close())")
    answer(table)
    assert len(kept_tries(table.page, "K")) == 1
    table.page.evaluate("storage.isFull = true")
    table.step()
    answer(table)
    expect(table.root.get_by_role("alert")).to_contain_text("cannot keep")
    table.page.evaluate("storage.isFull = false")
    table.step()
    answer(table)
    assert len(kept_tries(table.page, "K")) == 3


def test_practice_speaks_its_first_question_and_its_sounds_outlast_silent_mode(show):
    before = voices("en local") + FIRST_SPEECH_NEEDS_A_TAP
    table = opened(show(practice_page, before), "?skill=spot")
    table.press("3")
    table.page.wait_for_function("said.some(line => line.text.includes('Where does this'))")
    assert table.page.evaluate("navigator.audioSession.type") == "playback"
