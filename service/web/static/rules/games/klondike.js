// @ts-check
// What Klondike adds to its definition: a score, and its own taps, dead ends and finish.

import { home, numbered, range } from "../cards.js";
import { oneOf, positive } from "../messages.js";
import { Tableau, isSafeInAlternatingColours } from "../tableau.js";
import { isDeadEnd, orderOfFinishing } from "./klondike-endings.js";

/** @import { Move, Options } from "../index.js" */

const COLUMNS = numbered("column", 7);

const STANDARD = { start: 0, floor: 0, fromWaste: 5, up: 10, down: -15, turnUp: 5, redeal: -20, freeRedeals: 3 };
const STANDARD_DRAW_1 = { ...STANDARD, redeal: -100, freeRedeals: 0 };
const VEGAS = { start: -52, floor: -Infinity, fromWaste: 0, up: 5, down: -5, turnUp: 0, redeal: 0, freeRedeals: 0 };

export class Klondike extends Tableau {
  ownKeys = `same_pile empty_pile empty_stock empty_waste stock_to_waste_only stock_takes_waste_only stock_not_empty
    no_passes_left draw_count redeal_count one_card_only not_enough_cards wrong_suit foundation_needs_ace
    foundation_not_ready king_required needs_empty_column needs_black needs_red waste_takes_draws_only`.split(/\s+/);
  score = 0;
  /** The most cards that the foundations have held. */
  mostFounded = 0;

  /** @param {Options} options */
  constructor({ draw, passes, scoring }) {
    draw = oneOf("options.draw", draw ?? 3, [3, 1]);
    const isVegas = oneOf("options.scoring", scoring ?? "standard", ["standard", "vegas"]) === "vegas";
    if (isVegas && passes === undefined) passes = draw;
    super({
      id: "klondike",
      columns: { sizes: [1, 2, 3, 4, 5, 6, 7], face_down: range(7), build: "other_colour", moves: "run", empty: "king" },
      stock: { to: "waste", draw, passes: passes == null ? null : positive("options.passes", passes) },
      foundations: { reversible: true },
    });
    this.points = isVegas ? VEGAS : this.drawSize === 1 ? STANDARD_DRAW_1 : STANDARD;
    this.score = this.points.start;
  }

  /** @param {Move} move */
  make(move) {
    const [{ from, to }, { points }] = [move, this];
    const faceDown = this.hidden[from].length;
    super.make(move);
    if (from === "stock") return;
    if (to === "stock") this.earn(this.redeals > points.freeRedeals ? points.redeal : 0);
    else if (this.kinds[to] === "foundation") this.earn(points.up);
    else if (this.kinds[from] === "foundation") this.earn(points.down);
    else if (from === "waste") this.earn(points.fromWaste);
    if (this.hidden[from].length < faceDown) this.earn(points.turnUp);
    this.mostFounded = Math.max(this.mostFounded, this.founded);
  }

  forgetMoves() {
    this.mostFounded = this.founded;
  }

  /** @param {number} points */
  earn(points) {
    this.score = Math.max(this.score + points, this.points.floor);
  }

  /** Its foundation, then the most cards. A King may go from one empty column to another. @param {Move} move */
  appeal({ from, to, count }) {
    return this.kinds[to] === "foundation" ? [1] : [0, count, -this.distance(from, to)];
  }

  isLost() {
    return !this.unseenInStock && isDeadEnd(this, COLUMNS, this.mostFounded);
  }

  /** @param {string} card @returns {boolean} */
  isSafe(card) {
    return isSafeInAlternatingColours(card, this);
  }

  finishingMoves() {
    if (this.hasFaceDownCards) return [];
    const [moves, table] = [/** @type {Move[]} */ ([]), this.copy()];
    /** @param {Move} move */
    const play = (move) => {
      table.make(move);
      moves.push(move);
    };
    for (const card of orderOfFinishing(this, COLUMNS) ?? []) {
      const from = COLUMNS.find((column) => table.top(column) === card) ?? "waste";
      for (let turn; table.top(from) !== card && (turn = table.stockMove()); ) play(turn);
      play({ from, to: home(card), count: 1 });
    }
    return moves;
  }
}
