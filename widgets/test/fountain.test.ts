import { gzipSync } from "node:zlib";

import { expect, test, vi } from "vitest";

import { framesOf, Gatherer } from "../src/tablet/fountain";
import { handIn } from "../src/tablet/hand-in";

vi.hoisted(() => vi.stubGlobal("location", { pathname: "/home.html", search: "" }));

let seed = 1;
const any = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
const message = (bytes: number) =>
  new Uint8Array(gzipSync(Uint8Array.from({ length: bytes }, () => any(256))));

test("frames that are missed, repeated, out of order or another tablet's spoil nothing", () => {
  for (const bytes of [0, 237, 238, 497, 9000, 60_000]) {
    const messages = [message(bytes), message(bytes + 1)];
    const [frames, gatherer, read] = [messages.map(framesOf), new Gatherer(), [] as Uint8Array[]];
    for (let shown = 0; shown < 60 + bytes / 50; shown++) {
      const taken = gatherer.take(frames[any(2)]?.(any(500)) as Uint8Array);
      if (typeof taken !== "string" && taken.whole) read.push(taken.whole);
    }
    expect(read.sort((one, other) => one.length - other.length)).toEqual(messages);
  }
});

test("a code of another kind or version, or of too much, is refused", () => {
  const frame = framesOf(message(9))(0);
  expect(new Gatherer().take(new TextEncoder().encode("https://"))).toBe("card");
  expect(new Gatherer().take(frame.fill(2, 2, 3))).toBe("version");
  expect(() => framesOf(message(66_000))).toThrow("too much");
});

test("the codes of a tablet hold each try once, and count the older ones by badge", () => {
  const lines = Array.from({ length: 1700 }, (_, at) => `${at} ${1 + (at % 2)}`);
  const codes = [2, 1, 0].map((back) => handIn("K", [1, 2], lines, back).split("\n"));
  expect(codes.flatMap((code) => code.slice(3, -2))).toEqual(lines);
  expect(codes[2]?.[0]).toBe('{"badges":[1,2],"older":{"1":450,"2":450}}');
});
