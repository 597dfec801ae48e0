// @ts-check
// Lays a goal over a game's model. Each position has its real table, which counts the cards and the points.

import { Aimed } from "../goals.js";
import { Tableau } from "../tableau.js";
import { packed, TURN, unpacked } from "./search.js";

/** @import { Model } from "./search.js" */
/** @typedef {import("./search.js").State & { aimed: Aimed, plain: import("./search.js").State | null }} State */

// What each adds to the estimate.
const [CARD, POINT, MOVE, IN_THE_WAY] = [150, 12, 40, 60];

export class AimingModel {
  /** @param {Model} model @param {Aimed} aimed */
  constructor(model, aimed) {
    this.model = model;
    this.effort = 12 * model.effort;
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

/** Roughly, to send up so many of a rank: the lower cards of the easiest suits, and all that lie on those.
 * @param {Aimed["table"]} table @param {string} rank @param {number} missing */
function cardsToMove(table, rank, missing) {
  if (!(table instanceof Tableau) || table.game.foundations !== "up") return 0;
  const { rules, cards, hidden } = table;
  /** @type {Record<string, number>} */
  const bySuit = {};
  const highest = rules.height(rank);
  for (const pile of ["stock", ...rules.inPlay]) {
    [...(hidden[pile] ?? []), ...(cards[pile] ?? [])].reverse().forEach((card, depth) => {
      if (rules.height(card) > highest) return;
      bySuit[card[1]] = (bySuit[card[1]] ?? 0) + 1 + (pile === "stock" || pile === "waste" ? 1 : depth);
    });
  }
  const easiest = Object.values(bySuit).sort((one, other) => one - other).slice(0, missing);
  return easiest.reduce((sum, count) => sum + count, 0);
}

/** @param {State | null} parent @param {number[]} made @param {Aimed} aimed @param {State["plain"]} plain @returns {State} */
function stateOf(parent, made, aimed, plain) {
  const { goal, table, moves } = aimed;
  const cards = Math.max((goal.cards ?? table.pack.length) - aimed.progress.cards, 0) * +(goal.cards !== null || goal.score === null);
  const points = goal.score === null ? 0 : Math.max(goal.score - Number(table.score), 0);
  const digging = goal.rank ? IN_THE_WAY * cardsToMove(table, goal.rank, cards) : 0;
  // The game's own estimate is for the whole win, which a limit on moves may leave no time for.
  const forTheWin = (plain?.cost ?? 0) / (goal.max_moves && (goal.cards ?? goal.score) !== null ? 4 : 1);
  const cost = forTheWin + digging + CARD * cards + POINT * points + (goal.max_moves ? MOVE * moves : 0);
  const forScore = goal.score === null ? "" : [table.score, Math.min(table.redeals, 4), "streak" in table && table.streak];
  const layout = () => JSON.stringify([table.cards, table.hidden, table.redealsLeft, cards, goal.max_moves && moves]);
  const key = `${plain ? plain.key : layout()} ${forScore}`;
  return { parent, made, key, left: 1 + cards + points, cost, kind: plain?.kind, stage: plain?.stage, aimed, plain };
}
