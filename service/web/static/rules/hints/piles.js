// @ts-check
// The piles that a search meets in a game of columns, each stored once with what it adds to the estimate.
// A card is a number: four times its height on a foundation, from 0, plus its suit.

import { newKey } from "./search.js";

/** @import { Settings } from "../ruleset.js" */
/** @typedef {{ weights: typeof USUAL, fits: boolean[][], carries: boolean[][] }} Building By the lower card, then the upper. */

/** The top of an empty pile. */
export const NO_CARD = 52;

// The weights of the estimate for each kind of game. Most are the server's.
const USUAL = {
  cardLeft: 30, faceDown: 40, loose: 60, mixed: 10, onHigher: 0, blockingHead: 40, blockingCard: 20, higherHead: 20,
  higherCard: 10, overPlace: 10, depth: 0, overFaceDown: 0, bottomRank: 1, longRun: 0, overNext: 10, withPlace: 20,
  firstSpace: 40, space: 60, cellUsed: 50, cellsSquared: 10, noRoom: 40, inReserve: 20, inStock: 30, inWaste: 30,
  move: 0, kindPercent: 40,
};
const CELLS = {
  cardLeft: 24, loose: 85, mixed: 0, blockingHead: 54, blockingCard: -10, higherHead: 42, higherCard: 20, overNext: 28,
  withPlace: 10, firstSpace: 20, space: 103, cellUsed: 13, cellsSquared: 34, noRoom: 59, inReserve: 40,
};
const STOCK = { cardLeft: 0, inStock: 20, inWaste: 20, blockingHead: 10, overFaceDown: 6, firstSpace: 70, space: 90, move: 3, kindPercent: 5 };
const RATIONED = {
  cardLeft: 20, faceDown: 10, loose: 46, mixed: 0, onHigher: -16, blockingHead: 52, higherHead: 26, depth: -8, bottomRank: 3,
  longRun: 10, overNext: 13, withPlace: 40, space: 70, inStock: -8, inWaste: 130, move: 17,
};
const GROUPS = {
  faceDown: 69, loose: 51, mixed: 3, blockingHead: 26, higherHead: -17, higherCard: 5, overPlace: 17, overFaceDown: 5,
  bottomRank: -7, overNext: -4, withPlace: 50, firstSpace: 80, space: 33, kindPercent: 8,
};
const RUNS = {
  cardLeft: 22, loose: 64, mixed: 79, onHigher: -18, blockingCard: -3, higherHead: -19, higherCard: 0, overPlace: 21, depth: 5,
  overFaceDown: 3, longRun: 2, withPlace: 49, firstSpace: 48, space: 76, move: 9,
};
const NEIGHBOURS = { blockingHead: 0, blockingCard: 0, higherHead: 0, higherCard: 0, depth: 15, overNext: 0, firstSpace: 0, space: 0, inStock: -150 };

/** @param {Settings} game */
export function weightsOf({ foundations, moves, stockTo, passes, cells }) {
  if (foundations === "neighbours") return { ...USUAL, ...NEIGHBOURS, kindPercent: stockTo === "foundation" ? 0 : USUAL.kindPercent };
  if (moves === "group") return { ...USUAL, ...GROUPS };
  if (foundations === "runs") return { ...USUAL, ...RUNS };
  return { ...USUAL, ...(stockTo ? (passes ? RATIONED : STOCK) : cells ? CELLS : {}) };
}

/** A card on another pile. So equal piles are one object, and a move weighs only the cards that it moves. */
export class Pile {
  key = newKey();
  card = NO_CARD;
  size = 0;
  faceDown = 0;
  /** The key of its face-down cards alone. */
  faceDownKey = 0;
  /** How many cards may move together. */
  run = 0;
  /** How many are in sequence and of one suit. */
  suited = 0;
  /** Whether the top card lies on one that it does not fit. */
  isLoose = false;
  cost = 0;
  /** @type {Pile} */
  under = this;
  /** Those that have been made from it. @type {Pile[]} */
  above = [];

  /** An empty one. @param {Building | null} building For a column. */
  constructor(building) {
    this.building = building;
  }

  get isFaceDown() {
    return this.size > 0 && this.faceDown === this.size;
  }

  /** @param {number} card @returns {Pile} */
  laid(card, isFaceDown = false) {
    for (const pile of this.above) if (pile.card === card && pile.isFaceDown === isFaceDown) return pile;
    const [pile, { building }] = [new Pile(this.building), this];
    const isOnFace = this.size > this.faceDown;
    pile.card = card;
    pile.under = this;
    pile.size = this.size + 1;
    pile.faceDown = this.faceDown + +isFaceDown;
    pile.faceDownKey = isFaceDown ? pile.key : this.faceDownKey;
    pile.run = isOnFace && building?.carries[this.card][card] ? this.run + 1 : 1;
    pile.suited = isOnFace && this.card === card + 4 ? this.suited + 1 : 1;
    pile.isLoose = this.size > 0 && !(isOnFace && building?.fits[this.card][card]);
    if (building) pile.cost = this.cost + this.#costOf(card, building) + (isFaceDown ? building.weights.faceDown : 0);
    this.above.push(pile);
    return pile;
  }

  /** With so many of another's top cards on it. @param {Pile} source @param {number} count @returns {Pile} */
  withCards(source, count) {
    return (count > 1 ? this.withCards(source.under, count - 1) : this).laid(source.card);
  }

  /** @param {number} count @returns {Pile} */
  without(count) {
    return count ? this.under.without(count - 1) : this;
  }

  /** Of the card, if it is laid on this column. @param {number} card @param {Building} building */
  #costOf(card, { weights, fits }) {
    if (!this.size) return weights.bottomRank * (12 - (card >> 2));
    let [blocks, isHigher, places] = [0, 0, 0];
    for (let /** @type {Pile} */ pile = this; pile.size; pile = pile.under) {
      if (pile.card >> 2 < card >> 2) isHigher = 1;
      if (pile.card < card && (card - pile.card) % 4 === 0) blocks = 1;
      if (fits[pile.card][card]) places += 1;
    }
    const cost = weights.overFaceDown * this.faceDown + weights.blockingCard * blocks + weights.higherCard * isHigher;
    if (fits[this.card][card]) return cost + (this.card === card + 4 ? -weights.longRun * this.suited : weights.mixed);
    const forHead = weights.blockingHead * blocks + weights.higherHead * isHigher + weights.overPlace * places;
    return cost + forHead + weights.loose + weights.depth * this.size + (this.card > card + 4 ? weights.onHigher : 0);
  }
}
