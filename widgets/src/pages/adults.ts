// On a class's tablet, what is for adults opens only when it is pressed and held.

import { member } from "../storage/member";

const FOR_ADULTS =
  "[data-adults], .trash-play > .trash-fold > .trash-opener, .trash-share > .trash-fold > .trash-opener, " +
  ":is(.trash-prose, .jp-RenderedMarkdown) summary";
const HOLD = 1000;

/** `hint` is shown at a press that is too short. The first caller on a page does it for all. */
export function guardAdults(hint: () => string): void {
  const page = document.documentElement.dataset;
  if (!member() || page.trashGuarded) return;
  page.trashGuarded = "yes";
  let [timer, isByHand, pressedAt] = [0, false, 0];
  const guarded = ({ target }: Event) =>
    (target as Partial<Element>).closest?.<HTMLElement>(FOR_ADULTS);
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ) => addEventListener(name, listener, true);

  listen("pointerdown", (press) => {
    clearTimeout(timer);
    const control = guarded(press);
    // A screen reader's press has no size, or else no force. It, and a key, need no holding.
    isByHand = press.width > 0 && !(press.pointerType === "mouse" && !press.pressure);
    pressedAt = Date.now();
    if (!control || !isByHand || !press.isPrimary) return;
    control.dataset.holding = hint();
    timer = setTimeout(() => {
      delete control.dataset.holding;
      (control.querySelector("button") ?? control).click();
    }, HOLD);
  });
  for (const name of ["pointerup", "pointercancel"] as const)
    listen(name, (event) => {
      clearTimeout(timer);
      // With a palm on the glass, the table takes this for a click.
      if (guarded(event)) event.stopPropagation();
      const held = document.querySelectorAll<HTMLElement>("[data-holding]");
      setTimeout(
        () => held.forEach((one) => Date.now() - pressedAt > HOLD && delete one.dataset.holding),
        2 * HOLD,
      );
    });
  listen("click", (click) => {
    if (!guarded(click) || !click.detail || !isByHand) return;
    click.preventDefault();
    click.stopPropagation();
  });
  listen("contextmenu", (event) => guarded(event) && event.preventDefault());
}
