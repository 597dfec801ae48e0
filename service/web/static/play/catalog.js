// The games that the server offers, and the page's words for them.

import { translate } from "../rules/index.js";
import { capitalised } from "../table/names.js";
import { get, unlessStalled } from "./api.js";
import { memory } from "./memory.js";

const RECENT_KEPT = 8;
const OPTION_TITLES = { "sleeping-jacks": { hard: "Sleep Harder" } };
const OPTION_HELP = { klondike: { passes: "Times through the stock. Usually no limit; in Vegas, as many as the draw." } };

/** @type {{variants: any[], hintModes: string[], messages: any}} */
export const catalog = { variants: [], hintModes: [], messages: null, ...memory.get("catalog") };
let reading = null;
let readAt = 0;

/** Reads it again if it is more than `maxAge` milliseconds old. With no connection, the one from the last visit will do. */
export function loadCatalog(maxAge = Infinity) {
  if (!reading || Date.now() - readAt >= maxAge) [reading, readAt] = [readCatalog(), Date.now()];
  return catalog.variants.length ? unlessStalled(reading) : reading;
}

async function readCatalog() {
  const read = (path) => get(path, { isAnonymous: true, signal: null });
  try {
    const [{ items: variants, hint_modes: hintModes }, messages] = await Promise.all(["variants?all=true", "messages"].map(read));
    memory.set("catalog", Object.assign(catalog, { variants, hintModes, messages }));
  } catch (problem) {
    reading = null;
    if (!catalog.variants.length) throw problem;
  }
}

/** The server's sentences, or those of the rules that run here. */
export const inEnglish = (messages) => messages.map((message) => translate(catalog.messages, message)).join(" ");

/** The others are in the catalog for the sake of games that were dealt before. */
export const offered = () => catalog.variants.filter((variant) => variant.offered !== false);

/** The id of the game to propose: `wanted`, if it is on offer. */
export const proposed = (wanted) => (offered().find(({ id }) => id === wanted) ?? offered()[0] ?? catalog.variants[0]).id;

const recentIds = () => memory.get("recent") ?? memory.namesFrom("moved.").map((name) => name.slice("moved.".length));

/** Those on offer that the player has made a move in on this device, the latest first. */
export const recentGames = () => recentIds().flatMap((id) => offered().filter((variant) => variant.id === id));

/** Gives whether that changed their order. */
export function notePlayed({ variant }) {
  const before = recentIds();
  if (before[0] !== variant) memory.set("recent", [...new Set([variant, ...before])].slice(0, RECENT_KEPT));
  return before[0] !== variant;
}

/** The operator may have added it since the catalog was read. */
export class UnknownVariant extends Error {}

/** These take a game, a challenge or a record. */
export function variantOf({ variant }) {
  const found = catalog.variants.find(({ id }) => id === variant);
  if (!found) throw new UnknownVariant(variant);
  return found;
}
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
