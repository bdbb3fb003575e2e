// The teacher's settings live in the page's address, so that a link opens the page as it was set.

/** The window hears this whenever a setting changes. */
export const SETTINGS_CHANGED = "trash-settings";

/** All of the query, which may also hold a server's token: read only the names that you know. */
export function settings(): URLSearchParams {
  return new URLSearchParams(location.search);
}

/** A link that takes these settings along, unless it has its own. */
export function carrying(link: string, names: string[]): string {
  const [page = "", own] = link.split("?");
  const its = new URLSearchParams(own);
  const carried = [...settings()].filter(([name]) => names.includes(name) && !its.has(name));
  const query = new URLSearchParams([...carried, ...its]).toString();
  return query ? `${page}?${query}` : page;
}

/** A null takes its setting out. Lab has one address for all its notebooks, and is left alone. */
export function changeSettings(changes: Record<string, string | null>): void {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null) address.searchParams.delete(name);
    else address.searchParams.set(name, value);
  }
  try {
    if (!isInEditor()) history.replaceState(history.state, "", address);
  } catch {
    // A page in a sandboxed frame has no address of its own to change.
  }
  dispatchEvent(new Event(SETTINGS_CHANGED));
}

/** Whether this is JupyterLab or Notebook 7, rather than a page of our own. */
export function isInEditor(): boolean {
  return document.querySelector(".jp-NotebookPanel") !== null;
}
