// Values that the browser keeps for these pages, as JSON. docs/running.md lists them.

/** A "tab" holds a page's value through a reload. A "visit" holds it from page to page too. */
export type Where = "tab" | "visit" | "device";

const VERSION = 1;
/** The sites of one account on a shared host share its storage, so a name holds its folder. */
export const FOLDER = location.pathname.replace(/[^/]*$/, "");
/** This page's name in that folder. */
export const PAGE = location.pathname.slice(FOLDER.length);
/** Binder gives each launch a new user. */
export const PREFIX = `trash-lessons:${VERSION}:${FOLDER.replace(/\/user\/[^/]+/, "")}:`;

/** Whether the page was reloaded or gone back to. One that a link has opened starts afresh. */
export const isReturn = (
  performance.getEntriesByType("navigation") as PerformanceNavigationTiming[]
).some((visit) => visit.type !== "navigate");

/** What is stored under a name, if anything. The caller must not trust its shape. */
export function readValue(where: Where, name: string): unknown {
  if (where === "tab" && !isReturn) return;
  try {
    const stored = storage(where).getItem(PREFIX + name);
    // Most names hold nothing, and each drawing reads some. A failed parse would be slow.
    return stored === null ? undefined : JSON.parse(stored);
  } catch {
    return;
  }
}

/** A list that the device holds, or else an empty one. */
export function readList(name: string): unknown[] {
  const stored = readValue("device", name);
  return Array.isArray(stored) ? stored : [];
}

/** Says whether it worked: storage may be blocked or full. */
export function writeValue(where: Where, name: string, value: unknown): boolean {
  try {
    storage(where).setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Calls back whenever the page may be seen no more. An iPad ends a hidden tab with no warning. */
export function onLeaving(leaving: () => void, signal: AbortSignal): void {
  addEventListener("pagehide", leaving, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && leaving(), { signal });
}

/** Tells apart the widgets of one page that have the same name, by the order that they came in. */
export function nameOnPage(name: string, signal: AbortSignal): string {
  // Each widget loads its own copy of this module, so what they share must hang on the page.
  const taken = ((globalThis as { trashNames?: Set<string> }).trashNames ??= new Set());
  while (taken.has(name)) name += "+";
  taken.add(name);
  signal.addEventListener("abort", () => taken.delete(name));
  return name;
}

function storage(where: Where): Storage {
  return where === "device" ? localStorage : sessionStorage;
}
