// Reading aloud. A voice that is not on the device would send children's names to its maker.

import type { Config, Words } from "../protocol.generated";
import { readValue, writeValue } from "../storage/values";
import { readingTime } from "./pace";

// Safari translates these voices' names, but not their URIs.
const NOVELTY =
  /\b(Albert|(Bad|Good) ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTIC =
  /\b(eSpeak|eloquence|Eddy|Flo|Fred|Grand[mp]a|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

const parts = (tag: string) => tag.toLowerCase().split(/[-_]/);

/**
 * The device's clearest voice for a language, among those whose tags match the pattern `tags`.
 * `locales` are the device's own, such as "en-US".
 */
export function bestVoice(
  voices: SpeechSynthesisVoice[],
  language: string,
  locales: readonly string[],
  tags = language,
): SpeechSynthesisVoice | undefined {
  const own = locales.map(parts);
  const regions = [...own.filter(([spoken]) => spoken === language), ...own].map((tag) => tag[1]);
  // Each flaw outweighs all that follow. Safari calls every voice the default, so that comes last.
  const flaws = ({ name, voiceURI, lang, default: isDefault }: SpeechSynthesisVoice) =>
    1000 * +NOVELTY.test(`${name} ${voiceURI}`) +
    100 * +ROBOTIC.test(`${name} ${voiceURI}`) +
    2 * [...regions, parts(lang)[1]].indexOf(parts(lang)[1]) +
    +!isDefault;
  return voices
    .filter(
      (voice) =>
        voice.localService && new RegExp(`^(${tags})(-|$)`).test(parts(voice.lang).join("-")),
    )
    .sort((one, other) => flaws(one) - flaws(other))[0];
}

export class Speech {
  on = false;
  /** Settles when what is being said has been said. */
  finished: Promise<void> = Promise.resolve();
  /** Someone pressed "Read aloud", and is waiting to hear it. */
  isAskedFor = false;
  #silenced = readValue("visit", "sound") === false;
  readonly #synthesis = globalThis.speechSynthesis as SpeechSynthesis | undefined;
  /** Held, since a browser may drop the events of an utterance that nothing refers to. */
  #saying: SpeechSynthesisUtterance | null = null;

  constructor(
    private readonly config: () => Config,
    voicesChanged: () => void,
    signal: AbortSignal,
  ) {
    this.#synthesis?.addEventListener("voiceschanged", voicesChanged, { signal });
    // Voices load only once they have been asked for.
    this.#synthesis?.getVoices();
    signal.addEventListener("abort", () => this.hush());
  }

  /** Call it at a tap, with what to say: an iPad lets a page speak only if it begins so. */
  flip(words: Words[]): void {
    [this.#silenced, this.on] = [this.on, !this.on];
    writeValue("visit", "sound", this.on);
    if (this.on) this.say(words);
    else this.hush();
  }

  /** Switches it on, unless someone has switched it off. */
  start(words: Words[]): void {
    if (this.isUntouched) this.flip(words);
  }

  /** Goes on speaking from the last page, in a browser that lets it with no tap. */
  resume(words: () => Words[], began: () => void): void {
    if (!this.isUntouched || readValue("visit", "sound") !== true) return;
    this.say(words());
    const retry = () => this.resume(words, began);
    if (!this.#saying) this.#synthesis?.addEventListener("voiceschanged", retry, { once: true });
    else
      this.#saying.onstart = () => {
        this.on ||= this.isUntouched;
        began();
      };
  }

  get isUntouched(): boolean {
    return !this.on && !this.#silenced;
  }

  get isHeard(): boolean {
    return this.on && this.#voice(this.config().language) !== undefined;
  }

  /** Each in a voice of its own language. Whatever any table on the page is saying stops first. */
  say(words: Words[]): void {
    this.hush();
    const runs: Words[] = [];
    for (const { text, language } of words.filter(({ text }) => text)) {
      const last = runs.at(-1);
      if (last?.language === language) last.text += ` ${text}`;
      else runs.push({ text, language });
    }
    const utterances = runs.flatMap(({ text, language }) => {
      const voice = this.#voice(language);
      const settings = { voice, lang: voice?.lang, rate: 0.9 };
      return voice ? [Object.assign(new SpeechSynthesisUtterance(text), settings)] : [];
    });
    const last = utterances.at(-1);
    if (!last) return;
    this.#saying = last;
    this.finished = new Promise((finish) => {
      last.onend = last.onerror = () => {
        if (this.#saying === last) this.#saying = null;
        finish();
      };
      // Some browsers never report the end.
      setTimeout(finish, 3 * readingTime(runs.map(({ text }) => text).join(" ")));
    });
    this.#synthesis?.cancel();
    for (const utterance of utterances) this.#synthesis?.speak(utterance);
  }

  hush(): void {
    if (this.#saying) this.#synthesis?.cancel();
    this.#saying = null;
    this.finished = Promise.resolve();
  }

  #voice(language: string): SpeechSynthesisVoice | undefined {
    return bestVoice(
      this.#synthesis?.getVoices() ?? [],
      language,
      navigator.languages,
      this.config().voices[language],
    );
  }
}
