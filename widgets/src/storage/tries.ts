// Children's first tries, kept on the device. docs/class.md gives the format.
//
// A year of a class is too much for localStorage. Each page that records has one entry in
// IndexedDB, so that two tabs never write to the same one.

import { createStore, del, entries, set, update, type UseStore, values } from "idb-keyval";

import type { Sitting } from "../protocol.generated";
import { isSameClass } from "./member";
import { PREFIX, readValue, writeValue } from "./values";

const SITTING = `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;

let store: UseStore | undefined;
/** This page's tries that storage has yet to take. They go with the next. */
const held = new Set<string>();

/** Safari drops a page's connection while it is in the background, so a failure opens another. */
export function triesStore(): UseStore {
  const open = () => (store = createStore(`${PREFIX}tries`, "sittings"));
  return async (mode, work) => (store ?? open())(mode, work).catch(() => open()(mode, work));
}

/** One file, or a notebook served by itself, has no Class page to read or erase its tries. */
export function hasClassPage(): boolean {
  const server = document.getElementById("jupyter-config-data")?.textContent ?? "";
  return !document.getElementById("trash-recording") && !server.includes('"trashAlone"');
}

/** How a child's first try went. `record` is what was asked, as Python wrote it. */
export interface Try {
  badge: number;
  source: "lesson" | "practice" | "play";
  record: string;
  place: string;
  sawNumbers: boolean;
  hadHelp: boolean;
  way?: string;
}

/** trash_lessons/classroom/tries.py reads it. */
export function lineOf({ badge, source, record, place, sawNumbers, hadHelp, way }: Try): string {
  const help = (sawNumbers ? "n" : "") + (hadHelp ? "h" : "") || "-";
  return [Date.now(), badge, source, record, place, help, way ?? "-"].join(" ");
}

export const badgeOf = (line: string): number => Number(line.split(" ")[1]);
export const skillOf = (record: string): string | undefined => record.split(" ")[0];

/** An entry holds each line once. Like the others here, it rejects if storage is blocked or full. */
async function addTo(entry: string, { label, lines }: Sitting): Promise<void> {
  const joined = (old?: Sitting) => [...new Set([...(old?.lines ?? []), ...lines])];
  await update<Sitting>(
    `${entry}:${label}`,
    (old) => ({ label, lines: joined(old) }),
    triesStore(),
  );
}

export async function addTry(label: string, line: string): Promise<void> {
  const lines = [...held.add(line)];
  await addTo(SITTING, { label, lines });
  for (const one of lines) held.delete(one);
}

/** A class's opened files share one entry. */
export const addOpened = (opened: Sitting): Promise<void> => addTo("opened", opened);

export const allSittings = async (): Promise<Sitting[]> => values<Sitting>(triesStore());

export const linesOf = (sittings: Sitting[], label: string): string[] =>
  sittings.flatMap((one) => (isSameClass(one.label, label) ? one.lines : []));

export const triesOf = async (label: string) => linesOf(await allSittings(), label);

export type Asked = "helped" | "answered";
/** Enough for a long round's questions. */
const MOST_ASKED = 100;

/** Notes that a question had help or was answered, or a round or set finished. Gives its last note. */
export function noteAsked(question: string, now: Asked): Asked | undefined {
  const asked = { ...(readValue("device", "asked") as Record<string, Asked> | undefined) };
  const noted = Object.entries({ ...asked, [question]: now }).slice(-MOST_ASKED);
  if (asked[question] !== "answered") writeValue("device", "asked", Object.fromEntries(noted));
  return asked[question];
}

/** Gives the tries that are in no class to this one. */
export async function moveTries(label: string): Promise<void> {
  for (const [key, one] of await entries<string, Sitting>(triesStore()))
    if (!one.label) {
      await set(`${key}:${SITTING}:${one.lines.length}:${label}`, { ...one, label }, triesStore());
      await del(key, triesStore());
    }
}
