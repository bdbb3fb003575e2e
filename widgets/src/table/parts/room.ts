// Everything inside the table's root, from top to bottom.

import { html, nothing, type TemplateResult } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";

import type { Words } from "../../protocol.generated";
import { childsLink } from "../settings";
import { label, type Notice, type State } from "../state";
import { badges, justPicked, wornBadge } from "./badges";
import { bar } from "./bar";
import { ending, lobby, offer } from "./choices";
import { button } from "./controls";
import { home } from "./home";
import { icon } from "./icons";
import { fields, menu } from "./menu";
import { middle } from "./middle";
import { odds } from "./odds";
import { results } from "./results";
import { seats } from "./seats";

const CONFETTI = Array.from({ length: 28 }, (_, at) => html`<i style="--at: ${at}"></i>`);

export function room(state: State): TemplateResult {
  const { config, shown } = state;
  const { scene } = shown;
  const isSettingUp = scene.kind === "setting_up";
  const isWon = /^(round|game)_won$/.test(shown.frame.kind) && !shown.isComputer(shown.frame.turn);
  return html`<div
    class="tt-room ${shown.motion ? "tt-moving" : ""} ${isSettingUp ? "tt-setting-up" : ""}"
    role="group"
    aria-label=${label(config, "table")}
  >
    <div class="tt-head">${corner(state)}${words(state)}</div>
    ${felt(state)}${justPicked(state)}${state.notice ? notice(state, state.notice) : nothing}
    ${isSettingUp ? fields(state, scene) : nothing}${bar(state)}${state.menuOpen && !isSettingUp ? menu(state) : nothing}
    ${scene.kind === "lesson" ? along(state) : nothing}${isWon ? keyed(shown.showing, html`<div class="tt-confetti">${CONFETTI}</div>`) : nothing}
  </div>`;
}

/** The way home, and the child's badge. */
function corner(state: State): TemplateResult {
  const { config, shown } = state;
  const way = shown.scene.kind === "home" ? shown.cursor > 0 && "#" : config.links.home;
  const link = (to: string) =>
    html`<a
      class="tt-button"
      data-action=${to === "#" ? "back" : "visit"}
      href=${to === "#" ? to : childsLink(to)}
      aria-label=${label(config, "home")}
      >${icon("home")}</a
    >`;
  return html`<div class="tt-corner">${way ? link(way) : nothing}${wornBadge(state)}</div>`;
}

/** A browser's translator swaps text nodes for its own, so all words are set as `textContent`. */
function words({ config, shown, line }: State): TemplateResult {
  // An author's untranslated words may run the other way from the table's language.
  const direction = (at: number) =>
    (line.languages?.[at] ?? config.language) === config.language ? nothing : "auto";
  const cheer = html`<span class="tt-cheer"
    >${icon("tick")}<span .textContent=${shown.cheer}></span
  ></span> `;
  return html`<div class="tt-words" role="status">
    <div class="tt-what">
      ${shown.cheer ? cheer : nothing}<span
        dir=${direction(0)}
        lang=${line.languages?.[0] ?? nothing}
        .textContent=${line.what}
      ></span>
    </div>
    <div
      class="tt-why"
      dir=${direction(1)}
      lang=${line.languages?.[1] ?? nothing}
      .textContent=${line.why}
    ></div>
  </div>`;
}

function felt(state: State): TemplateResult {
  const { shown } = state;
  if (state.felt === "offer") return offer(state);
  if (state.felt === "badges") return badges(state);
  if (state.felt === "results" || state.felt === "garden") return results(state);
  if (shown.steps)
    return html`<div class="tt-panel tt-results tt-real-cards">
      ${numbered(shown.steps)}<span
        class="tt-legend"
        .textContent=${state.onward?.label ?? ""}
      ></span>
    </div>`;
  if (shown.scene.kind === "home") return home(state, shown.scene);
  if (shown.scene.kind === "lobby") return lobby(state, shown.scene);
  const isSolo = shown.frame.seats.length === 1;
  return html`<div class="tt-felt" ?data-solo=${isSolo}>
      ${shown.ending ? ending(state, shown.ending.choices) : middle(state)}${seats(state)}
    </div>
    ${shown.switches.odds ? odds(state) : nothing}`;
}

export function numbered(steps: Words[]): TemplateResult {
  return html`<ol>
    ${steps.map((step) => html`<li lang=${step.language} .textContent=${step.text}></li>`)}
  </ol>`;
}

/** How far along a lesson is, as a line on the table's edge. */
function along({ config, shown: { stops, cursor } }: State): TemplateResult {
  const percent = (100 * stops.indexOf(cursor)) / (stops.length - 1 || 1);
  return html`<div
    class="tt-along"
    role="meter"
    aria-label=${label(config, "along")}
    aria-valuenow=${Math.round(percent)}
    style="--along: ${percent}%"
  ></div>`;
}

/** It takes room of its own, and hides no card. */
function notice(state: State, { text, actions }: Notice): TemplateResult {
  const buttons = actions.map((action) =>
    action === "close"
      ? button(state, action, "cross", { classes: "tt-round" })
      : button(state, action, action === "save" ? "save" : "undo"),
  );
  return html`<div class="tt-notice">
    <span role="alert" .textContent=${text}></span>${buttons}
  </div>`;
}
