// Links to our other pages carry ?class= along, so that tries made there count for the same class.
// A tablet that has joined one opens on its children's home.

import { settings } from "../storage/address";
import { followCard, member } from "../storage/member";

/** Call it on the start page. An adult's link to that ends in a #. */
export function goHome(address: string): boolean {
  followCard();
  const isTablets = member() !== undefined && !location.hash;
  if (isTablets) location.replace(address);
  return isTablets;
}

addEventListener("click", ({ target }) => {
  const [link, label] = [(target as Element).closest("a"), settings().get("class")];
  if (label === null || link?.origin !== location.origin) return;
  const address = new URL(link.href);
  if (!/\.(html|ipynb)$/.test(address.pathname) || address.searchParams.has("class")) return;
  address.searchParams.set("class", label);
  link.href = address.href;
});
