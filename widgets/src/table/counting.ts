// Counting by touch. No touch is a mistake, and one that is no part of a count says nothing.

import type { Counting, Light } from "../protocol.generated";

/** Whether a child counted from one, counted on from what they knew, or went straight there. */
export type Way = "one" | "on" | "straight";

export class Count {
  /** The spot last touched, where the card would be put. */
  chosen: string | null = null;
  #run: number[] = [];

  constructor(private readonly counting: Counting) {}

  /** Says whether the touch counted, and so has its number shown and said. */
  touch(place: string): boolean {
    const { spots, starts } = this.counting;
    const at = spots.indexOf(place);
    const [first = NaN, second] = this.#run;
    const step = at - (this.#run.at(-1) ?? NaN);
    const goesOn = Math.abs(step) === 1 && (second === undefined || step === second - first);
    if (step !== 0) this.#run = goesOn ? [...this.#run, at] : starts.includes(place) ? [at] : [];
    this.chosen = place;
    return this.#run.length > 0;
  }

  get lights(): Record<string, Light> {
    if (!this.#run.length) return this.chosen ? { [this.chosen]: { kind: "tapped", beat: 0 } } : {};
    // The earlier ones came on long ago.
    const light = (at: number): Light => ({
      kind: "count",
      beat: at === this.#run.at(-1) ? 0 : -1,
    });
    return Object.fromEntries(this.#run.map((at) => [this.counting.spots[at] ?? "", light(at)]));
  }

  get way(): Way {
    return this.#run.length < 2 ? "straight" : this.#run[0] === 0 ? "one" : "on";
  }
}
