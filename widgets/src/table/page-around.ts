// A lesson's heading, its steps with real cards and its links, which stand outside the table.

import { render } from "lit-html";

import { sayIn } from "../pages/language";
import { isInEditor } from "../storage/address";
import { afterwards, heading } from "./parts/page";
import { settingsToCarry } from "./settings";
import type { State } from "./state";

export class PageAround {
  private readonly above = document.createElement("div");
  private readonly below = document.createElement("div");
  private language = "";

  constructor(
    private readonly root: HTMLElement,
    signal: AbortSignal,
  ) {
    for (const part of [this.above, this.below]) {
      part.className = "trash-table-page";
      signal.addEventListener("abort", () => part.remove());
    }
  }

  draw({ config, felt }: State): void {
    const { page, language } = config;
    if (language !== this.language) sayIn((this.language = language));
    if (!page) return;
    if (!this.above.parentNode) {
      this.root.before(this.above);
      this.root.after(this.below);
    }
    const isOurs = !isInEditor();
    render(heading(page), this.above);
    // The steps are in one place at a time.
    const steps = felt === "real_cards" ? [] : page.steps;
    render(afterwards(config, { ...page, steps }, isOurs ? settingsToCarry() : null), this.below);
    if (isOurs && page.title.text) document.title = page.title.text;
  }
}
