// A device with tabs, and a Python for each, with no browser. A game is the text "DEAL: MOVE MOVE ".

import { vi } from "vitest";

import type { Host } from "../src/hosts/host";
import { WorkerHost } from "../src/hosts/worker";
import type { Config, Request, Scene } from "../src/protocol.generated";
import { KeptGames } from "../src/storage/kept-games";
import { type Bookmark, Keeper } from "../src/table/keeper";
import { Playback } from "../src/table/playback";

vi.hoisted(() => vi.stubGlobal("location", { pathname: "/play.html", search: "" }));

export const movesOf = (text: string) => text.split(" ").slice(1, -1);
const FRAMES = Array.from({ length: 40 }, () => ({ seats: [], lights: {}, hand: {} }));
let unique = 0;

/** Answers as activities/session.py does, but only when it is told to. */
export class Python implements Host {
  readonly waiting: (Request & { scene: number })[] = [];
  /** The last request that changed anything. */
  did: Request | undefined;
  #state = { kind: "lobby", saved: "", id: 0, game: 0, replaces: "", opens_at: 0 as number | null };
  #beneath = this.#state;
  #scene!: Scene;
  #replied: (problem?: string) => void = () => undefined;
  readonly #run = String(++unique);

  constructor(
    readonly key: string | null,
    first = "lobby",
  ) {
    this.#show({ kind: first, saved: first === "lobby" ? "" : "named: " });
  }

  config = () =>
    ({ key: this.key, run: this.#run, animals: [], language: "en" }) as unknown as Config;
  scene = () => this.#scene;
  earlier = () => "";
  send = (request: Request) => void this.waiting.push({ ...request, scene: this.#state.id });
  watch = (replied: (problem?: string) => void) => void (this.#replied = replied);

  answer(count = Infinity): void {
    for (const request of this.waiting.splice(0, count)) {
      const suitsAny = ["restore", "language", "what_happens"].includes(request.do);
      if (request.do === "restore" && request.text === "damaged") this.#replied("Did not open.");
      else if (suitsAny || request.scene === this.#state.id) {
        const changes = this.#after(request);
        if (!changes) continue;
        this.did = request;
        this.#show(changes);
        this.#replied();
      }
    }
  }

  #after(request: Request) {
    const { kind, saved, id } = this.#state;
    const another = (kind: string, saved: string) => ({ kind, saved, game: id, replaces: "game" });
    const isOver = saved.endsWith("stop ");
    if (request.do === "language") return { opens_at: null };
    if (request.do === "open") return another("playing", `named${++unique}: `);
    if (request.do === "restore") {
      const { game, text, playing, setting_up } = request;
      const kind = !text ? "lobby" : playing ? "playing" : "stepping";
      this.#beneath = { ...this.#state, kind, saved: text, game, replaces: "" };
      return { ...this.#beneath, ...(setting_up && { kind: "setting_up" }) };
    }
    switch (`${kind} ${request.do === "choose" ? request.choice : request.do}`) {
      case "lobby named":
      case "lobby animal":
        return { kind: "playing", saved: `${"choice" in request && request.choice}${++unique}: ` };
      case "playing move":
        return !isOver && { saved: `${saved}m${++unique} ` };
      case "playing stop":
        return !isOver && { saved: `${saved}stop ` };
      case "playing undo":
        return movesOf(saved).length > 0 && { saved: saved.replace(/\S+ $/, "") };
      case "playing next_child":
        return another("lobby", "");
      case "playing step":
        return { kind: "stepping" };
      case "stepping play":
        return "plays" in request && request.plays === 1 && movesOf(saved).length
          ? another("playing", `${saved.split(" ")[0]} `)
          : { kind: "playing" };
      case "playing set_up":
      case "stepping set_up":
        this.#beneath = this.#state;
        return { kind: "setting_up" };
      case "setting_up cancel":
        return this.#beneath;
      case "setting_up what_happens":
        return another("stepping", `tapped${++unique}: `);
    }
  }

  #show(changes: object): void {
    const opens = "id" in changes ? { opens_at: 0 } : {};
    this.#state = { ...this.#state, opens_at: 0, ...changes, ...opens, id: this.#state.id + 1 };
    const { saved, ...state } = this.#state;
    const game = {
      saved,
      can_undo: movesOf(saved).length > 0,
      can_stop: !saved.endsWith("stop "),
      is_named: !saved.startsWith("animal"),
    };
    const own = { lobby: {}, lesson: {}, setting_up: { text: "tapped" } }[state.kind] ?? game;
    const rest = { frames: FRAMES, chapters: ["1"], chapter: 0, computer: [] };
    this.#scene = { ...state, ...own, ...rest } as unknown as Scene;
  }
}

class Store {
  [name: string]: unknown;
  getItem(name: string) {
    return this[name] ?? null;
  }
  setItem(name: string, value: string) {
    this[name] = value;
  }
  removeItem(name: string) {
    Reflect.deleteProperty(this, name);
  }
}

interface Options {
  key?: string | null;
  first?: string;
  /** As on the site, a recording stands in until `start`. */
  inWorker?: boolean;
  Games?: typeof KeptGames;
}

export class Device {
  readonly storage = new Store() as unknown as Storage;
  readonly #held = new Set<{ name: string }>();
  readonly locks = {
    query: async () => ({ held: [...this.#held] }),
    request: async (name: string, _: unknown, hold: () => Promise<void>) => {
      const lock = { name };
      this.#held.add(lock);
      await hold();
      this.#held.delete(lock);
    },
  } as unknown as LockManager;

  constructor(readonly hasLocks = true) {}

  /** The text of each kept game. */
  get games(): string[] {
    return Object.values<string>(this.storage).map((text) => text.replace(/^# kept.*\n/, ""));
  }

  open(options: Options = {}): Promise<Tab> {
    return new Tab(this, options).load();
  }
}

export class Tab {
  readonly session = new Store() as unknown as Storage;
  readonly badges = { worn: {} };
  /** Called after each scene that the keeper receives. */
  received: () => void = () => undefined;
  python!: Python;
  host!: Host;
  playback!: Playback;
  keeper!: Keeper;
  games!: KeptGames;
  #closing = new AbortController();
  #isStarting = false;

  constructor(
    readonly device: Device,
    readonly options: Options,
  ) {}

  async load(before?: Bookmark, python?: Python): Promise<this> {
    const { key = "play", first, inWorker = false, Games = KeptGames } = this.options;
    const { storage, locks, hasLocks } = this.device;
    const { signal } = (this.#closing = new AbortController());
    this.python = python ?? new Python(key, first);
    this.#isStarting = inWorker;
    const host = inWorker ? new WorkerHost(new Python(key, first), () => undefined) : this.python;
    const send = (request: Request) => host.send(request);
    const navigator = hasLocks ? { locks } : {};
    const browser = { localStorage: storage, sessionStorage: this.session, navigator };
    [this.host, this.badges.worn] = [host, {}];
    this.playback = new Playback(host.scene(), { ask_first: false, spot_numbers: true }, send);
    this.games = new Games(host.config().key, "own", browser, signal);
    this.keeper = new Keeper(host, this.playback, this.badges, this.games, send);
    host.watch((problem) => {
      if (problem) return this.keeper.refused();
      this.keeper.receive();
      this.received();
    }, signal);
    await this.keeper.begin(before);
    return this;
  }

  /** Python starts again, unless it `livesOn` as it does in Lab. */
  async reload(livesOn = false): Promise<this> {
    const before = JSON.parse(JSON.stringify(this.keeper.entry)) as Bookmark;
    await this.close();
    return this.load(before, livesOn && !this.options.inWorker ? this.python : undefined);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.python.waiting.length = 0;
    await Promise.resolve();
  }

  /** Python starts if it has not yet, and answers so many of the requests that are waiting. */
  async answer(count?: number): Promise<void> {
    const { host, python } = this;
    if (this.#isStarting && host instanceof WorkerHost) {
      this.#isStarting = false;
      await host.handOver({ host: python, caughtUp: async () => python.answer() });
    } else python.answer(count);
  }

  /** Each is a request's `do`, or else a choice. */
  tap(...names: string[]): void {
    for (const name of names) {
      const isChoice = ["named", "animal", "next_child"].includes(name);
      const request = isChoice ? { do: "choose", choice: name } : { do: name, plays: 1 };
      this.host.send(request as Request);
    }
  }

  /** Each tap is answered before the next. Gives the text on show. */
  async play(...names: string[]): Promise<string> {
    for (const name of names) {
      this.tap(name);
      await this.answer();
    }
    return this.keeper.text;
  }

  get offered(): string[] {
    return this.keeper.offers.map((game) => game.text);
  }

  async goOn(nth = 0): Promise<string> {
    this.keeper.goOn(this.keeper.offers[nth]?.slot ?? "");
    await this.answer();
    return this.keeper.text;
  }

  async bringBack(): Promise<string> {
    this.keeper.bringBack();
    await this.answer();
    return this.keeper.text;
  }
}
