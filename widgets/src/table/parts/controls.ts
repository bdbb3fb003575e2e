// The controls. Each is labeled by the name of its action, and reports it when it is used.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

import { type Action, label, type State } from "../state";
import { icon, type IconName, pointer } from "./icons";

interface Options {
  classes?: string;
  /** A button that cannot act keeps its place and its focus. */
  enabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  isPointedAt?: boolean;
  /** The key of its label, if that is not the action's name. */
  name?: string;
}

/** Where room is short, the styles show its icon alone. */
export function button(
  { config }: State,
  action: Action,
  picture: IconName,
  { classes = "", enabled = true, pressed, expanded, isPointedAt, name = action }: Options = {},
): TemplateResult {
  return html`<button
    type="button"
    class="tt-button ${classes}"
    data-action=${action}
    ?data-adults=${action === "teacher" && !expanded}
    aria-label=${label(config, name)}
    aria-disabled=${enabled ? nothing : "true"}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${expanded ?? nothing}
  >
    ${icon(picture)}<span class="tt-label" .textContent=${label(config, name)}></span
    >${isPointedAt ? pointer(0) : nothing}
  </button>`;
}

export function toggle({ config }: State, action: Action, on = false): TemplateResult {
  return html`<button
    type="button"
    class="tt-button"
    data-action=${action}
    role="switch"
    aria-checked=${on}
  >
    <span class="tt-knob">${on ? icon("tick") : nothing}</span
    ><span .textContent=${label(config, action)}></span>
  </button>`;
}

export function list(
  action: Action,
  name: string,
  options: [value: string, name: string][],
  chosen: string | number,
): TemplateResult {
  const option = ([value, name]: [string, string]) =>
    html`<option
      value=${value}
      .selected=${live(value === String(chosen))}
      .textContent=${name}
    ></option>`;
  return html`<label class="tt-choice">
    <span .textContent=${name}></span>
    <select data-action=${action}>
      ${options.map(option)}
    </select>
  </label>`;
}
