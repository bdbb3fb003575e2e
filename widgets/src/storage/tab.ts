// The entry in which a tab holds one table's bookmark through a reload.

import { isReturn, nameOnPage, onLeaving, PREFIX, readValue, writeValue } from "./values";

const page = location.pathname;

// A page that a link has opened starts afresh, even if it reloads itself before it has a table, as
// the site does to take a new build.
try {
  for (const [name, stored] of Object.entries<string>(isReturn ? {} : sessionStorage)) {
    const isOwn = name.startsWith(`${PREFIX}table:`)
      ? (JSON.parse(stored) as { page?: string } | null)?.page === page
      : name.startsWith(`${PREFIX}${page.split("/").pop()}:form:`);
    if (isOwn) sessionStorage.removeItem(name);
  }
} catch {
  // Storage that is blocked holds nothing.
}

/** Gives what the entry held, and writes `now()` there whenever the page may be seen no more. */
export function tabEntry(name: string, now: () => object, signal: AbortSignal): unknown {
  const entry = nameOnPage(`table:${name}`, signal);
  onLeaving(() => writeValue("tab", entry, { ...now(), page }), signal);
  // A cell that is run again starts afresh.
  signal.addEventListener("abort", () => writeValue("tab", entry, null));
  return readValue("tab", entry);
}
