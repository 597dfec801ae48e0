// @ts-check
// A game's moves and time as a leaderboard counts them: moves that were taken back too, and all
// the time since it was dealt.

import { allOf } from "./api.js";
import { isOver } from "./catalog.js";

/**
 * @typedef {object} Counted
 * @property {string} id
 * @property {string} status
 * @property {string | null} challenge_id
 * @property {number} version
 * @property {number} move_count
 * @property {number} undos_used
 * @property {number} play_seconds
 * @property {boolean} [timed]
 * @property {string} created_at
 * @property {string} updated_at
 */

/** @type {Counted | undefined} */
let last;
/** How many moves each undo of the `last` game took back. @type {number[]} */
let undos = [];
let serverAhead = 0;

/**
 * Null if the game has undos that were not made on this page, until `readUndos`.
 * @param {Counted} game
 */
export function movesOf(game) {
  if (!game.challenge_id) return game.move_count;
  if (last?.id !== game.id) undos = [];
  else if (game.version === last.version + 1 && game.undos_used === undos.length + 1 && game.move_count < last.move_count) {
    undos.push(last.move_count - game.move_count);
  }
  last = { ...game };
  undos.splice(game.undos_used);
  return undos.length < game.undos_used ? null : undos.reduce((total, steps) => total + steps, game.move_count);
}

/** @param {Counted} game */
export async function readUndos({ id }) {
  /** @type {{undone: unknown[]}[]} */
  const events = await allOf(`games/${id}/history`);
  const read = events.map(({ undone }) => undone.length).filter(Boolean);
  if (last?.id === id && read.length > undos.length) undos = read;
}

/** Null if it is not known. @param {Counted} game */
export function secondsOf(game) {
  if (!game.challenge_id) return game.timed === false ? null : game.play_seconds;
  const end = isOver(game) ? Date.parse(game.updated_at) : Date.now() + serverAhead;
  return Math.max(Math.floor((end - Date.parse(game.created_at)) / 1000), 0);
}

/** The device's own clock may be minutes out. */
export async function setClock() {
  const { headers } = await fetch("healthz", { cache: "no-store" });
  serverAhead = Date.parse(headers.get("Date") ?? "") - Date.now() || 0;
}
