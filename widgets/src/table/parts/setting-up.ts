// The controls for setting up a table. Its spots are tapped on the table itself.

import { html, type TemplateResult } from "lit-html";

import type { SettingUpScene } from "../../protocol.generated";
import { label, type State } from "../state";
import { list } from "./controls";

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
