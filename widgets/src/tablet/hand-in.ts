// What a tablet hands in: its file, or its latest tries as a changing QR code. Neither has a name.

import { correction, generate, mode } from "lean-qr";

import { badgeOf } from "../storage/tries";
import { framesOf } from "./fountain";

/** Some weeks' tries, which take a few seconds. Earlier ones are in further codes. */
export const IN_A_CODE = 800;
const FRAME_TIME = 100;

/** classroom/class_file.py reads it. */
export function fileOf(label: string, lines: string[]): string {
  return ["trash-lessons tries: 1", `class: ${label}`, ...lines, `end: ${lines.length}\n`].join(
    "\n",
  );
}

/** `lines` are oldest first, and `back` counts codes from the latest. classroom/tablets.py reads it. */
export function handIn(label: string, badges: number[], lines: string[], back: number): string {
  const end = lines.length - back * IN_A_CODE;
  const begin = Math.max(0, end - IN_A_CODE);
  const older: Record<number, number> = {};
  for (const badge of lines.slice(0, begin).map(badgeOf)) older[badge] = (older[badge] ?? 0) + 1;
  return `${JSON.stringify({ badges, older })}\n${fileOf(label, lines.slice(begin, end))}`;
}

/** Until the signal aborts. */
export async function showCode(
  canvas: HTMLCanvasElement,
  text: string,
  signal: AbortSignal,
): Promise<void> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("gzip"));
  const frameAt = framesOf(new Uint8Array(await new Response(packed).arrayBuffer()));
  const start = performance.now();
  for (let frame = 0; !signal.aborted; frame++) {
    generate(mode.bytes(frameAt(frame)), { minCorrectionLevel: correction.L }).toCanvas(canvas, {
      off: [255, 255, 255],
    });
    const due = start + (frame + 1) * FRAME_TIME - performance.now();
    await new Promise((goOn) => setTimeout(goOn, Math.max(due, FRAME_TIME / 2)));
  }
}
