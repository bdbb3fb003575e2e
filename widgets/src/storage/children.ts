// What a device keeps for each badge: how many things are in its garden, and its language.

import { classLabel, isSameClass } from "./member";
import { readList, readValue, writeValue } from "./values";

const IDLE = 5 * 60_000;

interface Child {
  label: string;
  badge: number;
  grown: number;
  language?: string;
}

/** The badge that is being worn, and when its child last did anything. */
type Carried = { label?: string | null; badge?: number; usedAt?: number };

const children = () => readList("children") as Child[];

/** A null is every class, or every badge. */
const isOf = (label: string | null, badge: number | null) => (one: Child) =>
  (label === null || isSameClass(one.label, label)) && (badge ?? one.badge) === one.badge;

const allBut = (label: string | null, badge: number | null) =>
  children().filter((one) => !isOf(label, badge)(one));

/** Of this page's class. */
export function childOf(badge: number): Child {
  const label = classLabel() ?? "";
  return children().find(isOf(label, badge)) ?? { label, badge, grown: 0 };
}

export function changeChild(badge: number, changes: Partial<Child>): void {
  const child = { ...childOf(badge), ...changes };
  writeValue("device", "children", [...allBut(child.label, badge), child]);
}

export function eraseChildren(label: string | null, badge: number | null): void {
  writeValue("device", "children", allBut(label, badge));
}

export const isIdle = (since: number): boolean => Date.now() - since > IDLE;

/** Takes a badge along from page to page in this tab. */
export function carry(badge: number | undefined, usedAt = 0): void {
  writeValue("visit", "badge", { label: classLabel(), badge, usedAt });
}

export function carried(): number | undefined {
  const { label = null, badge, usedAt = 0 } = { ...(readValue("visit", "badge") as Carried) };
  return isSameClass(label, classLabel()) && !isIdle(usedAt) ? badge : undefined;
}

export const carriedLanguage = (): string | undefined => childOf(carried() ?? 0).language;
