// Written from trash_lessons/frames/*protocol.py by `python -m tests.refresh`.

/** Somewhere that a card can lie. */
export interface Place {
  face: string | null;
  label: string;
}

export interface SpotPlace {
  face: string | null;
  label: string;
  number: string;
  wild?: boolean;
}

/** A player's part of the table. There are always ten spots: one that is gone has no card. */
export interface Seat {
  name: string;
  spots: SpotPlace[];
  cut?: Place;
}

/** A reason, shown on a place. Lights come on in the order of their beats. */
export interface Light {
  kind:
    | "known"
    | "count"
    | "tally"
    | "twin"
    | "missing"
    | "blocked"
    | "stop"
    | "target"
    | "won"
    | "tapped";
  beat: number;
}

/** The one card that moves as a frame begins. */
export interface Motion {
  source: string;
  target: string;
  turns_over: boolean;
  onto: string | null;
}

/** Words, and the lights that show them. */
export interface Line {
  what: string;
  why: string;
  lights: Record<string, Light>;
  languages?: string[];
}

export interface RightTap {
  cheer: string;
  move?: string;
  warning?: Line;
}

/** With no numbers on show, a touch on a spot counts it, and the card is put down afterwards. */
export interface Counting {
  spots: string[];
  starts: string[];
  is_number: boolean;
  how: string;
  put: string;
}

/** What may be tapped, and the reply to each tap. */
export interface Question {
  right: Record<string, RightTap>;
  wrong: Record<string, Line>;
  off_topic?: string[];
  help: Line[];
  point: string[];
  skill?: string;
  record?: string;
  counting?: Counting;
}

export interface Heap {
  label: string;
  cards: Record<string, number>;
}

export interface OddsPicture {
  what: string;
  heaps: Heap[];
}

/** What Save writes while stepping: so much of the scene's `saved`, and then a note. */
export interface Save {
  length: number;
  note: string;
}

/** The table at one press of Next. */
export interface Frame {
  what: string;
  why: string;
  lights: Record<string, Light>;
  languages?: string[];
  kind:
    | "cut"
    | "deal"
    | "draw"
    | "take"
    | "reshuffle"
    | "place"
    | "place_wild"
    | "swap_wild"
    | "pick_up"
    | "discard"
    | "round_won"
    | "game_won"
    | "stuck"
    | "stopped"
    | "ask"
    | "choose"
    | "round_over"
    | "lobby"
    | "say"
    | "question"
    | "answer"
    | "results"
    | "real_cards"
    | "home";
  plays: number;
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
  answers?: Record<string, Place>;
  odds?: OddsPicture;
  deck?: string;
  save?: Save;
  hides_numbers?: boolean;
  stay?: number;
  set?: number;
}

/** A large button with a picture, made of cards or animals, for a child who cannot read. */
export interface Choice {
  id: string;
  label: string;
  cards?: string[];
  animals?: string[];
  icon?: "again" | "flag" | "next" | "play";
  players?: string[];
  to?: string;
}

/** What may be done once the last frame is reached. */
export interface Ending {
  invitation: string;
  choices: Choice[];
}

/** A part of a lesson, and its first frame. */
export interface Part {
  id: string;
  name: string;
  at: number;
}

export interface Words {
  text: string;
  language: string;
}

/** A lesson's last frame, after its results: what to do away from the screen. */
export interface RealCards {
  id: string;
  name: string;
  at: number;
  steps: Words[];
}

/** A list to pick from. Each option is a value and its name. */
export interface Field {
  id: string;
  label: string;
  options: string[][];
  value: string;
}

/** What every kind of scene has. */
export interface Frames {
  id?: number;
  game?: number;
  replaces?: "game" | "set_up";
  seats: Seat[];
  frames: Frame[];
  opens_at: number | null;
}

export interface SteppingScene {
  id?: number;
  game?: number;
  replaces?: "game" | "set_up";
  seats: Seat[];
  frames: Frame[];
  opens_at: number | null;
  kind: "stepping";
  chapters: string[];
  chapter: number;
  saved: string;
}

export interface PlayingScene {
  id?: number;
  game?: number;
  replaces?: "game" | "set_up";
  seats: Seat[];
  frames: Frame[];
  opens_at: number | null;
  kind: "playing";
  saved: string;
  round: number;
  round_name: string;
  computer: number[];
  is_named: boolean;
  can_undo: boolean;
  can_stop: boolean;
  ending: Ending | null;
}

export interface LobbyScene {
  id?: number;
  game?: number;
  replaces?: "game" | "set_up";
  seats: Seat[];
  frames: Frame[];
  opens_at: number | null;
  kind: "lobby";
  levels: Choice[];
  picked: number;
  computer: number[];
  partners: Choice[];
}

/** Its three frames show the `ways`, the `lessons` and the languages. */
export interface HomeScene {
  id?: number;
  game?: number;
  replaces?: "game" | "set_up";
  seats: Seat[];
  frames: Frame[];
  opens_at: number | null;
  kind: "home";
  ways: Choice[];
  lessons: Choice[];
}

export interface LessonScene {
  id?: number;
  game?: number;
  replaces?: "game" | "set_up";
  seats: Seat[];
  frames: Frame[];
  opens_at: number | null;
  kind: "lesson";
  parts: Part[];
  real_cards: RealCards | null;
}

/** A table that is being set up, as `.trash` text and as a line for a lesson. */
export interface SettingUpScene {
  id?: number;
  game?: number;
  replaces?: "game" | "set_up";
  seats: Seat[];
  frames: Frame[];
  opens_at: number | null;
  kind: "setting_up";
  fields: Field[];
  text: string;
  line: string;
}

export interface PracticeScene {
  id?: number;
  game?: number;
  replaces?: "game" | "set_up";
  seats: Seat[];
  frames: Frame[];
  opens_at: number | null;
  kind: "practice";
  marks: boolean[];
  length: number;
  saved: string;
  skills: string[];
}

export type Scene =
  | HomeScene
  | SteppingScene
  | PlayingScene
  | LobbyScene
  | LessonScene
  | SettingUpScene
  | PracticeScene;

export interface Link {
  label: string;
  to: string;
}

/** What stands above and below a lesson's table. */
export interface Page {
  title: Words;
  steps: Words[];
  links: Link[];
  next: Link | null;
  practice: string | null;
}

/** What stays the same from one of an activity's scenes to the next. */
export interface Look {
  title: string;
  deal: string;
  file_name: string;
  faces: Record<string, string>;
  animals: string[];
  offers: ("odds" | "play" | "save" | "open" | "set_up")[];
  page?: Page;
}

/** How a view's switches stand when it opens. After that each view owns its own. */
export interface Switches {
  ask_first: boolean;
  spot_numbers: boolean;
  odds?: boolean;
  on_my_own?: boolean;
}

export interface Badge {
  picture: string;
  name: string;
}

export interface Config {
  title: string;
  deal: string;
  file_name: string;
  faces: Record<string, string>;
  animals: string[];
  offers: ("odds" | "play" | "save" | "open" | "set_up")[];
  page?: Page;
  name: string;
  twins: number;
  run: string;
  language: string;
  has_own_language: boolean;
  languages: Record<string, string>;
  voices: Record<string, string>;
  direction: string;
  letters: string;
  labels: Record<string, string>;
  switches: Switches;
  badges: Badge[];
  links: Record<string, string>;
  key: string | null;
}

/** Why a file did not open. */
export interface Problem {
  number: number;
  text: string;
}

/** What Python tells the browser: all of it at first, and then the parts that change. */
export interface State {
  config?: Config;
  scene?: Scene;
  earlier?: string;
  problem?: Problem | null;
}

/** A scene for each chapter, so that a page needs no Python. */
export interface Recording {
  configs: Record<string, Config>;
  scenes: Record<string, Scene[]>;
  earlier: string;
}

/** One language's part of it, which is all that a page loads. */
export interface OneRecording {
  config: Config;
  scenes: Scene[];
  earlier: string;
}

export interface ChapterRequest {
  do: "chapter";
  chapter: number;
  at: "start" | "end";
}

export interface LanguageRequest {
  do: "language";
  language: string;
}

export interface WearRequest {
  do: "wear";
  worn: number[];
}

export interface OpenRequest {
  do: "open";
  file: string;
}

/** All that is needed to show an activity again. Browsers store it, so it is only added to. */
export interface Snapshot {
  text: string;
  playing: boolean;
  chapter: number;
  setting_up: string;
}

export interface RestoreRequest {
  text: string;
  playing: boolean;
  chapter: number;
  setting_up: string;
  do: "restore";
  game: number;
}

export interface MoveRequest {
  do: "move";
  move: string;
}

export interface ChooseRequest {
  do: "choose";
  choice: string;
}

/** While setting up: a field has a new value, or the place with that id was tapped. */
export interface EditRequest {
  do: "edit";
  field: string;
  value: string;
}

/** Begin a set. With no skill, the child's earlier tries, a line each, decide it. */
export interface PracticeRequest {
  do: "practice";
  skill: string;
  tries: string;
}

export interface AnsweredRequest {
  do: "answered";
  first_try: boolean;
  place: string;
}

/** Python may be ahead of a view, so the view says how many plays it has shown. */
export interface FromHereRequest {
  do: "play" | "step" | "stop";
  plays: number;
}

export interface BareRequest {
  do: "undo" | "set_up" | "what_happens" | "cancel" | "here";
}

export type Request =
  | ChapterRequest
  | LanguageRequest
  | WearRequest
  | OpenRequest
  | RestoreRequest
  | MoveRequest
  | ChooseRequest
  | EditRequest
  | PracticeRequest
  | AnsweredRequest
  | FromHereRequest
  | BareRequest;

export interface Text {
  kind: "heading" | "hint" | "status" | "alert";
  text: string;
  quote?: string;
}

export interface Input {
  kind: "line" | "lines" | "check" | "list";
  id: string;
  label: string;
  value: string;
  example?: string;
  options?: string[][];
  rows?: number;
  is_off?: boolean;
  enters?: string;
}

export interface Button {
  kind: "button" | "files";
  id: string;
  label: string;
  value: string;
  is_chosen?: boolean;
  news?: Text;
}

/** From one of our templates, which escape all text. A button in it presses `id`. */
export interface Markup {
  kind: "html";
  id: string;
  html: string;
}

export interface Group {
  kind: "columns" | "buttons" | "stack";
  id: string;
  parts: FormPart[];
}

export interface Fold {
  kind: "fold" | "dialog";
  id: string;
  label: string;
  value: string;
  parts: FormPart[];
}

export type FormPart = Text | Input | Button | Markup | Group | Fold;

export interface Download {
  do: "download";
  name: string;
  text: string;
}

export interface Printout {
  do: "print";
  page: string;
}

/** Bring the table into view. */
export interface ShowTable {
  do: "show_table";
}

/** They replace the form's own settings in the page's address, or on the device. */
export interface StoreSettings {
  do: "address" | "device";
  settings: Record<string, string>;
}

export interface ChooseLanguage {
  do: "language";
  language: string;
}

/** Some of a class's first tries, a line each. */
export interface Sitting {
  label: string;
  lines: string[];
}

export interface ChangeClass {
  do: "choose" | "saved" | "add" | "note" | "move" | "erase" | "erase_all";
  label: string;
  sittings?: Sitting[];
  names?: Record<string, string>;
  came?: Record<string, number>;
  tablets?: number[][];
  handed?: Record<string, number>;
  badge?: number;
  news?: string;
}

/** Read tablets' codes until the dialog closes. */
export interface Scan {
  do: "scan";
  reader: string;
}

export type Errand =
  Scan | Download | Printout | ShowTable | StoreSettings | ChooseLanguage | ChangeClass;

export interface FormConfig {
  name: string;
  groups: string[];
  settings: string[];
  languages: string[];
  most_file_bytes: number;
}

export interface FormScene {
  language: string;
  parts: FormPart[];
  entries: Record<string, string>;
  no_answer: string[];
  ticket: string;
  errands: Errand[];
}

export interface FormState {
  config?: FormConfig;
  scene?: FormScene;
}

/** The request's entries are those that the tab had stored. */
export interface Loaded {
  do: "load";
  device: Record<string, string>;
}

export interface Edited {
  do: "edit";
}

export interface Pressed {
  do: "press";
  button: string;
  value: string;
}

/** What was erased, so that no tablet brings it back. A None is every class, or every child. */
export interface Erasure {
  label: string | null;
  badge: number | null;
  at: number;
  times: number[];
}

/** What the device holds of the class that is chosen. It is sent after each change. */
export interface Records {
  do: "records";
  label: string;
  labels: string[];
  lines: string;
  names: Record<string, string>;
  saved: number;
  came: Record<string, number>;
  tablets: number[][];
  handed: Record<string, number>;
  unlabeled: number;
  erased: Erasure[];
  news: string;
  minutes_ahead: number;
  storage: "kept" | "not_promised" | "full" | "blocked";
}

export interface ChosenFile {
  name: string;
  text: string | null;
}

export interface ChosenFiles {
  do: "files";
  files: ChosenFile[];
}

/** A tablet's whole code, or else why none can be read. */
export interface Scanned {
  do: "scanned";
  text: string;
  trouble: "" | "insecure" | "denied" | "no_camera" | "no_reader" | "version" | "card";
}

/** What became of a button's file or printout. One that is `held` needs another tap. */
export interface Delivered {
  do: "delivered";
  button: string;
  file: string;
  how: "shared" | "saved" | "unsure" | "held" | "unprinted";
}

export interface FormRequest {
  ticket: string;
  language: string;
  address: Record<string, string>;
  entries: Record<string, string>;
  event: Loaded | Edited | Pressed | Records | ChosenFiles | Scanned | Delivered;
}
