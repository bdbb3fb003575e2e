// One form on one page. It draws Python's parts, with what was typed since laid over them.

import { render } from "lit-html";

import { Patience } from "../hosts/patience";
import { sayIn } from "../pages/language";
import type { Delivered, Download, Errand, FormConfig, FormRequest } from "../protocol.generated";
import { changeSettings, isInEditor, settings, SETTINGS_CHANGED } from "../storage/address";
import { keepLanguage, pageLanguage } from "../storage/language";
import { writeValue } from "../storage/values";
import { scanTablets } from "../tablet/camera";
import { canPrint, deliver, downloaded, print } from "./delivery";
import { deviceSettings, Entries } from "./entries";
import { listenToGrid } from "./grid";
import type { FormHost } from "./host";
import { form, type Shown } from "./parts";
import { Records } from "./records";

export class FormView {
  private readonly config: FormConfig;
  private readonly entries: Entries;
  private readonly records: Records | undefined;
  /** The requests that Python has yet to answer, by their tickets, the oldest first. */
  private readonly asked = new Map<string, FormRequest>();
  private readonly patience: Patience | undefined;
  /** The last file that Python made, and the button that asked for it. */
  private file: { button: string; made: Download } | undefined;

  /** A kernel `canFallSilent`, and then the form says that there is no answer. */
  constructor(
    private readonly root: HTMLElement,
    private readonly host: FormHost,
    signal: AbortSignal,
    canFallSilent = false,
  ) {
    const config = (this.config = host.config);
    this.entries = new Entries(config.groups, signal);
    root.classList.add("trash-form", `trash-${config.name}`);
    root.dataset.lmSuppressShortcuts = "true";
    host.watch(() => this.receive(), signal);
    addEventListener(SETTINGS_CHANGED, () => this.send({ do: "edit" }), { signal });
    if (canFallSilent) this.patience = new Patience(() => this.draw(), signal);
    this.send({ do: "load", device: deviceSettings(config.name) });
    if (config.most_file_bytes) {
      this.records = new Records(config.most_file_bytes, (event) => this.send(event), signal);
      listenToGrid(root, signal);
    }
  }

  private readonly controls: Shown["controls"] = {
    edit: (id, value, isTyping) => {
      this.entries.change(id, value);
      // Keys come faster than answers, so they wait for the last answer and go together.
      if (isTyping && this.asked.size && !this.patience?.isLate) this.draw();
      else this.send({ do: "edit" });
    },
    press: (button, value) => {
      // A browser shares or downloads only during a tap, so these two do not wait for Python.
      if (button === "delivery.share") void this.hand(deliver);
      else if (button === "delivery.download") void this.hand(downloaded);
      else if (!this.isAwaited(button, value)) this.send({ do: "press", button, value });
    },
    open: (files) => this.records?.open(files),
  };

  private isAwaited(button: string, value: string): boolean {
    const isIt = ({ event }: FormRequest) =>
      event.do === "press" && event.button === button && event.value === value;
    return !this.patience?.isLate && [...this.asked.values()].some(isIt);
  }

  private send(event: FormRequest["event"]): void {
    const ticket = String(Math.random());
    const request: FormRequest = {
      ticket,
      language: pageLanguage(this.config.languages),
      address: Object.fromEntries(
        [...settings()].filter(([it]) => this.config.settings.includes(it)),
      ),
      // What was sent may have been lost with its connection.
      entries: this.entries.send(ticket, this.patience?.isLate ?? false),
      event,
    };
    this.asked.set(ticket, request);
    this.patience?.start();
    this.draw();
    this.host.send(request);
  }

  private receive(): void {
    const { ticket, errands } = this.host.scene();
    const request = this.asked.get(ticket);
    if (!request) {
      this.draw();
      return;
    }
    // Python answers in order, so any earlier request is lost.
    for (const earlier of this.asked.keys()) {
      this.asked.delete(earlier);
      this.entries.answered(earlier);
      if (earlier === ticket) break;
    }
    this.patience?.stop();
    if (this.asked.size) this.patience?.start();
    this.draw();
    const dialog = this.root.querySelector("dialog");
    if (/press|delivered/.test(request.event.do) && dialog && !dialog.open) dialog.showModal();
    if (request.entries["share.open"] === "yes" && request.event.do === "edit")
      this.root.querySelector(".trash-poster")?.scrollIntoView();
    const button = request.event.do === "press" ? request.event.button : "";
    for (const errand of errands) this.run(errand, button);
    if (this.entries.hasUnsent) this.send({ do: "edit" });
  }

  private async hand(by: (file: Download) => Delivered["how"] | Promise<Delivered["how"]>) {
    if (!this.file) return;
    const { button, made } = this.file;
    this.send({ do: "delivered", button, file: made.name, how: await by(made) });
  }

  private async print(page: string, button: string): Promise<void> {
    if (!canPrint) this.run({ do: "download", name: "trash.html", text: page }, button);
    else if (!(await print(page)))
      this.send({ do: "delivered", button, file: "", how: "unprinted" });
  }

  private run(errand: Errand, button: string): void {
    switch (errand.do) {
      case "download":
        this.file = { button, made: errand };
        return void this.hand(deliver);
      case "print":
        return void this.print(errand.page, button);
      case "scan":
        return void scanTablets(this.root, errand.reader, (text, trouble) =>
          this.send({ do: "scanned", text, trouble }),
        );
      case "show_table": {
        const table = this.root.parentElement?.querySelector(".trash-table");
        return table?.scrollIntoView({ block: "nearest" });
      }
      case "language":
        keepLanguage(errand.language);
        return;
      case "device":
        return void writeValue("device", `form:${this.config.name}`, errand.settings);
      case "address":
        changeSettings(
          Object.fromEntries(this.config.settings.map((it) => [it, errand.settings[it] ?? null])),
        );
        return;
      default:
        this.records?.refresh(errand);
    }
  }

  private draw(): void {
    const { root, entries, controls } = this;
    const scene = this.host.scene();
    entries.store(scene.entries);
    const isAwaited = (button: string, value: string) => this.isAwaited(button, value);
    const silence = this.patience?.isLate ? (scene.no_answer[Number(isInEditor())] ?? "") : "";
    // Only closing a dialog gives the focus back to what opened it.
    if (!scene.parts.some(({ kind }) => kind === "dialog")) root.querySelector("dialog")?.close();
    render(form(scene.parts, silence, { typed: entries.pending, isAwaited, controls }), root);
    if (root.lang === scene.language) return;
    root.lang = scene.language;
    // Where there is a table, it sets the page's language, which may differ from the form's.
    if (!document.querySelector(".trash-table")) sayIn(scene.language);
  }
}
