// The Teacher menu: a drawer, so that it hides no card. The rarely used comes last.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

import type { Config, PlayingScene, SettingUpScene } from "../../protocol.generated";
import { cardsAreOut, label, type State } from "../state";
import { button, list, toggle } from "./controls";

export function menu(state: State): TemplateResult {
  const { config, shown } = state;
  const { scene } = shown;
  const out = cardsAreOut(state);
  const offers = (what: Config["offers"][number]) => config.offers.includes(what);
  const hasLanguages = Object.keys(config.languages).length > 1;
  return html`<div class="tt-menu" role="group" aria-label=${label(config, "teacher")}>
    ${scene.kind === "practice" ? button(state, "next_child", "again") : scene.kind === "home" ? nothing : toggle(state, "spot_numbers", shown.switches.spot_numbers)}
    ${out && scene.kind !== "practice" ? (scene.kind === "playing" ? forPlay(state, scene) : forStepping(state)) : nothing}
    ${out && !shown.isPlaying && offers("play") ? button(state, "play_from_here", "play") : nothing}
    ${out && offers("odds") ? toggle(state, "odds", shown.switches.odds) : nothing}
    ${out && offers("set_up") ? button(state, "set_up", "plus") : nothing}
    ${hasLanguages ? list("language", label(config, "language"), Object.entries(config.languages), config.language) : nothing}
    ${out && offers("save") ? button(state, "save", "save") : nothing}
    ${offers("open") ? button(state, "open", "folder") : nothing}
    ${config.key ? forgetting(state) : nothing}
    ${out ? html`<span class="tt-about"><bdi>${config.title}</bdi> ${config.deal}</span>` : nothing}
  </div>`;
}

function forStepping(state: State): TemplateResult {
  const { shown } = state;
  const { stops, sections } = shown;
  return html`
    ${toggle(state, "ask_first", shown.switches.ask_first)}
    ${shown.scene.kind === "lesson" ? toggle(state, "on_my_own", shown.switches.on_my_own) : toggle(state, "auto_play", state.autoPlay)}
    ${button(state, "next_turn", "skip", { enabled: shown.canGoOn })}
    ${button(state, "start_again", "restart")}
    <input
      class="tt-slider"
      type="range"
      data-action="slider"
      aria-label=${label(state.config, "slider")}
      aria-valuetext=${shown.frame.what}
      max=${stops.length - 1}
      .value=${live(String(stops.indexOf(shown.cursor)))}
    />
    ${list("round", label(state.config, "round"), Object.entries(sections.names), sections.at)}
  `;
}

function forgetting(state: State): TemplateResult {
  const question = label(state.config, "forget_ask");
  return html`${button(state, "forget", "cross")}
    <dialog aria-label=${question}>
      <p .textContent=${question}></p>
      ${button(state, "cancel", "cross")}${button(state, "forget_all", "bin", { name: "forget" })}
    </dialog>`;
}

function forPlay(state: State, playing: PlayingScene): TemplateResult {
  return html`${button(state, "stop", "flag", { enabled: playing.can_stop })}
  ${button(state, "step_through", "back")}`;
}

/** The lists that take the menu's place while a table is being set up. */
export function fields(state: State, { fields }: SettingUpScene): TemplateResult {
  return html`<div class="tt-menu" role="group" aria-label=${label(state.config, "set_up")}>
    ${fields.map(({ id, label, options, value }) =>
      list(
        "edit",
        label,
        options.map(([key = "", name = ""]) => [`${id}=${key}`, name]),
        `${id}=${value}`,
      ),
    )}
  </div>`;
}
