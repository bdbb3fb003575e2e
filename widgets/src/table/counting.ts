// Counting by touch. No touch is a mistake, and one that is no part of a count reveals nothing.

import type { Counting, Light } from "../protocol.generated";

/** Whether a child counted from one, counted on from what they knew, or went straight there. */
export type Way = "one" | "on" | "straight";

export class Count {
  /** The spot last touched, where the card would be put. */
  chosen = "";
  /** The spots of each count that was begun, in the order that they were touched. */
  readonly #runs: number[][] = [];
  /** Touches that were no part of a count, or that gave one up. */
  #strays = 0;

  constructor(private readonly counting: Counting) {}

  /** Says whether the touch counted, and so has its number shown and said. */
  touch(place: string): boolean {
    const at = this.counting.spots.indexOf(place);
    const [run, isAgain] = [this.#run, place === this.chosen];
    const step = at - (run.at(-1) ?? NaN);
    this.chosen = place;
    if (step === 0 || isAgain) return step === 0;
    // A count goes on through a step back, and through a spot that was skipped.
    const isSkip = step === 2 * ((run.at(-1) ?? NaN) - (run.at(-2) ?? NaN)) && Math.abs(step) === 2;
    if (Math.abs(step) === 1 || isSkip) return run.push(at) > 0;
    const begins = this.counting.starts.includes(place);
    const isRecount = at === 0 && run.length > 2;
    if (!begins || (run.length && !isRecount)) this.#strays += 1;
    if (begins) this.#runs.push([at]);
    return begins;
  }

  get lights(): Record<string, Light> {
    const { spots } = this.counting;
    // A beat of -1 skips the animation, so the spots that were counted before stay lit.
    const lights = Object.fromEntries(
      this.#run.map((at): [string, Light] => [spots[at] ?? "", { kind: "count", beat: -1 }]),
    );
    const isCounted = spots[this.#run.at(-1) ?? -1] === this.chosen;
    return { ...lights, [this.chosen]: { kind: isCounted ? "count" : "known", beat: 0 } };
  }

  /** Numbers were found by touching around. One stray touch in a real count from one is a slip. */
  isHunt(isFinished: boolean): boolean {
    const mayBeSlip = !isFinished || (this.#run[0] === 0 && new Set(this.#run).size > 2);
    return this.counting.is_number && this.#runs.length > 0 && this.#strays > Number(mayBeSlip);
  }

  /** How the child came to put the card on a spot, if that is clear from the whole count. */
  wayTo(place: string): Way | undefined {
    const at = this.counting.spots.indexOf(place);
    const ways = this.#runs.map(([first = 0, second]) =>
      second === first + 1 && at >= first ? (first ? "on" : "one") : undefined,
    );
    const touches = this.#strays + this.#runs.flat().length;
    if (touches < 2) return !touches || place === this.chosen ? "straight" : undefined;
    const isClear = ways.every((way) => way === ways[0]) && !this.isHunt(true);
    return isClear ? ways[0] : undefined;
  }

  get #run(): number[] {
    return this.#runs.at(-1) ?? [];
  }
}
