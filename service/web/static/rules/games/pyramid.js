// @ts-check
// Pyramid's rules.

import { RANKS, range, rank } from "../cards.js";
import { Places, coveredInPairs } from "../places.js";

/** @import { Move, MoveRequest } from "../index.js" */

const ROWS = range(7).flatMap((row) => range(row).map(() => row));
const COVERS = coveredInPairs("pyramid", ROWS.map((row, index) => index + 1 + row));

/** @param {string} card */
const partner = (card) => RANKS[12 - rank(card)];

export class Pyramid extends Places {
  ownKeys = "covered one_card_only stock_to_hand_only needs_partner no_partner king_alone not_thirteen".split(" ");
  drawsTo = "hand";
  /** @type {number | null} */
  redealsLeft = 2;

  constructor() {
    super("pyramid", ["stock", "hand", "waste", "foundation"], COVERS);
  }

  transfers() {
    const free = this.free("hand", "waste").map((pile) => ({ pile, value: rank(this.top(pile)) }));
    const kings = free.filter(({ value }) => value === 13).map(({ pile }) => [pile, "foundation"]);
    const pairs = free.flatMap((a) => free.filter((b) => a.value + b.value === 13).map((b) => [a.pile, b.pile]));
    return [...kings, ...pairs].map(([from, to]) => ({ from, to, count: 1 }));
  }

  /** @param {string} pile */
  checkFree(pile) {
    if (pile === "foundation") throw this.refusal("wrong_source", { pile });
    return super.checkFree(pile);
  }

  /** @param {Move} move */
  checkTransfer({ from, to, count }) {
    const card = this.checkFree(from);
    if (count !== 1) throw this.refusal("one_card_only");
    if (to === "foundation") {
      if (rank(card) !== 13) throw this.refusal("wrong_rank", { card, rank: partner(card) }, "needs_partner");
      return;
    }
    const other = this.checkFree(to);
    const number = rank(card) + rank(other);
    if (rank(card) === 13 || rank(other) === 13) throw this.refusal("wrong_rank", {}, "king_alone");
    if (number !== 13) throw this.refusal("wrong_rank", { card, other, number }, "not_thirteen");
  }

  /** @param {Move} move */
  make({ from, to }) {
    if (from !== "stock" && to !== "stock") {
      for (const pile of to === "foundation" ? [from] : [to, from]) this.shift(pile, "foundation", 1);
    } else if (this.top("hand")) {
      this.shift("hand", "waste", 1);
    }
    if (to === "stock") this.redeal();
    if (this.stockSize && !this.top("hand")) this.draw("hand", 1);
  }

  isLost() {
    if (this.unseenInStock) return false;
    const table = this.copy();
    for (let turn; !table.transfers().length; table.make(turn)) {
      if (!(turn = table.stockMove())) return true;
    }
    return false;
  }

  /** The free Kings, and those that they free, until a new card is shown. */
  safeMoves() {
    const [moves, table] = [/** @type {Move[]} */ ([]), this.copy()];
    while (table.unseenInStock === this.unseenInStock && !table.isWon()) {
      const [move] = table.transfers();
      if (move?.to !== "foundation") break;
      table.make(move);
      moves.push(move);
    }
    return moves;
  }

  /** Each pair once, and only those that win if any does. */
  plainMoves() {
    const moves = this.transfers().filter(({ from, to }) => from < to || to === "foundation");
    const winning = moves.filter(({ from, to }) => [from, to].includes("pyramid1"));
    return winning.length ? winning : moves;
  }

  /** @param {MoveRequest} request */
  tapped(request) {
    if (this.transfers().some(({ from }) => from === request.from)) return super.tapped(request);
    const card = this.checkFree(request.from);
    throw this.refusal("no_place", { card, rank: partner(card) }, "no_partner");
  }

  /** The move that frees the most cards, and then the one that empties the most places. @param {Move} move */
  appeal({ from, to }) {
    return [this.freedBy(from, to).length, [from, to].filter((pile) => pile in COVERS).length];
  }
}
