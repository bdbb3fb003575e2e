// The page's language. Its address wins over the last one that was chosen on the device.

import { changeSettings, settings } from "./address";
import { readValue, writeValue } from "./values";

/** This reads "es-MX" as "es". */
export function languageInAddress(): string | undefined {
  return settings().get("language")?.toLowerCase().split(/[-_]/)[0];
}

export function pageLanguage(known: string[]): string {
  const wishes = [languageInAddress(), readValue("device", "language")];
  return wishes.find((one): one is string => known.includes(one as string)) ?? "en";
}

export function keepLanguage(language: string): void {
  writeValue("device", "language", language);
  changeSettings({ language });
}
