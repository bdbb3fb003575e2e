// Under any order of taps, reloads, second tabs and late replies, no game with moves is dropped.

import { expect, test } from "vitest";

import { type KeptGame, KeptGames } from "../src/storage/kept-games";
import { Device, movesOf, type Tab } from "./device";

const TAPS = `named named animal move move move move move move undo stop next_child open step play
  set_up cancel what_happens language`.split(/\s+/);

/** Park and Miller's generator. It gives a whole number below `count`. */
function chance(seed: number): (count: number) => number {
  let state = seed * 7919 + 1;
  return (count) => (state = (state * 48271) % 2147483647) % count;
}

/** Throws if a game is lost. Gives how many times it looked for one. */
async function useAtRandom(seed: number, Games = KeptGames): Promise<number> {
  const below = chance(seed);
  const device = new Device(seed % 5 > 0);
  const options = { Games, inWorker: seed % 2 === 0, first: seed % 6 === 1 ? "playing" : "lobby" };
  /** Each game that a table has shown in play. It must be kept, or have been played further. */
  let owed: string[] = [];
  const [tabs, log] = [[] as Tab[], [] as string[]];

  async function open(): Promise<void> {
    const tab = await device.open(options);
    let last = "";
    tab.received = () => {
      const [{ text }, { did }] = [tab.keeper, tab.python];
      const isNextChild = did?.do === "choose" && did.choice === "next_child";
      // A game ends when it is finished, as an animal's is by "Next child". Undo takes a move off.
      const ended = text.endsWith("stop ") ? text : isNextChild && /^animal/.test(last) ? last : "";
      owed = owed.filter((one) => !ended.startsWith(one) && !(did?.do === "undo" && one === last));
      const isPlayed = tab.playback.isPlaying && ["move", "restore"].includes(did?.do ?? "");
      if (isPlayed && movesOf(text).length && !ended) owed.push(text);
      last = text;
    };
    tabs.push(tab);
  }

  const deeds: [string, number, (tab: Tab) => unknown][] = [
    ["tap", 30, (tab) => tab.tap(TAPS[below(TAPS.length)] as string)],
    ["one reply", 15, (tab) => tab.answer(1)],
    ["all replies", 20, (tab) => tab.answer()],
    ["go on", 12, ({ keeper }) => keeper.offers[0] && keeper.goOn(pick(keeper.offers).slot)],
    ["new game", 5, ({ keeper }) => keeper.offers[0] && keeper.newGame()],
    ["bring it back", 6, ({ keeper }) => keeper.bringBack()],
    ["reload", 6, (tab) => tab.reload(below(3) === 0)],
    ["open a tab", 3, () => tabs.length < 3 && open()],
    ["close", 2, (tab) => (tabs.splice(tabs.indexOf(tab), 1), tab.close())],
    ["an adult clears", 1, ({ keeper }) => (keeper.forgetAll(), (owed = []))],
  ];
  const weighted = deeds.flatMap((deed) => Array<typeof deed>(deed[1]).fill(deed));
  const pick = <One>(all: One[]) => all[below(all.length)] as One;

  let looked = 0;
  for (let step = 0; step < 300; step++) {
    if (!tabs.length) await open();
    const [tab, [name, , deed]] = [pick(tabs), pick(weighted)];
    log.push(`${tabs.indexOf(tab)}: ${name}`);
    await deed(tab);
    const { games } = device;
    const lost = owed.find((one) => !games.some((game) => game.startsWith(one)));
    if (lost) throw new Error(`Seed ${seed} lost "${lost}" after ${log.slice(-12).join(", ")}`);
    looked += owed.length;
  }
  return looked;
}

async function useWithEverySeed(Games = KeptGames): Promise<number> {
  let looked = 0;
  for (let seed = 1; seed <= 400; seed++) looked += await useAtRandom(seed, Games);
  return looked;
}

const SLOW = { timeout: 120_000 };

test("a game with moves is never dropped unless an adult confirms it", SLOW, async () => {
  expect(await useWithEverySeed()).toBeGreaterThan(50_000);
});

class WritesOverTheLastGame extends KeptGames {
  override take(game: KeptGame | undefined): void {
    super.take(game ?? this.own);
  }
}

class TrustsItsOwnCopy extends KeptGames {
  override find(slot: string): KeptGame | undefined {
    return this.own?.slot === slot ? this.own : super.find(slot);
  }
}

test.each([WritesOverTheLastGame, TrustsItsOwnCopy])("that check fails for %o", SLOW, (Games) =>
  expect(useWithEverySeed(Games)).rejects.toThrow(/^Seed \d+ lost/),
);
