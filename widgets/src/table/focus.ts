// The keyboard's focus: moving it about the cards, and never losing it to an update.

export type Way = [x: number, y: number];

/** Runs an update. If that takes away what has the focus, the table's likeliest part gets it. */
export function keepingFocus(root: HTMLElement, update: () => void): void {
  const had = root.contains(document.activeElement);
  update();
  if (!had || root.contains(document.activeElement)) return;
  (root.querySelector<HTMLElement>(".tt-go") ?? root).focus({ preventScroll: true });
}

/** Scrolls no further than it must. Of a table that is taller than the window, the words show. */
export function bringIntoView(root: HTMLElement): void {
  for (const part of [root, root.querySelector(".tt-words")])
    part?.scrollIntoView({ block: "nearest" });
}

/** Moves to the nearest pile, spot or picture that way. Only the mover's spots are on the way. */
export function moveFocus(root: HTMLElement, [x, y]: Way): void {
  const stops = [
    ...root.querySelectorAll<HTMLElement>(
      '.tt-piles .tt-place, :is(.tt-in-focus, [data-even]) .tt-layout > :is([data-side="up"], [data-side="down"]), ' +
        ".tt-pictured, .tt-badge-choice, .tt-answers .tt-place, [data-place=hand][role=button]",
    ),
  ];
  const here = stops.find((stop) => stop === document.activeElement);
  if (!here) return stops[0]?.focus();
  const from = here.getBoundingClientRect();
  const distances = stops.map((stop) => {
    const to = stop.getBoundingClientRect();
    const along = (to.x - from.x) * x + (to.y - from.y) * y;
    const aside = Math.abs((to.x - from.x) * y + (to.y - from.y) * x);
    const inLine = y !== 0 || aside < from.height / 2;
    return along > from.width / 2 && inLine ? 10 * along + aside : Infinity;
  });
  const nearest = Math.min(...distances);
  // At the end of a row, counting goes on in the next.
  const next = nearest < Infinity ? distances.indexOf(nearest) : stops.indexOf(here) + x;
  stops[next]?.focus();
}
