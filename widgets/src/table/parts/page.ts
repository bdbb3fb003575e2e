// What stands above and below a lesson's table, in the table's language.

import { html, nothing, type TemplateResult } from "lit-html";

import type { Config, Page, Words } from "../../protocol.generated";
import { label } from "../state";

export function heading({ title }: Page): TemplateResult | typeof nothing {
  return title.text
    ? html`<h1 dir="auto" lang=${title.language} .textContent=${title.text}></h1>`
    : nothing;
}

export function numbered(steps: Words[]): TemplateResult {
  return html`<ol>
    ${steps.map((step) => html`<li lang=${step.language} .textContent=${step.text}></li>`)}
  </ol>`;
}

/** `query` carries the teacher's settings on. With none there are no links, as in Lab. */
export function afterwards(config: Config, page: Page, query: string | null): TemplateResult {
  const links = page.links.map(
    ({ to, label }) => html`<a href=${to + (query ?? "")} .textContent=${label}></a>`,
  );
  const realCards = html`<h2 .textContent=${label(config, "real_cards")}></h2>
    <p .textContent=${label(config, "partner")}></p>
    ${numbered(page.steps)}`;
  return html`<div lang=${config.language} dir=${config.direction}>
    ${page.steps.length ? realCards : nothing}${query === null ? nothing : html`<p>${links}</p>`}
  </div>`;
}
