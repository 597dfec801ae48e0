// @ts-check
// The choice of a language, and the words that stand in index.html.

import { capitalised } from "../table/names.js";
import { language, setWords, t } from "../table/words.js";
import { byId, fill } from "./elements.js";
import { memory } from "./memory.js";

const ATTRIBUTES = ["aria-label", "title"];
const BROWSERS_LANGUAGES = 8;

/** @param {string} selector @returns {HTMLElement[]} */
const everywhere = (selector) =>
  [document.body, ...[...document.querySelectorAll("template")].map(({ content }) => content)].flatMap((root) => [...root.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement));
/** @param {Element} element */
const textIn = (element) => [...element.childNodes].find((node) => node instanceof Text && /^[A-Z]/.test(node.data));

// Each element carries its English, so that a copy of it can change language too.
for (const element of everywhere(":not(#title, noscript)")) {
  const words = [textIn(element)?.nodeValue?.trim(), ...ATTRIBUTES.map((name) => element.getAttribute(name))];
  if (words.some(Boolean)) element.dataset.english = JSON.stringify(words);
}

/** For the server's `language`: the player's choice, and then the browser's. */
export const wantedLanguage = () => [memory.get("language") ?? [], navigator.languages.slice(0, BROWSERS_LANGUAGES)].flat().join();

let shown = "";

/** @param {Parameters<typeof setWords>[0] & {languages?: string[]}} messages */
export function showLanguage(messages) {
  setWords(messages);
  const latest = JSON.stringify([messages.language, messages.languages, messages.page]);
  if (latest === shown) return;
  [shown, document.documentElement.lang] = [latest, language];
  for (const element of everywhere("[data-english]")) {
    const [text, ...labels] = JSON.parse(String(element.dataset.english));
    const node = [...element.childNodes].find((each) => each instanceof Text);
    if (text && node) node.nodeValue = t(text);
    ATTRIBUTES.forEach((name, index) => labels[index] && element.setAttribute(name, t(labels[index])));
  }
  const options = (messages.languages ?? [language]).map((tag) => {
    const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag);
    return Object.assign(new Option(capitalised(name ?? tag), tag, false, tag === memory.get("language")), { lang: tag });
  });
  fill(byId("language"), new Option(t("Browser's language"), ""), options);
}
