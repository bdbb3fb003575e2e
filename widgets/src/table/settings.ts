// The table's settings in the page's address, and the language that the device remembers.

import type { Config, Switches } from "../protocol.generated";
import { carrying, changeSettings, settings } from "../storage/address";
import { cardIn } from "../storage/member";
import { readValue } from "../storage/values";
import { languageInAddress } from "../storage/language";

const SWITCHES = ["ask_first", "spot_numbers", "odds", "on_my_own"] as const;
const ON = /^(yes|true|on|1)$/i;
const OFF = /^(no|false|off|0)$/i;

export interface Settings {
  language: string;
  switches: Partial<Switches>;
  level: string;
  /** Each that cannot be used, as it was written. */
  unusable: string[];
}

/** The address wins over the table's own language, and that over the device's. */
export function readSettings(config: Config): Settings {
  const address = settings();
  const found: Settings = {
    language: config.language,
    switches: {},
    level: address.get("level") ?? "",
    unusable: [],
  };
  const known = (code: unknown) => Object.keys(config.languages).find((one) => one === code);
  if (!config.has_own_language) found.language = known(readValue("device", "language")) ?? "en";

  const asked = address.get("language");
  const language = known(languageInAddress());
  if (language) found.language = language;
  else if (asked !== null) found.unusable.push(`language=${asked}`);

  const badges = address.get("badges");
  if (badges !== null && !cardIn(address)) found.unusable.push(`badges=${badges}`);

  for (const name of SWITCHES) {
    const value = address.get(name);
    if (value === null) continue;
    if (ON.test(value) || OFF.test(value)) found.switches[name] = ON.test(value);
    else found.unusable.push(`${name}=${value}`);
  }
  return found;
}

/** A lesson's link, with the settings that suit any lesson. */
export const lessonsLink = (to: string) => carrying(to, ["language", "on_my_own", "class"]);

/** A child's link, with the settings that her tablet needs on every page. */
export const childsLink = (to: string) => carrying(to, ["language", "class", "badges"]);

/** Writes each switch that has changed into the address. */
export function noteSwitches(before: Switches, now: Switches): void {
  for (const name of SWITCHES)
    if (now[name] !== before[name]) changeSettings({ [name]: now[name] ? "yes" : "no" });
}
