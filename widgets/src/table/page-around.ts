// A lesson's heading, its steps with real cards and its links, which stand outside the table.

import { html, nothing, render, type TemplateResult } from "lit-html";

import { sayIn } from "../pages/language";
import type { Page } from "../protocol.generated";
import { isInEditor } from "../storage/address";
import { numbered } from "./parts/room";
import { lessonsLink } from "./settings";
import { label, type State } from "./state";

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

  draw(state: State): void {
    const { page, language } = state.config;
    if (language !== this.language) sayIn((this.language = language));
    if (!page) return;
    if (!this.above.parentNode) {
      this.root.before(this.above);
      this.root.after(this.below);
    }
    const { text, language: its } = page.title;
    const heading = html`<h1 dir="auto" lang=${its} .textContent=${text}></h1>`;
    render(text ? heading : nothing, this.above);
    render(afterwards(state, page), this.below);
    if (text && !isInEditor()) document.title = text;
  }
}

/** The steps are left out while the table itself shows them. Lab has no links. */
function afterwards({ config, felt }: State, page: Page): TemplateResult {
  const links = page.links.map(
    ({ to, label }) => html`<a href=${lessonsLink(to)} .textContent=${label}></a>`,
  );
  const realCards = html`<h2 .textContent=${label(config, "real_cards")}></h2>
    <p .textContent=${label(config, "partner")}></p>
    ${numbered(page.steps)}`;
  return html`<div lang=${config.language} dir=${config.direction}>
    ${page.steps.length && felt !== "real_cards" ? realCards : nothing}
    ${isInEditor() ? nothing : html`<p>${links}</p>`}
  </div>`;
}
