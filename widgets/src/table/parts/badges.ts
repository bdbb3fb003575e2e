// The class's badges, for a child to pick theirs, and the one that was picked.

import { html, nothing, type TemplateResult } from "lit-html";

import { label, type State } from "../state";
import { button } from "./controls";
import { animal } from "./place";

export function badges(state: State): TemplateResult {
  const badge = (name: string, at: number) =>
    html`<button
      type="button"
      class="tt-badge-choice"
      data-action="badge"
      value=${at + 1}
      aria-disabled=${Object.values(state.worn).includes(at + 1) || nothing}
    >
      ${animal(state, name)}<span translate="no">${at + 1}</span>
    </button>`;
  return html`<div class="tt-panel tt-results">
    <div class="tt-badges">${state.config.badges.map(badge)}</div>
    ${button(state, "no_badge", "cross")}
  </div>`;
}

/** It stays on show, so that a child or a teacher can see that it is the wrong one. */
export function wornBadge(state: State, seat: number): TemplateResult | typeof nothing {
  const number = state.worn[seat] ?? 0;
  const name = state.config.badges[number - 1];
  if (!name) return nothing;
  const spoken = `${label(state.config, "badge")} ${number}`;
  return html`<span class="tt-worn" role="img" aria-label=${spoken} translate="no"
    >${animal(state, name)}${number}</span
  >`;
}
