// A card is drawn where it ends up, and then made to seem to come from where it was.

import type { Motion } from "../protocol.generated";

const SLIDE = { duration: 550, easing: "cubic-bezier(.3, .1, .2, 1)" };

/** One thing moves at a time. */
export class Mover {
  #moving: Animation[] = [];
  #frame = 0;

  constructor(private readonly root: HTMLElement) {}

  /** Puts down the card that was moving, and starts another. `from` is where a finger let go. */
  move(motion: Motion | null, from?: DOMRect): void {
    for (const animation of this.#moving) animation.cancel();
    cancelAnimationFrame(this.#frame);
    if (!motion || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    // Measuring lays the page out, which the browser is about to do anyway.
    this.#frame = requestAnimationFrame(() => (this.#moving = animate(this.root, motion, from)));
  }
}

function animate(root: HTMLElement, motion: Motion, from?: DOMRect): Animation[] {
  const source = root.querySelector(`[data-place="${motion.source}"]`);
  const target = root.querySelector(`[data-place="${motion.target}"]`);
  const card = target?.querySelector(".tt-top");
  if (!source || !target || !card) return [];

  from ??= source.getBoundingClientRect();
  const to = target.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  const start = `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
  if (!motion.turns_over) {
    return [card.animate({ transform: [start, "none"] }, SLIDE)];
  }
  const turning = { ...SLIDE, duration: 800, easing: "ease-in-out" };
  const turn = card.animate(
    {
      transform: [start, "none", "scaleX(0)", "none"],
      offset: [0, 0.55, 0.75, 1],
    },
    turning,
  );
  const uncover = card
    .querySelector(".tt-cover")
    ?.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.75, 0.75, 1] }, turning);
  return uncover ? [turn, uncover] : [turn];
}
