// A place and what lies on it. Its element stays through every frame, and so does its focus.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { svg, unsafeStatic } from "lit-html/static.js";

import type { Light, Place, SpotPlace } from "../../protocol.generated";
import type { State } from "../state";
import { icon, type IconName, pointer } from "./icons";

/** A light never speaks by color alone. */
const BADGES: Partial<Record<Light["kind"], IconName>> = {
  twin: "same",
  missing: "cross",
  blocked: "lock",
  stop: "halt",
  target: "down",
};

/** The top of a card, where its rank is. */
export const RANK_HEIGHT = 72;

export function face(state: State, name: string, classes = "", height = 140): TemplateResult {
  return html`<svg
    class="tt-face ${classes}"
    translate="no"
    viewBox="0 0 100 ${height}"
    aria-hidden="true"
  >
    <g>${drawing(state, (state.shown.frame.deck ?? "") + name)}</g>
  </svg>`;
}

export function animal(state: State, name: string): TemplateResult {
  return html`<svg class="tt-animal" viewBox="0 0 100 100" aria-hidden="true">
    ${drawing(state, name)}
  </svg>`;
}

/** The only markup that comes from Python. It holds no text of a user's. Each is parsed once. */
export function drawing({ config }: State, names: string): TemplateResult {
  return svg`${unsafeStatic(
    names
      .split(" ")
      .map((name) => config.faces[name] ?? "")
      .join(""),
  )}`;
}

export function pointerAt({ shown, isHeard }: State, id: string): TemplateResult | typeof nothing {
  const turn = isHeard ? -1 : shown.pointing.indexOf(id);
  return turn < 0 ? nothing : pointer(turn);
}

export function place(state: State, id: string, lying: Place | SpotPlace): TemplateResult {
  const { shown } = state;
  const { motion } = shown.frame;
  const arriving = motion?.target === id ? motion : null;
  const light = shown.line.lights[id];
  // A spot that is out of play answers a tap, but is not shown as a button.
  const tappable = shown.canTap(id) && !("number" in lying && !lying.face);
  const number = "number" in lying ? lying.number : "";
  const tag =
    number &&
    html`<span class="tt-number" translate="no" data-digits=${number.length}>${number}</span>`;
  const faceDown = lying.face === "back";
  const hidesNumber = faceDown || ("wild" in lying && lying.wild);
  return html`<div
    class="tt-place ${arriving ? "tt-arriving" : ""}"
    data-place=${id}
    data-side=${lying.face ? (faceDown ? "down" : "up") : "none"}
    data-light=${light?.kind ?? nothing}
    style="--beat: ${light?.beat ?? 0}"
    ?data-loose=${shown.isLoose(id)}
    role=${tappable ? "button" : "img"}
    tabindex=${tappable ? 0 : -1}
    aria-label=${lying.label}
  >
    ${id === "trash" && !lying.face ? icon("bin") : nothing}
    ${arriving?.onto ? face(state, arriving.onto, "tt-under") : nothing}
    ${
      lying.face
        ? html`<div class="tt-top">
            ${face(state, lying.face)}${arriving?.turns_over ? face(state, "back", "tt-cover") : nothing}
            ${hidesNumber && shown.showsNumbers ? tag : nothing}
          </div>`
        : nothing
    }
    ${light ? keyed(shown.showing, glow(light, hidesNumber || !lying.face ? tag : "")) : nothing}
    ${pointerAt(state, id)}
  </div>`;
}

function glow(light: Light, tag: TemplateResult | ""): TemplateResult {
  const badge = BADGES[light.kind];
  const counts = light.kind !== "known" && light.kind !== "won";
  if (light.kind === "tally")
    tag = html`<span class="tt-number" translate="no">${light.beat + 1}</span>`;
  return html`<div class="tt-light">
    ${counts ? tag : nothing}${badge ? html`<span class="tt-badge">${icon(badge)}</span>` : nothing}
  </div>`;
}
