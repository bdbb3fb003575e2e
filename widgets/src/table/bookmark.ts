// A view's place, which its tab keeps through a reload.

import type { Host } from "../hosts/host";
import type { Request, Switches } from "../protocol.generated";
import { readValue, writeValue, nameOnPage, onLeaving } from "../storage/values";
import type { Badges } from "./badges";
import type { FirstTries } from "./first-tries";
import type { Playback } from "./playback";

interface Place {
  text: string;
  playing: boolean;
  chapter: number;
  cursor: number;
}

interface Kept extends Place {
  run: string;
  scene: number | undefined;
  setting_up: string;
  tries: FirstTries["questions"];
  switches: Switches;
  set: number;
  badges: Badges["worn"];
}

export class Bookmark {
  /** Where to go once the host has put the game back. */
  private pending: Kept | null = null;
  /** Where the game stands, while a table is being set up over it. */
  private beneath: Place | undefined;

  constructor(
    private readonly host: Host,
    private readonly playback: Playback,
    badges: Badges,
    send: (request: Request) => void,
    signal: AbortSignal,
  ) {
    const { name, run, key } = host.config();
    const entry = nameOnPage(`table:${key ?? name}`, signal);
    const now = (): Kept => ({
      ...((playback.scene.kind === "setting_up" ? this.beneath : null) ?? this.place),
      run,
      scene: playback.scene.id,
      setting_up: playback.scene.kind === "setting_up" ? playback.scene.text : "",
      tries: playback.tries.questions,
      switches: playback.switches,
      set: playback.set,
      badges: badges.worn,
    });
    onLeaving(() => this.pending === null && writeValue("tab", entry, now()), signal);
    // A cell that is run again starts afresh.
    signal.addEventListener("abort", () => writeValue("tab", entry, null));

    const before = readValue("tab", entry) as Kept | null | undefined;
    if (!before) return;
    const { playing, chapter, setting_up } = before;
    this.beneath = before;
    Object.assign(playback.switches, before.switches);
    playback.takeSet(before.set);
    if (!key) badges.worn = before.badges;
    if (playback.scene.kind === "lesson" || (run && run === before.run)) {
      if (playback.scene.kind === "lesson" || before.scene === playback.scene.id) this.goTo(before);
      return;
    }
    // A table with a key offers its game instead, since another child may be sitting there.
    const text = key && (playing || playback.scene.kind === "lobby") ? "" : before.text;
    if (!text && !setting_up) return;
    this.pending = before;
    send({ do: "restore", text, playing, chapter, setting_up });
  }

  beforeSettingUp(): void {
    this.beneath = this.place;
  }

  /** Call it at each reply. Says whether this was the one that put the game back. */
  replied(): boolean {
    const { pending, playback } = this;
    if (playback.scene.opens_at === null) return false;
    this.pending = null;
    if (pending && !pending.playing && !pending.setting_up) this.goTo(pending);
    return pending !== null;
  }

  private goTo({ cursor, tries }: Kept): void {
    this.playback.show(cursor);
    this.playback.tries.questions = tries;
  }

  private get place(): Place {
    const { saved, isPlaying, chapter, cursor } = this.playback;
    const text = this.host.earlier() + saved;
    return { text, playing: isPlaying, chapter, cursor };
  }
}
