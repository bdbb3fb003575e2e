// The entry in which a tab holds one table's bookmark through a reload.

import { isReturn, nameOnPage, onLeaving, PAGE, PREFIX, readValue, writeValue } from "./values";

const page = location.pathname;
const earlier: [name: string, entry: { text: string }][] = [];

// A page that a link has opened starts afresh, even if it reloads itself before it has a table, as
// the site does to take a new build.
try {
  for (const [name, stored] of Object.entries<string>(sessionStorage)) {
    const isTable = name.startsWith(`${PREFIX}table:`);
    const entry = isTable ? (JSON.parse(stored) as { page?: string; text: string } | null) : null;
    const isOwn = entry?.page === page || name.startsWith(`${PREFIX}${PAGE}:form:`);
    if (!isReturn && isOwn) sessionStorage.removeItem(name);
    if (isReturn && entry && !entry.page && /:[\da-f]+$/.test(name))
      earlier.push([name.slice(PREFIX.length), entry]);
  }
} catch {
  // Storage that is blocked holds nothing.
}

/**
 * Gives what the entry held, and writes `now()` there whenever the page may be seen no more.
 * The second release named its entries otherwise: one of those is taken if it alone `fits`.
 */
export function tabEntry(
  name: string,
  now: () => object,
  fits: (text: string) => boolean,
  signal: AbortSignal,
): unknown {
  const entry = nameOnPage(`table:${name}`, signal);
  onLeaving(() => writeValue("tab", entry, { ...now(), page }), signal);
  // A cell that is run again starts afresh.
  signal.addEventListener("abort", () => writeValue("tab", entry, null));
  const own = readValue("tab", entry);
  if (own !== undefined) return own;
  const [only, other] = earlier.filter(([, { text }]) => fits(text));
  if (!only || other) return;
  writeValue("tab", only[0], null);
  return only[1];
}
