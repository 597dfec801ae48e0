// @ts-check
// Spider's rules.

import { RANKS, UNKNOWN, each, numbered, packOf, rank } from "../cards.js";
import { oneOf } from "../messages.js";
import { Tableau } from "../tableau.js";

/** @import { Move, Options } from "../index.js" */

const COLUMNS = numbered("column", 10);
/** The suit of each of the eight runs. @type {Record<number, string>} */
const SUITS = { 1: "SSSSSSSS", 2: "HSHSHSHS", 4: "CDHSCDHS" };

/** @type {import("../tableau.js").Building} */
const DOWN_IN_ANY_SUIT = {
  fits: (card, top) => !top || rank(card) + 1 === rank(top),
  misfit: (card, top, pile) =>
    rank(card) === 13
      ? ["wrong_rank", { card, pile, top }, "needs_empty_column"]
      : ["wrong_rank", { card, rank: RANKS[rank(card)], pile, top }, "needs_rank"],
};

export class Spider extends Tableau {
  aliases = ["columns"];
  ownKeys = `empty_column stock_to_columns_only only_the_stock_deals empty_stock draw_count leaves_by_itself
    needs_rank not_a_run`.split(/\s+/);
  sources = COLUMNS;
  builds = each(COLUMNS, DOWN_IN_ANY_SUIT);
  /** @type {Tableau["runs"]} */
  runs = (card, top) => card[1] === top[1] && rank(card) + 1 === rank(top);
  drawsTo = "columns";
  drawSize = COLUMNS.length;
  score = 500;

  /** @param {Options} options */
  constructor({ suits }) {
    super("spider", { stock: "stock", foundation: "foundation", ...each(COLUMNS, "column") });
    this.pack = packOf([...SUITS[oneOf("options.suits", suits ?? 1, [1, 2, 4])]]);
  }

  /** @param {readonly string[]} deck */
  deal(deck) {
    this.lay("stock", deck.slice(54).reverse(), 0);
    COLUMNS.forEach((column, n) => this.lay(column, deck.filter((_, index) => index < 54 && index % 10 === n), 1));
  }

  /** One that stops the deal. With too few cards to fill them all, none does. */
  columnToFill() {
    const inColumns = this.pack.length - this.stockSize - this.cards.foundation.length;
    return inColumns >= COLUMNS.length && COLUMNS.find((column) => !this.top(column));
  }

  stockMove() {
    return this.columnToFill() ? null : super.stockMove();
  }

  /** @param {Move} move */
  checkDraw(move) {
    super.checkDraw(move);
    const pile = this.columnToFill();
    if (pile) throw this.refusal("empty_column", { pile });
  }

  checkRedeal() {
    throw this.refusal("wrong_target", { pile: "stock" });
  }

  /** @param {Move} move */
  checkTransfer(move) {
    if (move.to === "foundation") throw this.refusal("wrong_target", {}, "leaves_by_itself");
    if (move.to === "columns") throw this.refusal("wrong_target", {}, "only_the_stock_deals");
    if (move.from === "foundation") throw this.refusal("wrong_source", { pile: move.from });
    super.checkTransfer(move);
  }

  /** @param {Move} move */
  make({ from, to, count }) {
    this.score -= 1;
    if (from === "stock") for (const column of COLUMNS) this.draw(column, 1);
    else this.shift(from, to, count);
    for (const column of COLUMNS) {
      if (this.runLength(column) === RANKS.length) {
        this.shift(column, "foundation", RANKS.length);
        this.score += 100;
      }
      if (this.hidden[column].length && !this.top(column)) this.turnUp(column);
      this.isInDoubt ||= mayEndInAWholeRun(this.cards[column]);
    }
  }

  isWon() {
    return this.cards.foundation.length === this.pack.length;
  }

  isLost() {
    // Empty columns can always be filled, so a row that is left can always be dealt.
    return !this.stockSize && this.isBoxedIn();
  }

  /** Its own suit, then any card to lie on, then an empty column. @param {Move} move */
  appeal(move) {
    const { from, to, count } = move;
    const top = this.top(to);
    if (!top && !this.hidden[from].length && count === this.cards[from].length) return null; // It changes nothing.
    return [top[1] === this.top(from)[1], count === this.runLength(from), top !== "", ...(super.appeal(move) ?? [])];
  }
}

/** Whether UNKNOWN cards could make the last thirteen a run. @param {readonly string[]} cards */
function mayEndInAWholeRun(cards) {
  const last = cards.slice(-RANKS.length);
  const suit = last.find((card) => card !== UNKNOWN)?.[1];
  return last.length === RANKS.length && last.every((card, n) => card === UNKNOWN || card === RANKS[12 - n] + suit);
}
