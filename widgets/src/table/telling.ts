// What the table says: what stands on the felt, its two lines, and the words to read aloud.

import type { Config, Line, Words } from "../protocol.generated";
import { label, type Shown, type State } from "./state";

/** A kept game is asked about first, and then a badge for `seat`, before any card is out. */
export function feltAndLine(
  config: Config,
  shown: Shown,
  isOffering: boolean,
  seat: number | undefined,
): Pick<State, "felt" | "line"> {
  const asking = (name: string, why = label(config, `${name}_why`)): Line => ({
    what: label(config, name),
    why,
    lights: {},
  });
  const { scene, frame, line } = shown;
  if (isOffering) return { felt: "offer", line: asking("kept") };
  if (seat !== undefined) {
    // A player's animal is not a badge's, so it is named only to say whose turn it is to pick.
    const isShared = scene.kind === "playing" && frame.seats.length - scene.computer.length > 1;
    const whose = isShared ? `${scene.seats[frame.seats[seat] ?? 0]?.name}: ` : "";
    return { felt: "badges", line: asking("badges", whose + label(config, "badges_why")) };
  }
  const { kind } = frame;
  const isOwnFelt =
    kind === "home" || kind === "lobby" || kind === "results" || kind === "real_cards";
  return { felt: isOwnFelt ? kind : "cards", line };
}

export function spoken({ config, badges, shown, line, felt }: State): Words[] {
  const { language } = config;
  if (shown.counted !== null) return [{ text: shown.counted, language }];
  if (felt === "cards" && shown.frame.stay) return [{ text: shown.frame.banner, language }];
  const invitation = felt === "cards" ? shown.ending?.invitation : "";
  const languages = [language, ...(line.languages ?? [])];
  const texts = [shown.cheer, line.what, line.why, invitation ?? ""];
  const words = texts.map((text, at) => ({ text, language: languages[at] ?? language }));
  const picked = config.badges[badges.justPicked - 1];
  if (picked) words.unshift({ text: `${picked.name}, ${badges.justPicked}.`, language });
  return words.concat(shown.steps ?? []);
}
