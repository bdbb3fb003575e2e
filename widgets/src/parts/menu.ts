// The Teacher menu: a drawer, so that it hides no card. The rarely used comes last.

import { html, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

import type { View } from "../view";
import { button, toggle } from "./button";

export function menu(view: View): TemplateResult {
  const { viewer, kit } = view;
  const { switches } = viewer;
  return html`<div class="tt-menu" role="group" aria-label=${view.label("teacher")}>
    ${toggle(view, "ask_first", switches.ask_first, () => viewer.flip("ask_first"))}
    ${toggle(view, "spot_numbers", switches.spot_numbers, () => viewer.flip("spot_numbers"))}
    ${toggle(view, "auto_play", view.autoPlay, () => (view.autoPlay = !view.autoPlay))}
    ${button(view, "next_turn", () => viewer.nextTurn(), { icon: "skip", enabled: viewer.canGoOn })}
    ${button(view, "start_again", () => viewer.show(), { icon: "restart" })}
    ${slider(view)}${chapters(view)}
    <span class="tt-about"><bdi>${kit.title}</bdi> ${kit.deal}</span>
  </div>`;
}

function slider(view: View): TemplateResult {
  const { viewer } = view;
  const { stops } = viewer;
  return html`<input
    class="tt-slider"
    type="range"
    aria-label=${view.label("slider")}
    aria-valuetext=${viewer.frame.what}
    max=${stops.length - 1}
    .value=${live(String(stops.indexOf(viewer.cursor)))}
    @input=${(event: Event) =>
      view.act(() => viewer.show(stops[(event.target as HTMLInputElement).valueAsNumber]))}
  />`;
}

function chapters(view: View): TemplateResult {
  const { viewer } = view;
  return html`<label class="tt-choice">
    ${view.label("round")}
    <select
      @change=${(event: Event) =>
        viewer.goToChapter((event.target as HTMLSelectElement).selectedIndex)}
    >
      ${viewer.scene.chapters.map(
        (name, at) => html`<option .selected=${live(at === viewer.scene.chapter)}>${name}</option>`,
      )}
    </select>
  </label>`;
}
