// How long a frame stays when the table goes on by itself.

import type { Line } from "../protocol.generated";
import type { Playback } from "./playback";

const HURRIED = 350;

/** Milliseconds for a card to move and a grown-up to read some words aloud. */
export function readingTime(words: string): number {
  // Chinese has no spaces, and a character takes about as long as a word.
  return 1000 + 260 * (words.match(/\p{sc=Han}|[^\s\p{sc=Han}]+/gu)?.length ?? 1);
}

export function stay(playback: Playback): number {
  const { line, frame } = playback;
  if (playback.hurried) return Math.min(HURRIED, frame.stay ?? HURRIED);
  if (frame.stay) return frame.stay;
  // A child knows what they have just done, and only watches its lights.
  const childsOwn = playback.isPlaying && frame.motion && !playback.isComputer(frame.turn);
  const read = childsOwn ? 1500 : readingTime(`${line.what} ${line.why}`);
  return Math.max(read, lightingTime(line));
}

function lightingTime({ lights }: Line): number {
  const counted = Object.values(lights).filter((light) => ["count", "tally"].includes(light.kind));
  return 1400 + 500 * Math.max(0, ...counted.map((light) => light.beat));
}

/** One thing to do later. Setting another drops it. */
export class Alarm {
  #timer: number | undefined;

  /** Rings once the time has come and the promise has settled. */
  set(at: number, notBefore: Promise<void>, ring: () => void): void {
    this.clear();
    const timer = setTimeout(() => {
      void notBefore.then(() => this.#timer === timer && ring());
    }, at - performance.now());
    this.#timer = timer;
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
