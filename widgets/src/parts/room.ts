// Everything inside the table's root, from top to bottom.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { unsafeSVG } from "lit-html/directives/unsafe-svg.js";

import type { View } from "../view";
import { bar } from "./bar";
import { icon } from "./icons";
import { menu } from "./menu";
import { middle } from "./middle";
import { seats } from "./seats";

export function room(view: View): TemplateResult {
  const { kit, viewer } = view;
  // The faces are the only markup that comes from the kernel. They hold no text of a user's.
  const symbols = () => unsafeSVG(kit.faces.replaceAll("tt-face-", view.prefix));
  return html`<div
    class="tt-room ${viewer.motion ? "tt-moving" : ""}"
    role="group"
    aria-label=${view.label("table")}
    lang=${kit.language}
    dir="ltr"
  >
    <svg class="tt-symbols" aria-hidden="true">${guard([kit.faces], symbols)}</svg>
    ${words(view)}${middle(view)}${seats(view)}${bar(view)}${view.menuOpen ? menu(view) : nothing}
  </div>`;
}

function words({ viewer }: View): TemplateResult {
  return html`<div class="tt-words" role="status">
    <div class="tt-what">
      ${viewer.cheer ? html`<span class="tt-cheer">${icon("tick")}${viewer.cheer}</span> ` : nothing}${viewer.line.what}
    </div>
    <div class="tt-why">${viewer.line.why}</div>
  </div>`;
}
