// The end of a lesson, with its marks, and the end of a set of practice.

import { html, nothing, type TemplateResult } from "lit-html";

import type { PracticeScene } from "../../protocol.generated";
import { label, type State } from "../state";
import type { Mark } from "../first-tries";
import { pictured, row } from "./choices";
import { button } from "./controls";
import { garden } from "./home";
import { icon, type IconName } from "./icons";

const MARKS: Record<Mark, IconName> = { first_try: "tick", helped: "bulb", skipped: "halt" };

export function results(state: State): TemplateResult {
  const { shown, config, practiceLink } = state;
  if (shown.scene.kind === "practice" || state.felt === "garden") return grown(state);
  const skills = shown.tries.bySkill(shown.ownFrames);
  const line = ([skill, marks]: [string, Mark[]]) =>
    html`<tr>
      <th scope="row" .textContent=${skill}></th>
      <td>${marks.map((one) => mark(state, one))}</td>
      <td>${marks.filter((one) => one === "first_try").length} / ${marks.length}</td>
    </tr>`;
  const legend = (Object.keys(MARKS) as Mark[]).map(
    (name) =>
      html`<span>${mark(state, name)}<span .textContent=${label(config, name)}></span></span>`,
  );
  const practice = html`<a class="tt-button tt-help" href=${practiceLink ?? nothing}>
    ${icon("play")}<span .textContent=${label(config, "practice_this")}></span>
  </a>`;
  const marks = html`<table>
      ${skills.map(line)}
    </table>
    <div class="tt-legend" aria-hidden="true">${legend}</div>`;
  return html`<div class="tt-panel tt-results">
    ${skills.length ? marks : nothing}
    <div class="tt-legend">
      ${practiceLink ? practice : nothing}${button(state, "next_child", "face")}
      ${skills.length ? button(state, "just_questions", "skip") : nothing}
    </div>
  </div>`;
}

/** A mark for each question that is done, and a blank for each to come. */
export function progress(state: State, { marks, length }: PracticeScene): TemplateResult {
  const blank = html`<span class="tt-mark"></span>`;
  const one = (_: unknown, at: number) =>
    at < marks.length ? mark(state, marks[at] ? "first_try" : "helped") : blank;
  return html`<div class="tt-progress" role="group" aria-label=${label(state.config, "progress")}>
    ${Array.from({ length }, one)}
  </div>`;
}

function grown(state: State): TemplateResult {
  const { links, animals } = state.config;
  const practice = { label: label(state.config, "practice_this"), to: state.practiceLink ?? "" };
  const again =
    state.felt === "garden"
      ? practice.to && pictured(state, "visit", { ...practice, cards: ["tile-3"], main: true })
      : pictured(state, "again", { cards: ["tile-3"], icon: "again", main: true });
  const play =
    links.play &&
    pictured(state, "visit", {
      label: label(state.config, "play"),
      cards: ["AH", "back"],
      icon: "play",
      to: links.play,
    });
  const next = pictured(state, "next_child", { animals: animals.slice(0, 2) });
  return html`<div class="tt-panel tt-home">
    ${garden(state)}${row([again, play, next].filter(Boolean))}
  </div>`;
}

function mark({ config }: State, name: Mark): TemplateResult {
  return html`<span class="tt-mark" data-mark=${name} role="img" aria-label=${label(config, name)}
    >${icon(MARKS[name])}</span
  >`;
}
