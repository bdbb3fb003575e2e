import { expect, test, vi } from "vitest";

import { Patience } from "../src/hosts/patience";

vi.useFakeTimers();

test("a reply is late five seconds after the first request that is unanswered", () => {
  const ranOut = vi.fn();
  const patience = new Patience(ranOut, new AbortController().signal);
  patience.start();
  vi.advanceTimersByTime(4999);
  patience.start();
  expect([patience.isWaiting, patience.isLate]).toEqual([true, false]);
  vi.advanceTimersByTime(1);
  expect([patience.isLate, ranOut.mock.calls.length]).toEqual([true, 1]);
  patience.stop();
  expect([patience.isWaiting, patience.isLate]).toEqual([false, false]);
});

test("a view that has closed is told nothing", () => {
  const [ranOut, closing] = [vi.fn(), new AbortController()];
  new Patience(ranOut, closing.signal).start();
  closing.abort();
  vi.runAllTimers();
  expect(ranOut).not.toHaveBeenCalled();
});
