// @ts-check
// The table of a game that is won by clearing places, which hold a card each and overlap.

import { each, numbered } from "./cards.js";
import { Table } from "./table.js";

/** @typedef {Record<string, string[]>} Covers For each place, in dealing order, those that lie on it. */

/** 28 places from `<name>1` on. The first ones each lie under the given place and the next.
 * @param {string} name @param {number[]} lefts @returns {Covers} */
export function coveredInPairs(name, lefts) {
  const places = numbered(name, 28);
  return Object.fromEntries(places.map((place, n) => [place, lefts[n] ? places.slice(lefts[n] - 1, lefts[n] + 1) : []]));
}

const LAST_PLACES = 10; // With more, a finish is too rare to look for in every view.

export class Places extends Table {
  /** Whether a card lies face down while it is covered. */
  hidesCovered = false;

  /** @param {string} variant @param {string[]} piles The others, named for their kinds. @param {Covers} covers */
  constructor(variant, piles, covers) {
    const places = Object.keys(covers);
    super(variant, { ...Object.fromEntries(piles.map((pile) => [pile, pile])), ...each(places, "place") });
    this.places = places;
    this.covers = covers;
  }

  /** A card for each place, one as if it had been drawn, and the stock. @param {readonly string[]} deck */
  deal(deck) {
    this.places.forEach((place, n) => this.lay(place, [deck[n]], this.hidesCovered && this.covers[place].length ? 0 : 1));
    const [drawn, ...stock] = deck.slice(this.places.length);
    this.lay(this.drawsTo, [drawn]);
    this.lay("stock", stock.reverse(), 0);
  }

  /** @param {string} pile */
  holds(pile) {
    return this.cards[pile].length + this.hidden[pile].length > 0;
  }

  /** @param {string} pile */
  isCovered(pile) {
    return this.covers[pile]?.some((cover) => this.holds(cover));
  }

  /** Those of these piles, and then of the places, whose top card can be played. @param {string[]} piles */
  free(...piles) {
    return [...piles, ...this.places].filter((pile) => this.cards[pile].length && !this.isCovered(pile));
  }

  /** The places that only these piles still cover. @param {string[]} piles */
  freedBy(...piles) {
    return this.places.filter((place) => {
      const others = this.covers[place].filter((cover) => !piles.includes(cover));
      return others.length < this.covers[place].length && !others.some((cover) => this.holds(cover));
    });
  }

  isWon() {
    return !this.places.some((place) => this.holds(place));
  }

  finishingMoves() {
    return this.places.filter((place) => this.holds(place)).length <= LAST_PLACES ? super.finishingMoves() : [];
  }

  /** The pile's top card. Throws unless it can be played. @param {string} pile */
  checkFree(pile) {
    if (!this.holds(pile)) throw this.refusal("empty_pile", { pile });
    if (this.isCovered(pile)) throw this.refusal("covered", { pile });
    return this.top(pile);
  }
}
