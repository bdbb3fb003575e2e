// The "Show your teacher" card, at the end of a lesson or of a set of practice.

import { html, nothing, type TemplateResult } from "lit-html";

import type { PracticeScene } from "../../protocol.generated";
import { label, type State } from "../state";
import type { Mark } from "../first-tries";
import { wornBadge } from "./badges";
import { pictured } from "./choices";
import { button } from "./controls";
import { icon, type IconName } from "./icons";

const MARKS: Record<Mark, IconName> = { first_try: "tick", helped: "bulb", skipped: "halt" };

export function results(state: State): TemplateResult {
  const { shown, config, practiceLink } = state;
  if (shown.scene.kind === "practice") return practiced(state);
  const skills = shown.tries.bySkill(shown.ownFrames);
  const row = ([skill, marks]: [string, Mark[]]) =>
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
  return html`<div class="tt-panel tt-results">
    ${wornBadge(state, 0)}
    <table ?hidden=${!skills.length}>
      ${skills.map(row)}
    </table>
    <div class="tt-legend" aria-hidden="true" ?hidden=${!skills.length}>${legend}</div>
    <div class="tt-legend">
      ${practiceLink ? practice : nothing}${button(state, "next_child", "again")}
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

function practiced(state: State): TemplateResult {
  return html`<div class="tt-panel">
    ${wornBadge(state, 0)}
    <div class="tt-choices">
      ${pictured(state, "again", { cards: ["back", "back", "back"], icon: "again", main: true })}
      ${pictured(state, "next_child", { animals: state.config.animals.slice(0, 2) })}
    </div>
  </div>`;
}

function mark({ config }: State, name: Mark): TemplateResult {
  return html`<span class="tt-mark" data-mark=${name} role="img" aria-label=${label(config, name)}
    >${icon(MARKS[name])}</span
  >`;
}
