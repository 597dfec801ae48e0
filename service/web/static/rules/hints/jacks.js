// @ts-check
// The model of Sleeping Jacks. A column is a text of ranks, with P for any pillow.

import { newKey, packed } from "./search.js";

/** @import { SleepingJacks } from "../games/sleeping-jacks.js" */
/**
 * @typedef {object} Column
 * @property {string} text
 * @property {string} top
 * @property {number} stack How many cards may move together.
 * @property {number} near A bit for the rank on top, and one 8 higher for the rank under it.
 * @property {number} work
 * @property {number} cost
 * @property {number} key
 * @typedef {import("./search.js").State & { piles: Column[] }} State The hand comes first.
 */

const RANKS = "A2345678";
const COLUMNS = [1, 2, 3, 4, 5];
/** What a bed is worth, by how many of its cards are in place. */
const BED = [0, 45, 82, 108];

/** @param {number} mask @returns {number} */
const popcount = (mask) => mask && 1 + popcount(mask & (mask - 1));

export class JacksModel {
  effort = 1;
  /** @type {Map<string, Column>} */
  #columns = new Map();

  /** @param {SleepingJacks} table */
  constructor(table) {
    this.isHard = table.isHard;
    const texts = Object.values(table.cards).map((cards) => cards.map((card) => (card[1] === "P" ? "P" : card[0])).join(""));
    this.start = stateOf(null, [], texts.map((text) => this.#column(text)));
  }

  /** Short wins seldom split a stack. @param {State} state @param {boolean} isForProof */
  steps(state, isForProof) {
    const steps = [];
    for (const [from, source] of state.piles.entries()) {
      for (const to of source.stack ? COLUMNS : []) {
        if (to === from || !this.#fits(source.top, state.piles[to])) continue;
        for (let count = source.stack; count >= (isForProof ? 1 : source.stack); count -= 1) {
          const piles = state.piles.slice();
          piles[from] = this.#column(source.text.slice(0, -count));
          piles[to] = this.#column(piles[to].text + source.text.slice(-count));
          steps.push(stateOf(state, [packed(from, to, count)], piles));
        }
      }
    }
    return steps;
  }

  /** @param {string} card @param {Column} column */
  #fits(card, { top, text }) {
    if (!top || top === "J") return card !== top;
    if (card === "J") return (top === "P" && !this.isHard) || !text.includes("J");
    return card === top && card !== "P";
  }

  /** @param {string} text @returns {Column} */
  #column(text) {
    let column = this.#columns.get(text);
    if (!column) {
      const merged = text.replace(/([^JP])\1{3}$/, "P");
      column = merged === text ? described(text) : this.#column(merged);
      this.#columns.set(text, column);
    }
    return column;
  }
}

/** The weights are the server's. @param {string} text @returns {Column} */
function described(text) {
  const groups = (text.match(/[JP]|(.)\1*/g) ?? []).reverse();
  const top = text.slice(-1);
  const inBed = /^(P(JP?)?)?/.exec(text)?.[0].length ?? 0;
  let [cost, runs, pillows, ranks] = [(top ? 13 : 0) + (top === "J" ? -4 : top === "P" ? 6 : 0) - BED[inBed], 0, 0, ""];
  for (const [card] of groups) {
    if (card === "J") cost += 29 - 26 * runs;
    else if (card === "P") [cost, pillows] = [cost + 43 - 12 * runs, pillows + 1];
    else [cost, runs, ranks] = [cost + 78 + 4 * runs + 6 * pillows + (ranks.includes(card) ? 10 : 0), runs + 1, ranks + card];
  }
  /** @param {string} [group] */
  const bit = (group = "J") => (RANKS.includes(group[0]) ? 1 << RANKS.indexOf(group[0]) : 0);
  const near = bit(groups[0]) | (bit(groups[1]) << 8);
  return { text, top, stack: groups[0]?.length ?? 0, near, work: groups.length + runs - inBed, cost, key: newKey() };
}

/** @param {State | null} parent @param {number[]} made @param {Column[]} piles @returns {State} */
function stateOf(parent, made, piles) {
  let [key, cost, work, beds, once, twice] = [0, 0, piles[0].work, 0, 0, 0];
  for (const index of COLUMNS) {
    const column = piles[index];
    key += column.key;
    cost += column.cost;
    work += column.work;
    beds += +(column.text === "PJP");
    twice |= once & column.near;
    once |= column.near;
  }
  cost += 3 * popcount(twice >> 8) - 51 * popcount(twice & 255) - 27 * popcount(once & (once >> 8));
  return { parent, made, key, left: beds === 4 ? 0 : work + 1, cost, piles };
}
