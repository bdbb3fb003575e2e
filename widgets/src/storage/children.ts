// What a device keeps for each badge: how many things are in its garden, and its language.

import { classLabel, isSameClass } from "./member";
import { readValue, writeValue } from "./values";

const IDLE = 5 * 60_000;

interface Child {
  label: string;
  badge: number;
  grown: number;
  language?: string;
}

function children(): Child[] {
  const stored = readValue("device", "children");
  return Array.isArray(stored) ? (stored as Child[]) : [];
}

/** A null is every class, or every badge. */
const isOf = (label: string | null, badge: number | null) => (one: Child) =>
  (label === null || isSameClass(one.label, label)) && (badge ?? one.badge) === one.badge;

/** Of this page's class. */
export function childOf(badge: number): Child {
  const label = classLabel() ?? "";
  return children().find(isOf(label, badge)) ?? { label, badge, grown: 0 };
}

export function changeChild(badge: number, changes: Partial<Child>): void {
  const child = { ...childOf(badge), ...changes };
  writeValue("device", "children", [
    ...children().filter((one) => !isOf(child.label, badge)(one)),
    child,
  ]);
}

export function eraseChildren(label: string | null, badge: number | null): void {
  writeValue(
    "device",
    "children",
    children().filter((one) => !isOf(label, badge)(one)),
  );
}

export const isIdle = (since: number): boolean => Date.now() - since > IDLE;

/** It goes along from page to page in this tab. `usedAt` is when the child last did anything. */
export function carry(badge: number | undefined, usedAt = 0): void {
  writeValue("visit", "badge", { label: classLabel(), badge, usedAt });
}

export function carried(): number | undefined {
  const {
    label = null,
    badge,
    usedAt = 0,
  } = { ...(readValue("visit", "badge") as { label?: string; badge?: number; usedAt?: number }) };
  return isSameClass(label, classLabel()) && !isIdle(usedAt) ? badge : undefined;
}

export const carriedLanguage = (): string | undefined => childOf(carried() ?? 0).language;
