// A form's parts, drawn with the browser's own inputs, labels and dialogs. None changes anything.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";

import type { Button, Fold, FormScene, Input, Text } from "../protocol.generated";

type Part = FormScene["parts"][number];

export interface Shown {
  /** Entries that are newer than the parts. */
  typed: Record<string, string>;
  isAwaited(button: string, value: string): boolean;
  controls: {
    edit(id: string, value: string, isTyping?: boolean): void;
    press(button: string, value: string): void;
    open(files: File[]): unknown;
  };
}

export function form(all: Part[], silence: string, shown: Shown): TemplateResult {
  return html`${parts(all, shown)}
  ${silence ? html`<p class="trash-no-answer" role="alert" .textContent=${silence}></p>` : nothing}`;
}

/** A control stays the same element, and so keeps the focus, whatever comes and goes round it. */
function parts(all: Part[], shown: Shown): unknown {
  const key = (one: Part, at: number) =>
    "id" in one ? `${one.kind} ${one.id} ${one.kind === "button" ? one.value : ""}` : at;
  return repeat(all, key, (one) => part(one, shown));
}

function part(one: Part, shown: Shown): TemplateResult {
  switch (one.kind) {
    case "heading":
    case "hint":
    case "status":
    case "alert":
      return text(one);
    case "button":
    case "files":
      return button(one, shown);
    case "fold":
      return fold(one, shown);
    case "dialog": {
      const closed = ({ target }: Event) => {
        if ((target as Element).isConnected) shown.controls.press("close", "");
      };
      return html`<dialog aria-label=${one.label} @close=${closed}>
        ${parts(one.parts, shown)}
      </dialog>`;
    }
    case "columns":
    case "buttons":
    case "stack":
      return html`<div class="trash-${one.kind}" data-id=${one.id}>
        ${parts(one.parts, shown)}
      </div>`;
    case "html": {
      const press = ({ target }: Event) => {
        const inside = (target as Element).closest("button");
        if (inside) shown.controls.press(one.id, inside.value);
      };
      return html`<div data-id=${one.id} @click=${press}>${unsafeHTML(one.html)}</div>`;
    }
    default:
      return input(one, shown);
  }
}

/** A browser's translator swaps text nodes for its own, so all words are set as `textContent`. */
function text({ kind, text, quote }: Text): TemplateResult {
  if (kind === "heading") return html`<h2 .textContent=${text}></h2>`;
  if (kind === "hint") return html`<p class="trash-hint" .textContent=${text}></p>`;
  const quoted = quote ? html`<samp .textContent=${quote}></samp>` : nothing;
  return html`<p role=${kind}><span .textContent=${text}></span>${quoted}</p>`;
}

function button({ kind, id, label, value, is_chosen, news }: Button, shown: Shown): TemplateResult {
  const click = ({ detail, target }: MouseEvent) => {
    const pressed = target as HTMLElement;
    if (detail > 1) return;
    if (kind === "files") (pressed.nextElementSibling as HTMLElement).click();
    // Closing tells Python, and gives the focus back to what opened the dialog.
    else if (id === "close") pressed.closest("dialog")?.close();
    else shown.controls.press(id, value);
  };
  const open = async ({ target }: Event) => {
    const chooser = target as HTMLInputElement;
    await shown.controls.open([...(chooser.files ?? [])]);
    chooser.value = "";
  };
  // No `accept`: an iPad grays out every file whose ending it does not know.
  const files = html`<input type="file" multiple hidden @change=${open} />`;
  // Unlike `disabled`, `aria-disabled` keeps the keyboard's focus.
  return html`<button
      type="button"
      class="trash-button"
      aria-pressed=${is_chosen ?? nothing}
      aria-disabled=${shown.isAwaited(id, value)}
      @click=${click}
      .textContent=${label}
    ></button>
    ${kind === "files" ? files : nothing}${news ? text(news) : nothing}`;
}

function fold({ id, label, value, parts: inside }: Fold, shown: Shown): TemplateResult {
  const isOpen = (shown.typed[id] ?? value) === "yes";
  return html`<div class="trash-fold">
    <button
      type="button"
      class="trash-opener"
      aria-expanded=${isOpen}
      @click=${() => shown.controls.edit(id, isOpen ? "no" : "yes")}
      .textContent=${label}
    ></button>
    <div class="trash-stack" ?hidden=${!isOpen}>${parts(inside, shown)}</div>
  </div>`;
}

/** Lab would take Enter for itself. */
const ownKeys = (key: Event) => key.stopPropagation();

function input(field: Input, { typed, controls }: Shown): TemplateResult {
  const { kind, id, example = "", rows, enters, is_off = false } = field;
  const value = typed[id] ?? field.value;
  const edit = ({ target }: Event) => {
    const now = target as HTMLInputElement;
    if (kind === "check") controls.edit(id, now.checked ? "yes" : "no");
    else controls.edit(id, now.value, kind !== "list");
  };
  const enter = ({ key, isComposing, repeat }: KeyboardEvent) => {
    if (enters && key === "Enter" && !isComposing && !repeat) controls.press(enters, "");
  };
  const option = ([its, name]: string[]) =>
    html`<option value=${its} .selected=${live(its === value)} .textContent=${name}></option>`;
  const control = {
    line: () =>
      html`<input
        type="text"
        autocomplete="off"
        placeholder=${example}
        ?disabled=${is_off}
        .value=${live(value)}
        @keydown=${enter}
      />`,
    lines: () =>
      html`<textarea
        @keydown=${ownKeys}
        rows=${rows}
        placeholder=${example}
        .value=${live(value)}
      ></textarea>`,
    check: () => html`<input type="checkbox" .checked=${live(value === "yes")} />`,
    // Without `aria-label`, some tools take the options for a part of its name.
    list: () =>
      html`<select aria-label=${field.label} size=${rows ?? nothing}>
        ${field.options?.map(option)}
      </select>`,
  }[kind]();
  return html`<label class="trash-${kind}" @input=${edit}>
    <span .textContent=${field.label}></span>${control}
  </label>`;
}
