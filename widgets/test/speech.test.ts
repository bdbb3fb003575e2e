import { expect, test, vi } from "vitest";

import { bestVoice } from "../src/table/speech";

vi.hoisted(() => vi.stubGlobal("location", { pathname: "/", search: "" }));

const voice = (name: string, lang: string, more = {}): SpeechSynthesisVoice => ({
  name,
  lang,
  voiceURI: name,
  localService: true,
  default: false,
  ...more,
});
const apple = (name: string, lang: string, uri: string) =>
  voice(name, lang, { voiceURI: `com.apple.${uri}`, default: true });

// Written after the lists that these browsers give. None was recorded from a device.
const ODD = [
  apple("Albert", "en-US", "speech.synthesis.voice.Albert"),
  apple("Malas noticias", "en-US", "speech.synthesis.voice.BadNews"),
  apple("Bufón", "en-US", "speech.synthesis.voice.Hysterical"),
  apple("Fred", "en-US", "speech.synthesis.voice.Fred"),
  apple("Abuela", "es-MX", "eloquence.es-MX.Grandma"),
];
const SAFARI = [
  ...ODD,
  apple("Karen", "en-AU", "voice.compact.en-AU.Karen"),
  apple("Daniel", "en-GB", "voice.compact.en-GB.Daniel"),
  apple("Samantha", "en-US", "voice.compact.en-US.Samantha"),
  apple("Mónica", "es-ES", "voice.compact.es-ES.Monica"),
  apple("Paulina", "es-MX", "voice.compact.es-MX.Paulina"),
];
const CHROME_OS = [
  voice("Google US English", "en-US", { localService: false, default: true }),
  voice("eSpeak English (America)", "en-US"),
  voice("eSpeak Spanish (Spain)", "es"),
  voice("Chrome OS UK English 1", "en-GB"),
  voice("Chrome OS US English 1", "en-US"),
  voice("Chrome OS español 1", "es-ES"),
  voice("Chrome OS español de Estados Unidos", "es_US"),
];
const LISTS = { SAFARI, CHROME_OS, ODD };

test("Mandarin is never read by a Cantonese voice", () => {
  const [cantonese, mandarin] = [voice("Sinji", "zh-HK"), voice("Tingting", "zh_CN")];
  expect(bestVoice([cantonese], "zh", ["zh-HK"], "zh-cn")).toBeUndefined();
  expect(bestVoice([cantonese, mandarin], "zh", ["zh-HK"], "zh-cn")).toBe(mandarin);
});

test.each([
  ["SAFARI", "en", "en-US", "Samantha"],
  ["SAFARI", "en", "en-gb", "Daniel"],
  ["SAFARI", "en", "en-NZ en-GB en-AU", "Daniel"],
  ["SAFARI", "en", "fr-FR", "Karen"],
  ["SAFARI", "en", "es-US", "Samantha"],
  ["SAFARI", "es", "es-MX", "Paulina"],
  ["SAFARI", "es", "es-ES", "Mónica"],
  ["CHROME_OS", "en", "en-US en", "Chrome OS US English 1"],
  ["CHROME_OS", "es", "en-US en", "Chrome OS español de Estados Unidos"],
  ["CHROME_OS", "es", "en-US es-ES", "Chrome OS español 1"],
  ["ODD", "en", "en-US", "Fred"],
  ["ODD", "es", "es-ES", "Abuela"],
] as const)("of %s, %s on a device set to %s is read by %s", (list, language, locales, name) => {
  expect(bestVoice(LISTS[list], language, locales.split(" "))?.name).toBe(name);
});

test("the device's default decides between voices of one region", () => {
  const voices = [voice("David", "en-US"), voice("Zira", "en-US", { default: true })];
  expect(bestVoice(voices, "en", ["en-US"])?.name).toBe("Zira");
});

test("a voice that is not on the device is never used, though the other is a novelty", () => {
  const remote = CHROME_OS.slice(0, 1);
  expect(bestVoice(remote, "en", ["en-US"])).toBeUndefined();
  expect(bestVoice([...remote, ...ODD.slice(0, 1)], "en", ["en-US"])?.name).toBe("Albert");
});
