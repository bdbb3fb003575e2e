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
  loud: "M3 9.5h3L11 5v14l-5-4.5H3zM15 9.5a4 4 0 0 1 0 5M18.5 6.5a8.5 8.5 0 0 1 0 11",
  quiet: "M3 9.5h3L11 5v14l-5-4.5H3zM16 9.5l5 5M21 9.5l-5 5",
  speak:
    "M5 4h14a2 2 0 0 1 2 2v8a2 2 0 0 1-2 2h-7l-5 4.5V16H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 10h8",
  bulb: "M9.5 21.5h5M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",
  flag: "M5 21V4h14l-3.5 4.5L19 13H5",
  play: "M7 4l13 8-13 8z",
  plus: "M12 4v16M4 12h16",
  save: "M12 3v11M7 10l5 5 5-5M4 20h16",
  bin: "M4 7h16M9 7V3.5h6V7M6 7l1 14h10l1-14M12 11.5v5",
  home: "M3 12l9-8.5 9 8.5M5.5 10v10h13V10M12 15v5",
  face: "M12 2a10 10 0 1 0 .1 0M8.5 9.5v.1M15.5 9.5v.1M8 14.5q4 4 8 0",
  globe: "M12 2a10 10 0 1 0 .1 0M2 12h20M12 2c-6 6-6 14 0 20 6-6 6-14 0-20",
  folder: "M3 5h6l2 3h10v11H3z",
};

export type IconName = keyof typeof STROKES;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="tt-icon" data-icon=${name} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${STROKES[name]} />
  </svg>`;
}

const HAND =
  "M9 2a2 2 0 0 1 4 0v7.2a2 2 0 0 1 3.4 1 2 2 0 0 1 3.2 1.3A1.8 1.8 0 0 1 22.5 13v4.5" +
  "c0 3-1.5 4.5-2 7h-10c-1-3-3.5-4.5-7-9.5a1.9 1.9 0 0 1 3-2.2L9 15z";

/** A hand that shows what kind of thing to tap. Two hands take turns. */
export function pointer(turn: number): TemplateResult {
  return html`<svg
    class="tt-pointer"
    style="--turn: ${turn}"
    viewBox="1 -1 23 27"
    aria-hidden="true"
  >
    <path d=${HAND} />
  </svg>`;
}
