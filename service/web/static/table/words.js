// @ts-check
// Words and numbers in the player's language. They are English until `setWords`, so on the admin pages always.

import { translate } from "../rules/messages.js";
import Format from "../vendor/intl-messageformat.js";

/** @import { Catalog, Message } from "../rules/index.js" */
/** @typedef {{text: string, forms?: Record<string, string>}} Term */

/** @type {Catalog & {page?: Record<string, string>}} */
let catalog = { items: [], terms: [] };
/** @type {Map<string, InstanceType<typeof Format>>} */
const formats = new Map();
export let language = "en";
/** The language with the browser's region, for dates and numbers. */
export let locale = "en";

/** @param {typeof catalog} reply Of `GET /v2/messages?page=true`. */
export function setWords(reply) {
  [catalog, language] = [reply, reply.language ?? "en"];
  locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`) && !tag.includes("@")) ?? language;
  formats.clear();
}

/**
 * The page's own words. `english` is an ICU template and its own key, so write it out in the call.
 * It may start with a note for translators, which ends in `|`.
 * @param {string} english
 * @param {Record<string, string | number | Term | null | undefined>} values
 * @returns {string}
 */
export function t(english, values = {}) {
  const translated = catalog.page?.[english];
  const format = formats.get(english) ?? new Format(translated ?? english.replace(/.*\|/, ""), translated ? locale : "en", undefined, { ignoreTag: true });
  formats.set(english, format);
  const spread = Object.entries(values).flatMap(([name, value]) =>
    value instanceof Object ? [[name, value.text], ...Object.entries(value.forms ?? {}).map(([form, text]) => [`${name}_${form}`, text])] : [[name, value]],
  );
  const text = format.format(Object.fromEntries(spread));
  // What starts with a capital in English may start with a card here.
  return /^[A-Z]/.test(english) ? capitalised(text) : text;
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toLocaleUpperCase(language) + text.slice(1);

/** Those that are false are left out. @param {unknown[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(/^(ja|zh)\b/.test(language) ? "" : " ");

/** The server's sentences, or those of the rules that run here. @param {Message[]} messages */
export const said = (messages) => sentences(...messages.map((message) => translate(catalog, message, /** @type {any} */ (Format))));

/** @param {string} kind @param {string} value @returns {Term} */
export const termOf = (kind, value) => catalog.terms.find((term) => term.kind === kind && term.value === value) ?? { text: value };

/** @param {string[]} words @param {Intl.ListFormatType} type */
export const listOf = (words, type = "conjunction") => new Intl.ListFormat(locale, { type }).format(words);
