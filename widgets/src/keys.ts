// The arrow keys, a presenter's clicker and the space bar.

import type { View } from "./view";

export function listenToKeys(view: View, signal: AbortSignal): void {
  // JupyterLab takes keys for its own shortcuts unless it is told this and the event is stopped.
  view.root.dataset.lmSuppressShortcuts = "true";
  view.root.addEventListener(
    "keydown",
    (event) => {
      if (event.altKey || event.ctrlKey || event.metaKey || event.key === "Tab") return;
      event.stopPropagation();
      const action = actionFor(event, view);
      if (!action) return;
      event.preventDefault();
      view.act(action);
    },
    { signal },
  );
}

function actionFor(event: KeyboardEvent, view: View): (() => void) | undefined {
  const target = event.target as HTMLElement;
  const next = () => view.viewer.next();
  const back = () => view.back();
  const place = target.matches("[role=button]") ? target.dataset.place : undefined;
  const tap = place === undefined ? undefined : () => view.viewer.tap(place);
  const inField = target.matches("input, select");
  switch (event.key) {
    case "PageDown":
      return next;
    case "PageUp":
      return back;
    case "ArrowRight":
    case "ArrowDown":
      return inField ? undefined : next;
    case "ArrowLeft":
    case "ArrowUp":
      return inField ? undefined : back;
    case " ":
      return target.matches("button, select") ? undefined : (tap ?? next);
    case "Enter":
      return tap;
    case "Escape":
      return () => {
        if (target.closest(".tt-menu"))
          view.root.querySelector<HTMLElement>(".tt-teacher")?.focus();
        if (!view.menuOpen) view.fullScreen.leave();
        view.menuOpen = false;
      };
  }
}
