// @ts-check
// The models of Pyramid and TriPeaks. A set of places is a mask, and a step includes the draws before it.

import { range, rank } from "../cards.js";
import { TURN, packed } from "./search.js";

/** @import { Places } from "../places.js" */
/** @import { State } from "./search.js" */

/** @param {number} mask Not 0. */
const lowest = (mask) => 31 - Math.clz32(mask & -mask);

/** @param {number} mask */
function members(mask) {
  const found = [];
  for (; mask; mask &= mask - 1) found.push(lowest(mask));
  return found;
}

class PlacesModel {
  effort = 1;

  /** @param {Places} table */
  constructor(table) {
    const { places, cards, hidden } = table;
    /** @param {string[]} piles */
    const mask = (piles) => piles.reduce((set, pile) => set | (1 << places.indexOf(pile)), 0);
    this.piles = Object.fromEntries(Object.keys(table.kinds).map((pile, n) => [pile, n]));
    this.first = this.piles[places[0]];
    this.ranks = places.map((place) => rank(cards[place][0] ?? hidden[place][0] ?? ""));
    this.covers = places.map((place) => mask(table.covers[place]));
    this.held = mask(places.filter((place) => table.holds(place)));
    this.stock = hidden.stock.map(rank).reverse();
  }

  /** @param {number} held */
  free(held) {
    return members(held).filter((place) => !(this.covers[place] & held));
  }
}

/** @typedef {State & { held: number, top: number, drawn: number }} Peaks */

export class TriPeaksModel extends PlacesModel {
  /** @param {Places} table */
  constructor(table) {
    super(table);
    this.start = this.#state(null, [], this.held, rank(table.top("waste")), 0);
  }

  /** A card is taken as soon as it can be, since a draw can always follow. @param {Peaks} state */
  steps(state) {
    const steps = [];
    for (const place of this.free(state.held)) {
      const own = this.ranks[place];
      const made = [];
      let { top, drawn } = state;
      for (; top && ![1, 12].includes(Math.abs(own - top)); top = this.stock[drawn++]) made.push(TURN);
      made.push(packed(this.first + place, this.piles.waste));
      if (top) steps.push(this.#state(state, made, state.held ^ (1 << place), own, drawn));
    }
    return steps;
  }

  /** @param {Peaks | null} parent @param {number[]} made @param {number} held @param {number} top @param {number} drawn
   * @returns {Peaks} */
  #state(parent, made, held, top, drawn) {
    const left = members(held).length;
    const cost = 8 * left + 10 * drawn - 4 * this.free(held).length;
    return { parent, made, key: held * 512 + top * 32 + drawn, left, cost, held, top, drawn };
  }
}

/** The talon is the waste, the hand and the stock, as a mask of the slots that still have their card. `slot` is the hand's.
 * @typedef {{ held: number, talon: number, slot: number, redeals: number, made: number[] }} Layout */

const NO_SLOT = 24;

export class PyramidModel extends PlacesModel {
  effort = 2;
  shareOfKind = 0.1;
  /** What `#canClear` has found. @type {Map<number, boolean>} */
  #clearable = new Map();

  /** @param {Places} table @param {boolean} mustClear False if a goal asks for less. */
  constructor(table, mustClear) {
    super(table);
    const { waste } = table.cards;
    this.mustClear = mustClear;
    /** For each place, all that lie over it. @type {number[]} */
    this.over = [];
    for (const place of range(28).reverse()) this.over[place] = members(this.covers[place]).reduce((set, n) => set | this.over[n], this.covers[place]);
    this.slots = [...[...waste, ...table.cards[table.drawsTo]].map(rank), ...this.stock];
    const talon = 2 ** this.slots.length - 1;
    this.start = this.#state(null, { held: this.held, talon, slot: waste.length, redeals: Number(table.redealsLeft), made: [] });
  }

  /** @param {State & Layout} state */
  steps(state) {
    const { ranks, slots, piles, first } = this;
    const handPile = piles.stock + 1;
    const steps = [];
    /** @type {Layout} */
    const now = { held: state.held, talon: state.talon, slot: state.slot, redeals: state.redeals, made: [] };
    /** @param {number} from @param {number} to @param {number} places @param {number} taken */
    const step = (from, to, places, taken) => {
      const made = [...now.made, packed(from, to)];
      return this.#state(state, { held: now.held ^ places, talon: now.talon ^ taken, slot: now.slot, redeals: now.redeals, made });
    };
    if (this.mustClear && this.#isDead(state)) return [];
    const free = this.free(now.held);
    // Removing a King never hurts.
    const king = free.find((place) => ranks[place] === 13);
    if (king !== undefined) return [step(first + king, piles.foundation, 1 << king, 0)];
    for (const one of free) {
      for (const other of free) {
        if (one < other && ranks[one] + ranks[other] === 13) steps.push(step(first + one, first + other, (1 << one) | (1 << other), 0));
      }
    }
    for (let turns = 0, most = members(now.talon).length; turns <= most; ) {
      const hand = (now.slot = handAt(now.talon, now.slot));
      const top = 31 - Math.clz32(now.talon & ((1 << hand) - 1));
      const [inHand, onWaste] = [hand < NO_SLOT ? slots[hand] : NaN, top < 0 ? NaN : slots[top]];
      if (inHand === 13 || onWaste === 13) {
        now.made.push(packed(inHand === 13 ? handPile : piles.waste, piles.foundation));
        now.talon ^= 1 << (inHand === 13 ? hand : top);
        continue;
      }
      if (inHand + onWaste === 13) steps.push(step(handPile, piles.waste, 0, (1 << hand) | (1 << top)));
      for (const place of free) {
        if (ranks[place] + inHand === 13) steps.push(step(handPile, first + place, 1 << place, 1 << hand));
        // After a turn, the waste's top has been tried from the hand.
        if (ranks[place] + onWaste === 13 && !turns) steps.push(step(piles.waste, first + place, 1 << place, 1 << top));
      }
      if (now.talon >> (hand + 1)) now.slot += 1;
      else if (top >= 0 && now.redeals) [now.slot, now.redeals] = [0, now.redeals - 1];
      else break;
      now.made.push(TURN);
      turns += 1;
    }
    return steps;
  }

  /** Whether it is lost even if any card of the talon could be played at any time. @param {Layout} layout */
  #isDead({ held, talon }) {
    const needs = range(7).fill(0);
    for (const place of members(held)) if (this.ranks[place] < 7) needs[this.ranks[place]] += 1;
    for (const slot of members(talon)) if (this.slots[slot] > 6) needs[13 - this.slots[slot]] -= 1;
    return !this.#canClear(held, needs);
  }

  /** Cards of a rank that needs no pair within the pyramid are in nobody's way.
   * @param {number} held @param {number[]} needs Such pairs, by the lower rank. @returns {boolean} */
  #canClear(held, needs) {
    const low = (/** @type {number} */ place) => Math.min(this.ranks[place], 13 - this.ranks[place]);
    const places = members(held).filter((place) => needs[low(place)] > 0);
    if (!places.length) return true;
    const tight = places.reduce((set, place) => set | (1 << place), 0);
    const key = needs.reduce((sum, need) => 5 * sum + Math.max(need, 0), tight);
    let canClear = this.#clearable.get(key);
    if (canClear !== undefined) return canClear;
    const free = places.filter((place) => !(this.over[place] & tight));
    canClear = free.some((one) => {
      const [own, rest, fewer] = [this.ranks[one], tight ^ (1 << one), needs.map((need, n) => need - +(n === low(one)))];
      if (free.some((other) => own + this.ranks[other] === 13 && this.#canClear(rest ^ (1 << other), fewer))) return true;
      return places.filter((place) => this.ranks[place] === own).length > needs[low(one)] && this.#canClear(rest, needs);
    });
    this.#clearable.set(key, canClear);
    return canClear;
  }

  /** @param {State | null} parent @param {Layout} layout @returns {State & Layout} */
  #state(parent, { held, talon, slot, redeals, made }) {
    const [hand, places, counts] = [handAt(talon, slot), members(held), range(14).fill(0)];
    for (const place of places) counts[this.ranks[place]] += 1;
    let removals = 0;
    for (let low = 0; low < 7; low += 1) removals += Math.max(counts[low], counts[13 - low]);
    const clock = hand + (2 - redeals) * 32;
    const cost = 30 * removals + 13 * places.length + 4 * clock;
    // Together the two masks would leave a number no room for the clock.
    const key = String.fromCharCode(held >> 16, held & 0xffff, talon & 0xffff, (talon >> 16) | (clock << 8));
    return { parent, made, key, left: places.length, cost, kind: held, held, talon, slot: hand, redeals };
  }
}

/** The first slot from this one on that has a card. @param {number} talon @param {number} slot */
const handAt = (talon, slot) => slot + lowest((talon | (1 << NO_SLOT)) >> slot);
