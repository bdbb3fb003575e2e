// What the parts of the table draw from, and what they can report. No part changes anything.

import type { Config, Line, Link } from "../protocol.generated";
import type { KeptGame } from "../storage/kept-games";
import type { Badges } from "./badges";
import type { Playback } from "./playback";

/** A playback, without the methods that move it. */
export type Shown = Readonly<Omit<Playback, Movers>>;
type Movers = {
  [Name in keyof Playback]: Playback[Name] extends (...given: never[]) => infer Result
    ? undefined extends Result
      ? Name
      : never
    : never;
}[keyof Playback];

export interface State {
  readonly config: Config;
  readonly shown: Shown;
  readonly line: Line;
  /** What stands on the felt. */
  readonly felt:
    "cards" | "home" | "lobby" | "offer" | "badges" | "results" | "garden" | "real_cards";
  /** A link to practice what this lesson found hard. */
  readonly practiceLink: string | null;
  /** The next lesson, once Next leads there. */
  readonly onward: Link | null;
  readonly badges: Readonly<
    Pick<Badges, "worn" | "own" | "grown" | "offered" | "justPicked" | "label">
  >;
  readonly offers: KeptGame[];
  readonly notice: Notice | null;
  /** The ids of the level and the partner picked in the lobby. */
  readonly level: string;
  readonly partner: string;
  readonly menuOpen: boolean;
  readonly autoPlay: boolean;
  readonly fullScreen: boolean;
  /** On one's own, Next starts the reading aloud before it does anything else. */
  readonly mustBegin: boolean;
  readonly soundOn: boolean;
  /** A child who hears no prompt is shown a pointing hand. */
  readonly isHeard: boolean;
}

/** A line for the teacher when something is amiss. */
export interface Notice {
  text: string;
  actions: ("save" | "take_back" | "close")[];
}

/** Something that was done. A control's label has the name of its action. */
// prettier-ignore
export type Action =
  | "teacher" | "sound" | "full_screen" | "escape" | "close"
  | "next" | "next_again" | "back" | "pause" | "auto_play" | "next_turn" | "start_again" | "slider" | "round"
  | "tap" | "tap_again" | "put" | "say_again" | "hurry" | "hint" | "undo" | "next_child" | "just_questions"
  | "badge" | "no_badge" | "more_badges" | "put_down" | "again" | "visit" | "touch" | "partner" | "languages" | "done"
  | "level" | "play" | "choose" | "go_on" | "new_game"
  | "ask_first" | "spot_numbers" | "odds" | "on_my_own" | "language"
  | "set_up" | "edit" | "copy" | "cancel" | "what_happens"
  | "play_from_here" | "step_through" | "stop" | "save" | "open" | "take_back" | "forget" | "forget_all";

export type Report = (action: Action, value?: string) => void;

export function label(config: Config, name: string): string {
  return config.labels[name] ?? name;
}

export function cardsAreOut({ felt }: State): boolean {
  return felt === "cards" || felt === "results" || felt === "garden" || felt === "real_cards";
}
