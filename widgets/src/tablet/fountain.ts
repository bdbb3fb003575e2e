// A message as an endless run of frames, any few more of which than it has blocks give it back.
//
// Each frame is the XOR of about half of the blocks, so it does not matter which frames are missed.
// docs/class.md gives the format.

const [T, L, VERSION] = [84, 76, 1];
const HEADER = 11;
/** With its header, it just fills a QR code of version 10. */
const BLOCK = 260;
const MOST_BYTES = 65_535;

const toNumber = (bytes: Uint8Array) =>
  bytes.reduceRight((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
const toBytes = (sum: bigint) =>
  Array.from({ length: BLOCK }, (_, at) => Number((sum >> BigInt(8 * at)) & 255n));

/** Which blocks a frame holds, as bits. */
function blocksOf(frame: number, count: number): bigint {
  let bits = 0n;
  for (let at = 0; at < count; at++) {
    let mixed = Math.imul(frame * 256 + at + 1, 0x9e3779b1);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    bits |= BigInt(mixed >>> 31) << BigInt(at);
  }
  return bits || 1n;
}

/** Gives each frame by its number. `gzipped` ends in its checksum, which tells messages apart. */
export function framesOf(gzipped: Uint8Array): (frame: number) => Uint8Array {
  if (gzipped.length > MOST_BYTES) throw new RangeError("This is too much for one code.");
  const count = Math.ceil(gzipped.length / BLOCK);
  const blocks = Array.from({ length: count }, (_, at) =>
    toNumber(gzipped.subarray(at * BLOCK, (at + 1) * BLOCK)),
  );
  const about = [T, L, VERSION, ...gzipped.subarray(-8, -4), gzipped.length >> 8, gzipped.length];
  return (frame) => {
    const bits = blocksOf((frame %= 65536), count);
    const sum = blocks.reduce((all, one, at) => ((bits >> BigInt(at)) & 1n ? all ^ one : all), 0n);
    return Uint8Array.from([...about, frame >> 8, frame, ...toBytes(sum)]);
  };
}

export type Read = { share: number; whole?: Uint8Array<ArrayBuffer> } | "card" | "version";

/** Gathers any number of messages at once. */
export class Gatherer {
  /** By message: the sums so far, each under its lowest block, which no later one holds. */
  readonly #messages = new Map<string, Map<bigint, [bits: bigint, sum: bigint]>>();

  /** A message is given `whole` just once. */
  take(frame: Uint8Array): Read {
    if (frame[0] !== T || frame[1] !== L) return "card";
    const pair = (at: number) => 256 * (frame[at] ?? 0) + (frame[at + 1] ?? 0);
    const count = Math.ceil(pair(7) / BLOCK);
    if (frame[2] !== VERSION || frame.length !== HEADER + BLOCK || !count) return "version";
    const name = frame.subarray(3, 9).join();
    const rows = this.#messages.get(name) ?? new Map<bigint, [bigint, bigint]>();
    this.#messages.set(name, rows);
    let [bits, sum] = [blocksOf(pair(9), count), toNumber(frame.subarray(HEADER))];
    for (let row; (row = rows.get(bits & -bits));) [bits, sum] = [bits ^ row[0], sum ^ row[1]];
    if (bits) rows.set(bits & -bits, [bits, sum]);
    if (!bits || rows.size < count) return { share: rows.size / count };
    const blocks: bigint[] = [];
    for (let at = count; at--;) {
      const [its = 0n, all = 0n] = rows.get(1n << BigInt(at)) ?? [];
      blocks[at] = blocks.reduce(
        (left, one, other) => ((its >> BigInt(other)) & 1n ? left ^ one : left),
        all,
      );
    }
    const padded = Uint8Array.from(blocks.flatMap(toBytes));
    return { share: 1, whole: padded.slice(0, pair(7)) };
  }
}
