// Who is at the table, by badge, and the storing of their first tries. No badge, no record.
//
// The first child's badge goes along from page to page, until it is put down or lies idle.

import type { Host } from "../hosts/host";
import type { Frame, Request } from "../protocol.generated";
import { isInEditor, settings } from "../storage/address";
import { carried, carry, changeChild, childOf, isIdle } from "../storage/children";
import { classLabel, ownBadges } from "../storage/member";
import {
  addTry,
  type Asked,
  badgeOf,
  hasClassPage,
  lineOf,
  noteAsked,
  skillOf,
  triesOf,
} from "../storage/tries";
import type { FirstTry } from "./first-tries";
import type { Playback } from "./playback";
import { childsLink, lessonsLink } from "./settings";

export const NO_BADGE = 0;
/** Milliseconds for which a pick is shown large. */
const SHOWN = 2000;

export class Badges {
  /** By seat. A lesson and practice have one child, in seat 0. */
  worn: Record<number, number> = {};
  /** Storage is blocked or full. The teacher is told once. */
  trouble: "none" | "new" | "known" = "none";
  /** The badges on offer, or with none all of them. */
  offered = ownBadges();
  justPicked = NO_BADGE;
  readonly label = hasClassPage() ? classLabel() : null;
  #isPicking = false;
  /** One that was put down in the middle of something, which it may pick up again. */
  #putDown: number | undefined;
  #usedAt = Date.now();
  #told = "";
  /** Tells one child's time through a lesson from another's. */
  #pass = Math.random();
  /** A garden grows only on reaching the end, so not for a badge that is picked there. */
  #isAtEnd = false;

  constructor(
    private readonly host: Host,
    private readonly playback: Playback,
    private readonly send: (request: Request) => void,
    private readonly changed: () => void,
    signal: AbortSignal,
  ) {
    // A sleeping tablet runs no timer, so it is the clock that counts.
    const timer = setInterval(() => {
      if (!isIdle(this.#usedAt) || !Object.values(this.worn).some(Boolean)) return;
      this.putDown(false);
      changed();
      // Her round is kept for her, and is not left lying for the next child.
      const { links, key } = host.config();
      if (playback.isPlaying && key && links.home && ownBadges().length)
        location.assign(childsLink(links.home));
    }, 1000);
    signal.addEventListener("abort", () => clearInterval(timer));
    for (const use of ["pointerdown", "keydown", "click"])
      addEventListener(use, () => (this.#usedAt = Date.now()), { signal, capture: true });
  }

  /** The seat whose child has yet to pick, if any. Only a class asks, or practice. */
  get wanted(): number | undefined {
    const { kind } = this.playback.scene;
    const asks =
      this.#isPicking || kind === "practice" || (this.label !== null && kind !== "lobby");
    return asks ? this.#seats.find((seat) => !(seat in this.worn)) : undefined;
  }

  /** The badge of the first seat in which a child may sit. */
  get own(): number {
    return this.worn[this.#seats[0] ?? -1] ?? NO_BADGE;
  }

  get grown(): number {
    return childOf(this.own).grown;
  }

  /** The bookmark to go back to after a reload. There is none if another child has sat down since. */
  allow<T extends { badges: Badges["worn"] }>(before: T | undefined): T | undefined {
    const [last, now] = [before?.badges[0], carried()];
    if (!before || !last || last === now) return before;
    if (now !== undefined) return;
    this.#putDown = last;
    return { ...before, badges: {} };
  }

  /** Call it before each drawing. It takes up a carried badge, and tells Python who is playing. */
  update(): void {
    const [[first], { scene }] = [this.#seats, this.playback];
    if (first === undefined) return;
    const held = first in this.worn ? undefined : carried();
    if (held !== undefined) this.#wear(first, held);
    if (first in this.worn) carry(this.worn[first], this.#usedAt);
    if (scene.kind === "lesson" || scene.kind === "home") return;
    const worn = Array.from(
      { length: 1 + Math.max(...this.#seats) },
      (_, at) => this.worn[at] ?? NO_BADGE,
    );
    const named = (seats: number[]) => seats.join().replace(/(^|,)(0,?)*$/, "");
    if (named(worn) !== this.#told) this.host.send({ do: "wear", worn });
    this.#told = named(worn);
  }

  pick(badge: number): void {
    this.#wear(this.wanted ?? 0, (this.justPicked = badge));
    [this.offered, this.#isPicking] = [ownBadges(), this.#isPicking && this.wanted !== undefined];
    setTimeout(() => {
      if (this.justPicked === badge) this.justPicked = NO_BADGE;
      this.changed();
    }, SHOWN);
  }

  /** Whoever picks the same badge again goes on where they were. */
  putDown(asks = true): void {
    const putDown = this.own || this.#putDown;
    this.handOver(asks);
    this.#putDown = putDown;
  }

  /** The next child starts from this frame, with other questions. */
  nextChild(cursor = 0): void {
    this.handOver();
    this.playback.takeSet(this.playback.set + 1);
    this.playback.startAfresh(cursor);
  }

  /** Nothing of the last child's is left: no badge, and no help that was switched on for them. */
  handOver(asks = false): void {
    [this.worn, this.#putDown, this.justPicked, this.#isPicking] = [{}, undefined, NO_BADGE, asks];
    carry(undefined);
    if (this.playback.numbersAreLent)
      this.playback.switches.spot_numbers = this.playback.numbersAreLent = false;
  }

  /** Call it at each new frame. The end of a set, a lesson or a round adds to a garden, once. */
  growIfFinished(): void {
    const { scene, frame, hasJustCome, ending } = this.playback;
    const isDone = frame.kind === "results" && (scene.kind === "practice" || hasJustCome);
    const wasAtEnd = this.#isAtEnd;
    this.#isAtEnd = isDone || ending !== null;
    if (wasAtEnd || !this.#isAtEnd) return;
    const what =
      scene.kind === "lesson"
        ? this.#pass
        : scene.kind === "practice"
          ? scene.saved.slice(0, 40)
          : this.#round;
    for (const badge of Object.values(this.worn))
      if (badge && !noteAsked([badge, what].join(), "answered"))
        changeChild(badge, { grown: childOf(badge).grown + 1 });
  }

  record(first: FirstTry): void {
    const { scene } = this.playback;
    const record = hasClassPage() && first.frame.question?.record;
    const badge = this.worn[scene.kind === "playing" ? first.frame.turn : 0];
    const source = scene.kind === "playing" ? "play" : scene.kind;
    const isKept =
      source === "practice" || (this.label !== null && (source === "play" || source === "lesson"));
    if (!badge || !record || !isKept) return;
    const before = this.note(first.frame, "answered");
    if (before === "answered") return;
    const hadHelp = first.hadHelp || before === "helped";
    addTry(this.label ?? "", lineOf({ ...first, hadHelp, badge, source, record })).catch(() => {
      if (this.trouble === "none") this.trouble = "new";
      this.changed();
    });
  }

  /** Undo, a reload and a second tab all ask a game's question again. Gives its earlier note. */
  note({ turn, plays, question }: Frame, now: Asked): Asked | undefined {
    if (!this.playback.isPlaying || !this.worn[turn]) return;
    return noteAsked([this.worn[turn], this.#round, plays, question?.record].join(), now);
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
    return address && skill && !isInEditor() ? lessonsLink(`${address}?skill=${skill}`) : null;
  }

  #wear(seat: number, badge: number): void {
    const [{ playback }, last] = [this, this.#putDown];
    const { scene } = playback;
    [this.worn[seat], this.#putDown] = [badge, undefined];
    if (badge === last && !(scene.kind === "practice" && !scene.saved)) return;
    this.#pass = Math.random();
    if (scene.kind === "practice") this.practice();
    if (scene.kind !== "lesson") return;
    if (last) playback.startAfresh();
    // Children at different tablets get different questions too.
    if (playback.frame.set === undefined) playback.takeSet(playback.set + badge);
  }

  /** Those in which a child may sit. */
  get #seats(): number[] {
    const { scene, frame } = this.playback;
    if (scene.kind === "practice" || scene.kind === "lesson" || scene.kind === "home") return [0];
    const isCenter = "computer" in scene && this.host.config().animals.length > 0;
    return isCenter ? [...frame.seats.keys()].filter((seat) => !scene.computer.includes(seat)) : [];
  }

  get #round(): string {
    const { scene } = this.playback;
    return [/^deal: .*/m.exec(this.host.earlier()), "round" in scene && scene.round].join();
  }
}
