import type { Line } from "./scene";

/** Milliseconds for a card to move and a grown-up to read a line aloud. */
export function readingTime(line: Line): number {
  return 1000 + 260 * `${line.what} ${line.why}`.trim().split(/\s+/).length;
}
