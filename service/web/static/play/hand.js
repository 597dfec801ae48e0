// @ts-check
// A few offline deals of each game, taken ahead of need.

import { connection, post, remove, SEARCH } from "./api.js";
import { catalog } from "./catalog.js";
import { keep } from "./kept.js";
import { memory } from "./memory.js";
import { Problem } from "./problem.js";

/** @import { Game } from "./kept.js" */
/** @typedef {{game: Game, request: string, takenAt: number}} Deal */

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

/** Like the deal that the player last asked for. @param {string} variant */
function requestFor(variant) {
  const choices = memory.get("choices");
  const kind = choices?.deals?.[variant] ?? "winnable";
  const quality = { winnable: { winnable: true }, random: {} }[String(kind)] ?? { difficulty: kind };
  return { variant, options: choices?.[variant] ?? {}, ...quality, offline: true };
}

let isFilling = false;

/** One of each game first, as the connection may not last. A failure waits for the next call. */
export async function fillHand() {
  if (isFilling) return;
  isFilling = true;
  try {
    for (let count = 1; count <= DEALS_OF_EACH; count++) {
      for (const { id } of catalog.variants) await topUp(id, count).catch(ignoreRefusal);
    }
  } finally {
    isFilling = false;
  }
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
  const game = await post("games", body, QUIETLY);
  if (token !== memory.get("token")) return;
  memory.set(`hand.${variant}.${game.id}`, { game, request, takenAt: Date.now() });
  // Moves are timed by the server's clock, as this device's may be minutes out. Its times are rounded down to the second.
  memory.set("serverAhead", Date.parse(game.created_at) + 1000 - Date.now());
  for (const spare of inHand(variant).slice(DEALS_OF_EACH)) {
    letGo(spare);
    await remove(`games/${spare.id}`, { ...QUIETLY, version: 0 });
  }
}
