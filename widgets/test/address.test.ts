import { expect, test, vi } from "vitest";

import { carrying } from "../src/storage/address";

vi.stubGlobal("location", { search: "?token=secret&class=Room+4&language=es" });

test.each([
  ["play.html", ["class", "language"], "play.html?class=Room+4&language=es"],
  ["play.html?language=ar", ["class", "language"], "play.html?class=Room+4&language=ar"],
  ["practice.html?skill=spot", ["language"], "practice.html?language=es&skill=spot"],
  ["play.html", ["badges"], "play.html"],
])("%s takes along only %j, and keeps its own settings", (link, names, carried) => {
  expect(carrying(link, names)).toBe(carried);
});
