// @ts-check
// The games that this device holds: each as the server last gave it, and the changes made since.
// Every change is stored under a name of its own, so two tabs never write over each other's.

import { UNKNOWN, deal } from "../rules/index.js";
import { newKey } from "./api.js";
import { memory } from "./memory.js";
import { fromDeck, fromTable } from "./predict.js";

/** @import { Deal, GameView, PlayedMove, Reply, StoredEvent } from "../rules/index.js" */
/** @import { Past } from "./past.js" */
/**
 * @typedef {Reply & GameView & Deal & {id: string, offline: boolean, created_at: string, updated_at: string,
 *   play_seconds: number, difficulty: string | null, pack_id?: string | null, level?: number | null, daily?: string | null,
 *   played?: PlayedMove[], undone?: PlayedMove[], isUnsent?: boolean}} Game
 * @typedef {object} Kept
 * @property {Game} game
 * @property {StoredEvent[]} events All that the server has of an offline game.
 * @property {Past} [past] Of any other game, until it is over.
 * @typedef {StoredEvent & {version: number, at: string, key: string}} Unsent Made at `version`. The type may be `finish` too.
 */

const MOST_KEPT = 20;

/** @param {string} id @returns {Kept | undefined} */
export const kept = (id) => memory.get(`kept.${id}`);
export const keptIds = () => memory.namesFrom("kept.").map((name) => name.slice("kept.".length));
export const waitingIds = () => keptIds().filter((id) => unsent(id).length);

/** Oldest first. @param {string} id */
export function unsent(id) {
  /** @type {Unsent[]} */
  const changes = [];
  const first = kept(id)?.game.version ?? NaN;
  for (let change; (change = memory.get(`unsent.${id}.${first + changes.length}`)); ) changes.push(change);
  return changes;
}

/**
 * Hold a reply, in place of the changes that led to it.
 * @param {Game} reply
 * @param {StoredEvent[]} events
 * @param {Past} [past]
 */
export function keep(reply, events = [], past = undefined) {
  const before = kept(reply.id);
  // Only the reply that deals a game has its solution.
  const game = { solution: before?.game.solution, ...reply, played: undefined, undone: undefined };
  memory.set(`kept.${game.id}`, { game, events, past });
  for (let version = before?.game.version ?? game.version; version < game.version; version++) {
    memory.set(`unsent.${game.id}.${version}`, null);
  }
  if (before) return;
  const spare = heldGames().filter(({ id }) => id !== game.id && !unsent(id).length);
  for (const { id } of spare.slice(MOST_KEPT - 1)) forget(id);
}

/** With whatever is unsent. @param {string} id */
export function forget(id) {
  for (const name of [`kept.${id}`, `hinted.${id}`, ...memory.namesFrom(`unsent.${id}.`)]) memory.set(name, null);
}

/** As they stand, the last played first. */
export function heldGames() {
  return keptIds().map((id) => standing(id).game).sort((a, b) => Date.parse(b.updated_at) - Date.parse(a.updated_at));
}

/** @param {string} id */
export function standing(id) {
  const held = /** @type {Kept} */ (kept(id));
  return (held.game.offline ? fromDeck : fromTable)(held, unsent(id));
}

/**
 * Store a change until it is sent. Gives what it does, or null if only the server can tell.
 * Throws a Refusal, and stores nothing, if the rules forbid it.
 * @param {string} id
 * @param {StoredEvent} event
 */
export function record(id, event) {
  const change = standing(id).apply(event);
  let version = /** @type {Kept} */ (kept(id)).game.version + unsent(id).length;
  const at = new Date(Date.now() + (memory.get("serverAhead") ?? 0)).toISOString();
  for (const each of change?.events ?? [event]) {
    const hinted = memory.get(`hinted.${id}`) === version || undefined;
    memory.set(`unsent.${id}.${version}`, { ...each, hinted, version: version++, at, key: newKey() });
  }
  return change && { ...change, version };
}

/** From the rules module, for an offline game. @param {string} id */
export async function ownHint(id) {
  const { game, events } = /** @type {Kept} */ (kept(id));
  const hint = await deal(game, [...events, ...unsent(id)]).hint();
  memory.set(`hinted.${id}`, hint.version);
  return hint;
}

/** Whether a card has been turned whose face the server has yet to tell. @param {Game} game */
export const awaitsCards = (game) => game.piles.some(({ cards }) => cards.includes(UNKNOWN));
