// Where one view stands in its scene, and what a tap does there. It has no DOM.

import type {
  ChapterRequest,
  Counting,
  Ending,
  Frame,
  Line,
  Motion,
  Part,
  Question,
  Request,
  RightTap,
  Scene,
  Switches,
  Words,
} from "../protocol.generated";
import { Count } from "./counting";
import { FirstTries } from "./first-tries";

export class Playback {
  readonly switches: Switches;
  cursor = 0;
  /** The praise for a right tap, shown with the answer. */
  cheer = "";
  /** The card that has just moved. Only a step forward moves one. */
  motion: Motion | null = null;
  /** This frame was reached by going on, rather than by going back or jumping. */
  hasJustCome = false;
  /** Counts every change of words, so that lights start afresh with them. */
  showing = 0;
  /** The computer's turn is being shown quickly. */
  hurried = false;
  /** Which of a lesson's sets of quick questions this child has. */
  set = 0;
  /** In a lesson that hides the spots' numbers, they were switched on for this child. */
  numbersAreLent = false;
  /** A number that a touch has just counted. It is said in place of the words. */
  counted: string | null = null;
  #count: Count | null = null;
  #coaching: Line | null = null;
  /** The praise for a move that the kernel has yet to answer. Null while there is no such move. */
  #earned: string | null = null;
  #wrongTaps = 0;
  /** A lesson that hides the spots' numbers asks what a child can do without them. */
  readonly #hidesNumbers: boolean;

  constructor(
    public scene: Scene,
    switches: Switches,
    private readonly request: (request: Request) => void,
    readonly tries = new FirstTries(() => undefined),
    private readonly wearsBadge = () => false,
  ) {
    this.switches = { ...switches };
    this.#hidesNumbers = !switches.spot_numbers;
    this.open(scene);
  }

  open(scene: Scene): void {
    const earned = this.#earned ?? "";
    const wasSettingUp = this.scene.kind === "setting_up";
    [this.scene, this.#earned, this.hurried] = [scene, null, false];
    if (scene.opens_at !== null) this.tries.clearFrom(0);
    this.show(scene.opens_at ?? this.cursor);
    if (!(this.isPlaying || wasSettingUp) || scene.opens_at === null) return;
    this.#arrive();
    this.cheer = earned;
  }

  get frame(): Frame {
    return this.scene.frames[this.cursor] as Frame;
  }

  get isPlaying(): boolean {
    return this.scene.kind === "playing";
  }

  /** Only a game that is stepped through has more than one chapter. */
  get chapter(): number {
    return this.scene.kind === "stepping" ? this.scene.chapter : 0;
  }

  /** What "Go to" lists, and which of those is on show. */
  get sections(): { names: string[]; at: number } {
    const { scene, cursor } = this;
    switch (scene.kind) {
      case "lesson":
        return {
          names: this.#parts.map((part) => part.name),
          at: this.#parts.filter((part) => part.at <= cursor).length - 1,
        };
      case "stepping":
        return { names: scene.chapters, at: scene.chapter };
      default:
        return { names: scene.kind === "playing" ? [scene.round_name] : [], at: 0 };
    }
  }

  isComputer(seat: number): boolean {
    return this.scene.kind === "playing" && this.scene.computer.includes(seat);
  }

  get line(): Line {
    const { frame } = this;
    const count = this.#count;
    const counting = frame.question?.counting;
    if (count && counting) return { what: frame.what, why: counting.put, lights: count.lights };
    if (this.#coaching) return this.#coaching;
    return counting && !this.showsNumbers ? { ...frame, why: counting.how } : frame;
  }

  get showsNumbers(): boolean {
    return this.switches.spot_numbers && !this.frame.hides_numbers;
  }

  /** The frames of this child's lesson. Those of other sets are null. */
  get ownFrames(): (Frame | null)[] {
    return this.scene.frames.map((frame) => ((frame.set ?? this.set) === this.set ? frame : null));
  }

  /** The end of the game's `.trash` text, as Save writes it. */
  get saved(): string {
    const { save } = this.frame;
    return (
      ("saved" in this.scene ? this.scene.saved : "").slice(0, save?.length) + (save?.note ?? "")
    );
  }

  /** The frames that Next and Back stop at. */
  get stops(): number[] {
    return this.ownFrames.flatMap((frame, at) => (frame && this.#stopsAt(frame) ? [at] : []));
  }

  /** What to do with real cards, while that is on show. */
  get steps(): Words[] | undefined {
    const { scene, frame } = this;
    return scene.kind === "lesson" && frame.kind === "real_cards"
      ? scene.real_cards?.steps
      : undefined;
  }

  /** The open question. A quick child may answer as soon as the card is in hand. */
  get question(): Question | null {
    const asking = this.scene.frames[this.#asked];
    return asking && (asking.kind !== "ask" || this.#asks) ? asking.question : null;
  }

  /** In play the frames go by on their own, up to a question or the round's end. */
  get hasMoreToShow(): boolean {
    return this.isPlaying && this.cursor < this.#last;
  }

  get isOnOwn(): boolean {
    const { kind } = this.scene;
    return kind === "practice" || (kind === "lesson" && this.switches.on_my_own === true);
  }

  /** For a child on their own, nothing but an answer goes past a question. */
  get awaitsAnswer(): boolean {
    return this.isOnOwn && this.frame.question !== null;
  }

  /** It rests where the child has gone back to, and at the start, until Next is pressed. */
  get goesOnAlone(): boolean {
    return this.isOnOwn && this.hasJustCome && this.canGoOn && !this.awaitsAnswer;
  }

  get computerIsToShow(): boolean {
    return this.scene.frames.slice(this.cursor, -1).some(({ turn }) => this.isComputer(turn));
  }

  get ending(): Ending | null {
    return this.scene.kind === "playing" && !this.hasMoreToShow ? this.scene.ending : null;
  }

  /** Where to point, until an arrow shows the answer. */
  get pointing(): string[] {
    if (this.#count) return ["hand"];
    const answered = Object.values(this.line.lights).some((light) => light.kind === "target");
    const forChild = this.isPlaying || this.frame.kind === "question";
    return forChild && !answered ? (this.frame.question?.point ?? []) : [];
  }

  /** Whether a place's card may be dragged. */
  isLoose(place: string): boolean {
    const { question } = this;
    if (!question || this.scene.kind === "setting_up") return false;
    return this.frame.hand.face ? place === "hand" : question.right[place]?.move !== undefined;
  }

  /** Whether the open question has a reply to a tap on a place. */
  canTap(place: string): boolean {
    const { question } = this;
    if (place === "hand") return this.#count !== null;
    return question !== null && (place in question.right || place in question.wrong);
  }

  get canGoOn(): boolean {
    if (this.scene.kind === "practice") return this.frame.kind !== "results";
    const chapters = this.scene.kind === "stepping" ? this.scene.chapters.length : 1;
    return this.cursor !== this.stops.at(-1) || this.chapter < chapters - 1;
  }

  get canGoBack(): boolean {
    return this.cursor > 0 || this.chapter > 0;
  }

  /** A `repeated` press is the second of a double one, and passes over no question. */
  next(repeated = false): void {
    if ((repeated && this.frame.question) || this.awaitsAnswer) return;
    this.#goOnTo(this.stops.find((at) => at > this.cursor));
  }

  nextTurn(): void {
    if (this.isOnOwn) {
      this.next();
      return;
    }
    const { frames } = this.scene;
    const later = this.stops.filter((at) => at > this.cursor);
    this.#goOnTo(later.find((at) => frames[at]?.opens_turn) ?? later.at(-1));
  }

  back(): void {
    const earlier = this.stops.filter((at) => at < this.cursor).at(-1);
    if (earlier !== undefined) this.show(earlier);
    else if (this.canGoBack) this.#goToChapter(this.chapter - 1, "end");
  }

  /** Any part of a lesson, or any chapter of a game. */
  goTo(at: number): void {
    if (this.scene.kind === "lesson") this.startAfresh(this.#parts[at]?.at);
    else this.#goToChapter(at);
  }

  #goToChapter(chapter: number, at: ChapterRequest["at"] = "start"): void {
    this.request({ do: "chapter", chapter, at });
  }

  show(cursor = 0): void {
    this.cursor = Math.min(cursor, this.#last);
    // The frame after a question is its answer.
    this.tries.helped(cursor - 1);
    this.cheer = "";
    this.motion = this.#coaching = this.#count = this.counted = null;
    this.hasJustCome = false;
    this.#wrongTaps = 0;
    this.hurried &&= this.computerIsToShow;
    this.showing += 1;
  }

  /** For the next child, or for a second go. */
  startAfresh(cursor = 0): void {
    this.tries.clearFrom(cursor);
    this.show(this.ownFrames.findIndex((frame, at) => frame && at >= cursor));
  }

  /** Gives the next child other questions. */
  takeSet(number: number): void {
    this.set = number % (1 + Math.max(...this.scene.frames.map((frame) => frame.set ?? 0)));
  }

  /** The same words and lights once more. */
  repeat(): void {
    this.motion = this.counted = null;
    this.showing += 1;
  }

  /** As if this frame had just come. */
  begin(): void {
    this.repeat();
    this.hasJustCome = true;
  }

  hurry(): void {
    this.hurried = true;
    this.next();
  }

  flip(name: keyof Switches): void {
    if (name === "spot_numbers" && this.#seesNumbers) this.tries.helped(this.cursor);
    this.switches[name] = !this.switches[name];
    if (name === "spot_numbers")
      this.numbersAreLent =
        this.#hidesNumbers && this.scene.kind === "lesson" && this.switches[name];
    if (!this.stops.includes(this.cursor)) this.show(this.cursor - 1);
  }

  /**
   * A wrong tap changes nothing, and is coached more each time. In play, a tap with no question open
   * moves things along. A `repeated` tap is the second of a double one, and answers nothing.
   */
  tap(place: string, repeated = false): void {
    const { question } = this;
    if (this.scene.kind === "setting_up") {
      if (this.canTap(place)) this.request({ do: "edit", field: place, value: "" });
      return;
    }
    if (!question && this.hasMoreToShow) this.next();
    if (!question) return;
    const { counting } = question;
    // An arrow asks for a tap, and so does a child who has touched a spot and taps the card.
    const isPointedOut = this.line.lights[place]?.kind === "target";
    if (counting?.spots.includes(place) && !this.showsNumbers && !isPointedOut)
      this.#touch(place, counting);
    else if (!repeated) this.put(place === "hand" ? (this.#count?.chosen ?? "") : place);
  }

  /** The answer to the open question. Dragging a card to a place gives it at once. */
  put(place: string): void {
    const { question, showsNumbers: sawNumbers } = this;
    const asked = this.#asked;
    if (!question) return;
    const [right, wrong] = [question.right[place], question.wrong[place]];
    if (right ?? (wrong && !question.off_topic?.includes(place))) {
      const { counting } = question;
      const isCounted = counting?.is_number && counting.spots.includes(place) && !sawNumbers;
      const count = isCounted ? (this.#count ?? new Count(counting)) : null;
      const [frame, way] = [this.scene.frames[asked] as Frame, count?.wayTo(place)];
      if (this.#seesNumbers || count?.isHunt(true)) this.tries.helped(asked);
      this.tries.answered(asked, Boolean(right), { frame, place, sawNumbers, way });
    }
    if (right) {
      this.#answer(right);
    } else if (wrong) {
      const nudge: Line = { ...wrong, lights: { [place]: { kind: "tapped", beat: 0 } } };
      this.#coach([nudge, ...question.help], this.#wrongTaps);
    }
  }

  /** The help that a wrong tap would get, without the nudge. */
  hint(): void {
    if (this.hasMoreToShow) this.show(this.#last);
    if (this.question) this.#coach([this.frame, ...this.question.help], this.#wrongTaps || 1);
  }

  #touch(place: string, counting: Counting): void {
    const [wrongTaps, count] = [this.#wrongTaps, this.#count];
    this.show(this.#asked);
    [this.#wrongTaps, this.#count] = [wrongTaps, count ?? new Count(counting)];
    const seat = this.scene.seats[this.frame.seats[this.frame.turn] ?? 0];
    const number = seat?.spots[counting.spots.indexOf(place)]?.number ?? "";
    this.counted = this.#count.touch(place) ? number : "";
    if (this.#count.isHunt(false)) this.tries.helped(this.cursor, this.frame);
  }

  #answer({ cheer, move, warning }: RightTap): void {
    if (!this.isPlaying) {
      this.#goOnTo(this.#asked + 1);
      this.cheer = cheer;
    } else if (warning && this.#coaching !== warning) {
      this.repeat();
      this.#coaching = warning;
    } else if (move) {
      this.#earned = cheer;
      this.request({ do: "move", move });
    }
  }

  #coach(replies: Line[], level: number): void {
    // The child has answered rightly, and only the kernel is slow.
    if (this.#earned !== null) return;
    this.show(this.#asked);
    this.#coaching = replies[Math.min(level, replies.length - 1)] ?? null;
    this.#wrongTaps = level + 1;
    if (level) this.tries.helped(this.cursor, this.frame);
  }

  #arrive(): void {
    this.motion = this.frame.motion;
    this.hasJustCome = true;
  }

  /**
   * One child's lesson ends on their marks. A class's goes on to real cards, and passes over the
   * marks if there are none. "Go to" can show either card to anyone.
   */
  #stopsAt(frame: Frame): boolean {
    if (frame.kind === "ask") return this.#asks;
    if (frame === this.frame) return true;
    const isOneChilds = this.isOnOwn || this.wearsBadge();
    if (frame.kind === "real_cards") return !isOneChilds;
    // Only a child who was handed the lesson by "Next child" has a later set.
    return frame.kind !== "results" || isOneChilds || this.set > 0 || this.#hasMarks;
  }

  get #hasMarks(): boolean {
    return this.ownFrames.some(
      (frame, at) => frame?.question?.skill && this.tries.markOf(at) !== "skipped",
    );
  }

  get #parts(): Part[] {
    return this.scene.kind === "lesson" ? this.scene.parts.concat(this.scene.real_cards ?? []) : [];
  }

  get #seesNumbers(): boolean {
    return this.#hidesNumbers && this.showsNumbers && !this.isPlaying;
  }

  get #last(): number {
    return this.scene.frames.length - 1;
  }

  get #asks(): boolean {
    return this.switches.ask_first || this.isPlaying;
  }

  get #asked(): number {
    const { frame, cursor } = this;
    // In a lesson the next frame may be of another table.
    const sameTable = this.scene.frames[cursor + 1]?.seats[0] === frame.seats[0];
    return !frame.question && frame.hand.face && sameTable ? cursor + 1 : cursor;
  }

  #goOnTo(cursor: number | undefined): void {
    if (cursor !== undefined) {
      this.show(cursor);
      this.#arrive();
    } else if (this.scene.kind === "practice") {
      const { mark, place } = this.tries.questions[0] ?? {};
      this.request({ do: "answered", first_try: mark === "first_try", place: place ?? "" });
    } else if (this.canGoOn) {
      this.#goToChapter(this.chapter + 1);
    }
  }
}
