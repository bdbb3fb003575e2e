// Who is at the table, by badge, and the keeping of their first tries. No badge, no record.

import type { Host } from "../hosts/host";
import type { Request } from "../protocol.generated";
import { isInEditor, settings } from "../storage/address";
import { addTry, badgeOf, classLabel, lineOf, skillOf, triesOf } from "../storage/tries";
import type { FirstTry } from "./first-tries";
import type { Playback } from "./playback";
import { settingsToCarry } from "./settings";

export const NO_BADGE = 0;

export class Badges {
  /** By seat. A lesson and practice have one child, in seat 0. */
  worn: Record<number, number> = {};
  /** Storage is blocked or full. The teacher is told once. */
  trouble: "none" | "new" | "known" = "none";
  private readonly label = classLabel();
  /** Undo asks a question again, and that is no first try. */
  private readonly asked = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly playback: Playback,
    private readonly send: (request: Request) => void,
    private readonly changed: () => void,
  ) {}

  /** The seat whose child has yet to pick, if any. Only a class's link asks, or practice. */
  get wanted(): number | undefined {
    const { playing, parts, practice, frames } = this.playback.scene;
    const { animals } = this.host.config();
    if (!practice && this.label === null) return;
    const seats = playing ? frames[0]?.seats.map((_, seat) => seat) : [0];
    const hasChildren = Boolean(practice ?? parts) || (playing && animals.length > 0);
    if (!hasChildren) return;
    return seats?.find((seat) => !(seat in this.worn) && !playing?.computer.includes(seat));
  }

  wear(badge: number): void {
    const { playback } = this;
    this.worn[this.wanted ?? 0] = badge;
    // Children at different tablets get different questions too.
    if (playback.frame.set === undefined) playback.takeSet(playback.set + badge);
    if (playback.scene.practice) this.practice();
  }

  /** The next child starts from this frame, with other questions. */
  nextChild(cursor = 0): void {
    this.handOver();
    this.playback.takeSet(this.playback.set + 1);
    this.playback.startAfresh(cursor);
  }

  handOver(): void {
    this.worn = {};
    this.asked.clear();
  }

  record(first: FirstTry): void {
    const { playing, practice, parts } = this.playback.scene;
    const record = first.frame.question?.record;
    const badge = this.worn[playing ? first.frame.turn : 0];
    if (!badge || !record || !(playing ?? practice ?? parts)) return;
    const question = `${playing?.round ?? 0} ${first.frame.plays} ${record}`;
    if (playing && this.asked.has(question)) return;
    this.asked.add(question);
    const source = playing ? "play" : practice ? "practice" : "lesson";
    addTry(this.label ?? "", lineOf({ ...first, badge, source, record })).catch(() => {
      if (this.trouble === "none") this.trouble = "new";
      this.changed();
    });
  }

  /** Asks for a set, with the earlier tries of the child who will have it. */
  practice(): void {
    const isOwn = (line: string) => badgeOf(line) === this.worn[0];
    const skill = settings().get("skill") ?? "";
    void triesOf(this.label ?? "")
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
