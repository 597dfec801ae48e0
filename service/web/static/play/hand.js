// @ts-check
// A few offline deals of each game that the player plays, taken ahead of need.

import { connection, dealUnasked, post, remove, SEARCH } from "./api.js";
import { catalog, offered, recentGames, variantOf } from "./catalog.js";
import { keep } from "./kept.js";
import { memory } from "./memory.js";
import { Problem } from "./problem.js";

/** @import { Game } from "./kept.js" */
/** @typedef {{game: Game, request: string, takenAt: number}} Deal */

const GAMES_IN_HAND = 5;
const DEALS_OF_EACH = 3;
// An operator may prune deals that were never played, so old ones are exchanged.
const FRESH_MS = 7 * 24 * 60 * 60 * 1000;
const QUIETLY = { pace: SEARCH, isQuiet: true };

/** Newest first. @param {string} variant @returns {Deal[]} */
function dealsOf(variant) {
  return memory.namesFrom(`hand.${variant}.`).map(memory.get).sort((a, b) => b.takenAt - a.takenAt);
}

/** The next to be dealt comes first. @param {string} variant */
export const inHand = (variant) => dealsOf(variant).map(({ game }) => game);

/**
 * Whether the next to be dealt is all that this body of `POST /v2/games` asks for.
 * @param {{variant: string, options: object, winnable?: boolean, difficulty?: string}} body
 */
export function hasInHand({ variant, options, ...quality }) {
  const [game] = inHand(variant);
  /** @type {(wanted: object, given: any) => boolean} */
  const isIn = (wanted, given) => Object.entries(wanted).every(([name, value]) => given[name] === value);
  return Boolean(game) && isIn(options, game.options) && isIn(quality, { difficulty: game.difficulty, winnable: Boolean(game.solution) });
}

export const hasHand = () => memory.namesFrom("hand.").length > 0;

/** @param {Game} game */
const letGo = ({ variant, id }) => memory.set(`hand.${variant}.${id}`, null);

/** @param {string} variant @returns {Game | undefined} */
export function dealFromHand(variant) {
  const [game] = inHand(variant);
  if (!game) return;
  keep(game);
  letGo(game);
  // Asks the browser not to clear the games when it runs short of room.
  navigator.storage?.persist();
  return game;
}

/** They belong to a player who is no longer this device's. */
export function dropHand() {
  for (const name of memory.namesFrom("hand.")) memory.set(name, null);
}

/** @param {string} variant @returns {string | undefined} */
const chosenKind = (variant) => new Map(Object.entries(memory.get("choices")?.deals ?? {})).get(variant);

/** Like the deal that the player last asked for. @param {string} variant */
function requestFor(variant) {
  const choices = memory.get("choices");
  const kind = chosenKind(variant) ?? "winnable";
  const quality = { winnable: { winnable: true }, random: {} }[kind] ?? { difficulty: kind };
  const names = variantOf({ variant }).options.map((/** @type {{name: string}} */ { name }) => name);
  const options = Object.fromEntries(Object.entries(choices?.[variant] ?? {}).filter(([name]) => names.includes(name)));
  return { variant, options, ...quality, offline: true };
}

/** The games played last. The default game comes after them, so that a first visit is enough. @returns {string[]} */
const wantedGames = () => [...new Set([...recentGames(), ...offered().slice(0, 1)])].slice(0, GAMES_IN_HAND).map(({ id }) => id);

const wantedDeals = () => JSON.stringify(wantedGames().map(requestFor));

let isFilling = false;

/** One of each game first, as the connection may not last. A failure waits for the next call. */
export async function fillHand() {
  if (isFilling) return;
  isFilling = true;
  const [wanted, deals] = [wantedGames(), wantedDeals()];
  try {
    for (let count = 1; count <= DEALS_OF_EACH; count++) {
      for (const id of wanted) await topUp(id, count).catch(ignoreRefusal);
    }
    const spares = catalog.variants.filter(({ id }) => !wantedGames().includes(id)).flatMap(({ id }) => inHand(id));
    for (const spare of spares) if (!connection.isStalled) await giveBack(spare).catch(ignoreRefusal);
  } finally {
    isFilling = false;
  }
  if (deals !== wantedDeals()) await fillHand();
}

/** @param {Game} game */
async function giveBack(game) {
  if (!memory.get(`hand.${game.variant}.${game.id}`)) return; // It has been dealt meanwhile.
  letGo(game);
  await remove(`games/${game.id}`, { ...QUIETLY, version: 0 });
}

/**
 * Moves are timed by the server's clock, as this device's may be minutes out. Its times are rounded down to the second.
 * @param {Game} game Just dealt.
 */
export function noteServerTime(game) {
  memory.set("serverAhead", Date.parse(game.created_at) + 1000 - Date.now());
}

/** @param {unknown} error */
function ignoreRefusal(error) {
  if (!(error instanceof Problem)) throw error;
}

/** @param {string} variant @param {number} count */
async function topUp(variant, count) {
  const [body, token] = [requestFor(variant), memory.get("token")];
  const request = JSON.stringify(body);
  const suits = (/** @type {Deal} */ deal) => deal.request === request && Date.now() - deal.takenAt < FRESH_MS;
  if (!token || connection.isStalled || dealsOf(variant).filter(suits).length >= count) return;
  /** @type {Game} */
  const game = await (chosenKind(variant) ? post("games", body, QUIETLY) : dealUnasked(body, QUIETLY));
  if (token !== memory.get("token")) return;
  memory.set(`hand.${variant}.${game.id}`, { game, request, takenAt: Date.now() });
  noteServerTime(game);
  for (const spare of inHand(variant).slice(DEALS_OF_EACH)) await giveBack(spare);
}
