// The arrow keys, a presenter's clicker and the space bar.

import { isInEditor } from "../storage/address";
import { moveFocus, type Way } from "./focus";
import { cardsAreOut, type Report, type State } from "./state";

const ARROWS: Record<string, Way> = {
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
};

export function listenToKeys(
  root: HTMLElement,
  state: () => State,
  report: Report,
  signal: AbortSignal,
): void {
  const press = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.key === "Tab") return;
    event.stopPropagation();
    const action = actionFor(event, root, state(), report);
    if (!action) return;
    event.preventDefault();
    action();
  };
  // JupyterLab takes keys for its own shortcuts unless it is told this and the event is stopped.
  root.dataset.lmSuppressShortcuts = "true";
  root.addEventListener("keydown", press, { signal });

  // On a page of our own, the first table in sight takes the keys that nothing else has a use for.
  const pressElsewhere = (event: KeyboardEvent) => {
    const isTyping = (event.target as Element).closest(
      "input, select, textarea, [contenteditable]",
    );
    const { top, height } = root.getBoundingClientRect();
    const isInSight = height > 0 && top + height / 2 > 0 && top + height / 2 < innerHeight;
    if (isInSight && !isTyping && !event.defaultPrevented && !isInEditor()) press(event);
  };
  addEventListener("keydown", pressElsewhere, { signal });
}

function actionFor(
  event: KeyboardEvent,
  root: HTMLElement,
  state: State,
  report: Report,
): (() => void) | undefined {
  const target = event.target as HTMLElement;
  const { kind } = state.shown.scene;
  const stepping = cardsAreOut(state) && (kind === "stepping" || kind === "lesson");
  const next = () => cardsAreOut(state) && report(event.repeat ? "next_again" : "next");
  const back = () => stepping && report("back");
  const place = stepping && !target.matches("[role=button]") ? undefined : target.dataset.place;
  const tap =
    place === undefined ? undefined : () => report(event.repeat ? "tap_again" : "tap", place);

  const way = ARROWS[event.key];
  if (way) {
    if (target.matches("input, select")) return;
    if (!stepping) return () => moveFocus(root, way);
    // Next points the way that the words run.
    return (root.dir === "rtl" ? -way[0] : way[0]) + way[1] > 0 ? next : back;
  }
  switch (event.key) {
    case "PageDown":
      return next;
    case "PageUp":
      return back;
    case " ":
      return target.matches("button, select, summary") ? undefined : (tap ?? next);
    case "Enter":
      return tap;
    case "Escape":
      return () => {
        if (target.closest(".tt-menu")) root.querySelector<HTMLElement>(".tt-teacher")?.focus();
        report("escape");
      };
  }
}
