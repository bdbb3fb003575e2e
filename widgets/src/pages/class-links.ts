// Links to our other pages carry the class and the language along, since no link changes a device.
// A tablet that has joined one opens on its children's home.

import { carrying } from "../storage/address";
import { followCard, member } from "../storage/member";

/** Call it on the start page. An adult's link to that ends in a #. */
export function goHome(address: string): boolean {
  followCard();
  const isTablets = member() !== undefined && !location.hash;
  if (isTablets) location.replace(address);
  return isTablets;
}

addEventListener("click", ({ target }) => {
  const link = (target as Element).closest("a");
  if (link?.origin !== location.origin || !/\.(html|ipynb)$/.test(link.pathname)) return;
  link.search = carrying(link.search, ["class", "language"]);
});
