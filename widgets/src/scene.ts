// What the kernel sends. trash_lessons/frames/frame.py and table/scene.py explain each field.

export interface Place {
  face: string | null;
  label: string;
}

export interface Spot extends Place {
  number: string;
  wild?: boolean;
}

export interface Seat {
  name: string;
  spots: Spot[];
  cut?: Place;
}

export interface Light {
  kind: "known" | "count" | "twin" | "missing" | "blocked" | "stop" | "target" | "won" | "tapped";
  beat: number;
}

export interface Motion {
  source: string;
  target: string;
  turns_over: boolean;
  onto: string | null;
}

export interface Line {
  what: string;
  why: string;
  lights: Record<string, Light>;
}

export type Tap = { cheer: string } | { nudge: Line };

export interface Question {
  taps: Record<string, Tap>;
  help: Line[];
}

export interface Frame extends Line {
  kind: string;
  turn: number;
  banner: string;
  opens_turn: boolean;
  seats: number[];
  draw: Place;
  trash: Place;
  hand: Place;
  trail: string[];
  trail_label: string;
  motion: Motion | null;
  question: Question | null;
}

export type End = "start" | "end";

export interface Scene {
  id: number;
  reel: { seats: Seat[]; frames: Frame[] };
  opens_at: End;
  chapters: string[];
  chapter: number;
}

export interface Switches {
  ask_first: boolean;
  spot_numbers: boolean;
}

export interface Kit {
  language: string;
  labels: Record<string, string>;
  faces: string;
  title: string;
  deal: string;
  switches: Switches;
}

export type Request = { do: "chapter"; chapter: number; at: End };

/** Where a view gets its scenes, and sends its requests. */
export interface Host {
  kit(): Kit;
  scene(): Scene;
  send(request: Request & { scene: number }): void;
  /** Calls back on each new scene, until the signal aborts. */
  watch(changed: () => void, signal: AbortSignal): void;
}
