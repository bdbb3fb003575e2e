// All that a device keeps of its classes: the first tries, and the teacher's names for the badges.

import { clear, promisifyRequest, update, values } from "idb-keyval";

import type { Sitting } from "../protocol.generated";
import { readValue, writeValue, PREFIX } from "./values";
import { badgeOf, triesStore } from "./tries";

export interface ClassNotes {
  label: string;
  names: [badge: number, name: string][];
  /** When its file was last saved. */
  saved: number;
}

/** Like the others here, it rejects if storage is blocked. */
export const allSittings = async (): Promise<Sitting[]> => values<Sitting>(triesStore());

/** A class's opened files share one entry, which holds each line once. */
export async function addOpened({ label, lines }: Sitting): Promise<void> {
  const joined = (old?: Sitting) => ({
    label,
    lines: [...new Set(lines.concat(old?.lines ?? []))],
  });
  return update<Sitting>(`opened:${label}`, joined, triesStore());
}

/** What is left of a sitting without one child of a class, or with no badge without the class. */
export function without(sitting: Sitting, label: string, badge: number | null): Sitting {
  const stays = (line: string) => badge !== null && badgeOf(line) !== badge;
  return sitting.label === label ? { label, lines: sitting.lines.filter(stays) } : sitting;
}

/** In one transaction, so that a try which another tab adds meanwhile is not lost. */
export async function eraseTries(label: string | null, badge: number | null): Promise<void> {
  if (label === null) return clear(triesStore());
  return triesStore()("readwrite", (store) => {
    const walk = store.openCursor();
    walk.onsuccess = () => {
      const cursor = walk.result;
      if (!cursor) return;
      const left = without(cursor.value as Sitting, label, badge);
      if (!left.lines.length) cursor.delete();
      else if (left.label === label) cursor.update(left);
      cursor.continue();
    };
    return promisifyRequest(store.transaction);
  });
}

/** The class that was last chosen comes first. */
export function storedNotes(): ClassNotes[] {
  const notes = readValue("device", "classes");
  const isWhole = (one: Partial<ClassNotes> | null): one is ClassNotes =>
    typeof one?.label === "string" && Array.isArray(one.names) && Number.isInteger(one.saved);
  return Array.isArray(notes) ? (notes as (Partial<ClassNotes> | null)[]).filter(isWhole) : [];
}

export const storeNotes = (notes: ClassNotes[]): boolean => writeValue("device", "classes", notes);

/** Calls back when another window has changed them. */
export function watchNotes(changed: () => void, signal: AbortSignal): void {
  addEventListener("storage", ({ key }) => key === `${PREFIX}classes` && changed(), { signal });
}
