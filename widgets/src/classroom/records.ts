// The front end of ClassRecords: it does as Python asks with the storage, and reports what is there.

import type { AnyModel, RenderProps } from "@anywidget/types";

import { changeSettings } from "../storage/address";
import {
  addOpened,
  allSittings,
  type ClassNotes,
  eraseTries,
  keepNotes,
  keptNotes,
  watchNotes,
  without,
} from "../storage/classes";
import { keepLanguage, pageLanguage } from "../storage/language";
import { classLabel, type Sitting } from "../storage/tries";

type Traits = { _most_bytes: number; _languages: string[]; description: string };
type Change =
  | { do: "choose" | "saved"; label: string }
  | { do: "language"; language: string }
  | { do: "add"; label: string; sittings: Sitting[] }
  | { do: "names"; label: string; names: ClassNotes["names"] }
  | { do: "erase"; question: string; label: string | null; badge: number | null };

const PIECE = 1_000_000;
const NEARLY_FULL = 0.9;

class Records {
  private label = classLabel();
  /** What storage would not take is held for as long as the page is open. */
  private unkept: { sittings: Sitting[]; notes?: ClassNotes[] } = { sittings: [] };
  private work = Promise.resolve();
  language: string;

  constructor(private readonly model: AnyModel<Traits>) {
    this.language = pageLanguage(model.get("_languages"));
  }

  /** One change at a time, and a report after each. */
  refresh(change?: Change): void {
    const report = () => this.report();
    this.work = this.work.then(() => change && this.make(change)).then(report, report);
  }

  async open(files: File[]): Promise<void> {
    const fits = (file: File) => file.size <= this.model.get("_most_bytes");
    const read = async (file: File) => (fits(file) ? file.text().catch(() => "") : "");
    const texts = await Promise.all(files.map(read));
    for (const [at, file] of files.entries()) {
      this.sendLong(texts[at] ?? "", { is: "file", name: file.name, fits: fits(file) });
    }
    this.model.send({ is: "all_files" });
  }

  private get notes(): ClassNotes[] {
    return this.unkept.notes ?? keptNotes();
  }

  private set notes(notes: ClassNotes[]) {
    this.unkept.notes = keepNotes(notes) ? undefined : notes;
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

  private async make(change: Change): Promise<void> {
    switch (change.do) {
      case "choose":
        this.show(change.label);
        break;
      case "language":
        keepLanguage((this.language = change.language));
        break;
      case "saved":
        this.note(change.label, { saved: Date.now() });
        break;
      case "names":
        this.note(change.label, { names: change.names });
        break;
      case "add":
        for (const one of change.sittings) {
          await addOpened(one).catch(() => this.unkept.sittings.push(one));
        }
        this.show(change.label);
        break;
      case "erase":
        if (confirm(change.question)) await this.erase(change.label, change.badge);
    }
  }

  private async erase(label: string | null, badge: number | null): Promise<void> {
    const left =
      label === null ? [] : this.unkept.sittings.map((one) => without(one, label, badge));
    this.unkept.sittings = left.filter(({ lines }) => lines.length);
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
    const sittings = [...(stored ?? []), ...this.unkept.sittings];
    const label = (this.label ??= this.notes[0]?.label ?? sittings.at(-1)?.label ?? null) ?? "";
    const labels = new Set([label, ...[...this.notes, ...sittings].map((one) => one.label)]);
    const lines = sittings.flatMap((one) => (one.label === label ? one.lines : []));
    this.sendLong(lines.join("\n"), {
      is: "stored",
      language: this.language,
      ...this.notesOf(label),
      labels: [...labels].sort(),
      minutes_ahead: -new Date().getTimezoneOffset(),
      storage: stored ? await this.health() : "blocked",
    });
  }

  private async health(): Promise<"full" | "kept" | "not_promised"> {
    if (this.unkept.sittings.length || this.unkept.notes) return "full";
    try {
      const { usage = 0, quota = Infinity } = await navigator.storage.estimate();
      if (usage > NEARLY_FULL * quota) return "full";
      return (await navigator.storage.persisted()) ? "kept" : "not_promised";
    } catch {
      // A page on plain HTTP cannot ask, and neither can Safari 16.
      return "not_promised";
    }
  }

  private sendLong(text: string, closing: object): void {
    for (let at = 0; at < text.length; at += PIECE) {
      this.model.send({ is: "piece", text: text.slice(at, at + PIECE) });
    }
    this.model.send(closing);
  }
}

function render({ model, el, signal }: RenderProps<Traits>): void {
  const records = new Records(model);
  const button = Object.assign(document.createElement("button"), { type: "button" });
  // No `accept`: an iPad grays out every file whose ending it does not know.
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.style.display = "none";
  button.onclick = () => input.click();
  input.onchange = () => {
    void records.open([...(input.files ?? [])]).finally(() => (input.value = ""));
  };
  el.classList.add("trash-action");
  el.append(button, input);

  const receive = (change: Change) => records.refresh(change);
  const label = () => {
    button.textContent = model.get("description");
    el.closest(".trash-class")?.setAttribute("lang", records.language);
  };
  label();
  // This view is put into its form only after it has been drawn.
  const placed = new ResizeObserver(label);
  placed.observe(el);
  model.on("msg:custom", receive);
  model.on("change:description", label);
  signal.addEventListener("abort", () => {
    placed.disconnect();
    model.off("msg:custom", receive);
    model.off("change:description", label);
  });
  // Children may have practiced in another tab.
  const onReturn = () => document.hidden || records.refresh();
  document.addEventListener("visibilitychange", onReturn, { signal });
  watchNotes(onReturn, signal);
  records.refresh();
  // Firefox asks the teacher, so the grid does not wait for the answer.
  const storage = navigator.storage as StorageManager | undefined;
  void storage?.persisted().then(async (isKept) => {
    if (!isKept && (await storage.persist())) records.refresh();
  });
}

export default { render };
