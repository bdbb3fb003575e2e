// Links to our other pages carry ?class= along, so that tries made there count for the same class.

import { settings } from "../storage/address";

addEventListener("click", ({ target }) => {
  const [link, label] = [(target as Element).closest("a"), settings().get("class")];
  if (label === null || link?.origin !== location.origin) return;
  const address = new URL(link.href);
  if (!/\.(html|ipynb)$/.test(address.pathname) || address.searchParams.has("class")) return;
  address.searchParams.set("class", label);
  link.href = address.href;
});
