// The games that a device keeps under one key. docs/running.md gives the format.
//
// Each game has a slot. A table changes a slot only while it still holds the text that this table
// last saw there, so no tab can write over another's moves. Locks only tell which games are open.

export const ALL_GAMES = "trash-table:";
/** Starts the key of a static site's table. The site's folder follows. */
export const SITE_KEY = "site:";
/** So many are offered at once. Older ones stay kept, and come up as these are finished. */
const MOST_OFFERS = 20;
/** A kept game's first line, which is a comment to whatever reads the rest. */
const ABOUT = /^# kept 1: (.*)\n/;

/** Enough to picture a game. One from the first release has only `at`. */
export interface About {
  /** When it was last played. */
  at: number;
  round?: number;
  names?: string[];
  animals?: string[];
  badges?: number[];
  isOver?: boolean;
}

export interface KeptGame extends About {
  slot: string;
  text: string;
}

/** The page's `window`. One that is served over plain HTTP from another computer has no locks. */
export interface Browser {
  localStorage: Storage;
  sessionStorage: Storage;
  navigator: { locks?: LockManager };
}

export class KeptGames {
  /** The game on this table, as the table last saw it in its slot. */
  own: KeptGame | undefined;
  /** Storage is blocked or full. The teacher is told once. */
  trouble: "none" | "new" | "known" = "none";
  #unlock: (() => void) | undefined;
  readonly #key: string | null;
  readonly #ownName: string;
  readonly #browser: Browser;

  /** With no key nothing is kept. The tab remembers its table's slot under `ownName`. */
  constructor(key: string | null, ownName: string, browser: Browser, signal: AbortSignal) {
    [this.#key, this.#ownName, this.#browser] = [key, ownName, browser];
    signal.addEventListener("abort", () => this.#unlock?.());
  }

  /** The game that this table had before a reload. */
  get last(): KeptGame | undefined {
    return this.#attempt(() =>
      this.find(this.#browser.sessionStorage.getItem(this.#ownName) ?? ""),
    );
  }

  /** `last`, then the unfinished games that no table has open, the last played first. */
  async offers(): Promise<KeptGame[]> {
    const locks = await this.#browser.navigator.locks?.query().catch(() => undefined);
    const offers = this.#attempt((storage, key) => {
      const { last } = this;
      const left = slots(storage, prefixOf(key))
        .filter((slot) => slot !== last?.slot && !locks?.held?.some(({ name }) => name === slot))
        .flatMap((slot) => this.find(slot) ?? []);
      for (const game of left) if (game.isOver) storage.removeItem(game.slot);
      const others = left.filter((game) => !game.isOver).sort((a, b) => b.at - a.at);
      return last ? [last, ...others] : others;
    });
    return offers?.slice(0, MOST_OFFERS) ?? [];
  }

  /** The game as it stands now, which another tab may have played further, finished or cleared. */
  find(slot: string): KeptGame | undefined {
    const stored = this.#attempt((storage) => storage.getItem(slot));
    if (typeof stored !== "string") return;
    const at = parseInt(slot.split(":")[2] ?? "") || 0;
    const game = { at, slot, text: stored.replace(ABOUT, "") };
    try {
      return { ...game, ...(JSON.parse(ABOUT.exec(stored)?.[1] ?? "{}") as About) };
    } catch {
      return game;
    }
  }

  /** Makes this the table's game. The one before it stays in its slot, to be offered. */
  take(game: KeptGame | undefined): void {
    const hadSlot = this.own?.slot;
    this.own = game;
    if (game?.slot === hadSlot) return;
    this.#unlock?.();
    this.#attempt(() => {
      const { sessionStorage, navigator } = this.#browser;
      sessionStorage.setItem(this.#ownName, game?.slot ?? "");
      if (!game) return;
      const left = new Promise<void>((leave) => (this.#unlock = leave));
      navigator.locks?.request(game.slot, { mode: "shared" }, () => left).catch(() => undefined);
    });
  }

  keep(text: string, about: About): void {
    this.#attempt((storage, key) => {
      const slot =
        this.#ownSlot ?? `${prefixOf(key)}${about.at}-${Math.random().toString(36).slice(2, 8)}`;
      storage.setItem(slot, `# kept 1: ${JSON.stringify(about)}\n${text}`);
      if (this.trouble === "new") this.trouble = "none";
      this.take({ ...about, slot, text });
    });
  }

  dropOwn(): void {
    const slot = this.#ownSlot;
    if (slot) this.#attempt((storage) => storage.removeItem(slot));
    this.take(undefined);
  }

  /** A site may share its storage with other people's sites, so it drops only its own. */
  dropAll(): void {
    this.#attempt((storage, key) => {
      const prefix = key.startsWith(SITE_KEY) ? prefixOf(key) : ALL_GAMES;
      for (const slot of slots(storage, prefix)) storage.removeItem(slot);
    });
  }

  /** None if another tab has changed what is in it. */
  get #ownSlot(): string | undefined {
    const { own } = this;
    return own && this.find(own.slot)?.text === own.text ? own.slot : undefined;
  }

  /** Storage that fails never stops play. */
  #attempt<Result>(work: (storage: Storage, key: string) => Result): Result | undefined {
    try {
      if (this.#key !== null) return work(this.#browser.localStorage, this.#key);
    } catch {
      if (this.trouble === "none") this.trouble = "new";
    }
  }
}

export function prefixOf(key: string): string {
  return `${ALL_GAMES}${encodeURIComponent(key)}:`;
}

function slots(storage: Storage, prefix: string): string[] {
  return Object.keys(storage).filter((name) => name.startsWith(prefix));
}
