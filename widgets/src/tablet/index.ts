// The adults' strip beneath a child's home: hand in, join a class or leave it. It needs no Python.

import { html, nothing, render } from "lit-html";

import type { Channel } from "../hosts/channel";
import { changeSettings, SETTINGS_CHANGED } from "../storage/address";
import { saveFile } from "../storage/files";
import { cardIn, classLabel, followCard, join, member, ownBadges } from "../storage/member";
import { moveTries, triesOf } from "../storage/tries";
import { watch } from "./camera";
import { fileOf, handIn, IN_A_CODE, showCode } from "./hand-in";
import "./tablet.css";

/** export/start_page.py gives these. */
interface Settings {
  start: string;
  words: Record<string, Record<string, string>>;
}

export class Tablet {
  #lines: string[] = [];
  #unlabeled = 0;
  #back = 0;
  #news = "";
  #isJoining = false;
  #showing = new AbortController();

  constructor(
    private readonly root: HTMLElement,
    private readonly settings: Settings,
  ) {
    followCard();
    // So that "Add to Home Screen" takes the class along: such an app has storage of its own.
    const card = member();
    if (card?.label === classLabel()) changeSettings({ class: card.label, badges: card.badges });
    root.className = "trash-tablet";
    const draw = () => this.#draw();
    addEventListener(SETTINGS_CHANGED, draw);
    new MutationObserver(draw).observe(document.body, { attributeFilter: ["data-trash-language"] });
    draw();
  }

  #part<Name extends "dialog" | "canvas" | "video">(name: Name): HTMLElementTagNameMap[Name] {
    return this.root.querySelector(name) as HTMLElementTagNameMap[Name];
  }

  async #open(back = 0): Promise<void> {
    const label = classLabel() ?? "";
    [this.#back, this.#news, this.#isJoining] = [back, "", false];
    try {
      this.#lines = [...new Set(await triesOf(label))].sort((a, b) => parseInt(a) - parseInt(b));
      this.#unlabeled = label ? (await triesOf("")).length : 0;
    } catch {
      this.#news = "blocked";
    }
    this.#draw();
    if (!this.#part("dialog").open) this.#part("dialog").showModal();
    this.#showing.abort();
    const { signal } = (this.#showing = new AbortController());
    await showCode(this.#part("canvas"), handIn(label, ownBadges(), this.#lines, back), signal);
  }

  /** The Camera app never opens a home-screen app, so the app reads its card itself. */
  async #join(): Promise<void> {
    this.#showing.abort();
    [this.#isJoining, this.#news] = [true, "joining"];
    this.#draw();
    const trouble = await watch(this.#part("video"), "", (code) => {
      const card = cardIn(new URLSearchParams(new TextDecoder().decode(code).split("?")[1]));
      this.#news = card ? "" : "not_a_card";
      this.#draw();
      if (card) this.#change(card);
    });
    if (trouble) this.#news = "no_camera";
    this.#draw();
  }

  #change(card: Parameters<typeof join>[0]): void {
    this.#part("dialog").close();
    join(card);
    location.reload();
  }

  #draw(): void {
    const { start, words } = this.settings;
    const wanted = document.body.dataset.trashLanguage ?? "en";
    const language = wanted in words ? wanted : "en";
    const say = (key: string) => words[language]?.[key] ?? "";
    const [label, lines] = [classLabel() ?? "", this.#lines];
    const button = (key: string, press: () => unknown, isOffered: unknown = true) =>
      isOffered
        ? html`<button type="button" @click=${press} .textContent=${say(key)}></button>`
        : nothing;
    const save = () => {
      const day = new Date().toLocaleDateString("sv");
      const name = ["trash", label, day, member() && `${say("file")} ${member()?.badges}`].filter(
        Boolean,
      );
      saveFile(`${name.join(" ").replace(/[^\p{L}\p{N}]+/gu, "-")}.txt`, fileOf(label, lines));
    };
    const left = lines.length - this.#back * IN_A_CODE;
    const code = html`<canvas role="img" aria-label=${say("code")}></canvas>`;
    const camera = html`<div class="trash-camera">
      <video muted playsinline aria-hidden="true"></video>
    </div>`;
    const news = this.#news ? say(this.#news) : `${say("show")} ${Math.min(left, IN_A_CODE)}`;
    this.root.lang = language;
    render(
      html`<bdi .textContent=${label}></bdi>
        <span data-adults>${button("hand_in", () => this.#open())}</span>
        <a data-adults href="${start}#adults" .textContent=${say("start")}></a>
        <dialog aria-label=${say("hand_in")} @close=${() => this.#showing.abort()}>
          ${this.#isJoining ? camera : code}
          <div>
            <h2 dir="auto" .textContent=${label || say("no_class")}></h2>
            <p role="status" .textContent=${news}></p>
            ${button("done", () => this.#part("dialog").close())}
            ${button("earlier", () => this.#open(this.#back + 1), left > IN_A_CODE)}
            ${button("latest", () => this.#open(), this.#back)}
            ${this.#unlabeled ? html`<p .textContent=${`${say("unlabeled")} ${this.#unlabeled}`}></p>` : nothing}
            ${button("move", () => moveTries(label).then(() => this.#open()), this.#unlabeled)}
            ${button("save", save, lines.length)}
            ${button("join", () => this.#join(), document.body.dataset.site && !this.#isJoining)}
            ${button("leave", () => this.#change(undefined), member())}
          </div>
        </dialog>`,
      this.root,
    );
  }
}

export default {
  render({ model, el }: { model: Channel; el: HTMLElement }): void {
    new Tablet(
      el.appendChild(document.createElement("div")),
      JSON.parse(model.get("_settings")) as Settings,
    );
  },
};
