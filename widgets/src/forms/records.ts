// The Class page's reach into the browser: it changes the records as Python asks, and reports them.

import type { ChangeClass, FormRequest, Sitting } from "../protocol.generated";
import { changeSettings } from "../storage/address";
import {
  addOpened,
  allSittings,
  type ClassNotes,
  eraseTries,
  storeNotes,
  storedNotes,
  watchNotes,
  without,
} from "../storage/classes";
import { classLabel } from "../storage/tries";

const NEARLY_FULL = 0.9;

export class Records {
  private label = classLabel();
  /** What storage would not take is held for as long as the page is open. */
  private unstored: { sittings: Sitting[]; notes?: ClassNotes[] } = { sittings: [] };
  private work = Promise.resolve();

  constructor(
    private readonly mostBytes: number,
    private readonly send: (event: FormRequest["event"]) => void,
    signal: AbortSignal,
  ) {
    // Children may have practiced in another tab.
    const onReturn = () => document.hidden || this.refresh();
    document.addEventListener("visibilitychange", onReturn, { signal });
    watchNotes(onReturn, signal);
    this.refresh();
    // Firefox asks the teacher, so the grid does not wait for the answer.
    const storage = navigator.storage as StorageManager | undefined;
    void storage?.persisted().then(async (isPersisted) => {
      if (!isPersisted && (await storage.persist())) this.refresh();
    });
  }

  /** One change at a time, and a report after each. */
  refresh(change?: ChangeClass): void {
    const report = () => this.report();
    this.work = this.work.then(() => change && this.make(change)).then(report, report);
  }

  async open(chosen: File[]): Promise<void> {
    const read = async (file: File) => ({
      name: file.name,
      text: file.size > this.mostBytes ? null : await file.text().catch(() => ""),
    });
    this.send({ do: "files", files: await Promise.all(chosen.map(read)) });
  }

  private get notes(): ClassNotes[] {
    return this.unstored.notes ?? storedNotes();
  }

  private set notes(notes: ClassNotes[]) {
    this.unstored.notes = storeNotes(notes) ? undefined : notes;
  }

  private notesOf(label: string): ClassNotes {
    return this.notes.find((one) => one.label === label) ?? { label, names: [], saved: 0 };
  }

  private note(label: string, changes: Partial<ClassNotes> = {}): void {
    const others = this.notes.filter((one) => one.label !== label);
    this.notes = [{ ...this.notesOf(label), ...changes }, ...others];
  }

  private show(label: string | null): void {
    this.label = label;
    changeSettings({ class: label });
    if (label !== null) this.note(label);
  }

  private async make({ label, ...change }: ChangeClass): Promise<void> {
    switch (change.do) {
      case "saved": {
        this.note(label, { saved: Date.now() });
        return;
      }
      case "names": {
        this.note(label, {
          names: Object.entries(change.names ?? {}).map(([badge, name]) => [Number(badge), name]),
        });
        return;
      }
      case "erase":
        return this.erase(label, change.badge ?? null);
      case "erase_all":
        return this.erase(null, null);
      case "add":
      case "choose":
        for (const one of change.sittings ?? []) {
          await addOpened(one).catch(() => this.unstored.sittings.push(one));
        }
        this.show(label);
    }
  }

  private async erase(label: string | null, badge: number | null): Promise<void> {
    const left =
      label === null ? [] : this.unstored.sittings.map((one) => without(one, label, badge));
    this.unstored.sittings = left.filter(({ lines }) => lines.length);
    if (label !== null && badge !== null) {
      this.note(label, { names: this.notesOf(label).names.filter(([one]) => one !== badge) });
    } else {
      this.notes = this.notes.filter((one) => label !== null && one.label !== label);
      this.show(null);
    }
    await eraseTries(label, badge);
  }

  private async report(): Promise<void> {
    const stored = await allSittings().catch(() => null);
    const sittings = [...(stored ?? []), ...this.unstored.sittings];
    const label = (this.label ??= this.notes[0]?.label ?? sittings.at(-1)?.label ?? null) ?? "";
    const labels = new Set([label, ...[...this.notes, ...sittings].map((one) => one.label)]);
    const lines = sittings.flatMap((one) => (one.label === label ? one.lines : []));
    const { names, saved } = this.notesOf(label);
    this.send({
      do: "records",
      label,
      lines: lines.join("\n"),
      names: Object.fromEntries(names),
      saved,
      labels: [...labels].sort(),
      minutes_ahead: -new Date().getTimezoneOffset(),
      storage: stored ? await this.health() : "blocked",
    });
  }

  private async health(): Promise<"full" | "kept" | "not_promised"> {
    if (this.unstored.sittings.length || this.unstored.notes) return "full";
    try {
      const { usage = 0, quota = Infinity } = await navigator.storage.estimate();
      if (usage > NEARLY_FULL * quota) return "full";
      return (await navigator.storage.persisted()) ? "kept" : "not_promised";
    } catch {
      // A page on plain HTTP cannot ask, and neither can Safari 16.
      return "not_promised";
    }
  }
}
