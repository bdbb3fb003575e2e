// Links to our other pages carry the class and the language along, since no link changes a device.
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
  const link = (target as Element).closest("a");
  if (link?.origin !== location.origin || !/\.(html|ipynb)$/.test(link.pathname)) return;
  const address = new URL(link.href);
  for (const [name, value] of settings())
    if (/^(class|language)$/.test(name) && !address.searchParams.has(name))
      address.searchParams.set(name, value);
  link.href = address.href;
});
