// Taps and clicks, turned into actions. A child's palm may be resting on the glass.

import type { Action, Report, Shown } from "./state";

/** Pixels that a finger may wander and still be tapping. */
export const WOBBLE = 12;
/** Anything that stays longer, or is wider, is resting there. */
const LONGEST_TAP = 900;
const WIDEST_FINGER = 90;
/** Two taps are a double tap within so many milliseconds and pixels. */
const [DOUBLE_TAP, SAME_PLACE] = [350, 40];
/** Taps that hurry the table along are a run until they pause for so long. */
const PAUSE = 800;

export function listenToTaps(
  root: HTMLElement,
  shown: Shown,
  report: Report,
  signal: AbortSignal,
): void {
  const presses = new Map<number, PointerEvent>();
  let lastPress: PointerEvent | undefined;
  let lastTap: MouseEvent | undefined;
  /** When a second finger last came down, a press last ended with no click due, or a tap hurried. */
  let [crowdedAt, handledAt, hurriedAt] = [-Infinity, -Infinity, -Infinity];

  function tapped(target: Element, event: MouseEvent, byHand: boolean): void {
    // After a click the space bar should step, not press the same button again.
    if (byHand && !target.closest("select, input")) root.focus({ preventScroll: true });
    // An iPad does not count taps.
    const isTouch = byHand && lastPress?.pointerType === "touch";
    const repeated = event.detail > 1 || (isTouch && isSecondTap(event, lastTap, DOUBLE_TAP));
    const isSlowRepeat = byHand && isSecondTap(event, lastTap, PAUSE);
    lastTap = event;

    const button = target.closest<HTMLButtonElement>("button:not([aria-disabled]), a[data-action]");
    const link = button?.getAttribute("href");
    if (link) event.preventDefault();
    const isPicture = button?.matches(".tt-pictured, .tt-badge-choice, dialog *");
    // A hurrying tap, or a double tap's second, was not aimed at what has only just appeared.
    if (isPicture && byHand && event.timeStamp - hurriedAt < PAUSE) hurriedAt = event.timeStamp;
    else if (isPicture && repeated) return;
    // A wrong badge would file a whole set of tries under another child.
    else if (isSlowRepeat && button?.matches(".tt-badge-choice")) return;
    else if (button) {
      const action = button.dataset.action as Action;
      report(action === "next" && repeated ? "next_again" : action, link ?? button.value);
    } else if (target.closest(".tt-seats, .tt-center")) {
      if (byHand && shown.hasMoreToShow && !shown.question) hurriedAt = event.timeStamp;
      report(repeated ? "tap_again" : "tap", aimedAt(shown, target));
    } else report("touch");
  }

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => unknown,
  ) => root.addEventListener(name, listener, { signal });

  addEventListener(
    "pointerdown",
    (event) => {
      if (event.pointerType === "touch" && !event.isPrimary) crowdedAt = event.timeStamp;
    },
    { signal, capture: true },
  );
  on("pointerdown", (event) => {
    presses.set(event.pointerId, (lastPress = event));
    handledAt = -Infinity;
  });
  on("pointercancel", (event) => presses.delete(event.pointerId));
  on("pointerup", (event) => {
    const press = presses.get(event.pointerId);
    presses.delete(event.pointerId);
    if (!press) return;
    // With two touches on the glass a browser makes no click. At the end of a drag it makes one.
    const isCrowded = press.pointerType === "touch" && crowdedAt >= press.timeStamp;
    if (isCrowded || root.hasPointerCapture(event.pointerId)) handledAt = event.timeStamp;
    const isTap =
      distance(press, event) < WOBBLE && event.timeStamp - press.timeStamp < LONGEST_TAP;
    if (isCrowded && isTap && press.width < WIDEST_FINGER)
      tapped(event.target as Element, event, true);
  });
  on("click", (event) => {
    const byHand = event.detail > 0;
    if (!byHand || event.timeStamp - handledAt > 50) tapped(event.target as Element, event, byHand);
  });
  on("contextmenu", (event) => lastPress?.pointerType !== "mouse" && event.preventDefault());
  on("keydown", ({ key }) => key === "Tab" && (lastPress = undefined));
  on("input", (event) => {
    const field = event.target as HTMLInputElement | HTMLSelectElement;
    // Whoever picked from a list by hand wants the arrows to step again.
    if (field.matches("select") && lastPress) root.focus({ preventScroll: true });
    report(field.dataset.action as Action, field.value);
  });
}

/** The place under a finger, or else the seat. */
export function aimedAt(shown: Shown, target: Element | null): string {
  const place = target?.closest<HTMLElement>("[data-place]")?.dataset.place ?? "";
  const seat = target?.closest<HTMLElement>("[data-seat]")?.dataset.seat;
  return shown.canTap(place) ? place : (seat ?? place);
}

function isSecondTap(tap: MouseEvent, first: MouseEvent | undefined, within: number): boolean {
  if (!first || tap.timeStamp - first.timeStamp > within) return false;
  return distance(tap, first) < SAME_PLACE;
}

function distance(one: MouseEvent, other: MouseEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
