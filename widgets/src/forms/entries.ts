// What has been entered in a form and Python has yet to confirm, and the tab's copy of it all.

import { isInEditor } from "../storage/address";
import { nameOnPage, PAGE, readValue, writeValue } from "../storage/values";

type Texts = Record<string, string>;

export class Entries {
  /** Each with the ticket of the request that carried it, once one has. */
  private readonly changes = new Map<string, { value: string; ticket?: string }>();
  /** Each group of entries, and the name that the tab stores it under. */
  private readonly names: [group: string, name: string][];

  constructor(groups: string[], signal: AbortSignal) {
    // Lab's kernel outlives a reload, and a cell that is run again should give a fresh form.
    const stored = isInEditor() ? [] : groups;
    this.names = stored.map((group) => [group, nameOnPage(`${PAGE}:form:${group}`, signal)]);
    for (const [group, name] of this.names) {
      for (const [id, value] of Object.entries(asTexts(readValue("tab", name)))) {
        this.change(`${group}.${id}`, value);
      }
    }
  }

  get pending(): Texts {
    return Object.fromEntries([...this.changes].map(([id, { value }]) => [id, value]));
  }

  get hasUnsent(): boolean {
    return [...this.changes.values()].some(({ ticket }) => !ticket);
  }

  change(id: string, value: string): void {
    this.changes.delete(id);
    this.changes.set(id, { value });
  }

  /** Those that go with a request: the unsent, and `again` the unanswered too. */
  send(ticket: string, again: boolean): Texts {
    const due = [...this.changes].filter(([, change]) => again || !change.ticket);
    for (const [, change] of due) change.ticket = ticket;
    return Object.fromEntries(due.map(([id, { value }]) => [id, value]));
  }

  answered(ticket: string): void {
    for (const [id, change] of this.changes) if (change.ticket === ticket) this.changes.delete(id);
  }

  /** With the pending ones, so that even what is typed after the kernel has died comes back. */
  store(confirmed: Texts): void {
    const all = Object.entries({ ...confirmed, ...this.pending });
    for (const [group, name] of this.names) {
      const own = all.filter(([id]) => id.startsWith(`${group}.`));
      const short = own.map(([id, value]) => [id.slice(group.length + 1), value]);
      writeValue("tab", name, Object.fromEntries(short));
    }
  }
}

export function deviceSettings(form: string): Texts {
  return asTexts(readValue("device", `form:${form}`));
}

/** The second release stored ticks, numbers and a list of `drafts` as they were. */
export function asTexts(stored: unknown): Texts {
  const texts: Texts = {};
  for (const [id, value] of Object.entries(stored instanceof Object ? stored : {})) {
    if (typeof value === "boolean") texts[id] = value ? "yes" : "no";
    if (typeof value === "string" || typeof value === "number") texts[id] = String(value);
    if (id === "drafts" && Array.isArray(value))
      value.forEach((draft, at) => (texts[`draft-${at + 1}`] = String(draft)));
  }
  return texts;
}
