import { html, type TemplateResult } from "lit-html";

const STROKES = {
  next: "M4 12h15M13 5l7 7-7 7",
  back: "M20 12H5M11 5l-7 7 7 7",
  down: "M12 4v15M5 13l7 7 7-7",
  grow: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  shrink: "M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5",
  menu: "M4 6h16M4 12h16M4 18h16",
  pause: "M8 5v14M16 5v14",
  skip: "M5 6l6 6-6 6M13 6l6 6-6 6",
  restart: "M6 5v14M18 5l-7 7 7 7",
  tick: "M4 13l5 5L20 7",
  cross: "M6 6l12 12M18 6L6 18",
  same: "M5 8.5h14M5 15.5h14",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  halt: "M5 12h14",
};

export type IconName = keyof typeof STROKES;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="tt-icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${STROKES[name]} />
  </svg>`;
}
