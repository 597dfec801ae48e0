// @ts-check
// A game's goal in words, and the strip over the table that shows how near it is.

import { goalMessages } from "../rules/index.js";
import { said, t } from "../table/words.js";
import { byId, element, fill, paragraph } from "./elements.js";

/** @import { Goal, Progress } from "../rules/index.js" */
/**
 * Most of it is missing from a game that an earlier release kept on this device.
 * @typedef {object} Aiming
 * @property {Goal | null} [goal]
 * @property {Progress | null} [progress]
 * @property {number | null} [level]
 * @property {number | null} [par]
 * @property {number | null} score
 * @property {string | null} challenge_id
 * @property {Record<string, unknown>} options
 */

const FEW_MOVES = 3;
const VEGAS_STAKE = -52;

/** @param {{goal?: Goal | null}} deal */
export const goalInWords = ({ goal }) => said(goalMessages(goal ?? {}));

/** The most moves that earn a level's third star. @param {Aiming} game */
export const threeStarMoves = ({ par, goal }) => Math.min(Math.floor((6 * Number(par)) / 5), goal?.max_moves ?? Infinity);

/** Whether sending up a card that the goal does not need could cost a star or a rank. @param {Aiming} game */
export const countsEveryMove = ({ goal, level, challenge_id: challenge }) => Boolean(level || challenge) && (goal?.cards ?? goal?.score ?? null) !== null;

/** Whether safe cards may go up by themselves. @param {Aiming} game */
export const sendsCardsUp = (game) => !countsEveryMove(game) && (game.goal?.max_moves ?? game.goal?.score ?? null) === null;

/** A label for each part of the goal, and how full its bar is, from 0 to 1. @param {Aiming} game */
export function gaugesOf({ goal, progress, score, options }) {
  if (!goal || !progress) return [];
  const [points, left, start] = [score ?? 0, progress.moves_left ?? 0, options.scoring === "vegas" ? VEGAS_STAKE : 0];
  const gauges = [];
  if (goal.cards) gauges.push({ label: t("Cleared: {count} of {total}", { count: progress.cards, total: goal.cards }), filled: progress.cards / goal.cards });
  if (typeof goal.score === "number") gauges.push({ label: t("Score: {count, number} of {total, number}", { count: points, total: goal.score }), filled: points >= goal.score ? 1 : (points - start) / Math.max(goal.score - start, 1) });
  if (goal.max_moves) gauges.push({ label: t("Moves left: {count, number}", { count: left }), filled: left / goal.max_moves, isLow: left <= FEW_MOVES });
  return gauges;
}

/** @param {Aiming} game */
export function showGoal(game) {
  const strip = /** @type {HTMLElement} */ (byId("goal"));
  strip.hidden = !game.goal && !game.level;
  if (strip.hidden) return;
  const gauges = gaugesOf(game).map(({ label, filled, isLow }) =>
    element("li", { className: isLow ? "low" : "" }, label, element("progress", { value: filled, ariaHidden: true })),
  );
  const thirdStar = t("Three stars: {count, plural, one {# move} other {at most # moves}}, with no hint.", { count: threeStarMoves(game) });
  fill(strip, paragraph(element("b", {}, goalInWords(game)), game.level ? element("small", {}, thirdStar) : null), gauges.length > 0 && element("ul", {}, gauges));
}
