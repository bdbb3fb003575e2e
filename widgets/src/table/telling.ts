// What the table says: what stands on the felt, its two lines, and the words to read aloud.

import type { Config, Line, Words } from "../protocol.generated";
import type { Badges } from "./badges";
import { label, type Shown, type State } from "./state";

/** A kept game is asked about first, and then a badge for the `wanted` seat, before any card is out. */
export function feltAndLine(
  config: Config,
  shown: Shown,
  isOffering: boolean,
  { wanted: seat, own, offered }: Pick<Badges, "wanted" | "own" | "offered">,
): Pick<State, "felt" | "line"> {
  const asking = (name: string, why = label(config, `${name}_why`)): Line => ({
    what: label(config, name),
    why,
    lights: {},
  });
  const { scene, frame, line } = shown;
  if (isOffering) return { felt: "offer", line: asking("kept") };
  if (seat !== undefined) {
    // A player's animal is no badge, so only a child with a name is called by it.
    const isShared = scene.kind === "playing" && frame.seats.length - scene.computer.length > 1;
    const name = isShared && scene.is_named && scene.seats[frame.seats[seat] ?? 0]?.name;
    const who = name || (isShared && own ? label(config, "next_child") : "");
    const whose = who && `${who}: `;
    return { felt: "badges", line: asking("badges", whose + label(config, "badges_why")) };
  }
  const { kind } = frame;
  if (kind === "results" && scene.kind === "lesson" && own && offered.length && shown.hasJustCome)
    return { felt: "garden", line: asking("grew", "") };
  // The lobby is on show before Python has heard of her badge.
  const [worn, usual] = [config.badges[own - 1]?.name, scene.seats[frame.turn]?.name];
  if (scene.kind === "lobby" && scene.partners.length && worn && usual)
    return { felt: "lobby", line: { ...line, what: line.what.replace(usual, worn) } };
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
