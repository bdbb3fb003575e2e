// A page's own words, outside its widgets. export/page.py writes each in every language.

import { SETTINGS_CHANGED } from "../storage/address";
import { languageInAddress, pageLanguage } from "../storage/language";

/** By the language asked for: the text, and the language that it is in. */
type Words = Record<string, [string, string]>;

const wordsOf = (one: HTMLElement) => JSON.parse(one.dataset.trashWords ?? "") as Words;

/**
 * Show the page's words in a language, or again in the last one. Only a page of our own has a
 * <meta> with its title's words, so Lab keeps its title and its `lang`.
 */
export function sayIn(language = document.body.dataset.trashLanguage ?? "en"): void {
  // Each bundle has a copy of this module, so the language is held by the page.
  document.body.dataset.trashLanguage = language;
  for (const one of document.querySelectorAll<HTMLElement>("[data-trash-words]")) {
    const words = wordsOf(one)[language];
    if (!words) continue;
    if (one.localName === "meta") [document.title, document.documentElement.lang] = words;
    else if (one.textContent !== words[0])
      [one.textContent, one.lang, one.dir] = [...words, "auto"];
  }
  // Jupyter may add a cell's output after the table, and Lab takes it out while it is off screen.
  // Such an output ends with this element, which is told whenever it enters the page.
  if (!customElements.get("trash-late-words")) {
    customElements.define(
      "trash-late-words",
      class extends HTMLElement {
        connectedCallback() {
          sayIn();
        }
      },
    );
  }
}

/** For a page of our own: before a table has come, or with none, the address or device decides. */
export function followAddress(): void {
  const title = document.querySelector("meta[data-trash-words]") as HTMLElement;
  const follow = () => sayIn(pageLanguage(Object.keys(wordsOf(title))));
  follow();
  addEventListener(SETTINGS_CHANGED, () => languageInAddress() && follow());
}
