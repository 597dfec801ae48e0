// @ts-check
// Klondike's rules.

import { FOUNDATIONS, each, home, numbered, range, rank } from "../cards.js";
import { oneOf, positive } from "../messages.js";
import { Tableau, UP_IN_SUIT, downInOtherColour, isSafe } from "../tableau.js";
import { isDeadEnd, orderOfFinishing } from "./klondike-endings.js";

/** @import { Move, Options } from "../index.js" */

const COLUMNS = numbered("column", 7);
const KINDS = { stock: "stock", waste: "waste", ...each(FOUNDATIONS, "foundation"), ...each(COLUMNS, "column") };
// Row r of the deal starts at column r.
const DEALT_TO = range(7).flatMap((row) => COLUMNS.slice(row));

const STANDARD = { start: 0, floor: 0, fromWaste: 5, up: 10, down: -15, turnUp: 5, redeal: -20, freeRedeals: 3 };
const STANDARD_DRAW_1 = { ...STANDARD, redeal: -100, freeRedeals: 0 };
const VEGAS = { start: -52, floor: -Infinity, fromWaste: 0, up: 5, down: -5, turnUp: 0, redeal: 0, freeRedeals: 0 };

export class Klondike extends Tableau {
  aliases = ["foundation"];
  ownKeys = `same_pile empty_pile empty_stock empty_waste stock_to_waste_only stock_takes_waste_only stock_not_empty
    no_passes_left draw_count redeal_count one_card_only not_enough_cards wrong_suit foundation_needs_ace
    foundation_not_ready king_required needs_empty_column needs_black needs_red waste_takes_draws_only`.split(/\s+/);
  sources = ["waste", ...COLUMNS, ...FOUNDATIONS];
  builds = { ...UP_IN_SUIT, ...each(COLUMNS, downInOtherColour((card) => rank(card) === 13)) };
  score = 0;
  /** The most cards that the foundations have held. */
  mostFounded = 0;

  /** @param {Options} options */
  constructor({ draw, passes, scoring }) {
    super("klondike", KINDS);
    this.drawSize = oneOf("options.draw", draw ?? 3, [3, 1]);
    const isVegas = oneOf("options.scoring", scoring ?? "standard", ["standard", "vegas"]) === "vegas";
    if (isVegas && passes === undefined) passes = this.drawSize;
    this.redealsLeft = passes == null ? null : positive("options.passes", passes) - 1;
    this.points = isVegas ? VEGAS : this.drawSize === 1 ? STANDARD_DRAW_1 : STANDARD;
    this.score = this.points.start;
  }

  /** @param {readonly string[]} deck */
  deal(deck) {
    this.lay("stock", deck.slice(DEALT_TO.length).reverse(), 0);
    for (const column of COLUMNS) this.lay(column, deck.filter((_, index) => DEALT_TO[index] === column), 1);
  }

  /** @param {Move} move */
  checkTransfer(move) {
    if (move.to === "waste") throw this.refusal("wrong_target", {}, "waste_takes_draws_only");
    super.checkTransfer(move);
  }

  /** @param {Move} move */
  make({ from, to, count }) {
    const { points } = this;
    if (from === "stock") return this.draw(to, count);
    if (to === "stock") {
      this.redeal();
      return this.earn(this.redeals > points.freeRedeals ? points.redeal : 0);
    }
    this.shift(from, to, count);
    if (this.kinds[to] === "foundation") this.earn(points.up);
    else if (this.kinds[from] === "foundation") this.earn(points.down);
    else if (from === "waste") this.earn(points.fromWaste);
    this.mostFounded = Math.max(this.mostFounded, this.founded);
    if (this.hidden[from].length && !this.top(from)) {
      this.turnUp(from);
      this.earn(points.turnUp);
    }
  }

  /** @param {number} points */
  earn(points) {
    this.score = Math.max(this.score + points, this.points.floor);
  }

  get founded() {
    return FOUNDATIONS.reduce((sum, pile) => sum + this.cards[pile].length, 0);
  }

  isWon() {
    return this.founded === 52;
  }

  isLost() {
    return !this.unseenInStock && isDeadEnd(this, COLUMNS, this.mostFounded);
  }

  safeMoves() {
    // In draw 3, taking a card off the waste changes which ones a later pass offers.
    const shiftsDraws = this.drawSize === 3 && this.stockSize > 0 && this.redealsLeft !== 0;
    return this.sentUp(shiftsDraws ? COLUMNS : ["waste", ...COLUMNS], isSafe);
  }

  /** The answer never depends on how the unseen cards lie. @param {number} room */
  canFinish(room) {
    if (COLUMNS.some((column) => this.hidden[column].length)) return false;
    // In draw 1 each pass brings at least one card home, however the stock lies.
    const waiting = this.stockSize + this.cards.waste.length;
    const isCertain = this.drawSize === 1 && (this.redealsLeft ?? Infinity) >= waiting;
    if (isCertain && room >= 52 + waiting * (waiting + 1)) return true;
    // A single unseen card is as good as seen.
    return this.unseenInStock < 2 && super.canFinish(room);
  }

  finishingMoves() {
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
