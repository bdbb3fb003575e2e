// A child's home, and the garden in which one thing grows for each thing that she finishes.

import { html, nothing, svg, type TemplateResult } from "lit-html";

import type { HomeScene } from "../../protocol.generated";
import type { State } from "../state";
import { pictured, row } from "./choices";
import { icon } from "./icons";
import { drawing } from "./place";

/** After so many, each new thing takes the oldest one's place. */
const PLACES = 61;
const KINDS = 9;

export function home(state: State, { ways, lessons }: HomeScene): TemplateResult {
  if (state.shown.cursor === 2) return languages(state);
  if (state.shown.cursor)
    return html`<div class="tt-panel tt-lessons">
      ${lessons.map((one) => row([pictured(state, "visit", { ...one, to: `${one.to}?on_my_own=yes` })]))}
    </div>`;
  return html`<div class="tt-panel tt-home">
    ${garden(state)}${row(ways.map((one, at) => pictured(state, "visit", { ...one, main: !at })))}
  </div>`;
}

/** Each is written in its own language. */
function languages(state: State): TemplateResult {
  const { languages, language } = state.config;
  const choice = ([code, name]: [string, string]) =>
    html`<button
      type="button"
      class="tt-pictured"
      lang=${code}
      data-action="language"
      value=${code}
      aria-pressed=${code === language}
    >
      ${icon(code === language ? "tick" : "loud")}<span .textContent=${name}></span>
    </button>`;
  return html`<div class="tt-panel tt-languages">
    <div>${Object.entries(languages).map(choice)}</div>
    ${row([pictured(state, "done", { icon: "next", main: true })])}
  </div>`;
}

export function garden(state: State): TemplateResult {
  const { own, grown } = state.badges;
  const things = Array.from({ length: Math.min(grown, PLACES) }, (_, back) => {
    const number = grown - 1 - back;
    // They spread out from beside the badge, in three rows.
    const at = number % PLACES;
    const out = 95 + ((at * 83) % 290) * Math.min(1, 0.35 + at / 18);
    return { number, x: 400 + (at % 2 ? -out : out), y: 292 - (at % 3) * 58 - (at % 5) * 6 };
  }).sort((one, other) => one.y - other.y);
  const thing = ({ number, x, y }: (typeof things)[number]) =>
    svg`<g transform="translate(${x} ${y}) scale(${y / 330})"><g class=${number === grown - 1 ? "tt-newest" : ""}><g transform="translate(-50 -100)">${drawing(state, `grown-${number % KINDS}`)}</g></g></g>`;
  const badge = state.config.badges[own - 1]?.picture;
  return html`<svg
    class="tt-garden"
    viewBox="0 0 800 300"
    role="img"
    aria-label="${state.config.labels.garden} ${grown}"
  >
    ${drawing(state, "garden")}${things.map(thing)}
    ${badge ? svg`<g transform="translate(330 130) scale(1.4)">${drawing(state, badge)}</g>` : nothing}
  </svg>`;
}
