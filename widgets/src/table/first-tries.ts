// How each question of a scene went at the first try. Questions go by their frames' numbers.

import type { Frame } from "../protocol.generated";
import type { Way } from "./counting";

export type Mark = "first_try" | "helped" | "skipped";

/** The first answer to a question, and the help that there was for it. */
export interface FirstTry {
  frame: Frame;
  place: string;
  sawNumbers: boolean;
  hadHelp: boolean;
  way: Way | undefined;
}

/** What has happened at one question. */
export interface Progress {
  /** A hint or the answer has been on show, or the numbers in a lesson that hides them. */
  hadHelp?: boolean;
  mark?: Mark;
  /** Where the first try went. */
  place?: string;
}

export class FirstTries {
  questions: Record<number, Progress> = {};

  constructor(
    private readonly record: (first: FirstTry) => void,
    private readonly recordHelp?: (frame: Frame) => void,
  ) {}

  /** With a `frame`, the help was given while its question was open. */
  helped(at: number, frame?: Frame): void {
    this.questions[at] ??= { hadHelp: true };
    if (frame) this.recordHelp?.(frame);
  }

  /** Only the first answer counts: going back gives no second first try. */
  answered(at: number, isRight: boolean, first: Omit<FirstTry, "hadHelp">): void {
    const { hadHelp = false, mark } = this.questions[at] ?? {};
    if (mark) return;
    this.questions[at] = { mark: isRight && !hadHelp ? "first_try" : "helped", place: first.place };
    this.record({ ...first, hadHelp });
  }

  markOf(at: number): Mark {
    return this.questions[at]?.mark ?? "skipped";
  }

  /** Whoever starts from here has every later question still to try. */
  clearFrom(frame: number): void {
    const earlier = Object.entries(this.questions).filter(([at]) => Number(at) < frame);
    this.questions = Object.fromEntries(earlier);
  }

  bySkill(frames: (Frame | null)[]): [skill: string, marks: Mark[]][] {
    const skills = new Map<string, Mark[]>();
    for (const [at, frame] of frames.entries()) {
      const skill = frame?.question?.skill;
      if (skill) skills.set(skill, [...(skills.get(skill) ?? []), this.markOf(at)]);
    }
    return [...skills];
  }
}
