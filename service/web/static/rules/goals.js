// @ts-check
// Goals other than the whole win, for any game.

import { UNKNOWN } from "./cards.js";
import { invalid, oneOf, positive, say } from "./messages.js";

/** @import { Goal, Message, Move, Progress } from "./index.js" */
/** @import { Table } from "./table.js" */

/** A copy with null for what is left out, or null for no goal. @param {Goal | null} [goal] */
export function readGoal(goal) {
  if (!goal) return null;
  const { cards = null, rank = null, score = null, max_moves = null } = goal;
  if (cards !== null || rank !== null) positive("goal.cards", cards);
  if (rank !== null) oneOf("goal.rank", rank, [..."A23456789TJQK"]);
  if (score !== null && !Number.isInteger(score)) throw invalid("goal.score", "Give a whole number.");
  if (max_moves !== null || (cards ?? score) === null) positive("goal.max_moves", max_moves);
  return { cards, rank, score, max_moves };
}

/** @param {Goal} goal @returns {Message[]} */
export function goalMessages({ cards, rank, score, max_moves }) {
  const said = [];
  if (cards) said.push(rank ? say("game.goal_rank", { number: cards, rank }) : say("game.goal_cards", { number: cards }));
  if (score != null) said.push(say("game.goal_score", { score }));
  if (!said.length) said.push(say("game.goal_win"));
  return max_moves ? [...said, say("game.goal_moves", { number: max_moves })] : said;
}

/** A table after so many moves, judged by a goal. It answers for the table wherever the goal matters. */
export class Aimed {
  /** @param {NonNullable<ReturnType<typeof readGoal>>} goal @param {Table} table @param {number} moves
   * @param {number} unshown Cards that count, and that the table does not know of. */
  constructor(goal, table, moves, unshown = 0) {
    this.goal = goal;
    this.table = table;
    this.moves = moves;
    this.unshown = unshown;
  }

  /** @returns {Progress} */
  get progress() {
    const { rank, max_moves } = this.goal;
    const { length } = this.table.doneCards().filter((card) => !rank || card[0] === rank);
    return { cards: length + this.unshown, moves_left: max_moves && max_moves - this.moves };
  }

  /** Whether a card that has not been seen may count. */
  get countsUnknown() {
    return this.goal.rank !== null && this.table.doneCards().includes(UNKNOWN);
  }

  isWon() {
    const { cards, score } = this.goal;
    if ((cards ?? score) === null) return this.table.isWon();
    return (score === null || (this.table.score ?? 0) >= score) && this.progress.cards >= (cards ?? 0);
  }

  /** Whether play has ended with the goal unmet. */
  isMissed() {
    return (this.moves === this.goal.max_moves || this.table.isWon()) && !this.isWon();
  }

  isLost() {
    return this.isMissed() || this.table.isLost();
  }

  legalMoves() {
    return this.isMissed() ? [] : this.table.legalMoves();
  }

  /** @param {Move} move */
  check(move) {
    if (this.isMissed()) throw this.table.refusal("goal_missed");
    this.table.check(move);
  }

  /** None where moves or points count: a card may be worth more later, or not be needed. */
  safeMoves() {
    const { max_moves, score } = this.goal;
    return max_moves || score !== null ? [] : this.#beforeAMiss(this.table.safeMoves()).moves;
  }

  finishingMoves() {
    const { moves, isMet } = this.#beforeAMiss(this.table.finishingMoves());
    return isMet ? moves : [];
  }

  /** @param {number} room */
  canFinish(room) {
    const { table } = this;
    if (this.isMissed() || !table.canFinish(Infinity)) return false;
    if (table.unseenInStock > 1 && table.finishingMoves().some(({ from }) => from === "stock")) {
      // Every card will go up, but the moves and the points depend on how the stock lies.
      return this.goal.score === null && table.canFinish(Math.min(room, this.progress.moves_left ?? room));
    }
    const { length } = this.finishingMoves();
    return length > 0 && length <= room;
  }

  /** Plays the line until the goal is met or missed. @param {Move[]} line */
  #beforeAMiss(line) {
    if (this.isWon() || this.isMissed()) return { moves: [], isMet: false };
    let { table } = this;
    for (const [count, move] of line.entries()) {
      table = table.after(move);
      const end = new Aimed(this.goal, table, this.moves + count + 1);
      if (end.isMissed()) return { moves: line.slice(0, count), isMet: false };
      if (end.isWon()) return { moves: line.slice(0, count + 1), isMet: true };
    }
    return { moves: line, isMet: false };
  }
}
