// The middle of the table: the two piles, the card in hand, and the trail of the chain.

import { html, nothing, type TemplateResult } from "lit-html";

import type { Place } from "../../protocol.generated";
import { label, type State } from "../state";
import { icon } from "./icons";
import { face, place, pointerAt, RANK_HEIGHT } from "./place";

export function middle(state: State): TemplateResult {
  if (state.shown.frame.answers) return answers(state, state.shown.frame.answers);
  const receiving = state.shown.motion?.target.startsWith("spot") === false;
  return html`<div class="tt-middle ${receiving ? "tt-receiving" : ""}">
    <div class="tt-center">
      <div class="tt-piles">${pile(state, "draw")}${pile(state, "trash")}</div>
      ${pile(state, "hand")}
      <div class="tt-trail">${state.shown.frame.trail.length > 1 ? trail(state) : nothing}</div>
    </div>
  </div>`;
}

function answers(state: State, numbers: Record<string, Place>): TemplateResult {
  return html`<div class="tt-middle">
    <div class="tt-center tt-answers" role="group" aria-label=${label(state.config, "answers")}>
      ${Object.entries(numbers).map(([id, number]) => place(state, id, number))}
      ${pointerAt(state, "answers")}
    </div>
  </div>`;
}

function pile(state: State, id: "draw" | "trash" | "hand"): TemplateResult {
  return html`<div class="tt-pile">
    ${place(state, id, state.shown.frame[id])}
    <span class="tt-caption" aria-hidden="true"
      >${id === "trash" ? icon("bin") : nothing}<span .textContent=${label(state.config, id)}></span
    ></span>
  </div>`;
}

function trail(state: State): TemplateResult {
  const { trail: cards, trail_label: name } = state.shown.frame;
  const rows = Math.ceil(Math.sqrt(cards.length / 5));
  const link = (card: string) =>
    html`<span class="tt-link">${face(state, card, "", RANK_HEIGHT)}${icon("next")}</span>`;
  return html`<div
    class="tt-links"
    role="img"
    aria-label=${name}
    style="--links: ${cards.length}; --rows: ${rows}; --columns: ${Math.max(4, Math.ceil(cards.length / rows))}"
  >
    ${cards.map(link)}
  </div>`;
}
