// The Class page's reach into the browser: it changes the records as Python asks, and reports them.

import type { ChangeClass, FormRequest, Sitting } from "../protocol.generated";
import { changeSettings } from "../storage/address";
import {
  type ClassNotes,
  type Erasable,
  eraseTries,
  eraseValues,
  erasures,
  storeNotes,
  storedNotes,
  watchNotes,
  without,
} from "../storage/classes";
import { classLabel, isSameClass } from "../storage/member";
import { addOpened, allSittings, linesOf, moveTries } from "../storage/tries";

const NEARLY_FULL = 0.9;

const byBadge = ([badge, name]: [string, string]): [number, string] => [Number(badge), name];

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
    const made = this.work.then(() => change && this.make(change));
    this.work = made.then(
      () => this.report(change?.news),
      () => this.report(),
    );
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
    // Earlier releases kept "Room 4" and "room 4" apart.
    const all = this.notes.filter((one) => isSameClass(one.label, label)).reverse();
    return { label, saved: 0, ...all.at(-1), names: [...new Map(all.flatMap((one) => one.names))] };
  }

  private note(label: string, changes: Partial<ClassNotes> = {}): void {
    const others = this.notes.filter((one) => !isSameClass(one.label, label));
    this.notes = [{ ...this.notesOf(label), ...changes }, ...others];
  }

  private show(label: string | null): void {
    this.label = label;
    changeSettings({ class: label });
    if (label !== null) this.note(label);
  }

  private async make({ label, ...change }: ChangeClass): Promise<void> {
    switch (change.do) {
      case "saved":
        this.note(label, { saved: Date.now() });
        return;
      case "note": {
        const { came, tablets, handed } = { ...this.notesOf(label), ...change };
        const names = change.names && Object.entries(change.names).map(byBadge);
        this.note(label, { came, tablets, handed, ...(names && { names }) });
        return;
      }
      case "move":
        return moveTries(label);
      case "erase":
        return this.erase({ label, badge: change.badge ?? null });
      case "erase_all":
        return this.erase({ label: null, badge: null });
      case "add":
      case "choose":
        for (const one of change.sittings ?? []) {
          await addOpened(one).catch(() => this.unstored.sittings.push(one));
        }
        this.show(label);
    }
  }

  /** An erased class stays on show, empty: another's grid would look as if it had failed. */
  private async erase(what: Erasable): Promise<void> {
    const { label, badge } = what;
    const left = this.unstored.sittings.map((one) => without(one, what));
    this.unstored.sittings = left.filter(({ lines }) => lines.length);
    if (label !== null && badge !== null) {
      this.note(label, { names: this.notesOf(label).names.filter(([one]) => one !== badge) });
    } else {
      this.notes = this.notes.filter((one) => label !== null && !isSameClass(one.label, label));
      changeSettings({ class: null });
    }
    if (label === null) {
      this.label = null;
      eraseValues();
    }
    await eraseTries(what);
  }

  private async report(news = ""): Promise<void> {
    const stored = await allSittings().catch(() => null);
    const sittings = [...(stored ?? []), ...this.unstored.sittings];
    this.label ??= this.notes[0]?.label ?? sittings.at(-1)?.label ?? null;
    const { label, names, saved, came, tablets, handed } = this.notesOf(this.label ?? "");
    const every = [label, ...[...this.notes, ...sittings].map((one) => one.label)];
    const labels = [...new Set(every)].filter(
      (one, at, all) => all.findIndex((other) => isSameClass(one, other)) === at,
    );
    this.send({
      do: "records",
      label,
      lines: linesOf(sittings, label).join("\n"),
      names: Object.fromEntries(names),
      saved,
      came: came ?? {},
      tablets: tablets ?? [],
      handed: handed ?? {},
      unlabeled: sittings.reduce((sum, one) => sum + (one.label ? 0 : one.lines.length), 0),
      erased: erasures(),
      news,
      labels: labels.sort(),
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
