// The few controls that are always on show.

import { html, nothing, type TemplateResult } from "lit-html";

import type { PlayingScene } from "../../protocol.generated";
import { cardsAreOut, type State } from "../state";
import { button } from "./controls";
import { progress } from "./results";

export function bar(state: State): TemplateResult {
  const { shown, config, soundOn, fullScreen, menuOpen } = state;
  const { scene, sections } = shown;
  const isSettingUp = scene.kind === "setting_up";
  const whereabouts = html`<span class="tt-whereabouts">
    <span .textContent=${sections.names[sections.at]}></span
    ><span .textContent=${config.deal}></span>
  </span>`;
  return html`<div class="tt-bar ${shown.isPlaying ? "tt-playing" : ""}">
    <div class="tt-side">
      ${isSettingUp ? button(state, "cancel", "cross") : button(state, "teacher", "menu", { classes: "tt-teacher", expanded: menuOpen })}
      ${isSettingUp ? button(state, "copy", "plus") : cardsAreOut(state) && state.felt !== "garden" ? whereabouts : nothing}
    </div>
    <div class="tt-main">
      ${state.felt === "home" && !shown.cursor ? button(state, "languages", "globe", { name: "language" }) : nothing}
      ${cardsAreOut(state) ? (scene.kind === "playing" ? playButtons(state, scene) : stepButtons(state)) : nothing}
    </div>
    <div class="tt-side">
      ${button(state, "sound", soundOn ? "loud" : "quiet", { classes: "tt-round", pressed: soundOn })}
      ${button(state, "full_screen", fullScreen ? "shrink" : "grow", { pressed: fullScreen })}
    </div>
  </div>`;
}

function stepButtons(state: State): TemplateResult[] {
  const { shown } = state;
  const { scene } = shown;
  if (scene.kind === "practice")
    return [button(state, "say_again", "speak", { classes: "tt-round" }), progress(state, scene)];
  if (scene.kind === "setting_up")
    return [button(state, "what_happens", "next", { classes: "tt-next tt-long" })];
  const main = state.autoPlay ? "pause" : "next";
  return [
    button(state, "back", "back", { enabled: shown.canGoBack }),
    button(state, main, main, {
      classes: "tt-next",
      isPointedAt:
        shown.isOnOwn &&
        !shown.cursor &&
        (state.mustBegin || (!shown.hasJustCome && !shown.awaitsAnswer)),
      enabled: !!state.onward || (shown.canGoOn && (state.mustBegin || !shown.awaitsAnswer)),
    }),
  ];
}

function playButtons(state: State, playing: PlayingScene): TemplateResult[] {
  const classes = "tt-help";
  return [
    button(state, "say_again", "speak"),
    state.shown.computerIsToShow
      ? button(state, "hurry", "skip", { classes })
      : button(state, "hint", "bulb", { classes, enabled: !playing.ending }),
    button(state, "undo", "undo", { enabled: playing.can_undo }),
  ];
}
