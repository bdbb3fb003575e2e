// The badges for a child to pick from, and the one that was picked.

import { html, nothing, type TemplateResult } from "lit-html";

import { label, type State } from "../state";
import { button } from "./controls";
import { icon, pointer } from "./icons";
import { animal } from "./place";

/** A tablet's own few are large, and the rest are behind one more tap. */
export function badges(state: State): TemplateResult {
  const { offered, worn, label: className } = state.badges;
  const choice = (number: number) =>
    html`<button
      type="button"
      class="tt-badge-choice"
      data-action="badge"
      value=${number}
      aria-description=${state.config.badges[number - 1]?.name}
      aria-disabled=${Object.values(worn).includes(number) || nothing}
    >
      ${picture(state, number)}
    </button>`;
  const numbers = offered.length ? offered : state.config.badges.map((_, at) => at + 1);
  return html`<div class="tt-panel tt-results">
    <div
      class="tt-badges ${numbers.length < 13 ? "tt-few" : ""}"
      style="--across: ${Math.ceil(Math.sqrt(numbers.length))}"
    >
      ${numbers.map(choice)}${state.isHeard ? nothing : pointer(0)}
    </div>
    <div class="tt-legend">
      <bdi .textContent=${className}></bdi>
      ${offered.length ? button(state, "more_badges", "plus") : button(state, "no_badge", "cross")}
    </div>
  </div>`;
}

/** It stays on show, so that anyone can see that it is the wrong one. A tap puts it down. */
export function wornBadge(state: State): TemplateResult | typeof nothing {
  const { config, shown, felt } = state;
  const { own } = state.badges;
  if (felt === "badges" || (!own && shown.scene.kind !== "home")) return nothing;
  const name = own ? `${label(config, "badge")} ${own}` : label(config, "pick_badge");
  return html`<button
    type="button"
    class="tt-button tt-worn"
    data-action="put_down"
    aria-label=${name}
  >
    ${own ? picture(state, own) : icon("face")}
  </button>`;
}

/** For a moment, and in the way of no tap. */
export function justPicked(state: State): TemplateResult | typeof nothing {
  const { justPicked } = state.badges;
  return justPicked
    ? html`<div class="tt-just-picked" aria-hidden="true">${picture(state, justPicked)}</div>`
    : nothing;
}

function picture(state: State, number: number): TemplateResult {
  return html`${animal(state, state.config.badges[number - 1]?.picture ?? "")}<span translate="no"
      >${number}</span
    >`;
}
