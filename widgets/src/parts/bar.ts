// The few controls that are always on show.

import { html, nothing, type TemplateResult } from "lit-html";

import type { View } from "../view";
import { button } from "./button";

export function bar(view: View): TemplateResult {
  const { viewer, fullScreen } = view;
  return html`<div class="tt-bar">
    <div class="tt-side">
      ${button(view, "teacher", () => (view.menuOpen = !view.menuOpen), {
        icon: "menu",
        classes: "tt-teacher",
        expanded: view.menuOpen,
      })}
      <span class="tt-whereabouts">
        <span>${viewer.scene.chapters[viewer.scene.chapter]}</span><span>${view.kit.deal}</span>
      </span>
    </div>
    <div class="tt-main">
      ${button(view, "back", () => view.back(), { icon: "back", enabled: viewer.canGoBack })}
      ${button(view, "next", () => viewer.next(), {
        icon: "next",
        classes: "tt-next",
        enabled: viewer.canGoOn,
      })}
    </div>
    <div class="tt-side">
      ${
        view.autoPlay
          ? button(view, "pause", () => (view.autoPlay = false), {
              icon: "pause",
              classes: "tt-round",
            })
          : nothing
      }
      ${button(
        view,
        "full_screen",
        () => (fullScreen.isOn ? fullScreen.leave() : fullScreen.enter()),
        {
          icon: fullScreen.isOn ? "shrink" : "grow",
          pressed: fullScreen.isOn,
        },
      )}
    </div>
  </div>`;
}
