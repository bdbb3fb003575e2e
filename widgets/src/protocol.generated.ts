// Written from trash_lessons/frames/protocol.py by `python -m tests.refresh`.

export type Protocol = State | Recording | Request;
export type Scene =
  SteppingScene | PlayingScene | LobbyScene | LessonScene | SettingUpScene | PracticeScene;
export type Request =
  | ChapterRequest
  | LanguageRequest
  | OpenRequest
  | GoOnRequest
  | RestoreRequest
  | MoveRequest
  | ChooseRequest
  | EditRequest
  | PracticeRequest
  | AnsweredRequest
  | FromHereRequest
  | BareRequest;

/**
 * What Python tells the browser: all of it at first, and then the parts that change.
 */
export interface State {
  config?: Config;
  earlier?: string;
  problem?: Problem | null;
  scene?: Scene;
}
export interface Config {
  animals: string[];
  badges: string[];
  deal: string;
  faces: {
    [k: string]: string;
  };
  file_name: string;
  has_own_language: boolean;
  key: string | null;
  labels: {
    [k: string]: string;
  };
  language: string;
  languages: {
    [k: string]: string;
  };
  name: string;
  offers: ("odds" | "open" | "play" | "save" | "set_up")[];
  page?: Page;
  run: string;
  switches: Switches;
  title: string;
}
/**
 * What stands above and below a lesson's table.
 */
export interface Page {
  links: Link[];
  practice: string | null;
  steps: Words[];
  title: Words;
}
export interface Link {
  label: string;
  to: string;
}
export interface Words {
  language: string;
  text: string;
}
/**
 * How a view's switches stand when it opens. After that each view owns its own.
 */
export interface Switches {
  ask_first: boolean;
  odds?: boolean;
  on_my_own?: boolean;
  spot_numbers: boolean;
}
/**
 * Why a file did not open.
 */
export interface Problem {
  number: number;
  text: string;
}
export interface SteppingScene {
  chapter: number;
  chapters: string[];
  frames: Frame[];
  id?: number;
  kind: "stepping";
  opens_at: number | null;
  replaced?: number;
  saved: string;
  seats: Seat[];
}
/**
 * The table at one press of Next.
 */
export interface Frame {
  answers?: {
    [k: string]: Place;
  };
  banner: string;
  deck?: string;
  draw: Place;
  hand: Place;
  hides_numbers?: boolean;
  kind:
    | "answer"
    | "ask"
    | "choose"
    | "cut"
    | "deal"
    | "discard"
    | "draw"
    | "game_won"
    | "lobby"
    | "pick_up"
    | "place"
    | "place_wild"
    | "question"
    | "reshuffle"
    | "results"
    | "round_over"
    | "round_won"
    | "say"
    | "stopped"
    | "stuck"
    | "swap_wild"
    | "take";
  languages?: string[];
  lights: {
    [k: string]: Light;
  };
  motion: Motion | null;
  odds?: OddsPicture;
  opens_turn: boolean;
  plays: number;
  question: Question | null;
  save?: Save;
  seats: number[];
  set?: number;
  trail: string[];
  trail_label: string;
  trash: Place;
  turn: number;
  what: string;
  why: string;
}
/**
 * Somewhere that a card can lie.
 */
export interface Place {
  face: string | null;
  label: string;
}
/**
 * A reason, shown on a place. Lights come on in the order of their beats.
 */
export interface Light {
  beat: number;
  kind:
    | "blocked"
    | "count"
    | "known"
    | "missing"
    | "stop"
    | "tally"
    | "tapped"
    | "target"
    | "twin"
    | "won";
}
/**
 * The one card that moves as a frame begins.
 */
export interface Motion {
  onto: string | null;
  source: string;
  target: string;
  turns_over: boolean;
}
export interface OddsPicture {
  heaps: Heap[];
  what: string;
}
export interface Heap {
  cards: {
    [k: string]: number;
  };
  label: string;
}
/**
 * What may be tapped, and the reply to each tap.
 */
export interface Question {
  counting?: Counting;
  help: Line[];
  off_topic?: string[];
  point: string[];
  record?: string;
  right: {
    [k: string]: RightTap;
  };
  skill?: string;
  wrong: {
    [k: string]: Line;
  };
}
/**
 * With no numbers on show, a touch on a spot counts it, and the card is put down afterwards.
 */
export interface Counting {
  how: string;
  put: string;
  spots: string[];
  starts: string[];
}
/**
 * Words, and the lights that show them.
 */
export interface Line {
  languages?: string[];
  lights: {
    [k: string]: Light;
  };
  what: string;
  why: string;
}
export interface RightTap {
  cheer: string;
  move?: string;
  warning?: Line;
}
/**
 * What Save writes while stepping: so much of the scene's `saved`, and then a note.
 */
export interface Save {
  length: number;
  note: string;
}
/**
 * A player's part of the table. There are always ten spots: one that is gone has no card.
 */
export interface Seat {
  cut?: Place;
  name: string;
  spots: SpotPlace[];
}
export interface SpotPlace {
  face: string | null;
  label: string;
  number: string;
  wild?: boolean;
}
export interface PlayingScene {
  can_stop: boolean;
  can_undo: boolean;
  computer: number[];
  ending: Ending | null;
  frames: Frame[];
  id?: number;
  is_named: boolean;
  kind: "playing";
  opens_at: number | null;
  replaced?: number;
  round: number;
  round_name: string;
  saved: string;
  seats: Seat[];
}
/**
 * What may be done once the last frame is reached.
 */
export interface Ending {
  choices: Choice[];
  invitation: string;
}
/**
 * A large button with a picture, made of cards or animals, for a child who cannot read.
 */
export interface Choice {
  animals?: string[];
  cards?: string[];
  icon?: "again" | "flag";
  id: string;
  label: string;
}
export interface LobbyScene {
  frames: Frame[];
  id?: number;
  kind: "lobby";
  levels: Choice[];
  opens_at: number | null;
  picked: number;
  replaced?: number;
  seats: Seat[];
}
export interface LessonScene {
  frames: Frame[];
  id?: number;
  kind: "lesson";
  opens_at: number | null;
  parts: Part[];
  replaced?: number;
  seats: Seat[];
}
/**
 * A part of a lesson, and its first frame.
 */
export interface Part {
  at: number;
  id: string;
  name: string;
}
/**
 * A table that is being set up, as `.trash` text and as a line for a lesson.
 */
export interface SettingUpScene {
  fields: Field[];
  frames: Frame[];
  id?: number;
  kind: "setting_up";
  line: string;
  opens_at: number | null;
  replaced?: number;
  seats: Seat[];
  text: string;
}
/**
 * A list to pick from. Each option is a value and its name.
 */
export interface Field {
  id: string;
  label: string;
  options: string[][];
  value: string;
}
export interface PracticeScene {
  frames: Frame[];
  id?: number;
  kind: "practice";
  length: number;
  marks: boolean[];
  opens_at: number | null;
  replaced?: number;
  saved: string;
  seats: Seat[];
  skills: string[];
}
/**
 * A scene for each chapter, so that a page needs no Python.
 */
export interface Recording {
  configs: {
    [k: string]: Config;
  };
  earlier: string;
  language: string;
  scenes: {
    [k: string]: Scene[];
  };
}
export interface ChapterRequest {
  at: "end" | "start";
  chapter: number;
  do: "chapter";
}
export interface LanguageRequest {
  do: "language";
  language: string;
}
export interface OpenRequest {
  do: "open";
  file: string;
}
export interface GoOnRequest {
  do: "go_on";
  text: string;
}
/**
 * What was on show before a reload.
 */
export interface RestoreRequest {
  chapter: number;
  do: "restore";
  playing: boolean;
  setting_up: string;
  text: string;
}
export interface MoveRequest {
  do: "move";
  move: string;
}
export interface ChooseRequest {
  choice: string;
  do: "choose";
}
/**
 * While setting up: a field has a new value, or the place with that id was tapped.
 */
export interface EditRequest {
  do: "edit";
  field: string;
  value: string;
}
/**
 * Begin a set. With no skill, the child's earlier tries, a line each, decide it.
 */
export interface PracticeRequest {
  do: "practice";
  skill: string;
  tries: string;
}
export interface AnsweredRequest {
  do: "answered";
  first_try: boolean;
}
/**
 * Python may be ahead of a view, so the view says how many plays it has shown.
 */
export interface FromHereRequest {
  do: "play" | "step" | "stop";
  plays: number;
}
export interface BareRequest {
  do: "cancel" | "here" | "set_up" | "take_back" | "undo" | "what_happens";
}
