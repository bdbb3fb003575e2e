import { describe, expect, test } from "vitest";

import type { Bookmark } from "../src/table/keeper";
import { Device, Tab } from "./device";

/** A device on which a game was played and left. */
async function withKeptGame(inWorker = false) {
  const device = new Device();
  const tab = await device.open({ inWorker });
  const game = await tab.play("named", "move");
  await tab.close();
  return { device, game };
}

describe.each([true, false])("before Python answers, in a worker: %s", (inWorker) => {
  async function afterGoOnAndNewGame() {
    const { device, game } = await withKeptGame(inWorker);
    const tab = await device.open({ inWorker });
    tab.keeper.goOn(tab.keeper.offers[0]?.slot ?? "");
    tab.keeper.newGame();
    return { device, game, tab };
  }

  test("Go on and then New game opens no old game", async () => {
    const { device, game, tab } = await afterGoOnAndNewGame();
    await tab.answer();
    expect([tab.playback.scene.kind, tab.offered, device.games]).toEqual(["lobby", [], [game]]);
  });

  test("Go on, New game and Play erase nothing", async () => {
    const { device, game, tab } = await afterGoOnAndNewGame();
    const next = await tab.play("named", "named", "move");
    expect(device.games).toEqual([game, next]);
  });
});

test("steps that were taken before Python started are not undone when it does", async () => {
  const tab = await new Device().open({ key: null, first: "stepping", inWorker: true });
  tab.playback.show(2);
  await tab.answer();
  expect(tab.playback.cursor).toBe(2);
});

describe("kept games", () => {
  test("two tabs never take each other's game, but a closed tab's is offered", async () => {
    const device = new Device();
    const a = await device.open();
    const first = await a.play("named", "move");
    const b = await device.open();
    expect(b.offered).toEqual([]);
    const second = await b.play("named", "move");
    expect([await (await a.reload()).goOn(), await (await b.reload()).goOn()]).toEqual(
      device.games,
    );
    await a.close();
    expect(await (await device.open()).goOn()).toBe(first);
    expect(device.games).toEqual([first, second]);
  });

  test("one that is declined stays kept beside the new one", async () => {
    const { device, game } = await withKeptGame();
    const tab = await device.open();
    tab.keeper.newGame();
    (await tab.reload()).keeper.newGame();
    const next = await tab.play("named", "move");
    expect(device.games).toEqual([game, next]);
    for (const name of Object.keys(device.storage))
      expect(name).toMatch(/^trash-table:play:\d+-\w+$/);
  });

  test("a tab that comes back finds its game, though another has declined it", async () => {
    const device = new Device();
    const a = await device.open();
    const game = await a.play("named", "move");
    await a.close();
    const b = await device.open();
    b.keeper.newGame();
    await b.play("named", "move");
    await b.close();
    expect(await (await a.load()).goOn()).toBe(game);
  });

  test("a tab that was left on the offer goes on from where another has got to", async () => {
    const { device } = await withKeptGame();
    const [stale, other] = [await device.open(), await device.open()];
    await other.goOn();
    const further = await other.play("move", "move");
    expect([await stale.goOn(), device.games]).toEqual([further, [further]]);
  });

  test("two tabs that go on with one game each keep their own moves", async () => {
    const { device } = await withKeptGame();
    const tabs = [await device.open(), await device.open()] as const;
    for (const tab of tabs) await tab.goOn();
    const games = [await tabs[0].play("move"), await tabs[1].play("move")];
    expect(device.games).toEqual(games);
  });

  test("one that another tab has cleared leaves the offer", async () => {
    const { device } = await withKeptGame();
    const stale = await device.open();
    (await device.open()).keeper.forgetAll();
    expect([await stale.goOn(), stale.offered]).toEqual(["", []]);
  });

  test("the twenty played last are offered, and none is dropped to make room", async () => {
    const device = new Device();
    for (let at = 1; at <= 25; at++)
      device.storage.setItem(`trash-table:play:${at}-a`, `${at}: m `);
    const { offered } = await device.open();
    expect([offered.length, offered[0], device.games.length]).toEqual([20, "25: m ", 25]);
  });

  test("one that is damaged stays where it is, and play goes on", async () => {
    const device = new Device();
    device.storage.setItem("trash-table:play:1-a", "damaged");
    const tab = await device.open();
    expect([await tab.goOn(), tab.offered]).toEqual(["", ["damaged"]]);
    tab.keeper.newGame();
    const next = await tab.play("named", "move");
    expect(device.games).toEqual(["damaged", next]);
  });

  test("Next child finishes an animal's game, and puts a named child's away", async () => {
    const device = new Device();
    const tab = await device.open();
    const named = await tab.play("named", "move");
    const animals = await tab.play("next_child", "animal", "move");
    await tab.play("next_child");
    expect(device.games).toEqual([named]);
    await tab.bringBack();
    expect(device.games).toEqual([named, animals]);
  });

  test("in Lab the game outlives a reload, and is neither offered nor kept twice", async () => {
    const device = new Device();
    const tab = await device.open();
    await tab.play("named", "move");
    expect((await tab.reload(true)).offered).toEqual([]);
    expect([await tab.play("move")]).toEqual(device.games);
  });

  test("nothing is kept without a key", async () => {
    const device = new Device();
    const tab = await device.open({ key: null });
    await tab.play("named", "move");
    expect([device.games, Object.keys(tab.session)]).toEqual([[], []]);
  });
});

describe("Bring it back", () => {
  const stepping = () => new Device().open({ key: null, first: "stepping" });

  test.each([["open"], ["set_up", "what_happens"]])(
    "gives the step that %s left",
    async (...taps) => {
      const tab = await stepping();
      const { text } = tab.keeper;
      tab.playback.show(30);
      await tab.play(...taps);
      await (await tab.reload()).answer();
      expect([await tab.bringBack(), tab.playback.cursor, tab.keeper.away]).toEqual([text, 30, []]);
      expect(tab.playback.scene.kind).toBe("stepping");
    },
  );

  test("goes back through any changes that make no move, and ends at the next move", async () => {
    const device = new Device();
    const tab = await device.open();
    const game = await tab.play("named", "move");
    await tab.play("set_up", "what_happens", "play", "open", "language");
    await tab.bringBack();
    expect([await tab.bringBack(), tab.playback.isPlaying, device.games]).toEqual([
      game,
      true,
      [game],
    ]);
    await tab.play("open", "move");
    expect(tab.keeper.away).toEqual([]);
  });

  test("gives a lesson's last child their place, marks and badge", async () => {
    const tab = await new Device().open({ key: null, first: "lesson" });
    const { playback, keeper, badges } = tab;
    playback.show(12);
    [playback.tries.questions, badges.worn] = [{ 3: { mark: "first_try" } }, { 0: 7 }];
    keeper.putAway();
    playback.startAfresh();
    badges.worn = {};
    keeper.bringBack();
    expect([playback.cursor, playback.tries.markOf(3), badges.worn]).toEqual([
      12,
      "first_try",
      { 0: 7 },
    ]);
    expect([keeper.away, tab.python.waiting]).toEqual([[], []]);
  });

  test.each(["no reload", "a reload", "a reload in Lab"])(
    "is not needed after Set up and Cancel, with %s between",
    async (between) => {
      const tab = await stepping();
      tab.playback.show(30);
      await tab.play("set_up");
      if (between !== "no reload") await (await tab.reload(between.endsWith("Lab"))).answer();
      expect(tab.playback.scene.kind).toBe("setting_up");
      await tab.play("cancel");
      expect([tab.playback.cursor, tab.keeper.away]).toEqual([30, []]);
    },
  );
});

describe("a reload", () => {
  test("goes back to what the last release left in the tab", async () => {
    const before = JSON.parse(`{"text": "old: m ", "playing": false, "chapter": 0, "cursor": 9,
      "run": "gone", "scene": 1, "setting_up": "", "tries": {"4": {"mark": "helped"}},
      "switches": {"ask_first": true, "spot_numbers": true}, "set": 0, "badges": {}}`) as Bookmark;
    const tab = await new Tab(new Device(), { key: null, first: "stepping" }).load(before);
    await tab.answer();
    const { cursor, tries, switches } = tab.playback;
    expect([tab.keeper.text, cursor, tries.markOf(4), switches.ask_first]).toEqual([
      "old: m ",
      9,
      "helped",
      true,
    ]);
  });

  test("that comes before the last one was answered loses nothing", async () => {
    const tab = await new Device().open({ key: null });
    const game = await tab.play("named", "move");
    await (await (await tab.reload()).reload()).answer();
    expect([tab.keeper.text, tab.playback.isPlaying]).toEqual([game, true]);
  });
});
