// @ts-check
// Tells a dead end in a game of columns.

/** @import { Tableau } from "./tableau.js" */

const MAX_POSITIONS = 64;

/** Whether few tables can be reached, and no move among them shows a new card or adds to what is founded now.
 * @param {Tableau} start */
export function isBoxedIn(start) {
  const { founded } = start;
  /** @param {Tableau} table */
  function* neighbours(table) {
    for (const move of table.legalMoves()) {
      if (move.from === "stock" && table.unseenInStock) yield null;
      const next = table.after(move);
      yield next.founded > founded || next.effects.some(({ type }) => type === "turn_up") ? null : next;
    }
  }
  /** The order of like piles does not matter. @param {Tableau} table */
  const identity = ({ rules, kinds, hidden, cards, redealsLeft }) =>
    rules.sources.map((pile) => kinds[pile] + hidden[pile].length + " " + cards[pile].join("")).sort().join() +
    ` ${redealsLeft} ${hidden.stock}`;
  return isShutIn(start, neighbours, identity, MAX_POSITIONS);
}

/** Whether at most `limit` states can be reached, with no progress, which `neighbours` gives as null.
 * @template State @param {State} start @param {(state: State) => Iterable<State | null>} neighbours
 * @param {(state: State) => string} identity @param {number} limit */
export function isShutIn(start, neighbours, identity, limit) {
  const seen = new Map([[identity(start), start]]);
  for (const state of seen.values()) {
    for (const next of neighbours(state)) {
      if (next === null || seen.set(identity(next), next).size > limit) return false;
    }
  }
  return true;
}
