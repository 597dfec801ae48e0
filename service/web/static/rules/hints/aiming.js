// @ts-check
// Lays a goal over a game's model. Each position has its real table, which counts the cards and the points.

import { Aimed } from "../goals.js";
import { packed, TURN, unpacked } from "./search.js";

/** @import { Model } from "./search.js" */
/** @typedef {import("./search.js").State & { aimed: Aimed, plain: import("./search.js").State | null }} State */

const [CARD, POINT, MOVE] = [150, 12, 40];

export class AimingModel {
  effort = 8;

  /** @param {Model} model @param {Aimed} aimed */
  constructor(model, aimed) {
    this.model = model;
    this.shareOfKind = model.shareOfKind;
    this.start = stateOf(null, [], aimed, model.start);
  }

  /** The game's own steps pass over moves that a goal may need, so a proof tries every legal one.
   * @param {State} state @param {boolean} isForProof */
  steps(state, isForProof) {
    const { table } = state.aimed;
    if (!isForProof) return this.model.steps(state.plain, false).flatMap((step) => after(state, step.made, step));
    const piles = Object.keys(table.kinds);
    return table.legalMoves().flatMap(({ from, to, count }) => {
      const move = from === "stock" || to === "stock" ? TURN : packed(piles.indexOf(from), piles.indexOf(to), count);
      return after(state, [move], null);
    });
  }
}

/** The state after the moves, or after those that meet the goal. None if they miss it.
 * @param {State} state @param {number[]} made @param {State["plain"]} plain */
function after(state, made, plain) {
  let { aimed } = state;
  for (const [index, move] of made.entries()) {
    aimed = new Aimed(aimed.goal, aimed.table.after(unpacked(aimed.table, move)), aimed.moves + 1);
    if (move === TURN && aimed.table.drawsTo === "waste" && aimed.moves !== aimed.goal.max_moves) continue;
    if (aimed.isWon()) return [{ ...stateOf(state, made.slice(0, index + 1), aimed, plain), left: 0 }];
    if (aimed.isMissed()) return [];
  }
  return [stateOf(state, made, aimed, plain)];
}

/** @param {State | null} parent @param {number[]} made @param {Aimed} aimed @param {State["plain"]} plain @returns {State} */
function stateOf(parent, made, aimed, plain) {
  const { goal, table, moves } = aimed;
  const cards = Math.max((goal.cards ?? table.pack.length) - aimed.progress.cards, 0) * +(goal.cards !== null || goal.score === null);
  const points = goal.score === null ? 0 : Math.max(goal.score - Number(table.score), 0);
  const cost = (plain?.cost ?? 0) + CARD * cards + POINT * points + (goal.max_moves ? MOVE * moves : 0);
  const forScore = goal.score === null ? "" : [table.score, Math.min(table.redeals, 4), "streak" in table && table.streak];
  const layout = () => JSON.stringify([table.cards, table.hidden, table.redealsLeft, cards, goal.max_moves && moves]);
  const key = `${plain ? plain.key : layout()} ${forScore}`;
  return { parent, made, key, left: 1 + cards + points, cost, kind: plain?.kind, stage: plain?.stage, aimed, plain };
}
