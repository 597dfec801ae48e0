// @ts-check
// What the player has seen of a game whose deck is secret: enough to take any move back with no server.

import { VARIANTS } from "../rules/index.js";
import { allOf, get } from "./api.js";
import { isOver, variantOf } from "./catalog.js";

/** @import { Move, PlayedMove, Reply } from "../rules/index.js" */
/** @import { Game, Kept } from "./kept.js" */
/**
 * @typedef {Move & {shown: string[][]}} Step `shown` has a pile and a card for each that was drawn or turned up.
 * @typedef {object} Past
 * @property {Pick<Reply, "move_count" | "piles" | "redeals_left" | "score" | "progress" | "definition">} start
 * @property {Step[]} line From there: the moves in effect, and then those that can be redone.
 * @property {Record<string, string[]>} tops The face-down cards of `start` that have been seen since, top first.
 */

/** @param {Game} game @returns {Past} */
export function startingAt(game) {
  const { move_count, piles, redeals_left, score, progress } = game;
  const definition = VARIANTS.includes(game.variant) ? null : variantOf(game).definition;
  return { start: { move_count, piles, redeals_left, score, progress, definition }, line: [], tops: {} };
}

/** It asks the server only about play that this device has missed. @param {Game} reply @param {Kept} [before] */
export async function pastOf(reply, before) {
  const { id, version, played = [], undone = [], move_count: count } = reply;
  if (reply.offline || isOver(reply)) return undefined;
  if (!version) return startingAt(reply);
  if (before?.past && (played.length + undone.length > 0 || before.game.version >= version)) {
    // A step that leaves something to redo leaves the line as it was.
    const isNew = played.length > 0 && !reply.can_redo && before.game.version < version;
    return isNew ? withLine(before.past, [...before.past.line.slice(0, count - played.length), ...played.map(stepOf)]) : before.past;
  }
  const [dealt, history] = await Promise.all([get(`games/${id}?version=0`, { signal: null }), allOf(`games/${id}/history`, { signal: null })]);
  return withLine(startingAt(dealt), lineOf(history.slice(0, version)).line.map(stepOf));
}

/**
 * The moves in effect and then those that can be redone, each with the `version` that first made it.
 * @param {{type: string, version: number, played: PlayedMove[], undone: PlayedMove[]}[]} history
 */
export function lineOf(history) {
  /** @type {(PlayedMove & {version: number})[]} */
  const line = [];
  let inEffect = 0;
  for (const { type, version, played, undone } of history) {
    if (type === "move") line.splice(inEffect, Infinity, { ...played[0], version });
    inEffect += played.length - undone.length;
  }
  return { line, inEffect };
}

/** @param {PlayedMove} move @returns {Step} */
function stepOf({ from, to, count, effects }) {
  const showing = effects.filter((effect) => effect.type === "turn_up" || effect.from === "stock");
  return { from, to, count, shown: showing.flatMap((effect) => effect.cards.map((card) => [effect.from, card])) };
}

/** A card that was seen stays known when its move is taken back. @param {Past} past @param {Step[]} line @returns {Past} */
function withLine({ start, tops }, line) {
  const shown = line.flatMap((step) => step.shown);
  const known = start.piles.map(({ id, face_down: count }) => {
    const cards = shown.flatMap(([pile, card]) => (pile === id ? [card] : [])).slice(0, count);
    return [id, cards.length < tops[id]?.length ? tops[id] : cards];
  });
  return { start, line, tops: Object.fromEntries(known) };
}
