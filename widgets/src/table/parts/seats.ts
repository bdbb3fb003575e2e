// The players' layouts.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";

import type { Seat } from "../../protocol.generated";
import type { State } from "../state";
import { animal, place, pointerAt } from "./place";

export function seats(state: State): TemplateResult {
  const { frame, scene, line, question, showsNumbers } = state.shown;
  const busy = [
    ...Object.keys(line.lights),
    ...Object.keys({ ...question?.right, ...question?.wrong }),
  ];
  return html`<div
    class="tt-seats"
    data-players=${frame.seats.length}
    ?data-many=${frame.seats.length > 2}
    ?data-even=${frame.turn < 0}
  >
    ${frame.seats.map((at, player) => {
      const looks = scene.seats[at] as Seat;
      // Most seats stand still at most steps.
      const still = frame.turn !== player && !busy.some((id) => id.startsWith(`spot:${player}:`));
      const around = [showsNumbers, state.config];
      return guard([still ? look(looks, frame.deck) : {}, ...around], () =>
        seat(state, looks, player),
      );
    })}
  </div>`;
}

/** The same for two seats that look the same, though each move of play sends them afresh. */
function look({ spots, cut }: Seat, deck = ""): string {
  return spots.reduce(
    (all, { face, label }) => all + label + (face ?? ""),
    deck + (cut?.face ?? ""),
  );
}

function seat(state: State, looks: Seat, player: number): TemplateResult {
  const { frame } = state.shown;
  const id = `seat:${player}`;
  const inFocus = frame.turn === player;
  const picture = state.config.animals[player];
  return html`<div class="tt-seat ${inFocus ? "tt-in-focus" : ""}">
    <div class="tt-mat" role="group" aria-label=${looks.name} data-seat=${id}>
      <div class="tt-plate">
        ${picture ? animal(state, picture) : nothing}<bdi
          .textContent=${inFocus ? frame.banner : looks.name}
        ></bdi>
      </div>
      <div class="tt-layout">
        ${looks.spots.map((spot, at) => place(state, `spot:${player}:${at + 1}`, spot))}
        ${
          looks.cut
            ? html`<div class="tt-cut">${place(state, `cut:${player}`, looks.cut)}</div>`
            : nothing
        }
        ${pointerAt(state, id)}
      </div>
    </div>
  </div>`;
}
