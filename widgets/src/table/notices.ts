// What the teacher is told when something is amiss. One line shows at a time.

import type { Patience } from "../hosts/patience";
import type { Config } from "../protocol.generated";
import { isInEditor } from "../storage/address";
import type { KeptGames } from "../storage/kept-games";
import { ownBadges } from "../storage/member";
import type { Badges } from "./badges";
import type { Keeper } from "./keeper";
import type { Speech } from "./speech";
import { label, type Notice } from "./state";

export class Notices {
  /** The reply to something that was just done. */
  message = "";
  /** The link's settings that cannot be used. */
  unusable: string[] = [];

  constructor(
    private readonly patience: Patience,
    private readonly keeper: Keeper,
    private readonly games: KeptGames,
    private readonly speech: Speech,
    private readonly badges: Badges,
  ) {}

  /** The most pressing one, and how to put it away. A child is not told of a missing voice. */
  first(config: Config, isAdultThere = true): (Notice & { close?: () => unknown }) | null {
    const { keeper, games, badges, speech, message, unusable } = this;
    const closable = (text: string, close: () => unknown, ...others: Notice["actions"]) => ({
      text,
      close,
      actions: [...others, "close" as const],
    });
    if (this.patience.isLate) {
      const canSave = config.offers.includes("save");
      const advice = label(config, isInEditor() ? "waiting_in_lab" : "waiting");
      const text = canSave ? `${advice} ${label(config, "save_first")}` : advice;
      return { text, actions: canSave ? ["save"] : [] };
    }
    if (message) return closable(message, () => (this.message = ""));
    if (unusable.length) {
      return closable(
        `${label(config, "bad_setting")} ${unusable.join(", ")}`,
        () => (this.unusable = []),
      );
    }
    if (keeper.away.length && (isAdultThere || !ownBadges().length)) {
      return closable(
        label(config, config.file_name ? "replaced" : "replaced_place"),
        () => (keeper.away = []),
        "take_back",
      );
    }
    if (games.trouble === "new") {
      return closable(label(config, "cannot_keep"), () => (games.trouble = "known"), "save");
    }
    if (badges.trouble === "new") {
      return closable(label(config, "cannot_record"), () => (badges.trouble = "known"));
    }
    const hasNoVoice = speech.on && !speech.isHeard && (isAdultThere || speech.isAskedFor);
    return hasNoVoice ? closable(label(config, "no_voice"), () => speech.flip([])) : null;
  }
}
