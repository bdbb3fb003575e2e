// Who is at the table, by badge, and the storing of their first tries. No badge, no record.

import type { Host } from "../hosts/host";
import type { Frame, Request } from "../protocol.generated";
import { isInEditor, settings } from "../storage/address";
import {
  addTry,
  type Asked,
  badgeOf,
  classLabel,
  hasClassPage,
  lineOf,
  noteAsked,
  skillOf,
  triesOf,
} from "../storage/tries";
import type { FirstTry } from "./first-tries";
import type { Playback } from "./playback";
import { settingsToCarry } from "./settings";

export const NO_BADGE = 0;

export class Badges {
  /** By seat. A lesson and practice have one child, in seat 0. */
  worn: Record<number, number> = {};
  /** Storage is blocked or full. The teacher is told once. */
  trouble: "none" | "new" | "known" = "none";
  readonly #label = hasClassPage() ? classLabel() : null;

  constructor(
    private readonly host: Host,
    private readonly playback: Playback,
    private readonly send: (request: Request) => void,
    private readonly changed: () => void,
  ) {}

  /** The seat whose child has yet to pick, if any. Only a class's link asks, or practice. */
  get wanted(): number | undefined {
    const { playback } = this;
    const { kind } = playback.scene;
    if (kind !== "practice" && this.#label === null) return;
    const isCenter = kind === "playing" && this.host.config().animals.length > 0;
    const one = kind === "practice" || kind === "lesson" ? [0] : [];
    const seats = isCenter ? [...playback.frame.seats.keys()] : one;
    return seats.find((seat) => !(seat in this.worn) && !playback.isComputer(seat));
  }

  wear(badge: number): void {
    const { playback } = this;
    this.worn[this.wanted ?? 0] = badge;
    // Children at different tablets get different questions too.
    if (playback.frame.set === undefined) playback.takeSet(playback.set + badge);
    if (playback.scene.kind === "practice") this.practice();
  }

  /** The next child starts from this frame, with other questions. */
  nextChild(cursor = 0): void {
    this.handOver();
    this.playback.takeSet(this.playback.set + 1);
    this.playback.startAfresh(cursor);
  }

  /** Nothing of the last child's is left: no badge, and no help that was switched on for them. */
  handOver(): void {
    this.worn = {};
    if (this.playback.numbersAreLent)
      this.playback.switches.spot_numbers = this.playback.numbersAreLent = false;
  }

  record(first: FirstTry): void {
    const { scene } = this.playback;
    const record = hasClassPage() && first.frame.question?.record;
    const badge = this.worn[scene.kind === "playing" ? first.frame.turn : 0];
    const source = scene.kind === "playing" ? "play" : scene.kind;
    if (!badge || !record || (source !== "play" && source !== "practice" && source !== "lesson"))
      return;
    const before = this.note(first.frame, "answered");
    if (before === "answered") return;
    const hadHelp = first.hadHelp || before === "helped";
    addTry(this.#label ?? "", lineOf({ ...first, hadHelp, badge, source, record })).catch(() => {
      if (this.trouble === "none") this.trouble = "new";
      this.changed();
    });
  }

  /** Undo, a reload and a second tab all ask a game's question again. Gives its earlier note. */
  note({ turn, plays, question }: Frame, now: Asked): Asked | undefined {
    const { scene } = this.playback;
    if (scene.kind !== "playing" || !this.worn[turn]) return;
    const game = /^deal: .*/m.exec(this.host.earlier());
    return noteAsked([this.worn[turn], game, scene.round, plays, question?.record].join(), now);
  }

  /** Asks for a set, with the earlier tries of the child who will have it. */
  practice(): void {
    const isOwn = (line: string) => badgeOf(line) === this.worn[0];
    const skill = settings().get("skill") ?? "";
    void triesOf(this.#label ?? "")
      .catch(() => [])
      .then((lines) => this.send({ do: "practice", skill, tries: lines.filter(isOwn).join("\n") }));
  }

  /** To a lesson's first skill that needed help, or else to its first. */
  get practiceLink(): string | null {
    const { ownFrames, tries } = this.playback;
    const address = this.host.config().page?.practice;
    const asked = ownFrames.flatMap((frame, at) => (frame?.question?.skill ? [at] : []));
    const hard = asked.find((at) => tries.markOf(at) === "helped") ?? asked[0] ?? -1;
    const skill = skillOf(ownFrames[hard]?.question?.record ?? "");
    return address && skill && !isInEditor() ? address + settingsToCarry(["skill", skill]) : null;
  }
}
