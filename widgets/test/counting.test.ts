import { expect, test } from "vitest";

import { Count } from "../src/table/counting";

function counted(touches: number[], size = 10) {
  const spots = Array.from({ length: 10 }, (_, at) => String(at + 1));
  const starts = ["1", "5", "6", String(size)];
  const count = new Count({ spots, starts, is_number: true, how: "", put: "" });
  return { count, said: touches.filter((spot) => count.touch(String(spot))) };
}

test.each<[string, string | undefined]>([
  ["1 2 3 4 5 6 7 8 9 10 9", "one"],
  ["1 2 3 2 3 4", "one"],
  ["1 2 4 5 6 7 8", "one"],
  ["1 2 3 4 1 2 3 4", "one"],
  ["5 6 7", "on"],
  ["10 9 8", undefined],
  ["5 6 5 4 3", undefined],
  ["5 6 7 1 2 3 4 5 6 7", undefined],
  ["6", "straight"],
])("the count %s is said throughout, and its way is %s", (text, way) => {
  const touches = text.split(" ").map(Number);
  const { count, said } = counted(touches);
  expect([said, count.wayTo(count.chosen), count.isHunt(true)]).toEqual([touches, way, false]);
});

test("a touch that is no part of a count shows no number, and the count goes on after it", () => {
  const { count, said } = counted([1, 2, 8]);
  expect([said, count.lights["8"]?.kind, count.lights["2"]?.kind]).toEqual([
    [1, 2],
    "known",
    "count",
  ]);
  expect([count.touch("3"), count.wayTo("3"), count.isHunt(true)]).toEqual([true, "one", false]);
});

test("touching around with no number shown is no help, and no way of counting", () => {
  const { count, said } = counted([8, 3]);
  expect([said, count.wayTo("3"), count.isHunt(true)]).toEqual([[], undefined, false]);
});

// On five spots luck is kindest. A child who is found out never rises to ten.
test("a child who touches at random until the card's number shows is not secure", () => {
  let seed = 1;
  const any = () => 1 + Math.floor((5 * (seed = (seed * 48271) % 2147483647)) / 2147483647);
  const isUnaided = () => {
    const [card, { count }] = [String(any()), counted([], 5)];
    while (!(count.touch(String(any())) && count.chosen === card));
    return !count.isHunt(true);
  };
  const sets = Array.from({ length: 1000 }, () => Array.from({ length: 8 }).filter(isUnaided));
  expect(sets.filter((right) => right.length >= 6).length).toBe(0);
});
