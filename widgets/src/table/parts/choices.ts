// Large pictured buttons, for a child who cannot read: before a game, and after a round.

import { html, nothing, type TemplateResult } from "lit-html";

import type { Choice, LobbyScene } from "../../protocol.generated";
import type { KeptGame } from "../../storage/kept-games";
import { type Action, label, type State } from "../state";
import { icon, type IconName, pointer } from "./icons";
import { animal, face } from "./place";

interface Picture extends Partial<Omit<Choice, "icon">> {
  icon?: IconName;
  /** Animals side by side. A choice's `animals` follow one another. */
  players?: string[];
  /** Who plays a kept game. With no label, they are its label. */
  names?: string;
  /** Small words beneath the label. */
  about?: string;
  /** The way on, which stands out and is pointed at. */
  main?: boolean;
  pressed?: boolean;
}

export function lobby(state: State, { levels, picked }: LobbyScene): TemplateResult {
  const { config, shown } = state;
  const id = state.level || levels[picked]?.id;
  const choices = levels.map((one) => pictured(state, "level", { ...one, pressed: one.id === id }));
  return html`<div class="tt-panel">
    <div class="tt-players">
      ${config.animals.map(
        (name, player) =>
          html`<span class=${player === shown.frame.turn ? "tt-you" : ""}>
            ${animal(state, name)}<bdi .textContent=${shown.scene.seats[player]?.name}></bdi>
          </span>`,
      )}
    </div>
    ${levels.length > 1 ? html`<div class="tt-choices" role="group" aria-label=${label(config, "levels")}>${choices}</div>` : nothing}
    <div class="tt-choices">${pictured(state, "play", { id, icon: "play", main: true })}</div>
  </div>`;
}

/** Go on with a game that the browser kept, or leave them? */
export function offer(state: State): TemplateResult {
  const [first, ...others] = state.offers;
  const goOn = first && pictured(state, "go_on", { ...keptPicture(state, first), main: true });
  const other = (game: KeptGame) =>
    pictured(state, "go_on", { ...keptPicture(state, game), label: "" });
  return html`<div class="tt-panel">
    <div class="tt-choices">
      ${goOn} ${pictured(state, "new_game", { cards: ["back"], icon: "plus" })}
    </div>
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
    <div class="tt-choices">
      ${choices.map((choice, at) => pictured(state, "choose", { ...choice, main: !at }))}
    </div>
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
  return html`<button
    type="button"
    class="tt-pictured ${main ? "tt-go" : ""}"
    data-action=${action}
    value=${id}
    aria-description=${(main && [names, about].filter(Boolean).join(" · ")) || nothing}
    aria-pressed=${pressed ?? nothing}
  >
    <span class="tt-picture" style="--players: ${players.length}">
      ${players.map((name) => animal(state, name))} ${cards.map((card) => face(state, card))}
      ${animals.map((name, at) => html`${at ? icon("next") : nothing}${animal(state, name)}`)}
      ${picture.icon ? icon(picture.icon) : nothing}
    </span>
    ${name ? html`<span .textContent=${name}></span>` : nothing}
    ${small(names, "tt-names")}${small(about)}
    ${pressed ? html`<span class="tt-picked">${icon("tick")}</span>` : nothing}
    ${main && !state.isHeard ? pointer(0) : nothing}
  </button>`;
}
