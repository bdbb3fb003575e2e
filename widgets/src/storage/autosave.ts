// Has the browser keep a table's game after every move, and offers back those that were left.

import { nameOnPage } from "./values";
import { claimSlot, emptyAllSlots, leftSlots, newSlot, prefixOf } from "./slots";

/** Beyond so many, the game that was left longest ago is dropped. */
const MOST_LEFT = 20;
/** A kept game's first line, which is a comment to whatever reads the rest. */
const ABOUT = /^# kept 1: (.*)\n/;

/** Enough to picture a game. One from the first release has only `at`. */
export interface About {
  /** When it was last played. */
  at: number;
  round?: number;
  names?: string[];
  animals?: string[];
  isOver?: boolean;
}

export interface KeptGame extends About {
  slot: string;
  text: string;
}

export class Autosave {
  /** This tab's own game, then the others, the last played first, until someone has chosen. */
  offers: KeptGame[] = [];
  /** Storage is blocked or full. The teacher is told once. */
  trouble: "none" | "new" | "known" = "none";
  private slot = "";
  /** The name under which the tab remembers its slot through a reload. */
  private ownName = "";
  /** The game that goes on here. Its old slot is emptied once this table has kept it. */
  private inherited: KeptGame | undefined;
  private away: KeptGame | undefined;
  private hasBegun = false;
  private work: Promise<void> = Promise.resolve();

  constructor(
    private readonly key: string | null,
    onTable: string,
    private readonly changed: () => void,
    signal: AbortSignal,
  ) {
    this.inTurn(async (key) => {
      [this.slot, this.ownName] = [claimSlot(key, signal), nameOnPage(prefixOf(key), signal)];
      const own = sessionStorage.getItem(this.ownName);
      const left = (await leftSlots(key, own)).map(read).sort((a, b) => b.at - a.at);
      const ours = left.filter((game) => game.slot === own);
      const others = left.filter((game) => game.slot !== own && !game.isOver);
      const offers = [...ours, ...others].slice(0, MOST_LEFT);
      for (const game of left) if (!offers.includes(game)) localStorage.removeItem(game.slot);
      // In Lab the game itself outlives a reload.
      if (ours[0]?.text === onTable) this.inherited = ours[0];
      else if (!this.hasBegun) this.offers = offers;
      changed();
    });
  }

  /** Gives the text of an offered game. */
  goOn(slot: string): string {
    this.inherited = this.offers.find((game) => game.slot === slot);
    return this.inherited?.text ?? "";
  }

  /** The offered games stay kept, so a slip of the finger loses nothing. */
  decline(): void {
    this.offers = [];
    this.hasBegun = true;
  }

  /** The game that was to go on did not open, and stays where it is. */
  refused(): void {
    if (this.offers.length) this.inherited = undefined;
  }

  keep(text: string, about: About): void {
    this.inTurn(() => {
      localStorage.setItem(this.slot, `# kept 1: ${JSON.stringify(about)}\n${text}`);
      sessionStorage.setItem(this.ownName, this.slot);
      this.dropInherited();
      if (this.trouble === "new") this.report("none");
    });
  }

  /** The kept game moves to a slot that nobody holds, from which it will be offered. */
  putAway(): void {
    this.inTurn((key) => {
      const stored = localStorage.getItem(this.slot);
      this.away = undefined;
      if (stored === null) return;
      const slot = newSlot(key);
      localStorage.setItem(slot, stored);
      localStorage.removeItem(this.slot);
      this.away = read(slot);
    });
  }

  takeBack(): void {
    this.inherited = this.away;
  }

  forget(): void {
    this.inTurn(() => {
      localStorage.removeItem(this.slot);
      this.dropInherited();
    });
  }

  forgetAll(): void {
    this.decline();
    this.inTurn(emptyAllSlots);
  }

  private dropInherited(): void {
    const { inherited } = this;
    this.inherited = undefined;
    // With no locks, the game may be open in another tab, and have gone on there.
    if (inherited && read(inherited.slot).text === inherited.text) {
      localStorage.removeItem(inherited.slot);
    }
  }

  /** Work on storage is done in order, and its failure never stops play. */
  private inTurn(task: (key: string) => void | Promise<void>): void {
    const { key } = this;
    if (key === null) return;
    this.work = this.work
      .then(() => task(key))
      .catch(() => (this.trouble === "none" ? this.report("new") : undefined));
  }

  private report(trouble: Autosave["trouble"]): void {
    this.trouble = trouble;
    this.changed();
  }
}

function read(slot: string): KeptGame {
  const stored = localStorage.getItem(slot) ?? "";
  const game = {
    at: parseInt(slot.split(":")[2] ?? "") || 0,
    slot,
    text: stored.replace(ABOUT, ""),
  };
  try {
    return { ...game, ...(JSON.parse(ABOUT.exec(stored)?.[1] ?? "{}") as About) };
  } catch {
    return game;
  }
}
