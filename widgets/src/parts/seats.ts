// The players' layouts.

import { html, nothing, type TemplateResult } from "lit-html";

import type { Seat } from "../scene";
import type { View } from "../view";
import { place } from "./place";

export function seats(view: View): TemplateResult {
  const { frame, scene } = view.viewer;
  return html`<div class="tt-seats" data-players=${frame.seats.length}>
    ${frame.seats.map((at, player) => seat(view, scene.reel.seats[at] as Seat, player))}
  </div>`;
}

function seat(view: View, shown: Seat, player: number): TemplateResult {
  const { viewer } = view;
  const id = `seat:${player}`;
  const inFocus = viewer.frame.turn === player;
  return html`<div class="tt-seat ${inFocus ? "tt-in-focus" : ""}">
    <div
      class="tt-mat"
      role="group"
      aria-label=${shown.name}
      @click=${() => viewer.question?.taps[id] && view.act(() => viewer.tap(id))}
    >
      <div class="tt-plate"><bdi>${inFocus ? viewer.frame.banner : shown.name}</bdi></div>
      <div class="tt-layout">
        ${shown.spots.map((spot, at) => place(view, `spot:${player}:${at + 1}`, spot))}
        ${
          shown.cut
            ? html`<div class="tt-cut">${place(view, `cut:${player}`, shown.cut)}</div>`
            : nothing
        }
      </div>
    </div>
  </div>`;
}
