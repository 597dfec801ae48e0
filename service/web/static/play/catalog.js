// The games that the server offers, and the page's words for them.

import { locale, t } from "../table/words.js";
import { get, unlessStalled } from "./api.js";
import { showLanguage, wantedLanguage } from "./language.js";
import { memory } from "./memory.js";

const RECENT_KEPT = 8;
const DIGITS_SHOWN = 12;

/** @type {{variants: any[], hintModes: string[], messages: any}} */
export const catalog = { variants: [], hintModes: [], messages: null, ...memory.get("catalog") };
if (catalog.messages) showLanguage(catalog.messages);
let reading = null;
let readAt = 0;

/** Reads it again if it is more than `maxAge` milliseconds old. With no connection, the one from the last visit will do. */
export function loadCatalog(maxAge = Infinity) {
  if (!reading || Date.now() - readAt >= maxAge) [reading, readAt] = [readCatalog(), Date.now()];
  return catalog.variants.length ? unlessStalled(reading) : reading;
}

/** Null is the browser's. Resolves once the page has its words, which needs a connection. */
export async function chooseLanguage(tag) {
  memory.set("language", tag);
  loadCatalog(0);
  await reading;
}

async function readCatalog() {
  const wanted = wantedLanguage();
  const read = (path) => get(`${path}&language=${encodeURIComponent(wanted)}`, { isAnonymous: true, signal: null });
  try {
    const [{ items: variants, hint_modes: hintModes }, messages] = await Promise.all(["variants?all=true", "messages?page=true"].map(read));
    if (catalog.messages && wanted !== wantedLanguage()) return; // The player has chosen another since.
    memory.set("catalog", Object.assign(catalog, { variants, hintModes, messages }));
    showLanguage(messages);
  } catch (problem) {
    reading = null;
    if (!catalog.variants.length) throw problem;
  }
}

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
export const optionHelp = ({ variant }, { name, description }) =>
  variant === "klondike" && name === "passes" ? t("Times through the stock. Usually no limit; in Vegas, as many as the draw.") : description;

const OPTIONS_IN_WORDS = {
  draw: (count) => t("Draw {count}", { count }),
  passes: (count) => t("{count, plural, one {# pass} other {# passes}}", { count }),
  suits: (count) => t("{count, plural, one {# suit} other {# suits}}", { count }),
  cells: (count) => t("{count, plural, one {# cell} other {# cells}}", { count }),
  scoring: (value) => value === "vegas" && t("Vegas scoring"),
};

const numberInWords = ({ number }) => t("Deal {number}", { number: number.length > DIGITS_SHOWN ? `${number.slice(0, DIGITS_SHOWN)}…` : number });

/** Such as "Draw 3 · 3 passes · Vegas scoring · Easy deal". */
export function describeDeal(deal) {
  const options = variantOf(deal).options.map(({ name, title }) => {
    const value = deal.options[name] ?? false;
    if (typeof value === "boolean") return value && title;
    return OPTIONS_IN_WORDS[name]?.(value) ?? `${title} ${value}`;
  });
  return joined(deal.deal_number && numberInWords(deal.deal_number), ...options, { easy: t("Easy deal"), medium: t("Medium deal"), hard: t("Hard deal") }[deal.difficulty]);
}

export const statusOf = ({ status }) => ({ playing: t("In play"), lost: t("Stuck"), won: t("Won"), resigned: t("Resigned") })[status];

/** The hints that both the server and the game allow. */
export function hintModesOf(game) {
  const allowed = { all: ["perfect", "fair"], fair: ["fair"] }[game.allow.hints] ?? [];
  const modes = allowed.filter((mode) => catalog.hintModes.includes(mode));
  return variantOf(game).hides_cards ? modes : modes.slice(0, 1);
}

export const isOver = (game) => ["won", "resigned"].includes(game.status);
export const joined = (...parts) => parts.filter(Boolean).join(" · ");
export const unbroken = (text) => text.replaceAll(" ", "\u00a0");

export function duration(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** For a date's format, which leaves out this year. */
export const yearUnlessThis = (year) => (year === new Date().getFullYear() ? undefined : "numeric");

export function moment(time) {
  const date = new Date(time);
  return date.toLocaleString(locale, { year: yearUnlessThis(date.getFullYear()), month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
}
