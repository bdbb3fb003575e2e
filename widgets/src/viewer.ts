// What one view has on show: its cursor, its switches and its count of wrong taps. No DOM here.

import type { Frame, Line, Motion, Question, Request, Scene, Switches } from "./scene";

export class Viewer {
  readonly switches: Switches;
  cursor = 0;
  /** The praise for a right tap, shown with the answer. */
  cheer = "";
  /** The card that has just moved. Only a step forward moves one. */
  motion: Motion | null = null;
  /** Counts every change of words, so that lights start afresh with them. */
  showing = 0;
  private coaching: Line | null = null;
  private wrongTaps = 0;

  constructor(
    public scene: Scene,
    switches: Switches,
    private readonly request: (request: Request) => void,
  ) {
    this.switches = { ...switches };
    this.open(scene);
  }

  open(scene: Scene): void {
    this.scene = scene;
    this.show(scene.opens_at === "end" ? this.stops.at(-1) : 0);
  }

  get frame(): Frame {
    return this.scene.reel.frames[this.cursor] as Frame;
  }

  get line(): Line {
    return this.coaching ?? this.frame;
  }

  /** The frames that Next and Back stop at. */
  get stops(): number[] {
    return this.scene.reel.frames.flatMap((frame, at) =>
      frame.kind !== "ask" || this.switches.ask_first ? [at] : [],
    );
  }

  /** The open question. A quick child may answer as soon as the card is in hand. */
  get question(): Question | null {
    return this.switches.ask_first ? (this.scene.reel.frames[this.asked]?.question ?? null) : null;
  }

  get canGoOn(): boolean {
    return this.cursor !== this.stops.at(-1) || this.scene.chapter < this.scene.chapters.length - 1;
  }

  get canGoBack(): boolean {
    return this.cursor > 0 || this.scene.chapter > 0;
  }

  next(): void {
    this.goOnTo(this.stops.find((at) => at > this.cursor));
  }

  nextTurn(): void {
    const { frames } = this.scene.reel;
    const later = this.stops.filter((at) => at > this.cursor);
    this.goOnTo(later.find((at) => frames[at]?.opens_turn) ?? later.at(-1));
  }

  back(): void {
    const earlier = this.stops.filter((at) => at < this.cursor).at(-1);
    if (earlier !== undefined) this.show(earlier);
    else if (this.canGoBack) this.goToChapter(this.scene.chapter - 1, "end");
  }

  goToChapter(chapter: number, at: Scene["opens_at"] = "start"): void {
    this.request({ do: "chapter", chapter, at });
  }

  show(cursor = 0): void {
    this.cursor = cursor;
    this.cheer = "";
    this.motion = this.coaching = null;
    this.wrongTaps = 0;
    this.showing += 1;
  }

  flip(name: keyof Switches): void {
    this.switches[name] = !this.switches[name];
    if (!this.stops.includes(this.cursor)) this.show(this.cursor - 1);
  }

  /** A right tap shows the answer. A wrong one changes nothing, and is coached more each time. */
  tap(place: string): void {
    const { question, asked, wrongTaps } = this;
    const tap = question?.taps[place];
    if (!question || !tap) return;
    if ("cheer" in tap) {
      this.goOnTo(asked + 1);
      this.cheer = tap.cheer;
      return;
    }
    const nudge: Line = { ...tap.nudge, lights: { [place]: { kind: "tapped", beat: 0 } } };
    const replies = [nudge, ...question.help];
    this.show(asked);
    this.coaching = replies[Math.min(wrongTaps, replies.length - 1)] ?? nudge;
    this.wrongTaps = wrongTaps + 1;
  }

  private get asked(): number {
    return this.frame.question ? this.cursor : this.cursor + 1;
  }

  private goOnTo(cursor: number | undefined): void {
    if (cursor !== undefined) {
      this.show(cursor);
      this.motion = this.frame.motion;
    } else if (this.canGoOn) {
      this.goToChapter(this.scene.chapter + 1);
    }
  }
}
