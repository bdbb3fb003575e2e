// A few soft sounds, made in the browser: each is some short notes, by their pitch in hertz.

import type { Frame } from "../protocol.generated";

const PLACE = [392, 523];
const FLIP = [659];
const WIN = [523, 659, 784, 1047];
const NOTES: Partial<Record<Frame["kind"], number[]>> = {
  place: PLACE,
  place_wild: PLACE,
  swap_wild: PLACE,
  draw: FLIP,
  take: FLIP,
  pick_up: FLIP,
  discard: [262, 196],
  round_won: WIN,
  game_won: WIN,
};

let audio: AudioContext | undefined;

/** Call it at a tap: an iPad lets a page make sounds only if it begins so. */
export function wakeSounds(): void {
  // Else Silent Mode mutes these, though not the voice.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
  void (audio ??= new AudioContext()).resume().catch(() => undefined);
}

export function playSound(kind: Frame["kind"]): void {
  if (!audio) return;
  for (const [at, frequency] of (NOTES[kind] ?? []).entries()) {
    const start = audio.currentTime + at * 0.11;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setTargetAtTime(0.07, start, 0.005).setTargetAtTime(0, start + 0.03, 0.06);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.4);
  }
}
