"""Reading aloud. Chromium on a server has no voices, so these pages are given a stand-in."""

from playwright.sync_api import expect

from trash_lessons import Game, Table

TEXT = "player Ana: ? ? ?\nplayer Ben: ? ? ?\ndraw pile: K Q\ndiscard pile: 9"


def voices(*available):
    """Each voice is its language and whether it is on the device. A line lasts until `finish`."""
    return f"""
        window.said = [];
        window.SpeechSynthesisUtterance = class {{ constructor(text) {{ this.text = text }} }};
        const queue = [];
        window.finish = () => queue.splice(0).forEach(line => line.onend());
        const value = Object.assign(new EventTarget(), {{
            getVoices: () => {list(available)}.map(name =>
                ({{name, lang: name.split(" ")[0], localService: name.endsWith("local")}})),
            cancel: finish,
            speak(line) {{
                said.push({{text: line.text, voice: line.voice.name, over: queue.length}});
                queue.push(line);
            }},
        }});
        Object.defineProperty(window, "speechSynthesis", {{value}});"""


def said(table, field="text"):
    return [line[field] for line in table.page.evaluate("said")]


def test_it_is_off_until_switched_on_and_never_says_two_things_at_once(show):
    table = show(Table(Game.from_text(TEXT)), voices("en-US local"))
    table.step()
    assert said(table) == []
    table.press("Read aloud")
    table.step()
    table.press("Read aloud")
    table.step()
    assert said(table) == [
        "Ana draws a King. The 9 on the trash pile is no help.",
        "Ana cannot use the King. Trash it! A King is a stop card. It has no spot.",
    ]
    assert said(table, "over") == [0, 0]


def test_only_a_voice_on_the_device_speaks_and_in_the_language_of_the_table(show):
    available = voices("en-US remote", "es-MX remote", "es_MX local", "en-GB local")
    table = show(Table(Game.from_text(TEXT)), available)
    table.press("Read aloud")
    table.choose("Language", "Español")
    table.says("Ronda 1")
    assert said(table, "voice") == ["en-GB local", "es_MX local"]


def test_with_no_voice_on_the_device_it_says_so_and_a_hand_points(show):
    table = show(Table(Game.from_text(TEXT), mode="play"), voices("en-US remote"))
    table.step()
    table.press("Read aloud")
    expect(table.root.get_by_role("alert")).to_contain_text("no English voice of its own")
    assert said(table) == []
    expect(table.place("Draw pile").locator(".tt-pointer")).to_be_visible()


def test_the_hand_shows_the_kind_of_thing_to_tap_and_leaves_when_there_is_sound(show):
    table = show(Table(Game.from_text(f"{TEXT}\nmoves: draw"), mode="play"), voices("en local"))
    expect(table.root.locator(".tt-in-focus .tt-layout > .tt-pointer")).to_be_visible()
    expect(table.place("Trash pile").locator(".tt-pointer")).to_be_visible()
    table.press("Say it again", 2)
    assert said(table)[-2:] == ["Where does this King go? Tap a spot or the trash pile."] * 2
    expect(table.root.locator(".tt-pointer")).to_have_count(0)


def test_play_waits_for_the_voice_to_finish(show):
    game = Game.from_text(f"{TEXT}\nmoves: draw")
    table = show(Table(game, mode="play", computer=["Ben"]), voices("en local"))
    clock = table.stop_clock()
    table.press("Read aloud")
    table.place("Trash pile").click()
    table.says("You cannot use the King.")
    clock.run_for(6000)
    table.says("You cannot use the King.")
    table.page.evaluate("finish()")
    table.says("Ben draws a Queen.")
