// @ts-check
// TriPeaks' rules.

import { range, rank } from "../cards.js";
import { Places, coveredInPairs } from "../places.js";

/** @import { Move, MoveRequest } from "../index.js" */

const COVERS = coveredInPairs("peak", [4, 6, 8, 10, 11, 13, 14, 16, 17, ...range(9).map((index) => 19 + index)]);
const PEAKS = ["peak1", "peak2", "peak3"];
const PEAK_POINTS = 15;

export class TriPeaks extends Places {
  ownKeys = ["covered", "one_card_only", "one_pass", "to_waste_only", "not_a_neighbour"];
  hidesCovered = true;
  /** @type {number | null} */
  redealsLeft = 0;
  score = 0;
  /** Cards taken since the last draw. */
  streak = 0;
  /** From the places. The waste mixes them with those drawn. @type {readonly string[]} */
  taken = [];

  constructor() {
    super("tripeaks", ["stock", "waste"], COVERS);
  }

  /** @param {string} card */
  takes(card) {
    return [1, 12].includes(Math.abs(rank(card) - rank(this.top("waste"))));
  }

  transfers() {
    const places = this.free().filter((place) => this.takes(this.top(place)));
    return places.map((from) => ({ from, to: "waste", count: 1 }));
  }

  /** @param {Move} move */
  checkTransfer({ from, to, count }) {
    if (from === "waste") throw this.refusal("wrong_source", { pile: from });
    if (to !== "waste") throw this.refusal("wrong_target", {}, "to_waste_only");
    const card = this.checkFree(from);
    if (count !== 1) throw this.refusal("one_card_only");
    if (!this.takes(card)) throw this.refusal("wrong_rank", { card, top: this.top("waste") }, "not_a_neighbour");
  }

  /** @param {Move} move */
  checkRedeal({ from }) {
    if (from === "waste") throw this.refusal("no_passes_left", {}, "one_pass");
    throw this.refusal("wrong_target", {}, "to_waste_only");
  }

  /** @param {Move} move */
  make({ from, to, count }) {
    if (from === "stock") {
      this.streak = 0;
      return this.draw(to, count);
    }
    this.shift(from, to, count);
    this.taken = [...this.taken, this.top(to)];
    this.streak += 1;
    this.score += this.streak + (PEAKS.includes(from) ? PEAK_POINTS : 0);
    for (const place of this.freedBy(from)) this.turnUp(place);
  }

  doneCards() {
    return this.taken;
  }

  forgetMoves() {
    this.streak = 0;
  }

  /** A card can go to only one pile, so its refusal says what is wrong with that. @param {MoveRequest} request */
  tapped({ from, count }) {
    const move = { from, to: "waste", count: count ?? 1 };
    this.checkTransfer(move);
    return move;
  }
}
