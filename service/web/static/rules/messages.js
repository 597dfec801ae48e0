// @ts-check
// Refusals, as keys and parameters, and the writing of them in any language.

/** @import { Catalog, Message, MessageFormat } from "./index.js" */
/** @typedef {Record<string, string | number>} Values */

export class Refusal extends Error {
  name = "Refusal";

  /** @param {string} code @param {Message[]} messages @param {string} [reason] */
  constructor(code, messages = [], reason) {
    super(reason ?? code);
    this.code = code;
    this.reason = reason;
    this.messages = messages;
  }
}

/** A `number` of 1 has a sentence of its own.
 * @param {string} key @param {Values} values @returns {Message} */
export function say(key, values = {}) {
  const isOne = values.number === 1;
  const params = Object.entries(values).filter(([name]) => !(isOne && name === "number"));
  return {
    key: isOne ? `${key}_one` : key,
    params: Object.fromEntries(params.map(([name, value]) => [name, String(value)])),
  };
}

/** For a mistake of the program's, not the player's. @param {string} field @param {string} fault */
export function invalid(field, fault) {
  return Object.assign(new Refusal("invalid_request"), { message: `${field}: ${fault}` });
}

/** @template T @param {string} field @param {T} value @param {readonly T[]} allowed */
export function oneOf(field, value, allowed) {
  if (allowed.includes(value)) return value;
  throw invalid(field, `${JSON.stringify(value)} is not one of ${allowed.join(", ")}.`);
}

/** @param {string} field @param {unknown} value */
export function positive(field, value) {
  if (typeof value === "number" && Number.isInteger(value) && value > 0) return value;
  throw invalid(field, `${JSON.stringify(value)} is not a whole number from 1 up.`);
}

// A choice, a format or a quoted character. Any other template is only filled in, so `l'{card}` stays as it reads.
const NEEDS_ICU = /\{\s*\w+\s*,|''|'[{}]'/;

/** @param {Catalog} catalog @param {Message} message @param {MessageFormat} [Format] */
export function translate({ items, terms, language = "en" }, { key, params }, Format) {
  const item = items.find((each) => each.key === key);
  if (!item) return null;
  /** @type {Values} */
  const values = { ...params };
  for (const { name, kind } of item.params) {
    const term = terms.find((each) => each.kind === kind && each.value === params[name]);
    values[name] = kind === "number" ? Number(params[name]) : (term?.text ?? params[name]);
    for (const [form, text] of Object.entries(term?.forms ?? {})) values[`${name}_${form}`] = text;
  }
  if (!Format && /\{\s*\w+\s*,/.test(item.template)) throw invalid("MessageFormat", `${key} needs an ICU library, such as intl-messageformat.`);
  const text =
    Format && NEEDS_ICU.test(item.template)
      ? String(new Format(item.template, language, undefined, { ignoreTag: true }).format(values))
      : item.template.replace(/\{\s*(\w+)\s*\}/g, (_, name) => String(values[name]));
  return text.charAt(0).toLocaleUpperCase(language) + text.slice(1);
}
