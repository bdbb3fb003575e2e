"""The static site in WebKit and Firefox, under a sub-path, with its server stopped."""

import pytest

from tests.browser.engines.test_table import steps_to_a_card_and_back
from tests.browser.site import run_before_the_worker

pytestmark = pytest.mark.engines

# Knows the rules, and hurries the computer. Gives the place to tap, if any.
_NEXT_TAP = """
const root = document.querySelector(".trash-table");
if (!/^(Where does|Draw a card)/.test(root.querySelector(".tt-what").textContent.trim())) {
    return void root.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown"}));
}
const card = root.querySelector("[data-place=hand]").getAttribute("aria-label").slice(9);
const spot = `.tt-in-focus [aria-label$="spot ${card.replace("Ace", 1)}, face down"]`;
const pile = `[data-place=${card === "no card" ? "draw" : "trash"}]`;
return root.querySelector(spot) ?? root.querySelector(pile);
"""
# Tells the page which of Pyodide's two fallbacks Python has used.
_WATCH_FALLBACKS = """{
    const [instantiate, used] = [WebAssembly.instantiateStreaming, {trampoline: false}];
    WebAssembly.instantiateStreaming = (source, imports) => {
        const call = imports.env._PyEM_TrampolineCall_JS;
        imports.env._PyEM_TrampolineCall_JS = (...all) => ((used.trampoline = true), call(...all));
        used.marker = typeof imports.env.Jsv_GetError_import() === "symbol";
        return instantiate(source, imports);
    };
    const channel = new BroadcastChannel("fallbacks");
    channel.onmessage = () => channel.postMessage(used);
}"""
_ASK_FOR_FALLBACKS = """
window.channel = new BroadcastChannel("fallbacks");
channel.onmessage = ({data}) => arguments[0](data);
channel.postMessage("which?");
"""


def test_webkit_alone_takes_pyodides_javascript_fallbacks(site_host, open_table, request):
    run_before_the_worker(site_host, _WATCH_FALLBACKS)
    # The real one would refuse the altered worker.
    site_host.instead["service-worker.js"] = b""
    table = open_table(site_host.url("play.html"))
    table.button("Play").click()
    table.says("Draw a card")
    is_webkit = request.node.callspec.params["engine"] == "webkit"
    used = table.driver.execute_async_script(_ASK_FOR_FALLBACKS)
    assert used == {"trampoline": is_webkit, "marker": is_webkit}


def test_a_lesson_and_a_round_work_offline_and_go_on_after_a_reload(site_host, open_table):
    table = open_table(site_host.url())
    table.wait(lambda: "Ready offline" in table.page_text, "cache")
    site_host.stop()
    steps_to_a_card_and_back(open_table(site_host.url("01-lets-play.html")))

    table = open_table(site_host.url("play.html?deal=4&cards=A+to+5&spots=3"))
    table.button("Play").click()
    table.wait(lambda: "Getting ready" not in table.page_text, "Python")
    table.says("Draw a card")
    table.place("Draw pile").click()
    table.says("Where does")
    question = table.words
    # In Firefox the driver's own reload goes round every cache, as Shift and Reload does.
    table.driver.execute_script("location.reload()")
    table.button("Go on").click()
    table.says(question)
    while "the round!" not in table.words:
        if place := table.driver.execute_script(_NEXT_TAP):
            table.use(place)
    assert table.button("Again").is_displayed()


def test_a_first_try_in_practice_reaches_the_class_page(site_host, open_table):
    table = open_table(site_host.url("practice.html?skill=spot"))
    table.button("7").click()
    table.says("Where does")
    table.use(table.driver.execute_script(_NEXT_TAP))
    table.says("Yes!")
    table.driver.get(site_host.url("class.html"))
    table.wait(lambda: "Children: 1. First tries: 1." in table.page_text, "grid")
