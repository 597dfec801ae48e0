// The games that the server offers, and the page's words for them.

import { translate } from "../rules/index.js";
import { capitalised } from "../table/names.js";
import { get, unlessStalled } from "./api.js";
import { memory } from "./memory.js";

const OPTION_TITLES = { "sleeping-jacks": { hard: "Sleep Harder" } };
const OPTION_HELP = { klondike: { passes: "Times through the stock. Usually no limit; in Vegas, as many as the draw." } };

/** @type {{variants: any[], hintModes: string[], messages: any}} */
export const catalog = { variants: [], hintModes: [], messages: null, ...memory.get("catalog") };
let reading = null;

/** With no connection, the one from the last visit will do. */
export function loadCatalog() {
  reading ??= readCatalog();
  return catalog.variants.length ? unlessStalled(reading) : reading;
}

async function readCatalog() {
  const read = (path) => get(path, { isAnonymous: true, signal: null });
  try {
    const [{ items: variants, hint_modes: hintModes }, messages] = await Promise.all(["variants", "messages"].map(read));
    memory.set("catalog", Object.assign(catalog, { variants, hintModes, messages }));
  } catch (problem) {
    reading = null;
    if (!catalog.variants.length) throw problem;
  }
}

/** The server's sentences, or those of the rules that run here. */
export const inEnglish = (messages) => messages.map((message) => translate(catalog.messages, message)).join(" ");

/** These take a game, a challenge or a record. */
export const variantOf = ({ variant }) => catalog.variants.find(({ id }) => id === variant);
export const optionTitle = ({ variant }, name) => OPTION_TITLES[variant]?.[name] ?? capitalised(name);
export const optionHelp = ({ variant }, option) => OPTION_HELP[variant]?.[option.name] ?? option.description;

/** Such as "Draw 3 · 3 passes · Vegas scoring · Easy deal". */
export function describeDeal(deal) {
  const options = variantOf(deal).options.map(({ name, default: usual }) => {
    const value = deal.options[name];
    if (typeof value === "number" && name.endsWith("s")) return `${value} ${value === 1 ? name.replace(/(?<=ss)es$|s$/, "") : name}`;
    if (typeof value === "number") return `${optionTitle(deal, name)} ${value}`;
    if (!value || value === usual) return null;
    return value === true ? optionTitle(deal, name) : `${capitalised(value)} ${name}`;
  });
  return joined(...options, deal.difficulty && `${capitalised(deal.difficulty)} deal`);
}

/** The hints that both the server and the game allow. */
export function hintModesOf(game) {
  const allowed = { all: ["perfect", "fair"], fair: ["fair"] }[game.allow.hints] ?? [];
  const modes = allowed.filter((mode) => catalog.hintModes.includes(mode));
  return variantOf(game).hides_cards ? modes : modes.slice(0, 1);
}

export const isOver = (game) => ["won", "resigned"].includes(game.status);
export const joined = (...parts) => parts.filter(Boolean).join(" · ");

export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function moment(time) {
  return new Date(time).toLocaleString("en", { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}
