// The one keeper of snapshots. A reload, a kept game and "Bring it back" all go through it.
//
// It goes by the game number on each scene, and never by what was tapped: a request may be answered
// late, or not at all. A kept game is changed only by scenes that carry its own number.

import type { Host } from "../hosts/host";
import type { Request, RestoreRequest, Switches } from "../protocol.generated";
import type { KeptGame, KeptGames } from "../storage/kept-games";
import type { Badges } from "./badges";
import type { FirstTries } from "./first-tries";
import type { Playback } from "./playback";

/** A snapshot, and all that only the view knows. A tab's entry holds one. */
export interface Bookmark extends Omit<RestoreRequest, "do" | "game"> {
  cursor: number;
  tries: FirstTries["questions"];
  switches: Switches;
  set: number;
  badges: Badges["worn"];
  /** If both are the same after a reload, Python has outlived it and still shows this scene. */
  run: string;
  scene: number | undefined;
  /** The rest are missing from what earlier releases wrote. */
  numbersAreLent?: boolean;
  kept?: KeptGame | undefined;
  away?: Bookmark[];
}

export class Keeper {
  /** The kept games to choose from, until someone has chosen. */
  offers: KeptGame[] = [];
  /** What has been put away since the last move. "Bring it back" takes the last of them. */
  away: Bookmark[] = [];
  #hasChosen = false;
  /** The text that comes before the scene on show. The host's may already be the next scene's. */
  #earlier: string;
  /** The game over which a table is being set up. */
  #beneath: Bookmark | undefined;
  /** From before a reload, until the host has shown it again. */
  #awaited: Bookmark | undefined;
  /** What the host has been asked to restore, by the game number that its scenes will carry. */
  readonly #asked = new Map<number | undefined, Bookmark>();
  readonly #host: Host;
  readonly #playback: Playback;
  readonly #badges: Pick<Badges, "worn">;
  readonly #games: KeptGames;
  readonly #send: (request: Request) => void;

  constructor(
    host: Host,
    playback: Playback,
    badges: Pick<Badges, "worn">,
    games: KeptGames,
    send: (request: Request) => void,
  ) {
    [this.#host, this.#playback, this.#badges] = [host, playback, badges];
    [this.#games, this.#send, this.#earlier] = [games, send, host.earlier()];
  }

  /** What is on show, as Save writes it. A lobby and a lesson have no text. */
  get text(): string {
    return "saved" in this.#playback.scene ? this.#earlier + this.#playback.saved : "";
  }

  /** What the tab should hold for a reload. */
  get entry(): Bookmark {
    return this.#awaited ?? { ...this.#now, away: this.away };
  }

  /** Goes back to where the tab was before a reload, and finds the kept games to offer. */
  async begin(before: Bookmark | null | undefined): Promise<void> {
    const { last } = this.#games;
    // In Lab the game itself outlives a reload.
    if (last?.text === this.text) {
      this.#games.take(last);
      this.#hasChosen = true;
    }
    if (before) this.#resume(before);
    const offers = await this.#games.offers();
    // A child with a badge is offered no other child's game.
    const [own] = Object.values(this.#badges.worn);
    const isHers = ({ badges = [] }: KeptGame) => !own || !badges.length || badges.includes(own);
    if (!this.#hasChosen) this.offers = offers.filter(isHers);
  }

  goOn(slot: string): void {
    const kept = this.#games.find(slot);
    if (kept) this.#restore({ ...this.#now, text: kept.text, playing: true, kept });
    else this.offers = this.offers.filter((game) => game.slot !== slot);
  }

  /** The offered games stay kept. A "Go on" that is still unanswered is taken back. */
  newGame(): void {
    this.#endOffers();
    if (this.#asked.size) this.#restore(this.#now);
  }

  /** Call it before a lesson is handed to the next child, of which the host hears nothing. */
  putAway(): void {
    if (this.#playback.scene.kind === "lesson") this.away.push(this.#now);
  }

  bringBack(): void {
    const last = this.away.at(-1);
    if (last && this.#playback.scene.kind === "lesson") {
      this.away.pop();
      this.#setView(last);
      this.#turnTo(last);
    } else if (last) this.#restore(last);
  }

  /** Only for an adult who has been asked, and has said yes. */
  forgetAll(): void {
    this.#endOffers();
    this.#games.dropAll();
  }

  /** A text did not open, so nothing has changed. */
  refused(): void {
    this.#asked.clear();
    this.#awaited = undefined;
  }

  /** Shows the host's new scene, and keeps whatever that would otherwise lose. */
  receive(): void {
    const [playback, games] = [this.#playback, this.#games];
    const [was, before, scene] = [playback.scene, this.#now, this.#host.scene()];
    const [isOther, asked] = [scene.game !== was.game, this.#asked.get(scene.game)];
    this.#asked.delete(scene.game);
    this.#earlier = this.#host.earlier();
    playback.open(scene);

    if (isOther || scene.opens_at !== null) {
      if (!asked || asked !== this.#awaited) this.#endOffers();
      this.#awaited = undefined;
    }
    if (isOther && scene.replaces) {
      this.away.push(scene.replaces === "game" ? { ...before, setting_up: "" } : before);
      // "Next child" finishes a game with no name or badge: nobody would know it for theirs.
      const isNobodys =
        was.kind === "playing" && !was.is_named && !Object.values(before.badges).some(Boolean);
      if (scene.kind === "lobby" && isNobodys) games.dropOwn();
    }
    if (isOther) games.take(asked?.kept);

    if (asked) {
      this.away = this.away.filter((one) => one !== asked);
      this.#badges.worn = asked.badges;
    }
    if (scene.kind === "setting_up")
      this.#beneath = asked ?? (was.kind === scene.kind ? this.#beneath : before);
    else if (asked && !asked.playing) this.#turnTo(asked);
    else if (!isOther && before.setting_up && !before.playing) this.#turnTo(before);

    if (scene.kind !== "playing" || (!isOther && this.text === before.text)) return;
    if (!isOther && before.playing) this.away = [];
    const names = playback.frame.seats.map((at) => scene.seats[at]?.name ?? "");
    const { animals } = this.#host.config();
    const badges = Object.values(this.#badges.worn).filter(Boolean);
    const about = {
      at: Date.now(),
      round: scene.round,
      names,
      animals,
      badges,
      isOver: !scene.can_stop,
    };
    if (scene.can_undo) games.keep(this.text, about);
    else games.dropOwn();
  }

  get #now(): Bookmark {
    const { scene, isPlaying, chapter, cursor, tries, switches, set, numbersAreLent } =
      this.#playback;
    const isSettingUp = scene.kind === "setting_up";
    return {
      text: this.text,
      playing: isPlaying,
      chapter,
      cursor,
      tries: { ...tries.questions },
      ...(isSettingUp && this.#beneath),
      setting_up: isSettingUp ? scene.text : "",
      switches: { ...switches },
      set,
      numbersAreLent,
      badges: { ...this.#badges.worn },
      run: this.#host.config().run,
      scene: scene.id,
      kept: this.#games.own,
    };
  }

  #resume(before: Bookmark): void {
    const [{ run, key }, { kind, id }] = [this.#host.config(), this.#playback.scene];
    // Another child may have sat down at a table with a key, so it offers its game instead.
    const badges = key ? {} : before.badges;
    const onlyOffers = key && (before.playing || kind === "lobby");
    this.#setView({ ...before, badges });
    if (!key) this.away = before.away ?? [];
    if (kind === "lesson" || (run && run === before.run)) {
      if (kind !== "lesson" && id !== before.scene) return;
      this.#beneath = before;
      if (before.kept) this.#games.take(before.kept);
      this.#hasChosen ||= Boolean(before.kept ?? before.setting_up);
      if (kind !== "setting_up") this.#turnTo(before);
    } else if (before.setting_up || (before.text && !onlyOffers)) {
      this.#hasChosen ||= Boolean(before.kept ?? before.setting_up);
      this.#restore((this.#awaited = { ...before, badges }));
    }
  }

  #restore(bookmark: Bookmark): void {
    const { kept } = bookmark;
    const latest = kept && this.#games.find(kept.slot);
    // Another tab has played further since this one last saw the game.
    if (latest && latest.text !== kept.text)
      Object.assign(bookmark, { text: latest.text, playing: true, kept: latest });
    const { text, playing, chapter, setting_up } = bookmark;
    // Python counts its own games up from 0, so the numbers of restored ones are below that.
    const game = -Math.ceil(Math.random() * 1e9);
    this.#asked.set(game, bookmark);
    this.#send({ do: "restore", game, text, playing, chapter, setting_up });
  }

  #endOffers(): void {
    [this.offers, this.#hasChosen] = [[], true];
  }

  #setView({ switches, set, numbersAreLent = false, badges }: Bookmark): void {
    Object.assign(this.#playback.switches, switches);
    this.#playback.takeSet(set);
    [this.#playback.numbersAreLent, this.#badges.worn] = [numbersAreLent, badges];
  }

  #turnTo({ cursor, tries }: Bookmark): void {
    this.#playback.show(cursor);
    this.#playback.tries.questions = { ...tries };
  }
}
