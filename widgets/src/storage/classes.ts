// The teacher's notes on her classes, such as the badges' names, and the erasing of a class's records.

import { promisifyRequest } from "idb-keyval";

import type { Erasure, Sitting } from "../protocol.generated";
import { eraseChildren } from "./children";
import { ALL_GAMES, prefixOf, SITE_KEY } from "./kept-games";
import { isSameClass } from "./member";
import { badgeOf, triesStore } from "./tries";
import { FOLDER, PREFIX, readList, writeValue } from "./values";

/** No try was made before 2025. classroom/clocks.py has it too. */
const EARLIEST = 1_735_689_600_000;

export interface ClassNotes {
  label: string;
  names: [badge: number, name: string][];
  /** When its file was last saved. */
  saved: number;
  /** frames/form_protocol.py says what these are. */
  came?: Record<string, number>;
  tablets?: number[][];
  handed?: Record<string, number>;
}

/** A child, a class or everything. */
export type Erasable = Pick<Erasure, "label" | "badge">;

/** What is left of a sitting after an erasing. */
export function without(sitting: Sitting, { label, badge }: Erasable): Sitting {
  const stays = (line: string) => badge !== null && badgeOf(line) !== badge;
  const isIts = label === null || isSameClass(sitting.label, label);
  return isIts ? { ...sitting, lines: sitting.lines.filter(stays) } : sitting;
}

/** In one transaction, so that a try which another tab adds meanwhile is not lost. */
export async function eraseTries(what: Erasable): Promise<void> {
  const [at, times] = [Date.now(), new Set<number>()];
  eraseChildren(what.label, what.badge);
  await triesStore()("readwrite", (store) => {
    const walk = store.openCursor();
    walk.onsuccess = () => {
      const cursor = walk.result;
      if (!cursor) return;
      const sitting = cursor.value as Sitting;
      const left = without(sitting, what);
      const staying = new Set(left.lines);
      for (const time of sitting.lines.filter((line) => !staying.has(line)).map(parseFloat))
        if (time < EARLIEST || time > at) times.add(time);
      if (!left.lines.length) cursor.delete();
      else if (left !== sitting) cursor.update(left);
      cursor.continue();
    };
    return promisifyRequest(store.transaction);
  });
  writeValue("device", "erased", [...erasures(), { ...what, at, times: [...times] }]);
}

export const erasures = () => readList("erased") as Erasure[];

/** Play's names, the kept games and all else, but for the language, the erasings and its card. */
export function eraseValues(): void {
  const siteGames = (folder: string) => prefixOf(SITE_KEY + folder).slice(0, -1);
  // Other people's sites may share this storage.
  const isOwnGame = (name: string) =>
    document.body.dataset.site
      ? name.startsWith(`${siteGames(FOLDER)}play:`)
      : name.startsWith(ALL_GAMES) && !name.startsWith(siteGames(""));
  const isOwn = (name: string) =>
    name.startsWith(PREFIX) && !/:(language|erased|member)$/.test(name);
  for (const storage of [localStorage, sessionStorage])
    for (const name of Object.keys(storage))
      if (isOwn(name) || isOwnGame(name)) storage.removeItem(name);
}

/** The class that was last chosen comes first. */
export function storedNotes(): ClassNotes[] {
  const isWhole = (one: Partial<ClassNotes> | null): one is ClassNotes =>
    typeof one?.label === "string" && Array.isArray(one.names) && Number.isInteger(one.saved);
  return (readList("classes") as (Partial<ClassNotes> | null)[]).filter(isWhole);
}

export const storeNotes = (notes: ClassNotes[]): boolean => writeValue("device", "classes", notes);

/** Calls back when another window has changed them. */
export function watchNotes(changed: () => void, signal: AbortSignal): void {
  addEventListener("storage", ({ key }) => key === `${PREFIX}classes` && changed(), { signal });
}
