// A page's few words outside its widgets follow the widgets' language.

import { SETTINGS_CHANGED } from "../storage/address";
import { pageLanguage } from "../storage/language";

/** By language, then by name. */
export type PageWords = Record<string, Record<string, string>>;

const IN_PROSE = "title, :is(.trash-prose, .jp-MarkdownOutput) :is(h1, a)";

/** Each element with `data-says` gets the words of that name. */
export function translate(words: PageWords): void {
  const language = pageLanguage(Object.keys(words));
  for (const one of document.querySelectorAll<HTMLElement>("[data-says]")) {
    [one.textContent, one.lang] = [words[language]?.[one.dataset.says ?? ""] ?? "", language];
  }
}

/** Markdown cannot name an entry, so a heading or a link is known by its English. */
export function followLanguage(words: PageWords): void {
  const names = new Map(Object.entries(words.en ?? {}).map(([name, text]) => [text, name]));
  for (const one of document.querySelectorAll<HTMLElement>(IN_PROSE)) {
    const name = names.get(one.firstChild?.textContent ?? "");
    if (name) one.dataset.says = name;
  }
  translate(words);
  addEventListener(SETTINGS_CHANGED, () => translate(words));
}
