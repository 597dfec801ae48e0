// @ts-check
// The rules of Sleeping Jacks. Every card is face up, and a pillow is a card such as `5P`.

import { FULL_PACK, each, numbered, range, rank } from "../cards.js";
import { oneOf } from "../messages.js";
import { Table } from "../table.js";

/** @import { Move, Options } from "../index.js" */

const COLUMNS = numbered("column", 5);
const DEALT_TO = [...range(6).flatMap(() => COLUMNS), "column1", "column5"];

/** @param {string} card */
const isJack = (card) => card[0] === "J";
/** @param {string} card */
const isPillow = (card) => card[1] === "P";
/** @param {readonly string[]} cards */
const isBed = (cards) => cards.length === 3 && isPillow(cards[0]) && isJack(cards[1]) && isPillow(cards[2]);
/** @param {readonly string[]} cards */
const startsABed = (cards) => "PJP".startsWith(cards.map((card) => (isPillow(card) ? "P" : card[0])).join(""));

export class SleepingJacks extends Table {
  pack = FULL_PACK.filter((card) => rank(card) <= 8);
  ownKeys = `same_pile empty_pile wrong_target one_card_only not_a_stack wrong_rank card_on_pillow
    pillow_needs_jack jack_on_jack column_has_jack`.split(/\s+/);

  /** @param {Options} options */
  constructor({ hard }) {
    super("sleeping-jacks", { hand: "hand", ...each(COLUMNS, "column") });
    this.isHard = oneOf("options.hard", hard ?? false, [false, true]);
  }

  /** @param {readonly string[]} deck */
  deal(deck) {
    this.lay("hand", FULL_PACK.filter(isJack));
    for (const column of COLUMNS) {
      this.lay(column, deck.filter((_, index) => DEALT_TO[index] === column));
      this.makePillow(column);
    }
  }

  /** How many cards at its top may move together. @param {string} pile */
  stackSize(pile) {
    const [cards, top] = [this.cards[pile], this.top(pile)];
    let size = top ? 1 : 0;
    while (top && !isJack(top) && cards.at(-size - 1)?.[0] === top[0]) size += 1;
    return size;
  }

  /** The rule that keeps a card off a column, or "". @param {string} card @param {string} column */
  misfit(card, column) {
    const top = this.top(column);
    if (!top) return "";
    if (isJack(top)) return isJack(card) ? "jack_on_jack" : "";
    if (isJack(card)) {
      const mayShare = isPillow(top) && !this.isHard;
      return mayShare || !this.cards[column].some(isJack) ? "" : "column_has_jack";
    }
    if (isPillow(card)) return "pillow_needs_jack";
    if (isPillow(top)) return "card_on_pillow";
    return top[0] === card[0] ? "" : "wrong_rank";
  }

  transfers() {
    return Object.keys(this.kinds).flatMap((from) => {
      const size = this.stackSize(from);
      const targets = COLUMNS.filter((to) => to !== from && !this.misfit(this.top(from), to));
      return targets.flatMap((to) => range(size).map((fewer) => ({ from, to, count: size - fewer })));
    });
  }

  /** @param {Move} move */
  checkTransfer({ from, to, count }) {
    const [card, number] = [this.top(from), this.stackSize(from)];
    if (to === "hand") throw this.refusal("wrong_target");
    if (!card) throw this.refusal("empty_pile", { pile: from });
    if (count > number && (isJack(card) || isPillow(card))) throw this.refusal("one_card_only", { card });
    if (count > number) throw this.refusal("not_a_stack", { pile: from, number });
    const [reason, top] = [this.misfit(card, to), this.top(to)];
    if (reason === "wrong_rank") throw this.refusal(reason, { card, pile: to, top });
    if (reason === "column_has_jack") throw this.refusal(reason, { card, pile: to });
    if (reason) throw this.refusal(reason, { pile: to, top });
  }

  /** @param {Move} move */
  make(move) {
    super.make(move);
    this.makePillow(move.to);
    this.makePillow(move.from);
  }

  /** @param {string} pile */
  makePillow(pile) {
    if (this.stackSize(pile) === 4) this.merge(pile, 4, `${this.top(pile)[0]}P`);
  }

  doneCards() {
    const pillows = Object.values(this.cards).flat().filter(isPillow);
    return pillows.flatMap((pillow) => FULL_PACK.filter((card) => card[0] === pillow[0]));
  }

  isWon() {
    return COLUMNS.filter((column) => isBed(this.cards[column])).length === 4;
  }

  /** A whole stack to its own rank, and the next card of a bed that spoils no better one. */
  plainMoves() {
    return this.transfers().filter(({ from, to, count }) => {
      const [taken, landing] = [this.cards[from], this.cards[to]];
      if (startsABed([...landing, this.top(from)])) return !startsABed(taken) || taken.length <= landing.length;
      return count === this.stackSize(from) && this.top(to)[0] === this.top(from)[0];
    });
  }

  /** @param {string} from */
  naturalCount(from) {
    return this.stackSize(from);
  }

  /** @param {Move} move */
  appeal({ from, to, count }) {
    const [card, top] = [this.top(from), this.top(to)];
    const makesBed = ["1,0", "1,0,1"].includes([...this.cards[to], card].map((each) => +isPillow(each)).join());
    // A lone pillow starts a bed. Anything else should leave an empty column free.
    return [count, makesBed, top[0] === card[0] ? this.stackSize(to) : 0, (top !== "") !== isPillow(card)];
  }
}
