// Large pictured buttons, for a child who cannot read: before a game, and after a round.

import { html, nothing, type TemplateResult } from "lit-html";

import type { Choice, LobbyScene } from "../../protocol.generated";
import type { KeptGame } from "../../storage/kept-games";
import { childsLink } from "../settings";
import { type Action, label, type State } from "../state";
import { icon, type IconName, pointer } from "./icons";
import { animal, face } from "./place";

interface Picture extends Partial<Omit<Choice, "icon">> {
  icon?: IconName;
  /** Who plays a kept game. With no label, they are its label. */
  names?: string;
  /** Small words beneath the label. */
  about?: string;
  /** The way on, which stands out and is pointed at. */
  main?: boolean;
  pressed?: boolean;
}

/** A row shares its width among however many it has. */
export function row(pictures: unknown[], name?: string): TemplateResult {
  return html`<div
    class="tt-choices"
    style="--many: ${pictures.length}"
    role=${name ? "group" : nothing}
    aria-label=${name ?? nothing}
  >
    ${pictures}
  </div>`;
}

export function lobby(state: State, scene: LobbyScene): TemplateResult {
  const { config, shown } = state;
  const { levels, picked, partners } = scene;
  const level = state.level || levels[picked]?.id;
  const partner = state.partner || (scene.computer.length ? "computer" : "friend");
  const rowOf = (action: Action, choices: Choice[], chosen = "") =>
    choices.length > 1
      ? row(
          choices.map((one) => pictured(state, action, { ...one, pressed: one.id === chosen })),
          label(config, `${action}s`),
        )
      : nothing;
  const players = config.animals.map(
    (name, player) =>
      html`<span class=${player === shown.frame.turn ? "tt-you" : ""}>
        ${animal(state, name)}<bdi .textContent=${scene.seats[player]?.name}></bdi>
      </span>`,
  );
  const id = partners.length ? `${level} ${partner}` : level;
  return html`<div class="tt-panel tt-lobby">
    ${partners.length ? rowOf("partner", partners, partner) : html`<div class="tt-players">${players}</div>`}
    ${rowOf("level", levels.slice(0, 3), level)}${rowOf("level", levels.slice(3), level)}
    ${row([pictured(state, "play", { id, icon: "play", main: true })])}
  </div>`;
}

/** Go on with a game that the browser kept, or leave them? */
export function offer(state: State): TemplateResult {
  const [first, ...others] = state.offers;
  const goOn = first && pictured(state, "go_on", { ...keptPicture(state, first), main: true });
  const other = (game: KeptGame) =>
    pictured(state, "go_on", { ...keptPicture(state, game), label: "" });
  return html`<div class="tt-panel">
    ${row([goOn, pictured(state, "new_game", { cards: ["back"], icon: "plus" })])}
    ${others.length ? html`<div class="tt-choices tt-others">${others.map(other)}</div>` : nothing}
  </div>`;
}

function keptPicture({ config }: State, game: KeptGame): Picture {
  const { slot, animals = [], names = [], round, at } = game;
  const when = new Date(at).toLocaleString(config.language, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
  const about = round ? `${label(config, "round_number")} ${round} · ${when}` : when;
  const picture = animals.length ? { players: animals } : { cards: ["AH", "back", "3S"] };
  return { id: slot, ...picture, icon: "play", names: names.join(", "), about };
}

export function ending(state: State, choices: Choice[]): TemplateResult {
  return html`<div class="tt-middle tt-ending">
    ${row(choices.map((choice, at) => pictured(state, "choose", { ...choice, main: !at })))}
  </div>`;
}

export function pictured(state: State, action: Action, picture: Picture): TemplateResult {
  const { id = "", cards = [], animals = [], players = [], names, about, main, pressed } = picture;
  const name = picture.label ?? label(state.config, action);
  const small = (words?: string, classes = "") =>
    words
      ? html`<small
          class=${classes}
          aria-hidden=${main ? "true" : nothing}
          .textContent=${words}
        ></small>`
      : nothing;
  const classes = `tt-pictured ${main ? "tt-go" : ""}`;
  const inside = html`<span
      class="tt-picture"
      style="--players: ${players.length}; --cards: ${cards.length + players.length}"
    >
      ${players.map((name) => animal(state, name))} ${cards.map((card) => face(state, card))}
      ${animals.map((name, at) => html`${at ? icon("next") : nothing}${animal(state, name)}`)}
      ${picture.icon ? icon(picture.icon) : nothing}
    </span>
    ${name ? html`<span .textContent=${name}></span>` : nothing}
    ${small(names, "tt-names")}${small(about)}
    ${pressed ? html`<span class="tt-picked">${icon("tick")}</span>` : nothing}
    ${main && !state.isHeard ? pointer(0) : nothing}`;
  if (picture.to)
    return html`<a class=${classes} data-action=${action} href=${childsLink(picture.to)}
      >${inside}</a
    >`;
  return html`<button
    type="button"
    class=${classes}
    data-action=${action}
    value=${id}
    aria-description=${(main && [names, about].filter(Boolean).join(" · ")) || nothing}
    aria-pressed=${pressed ?? nothing}
  >
    ${inside}
  </button>`;
}
