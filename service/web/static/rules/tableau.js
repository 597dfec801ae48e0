// @ts-check
// The table of a game that is played by building columns. The game names its rules for building.

import { FOUNDATIONS, RANKS, SUITS, home, isRed, range, rank } from "./cards.js";
import { Table } from "./table.js";

/** @import { Move, MoveRequest } from "./index.js" */
/**
 * @typedef {object} Building Which card goes on which. `top` is "" for an empty pile.
 * @property {(card: string, top: string) => boolean} fits
 * @property {(card: string, top: string, pile: string) => Parameters<Table["refusal"]>} misfit
 */

const BOXED_IN_POSITIONS = 64;

/** @type {Record<string, Building>} */
export const UP_IN_SUIT = Object.fromEntries(FOUNDATIONS.map((pile, index) => [pile, upInSuit(SUITS[index])]));

/** @param {string} suit @returns {Building} */
function upInSuit(suit) {
  return {
    fits: (card, top) => card[1] === suit && rank(card) === (top ? rank(top) + 1 : 1),
    misfit(card, top, pile) {
      if (card[1] !== suit) return ["wrong_suit", { card, pile }];
      if (!top) return ["wrong_rank", { card, pile }, "foundation_needs_ace"];
      return ["wrong_rank", { card, pile, top }, "foundation_not_ready"];
    },
  };
}

/** @param {(card: string) => boolean} opens Whether a card may start a column. @returns {Building} */
export function downInOtherColour(opens) {
  return {
    fits: (card, top) => (top ? rank(card) + 1 === rank(top) && isRed(card) !== isRed(top) : opens(card)),
    misfit(card, top, pile) {
      if (!top) return ["king_required", { card }];
      if (rank(card) === 13) return ["wrong_rank", { card, pile, top }, "needs_empty_column"];
      const reason = rank(card) + 1 === rank(top) ? "wrong_colour" : "wrong_rank";
      return [reason, { card, rank: RANKS[rank(card)], pile, top }, isRed(card) ? "needs_black" : "needs_red"];
    },
  };
}

export class Tableau extends Table {
  // Both are in the order of the legal moves.
  /** The piles that cards leave. @type {string[]} */
  sources = [];
  /** The piles that take cards, each with its rule. @type {Record<string, Building>} */
  builds = {};
  /** Whether a card leaves a column together with the one under it. */
  runs = downInOtherColour(() => true).fits;

  /** How many of its cards may move together. @param {string} pile */
  runLength(pile) {
    const cards = this.cards[pile];
    if (this.kinds[pile] !== "column") return Math.min(cards.length, 1);
    let start = cards.length - 1;
    while (start > 0 && this.runs(cards[start], cards[start - 1])) start -= 1;
    return cards.length && cards.length - start;
  }

  /** The most cards that may come to a column in one move. @type {(column: string) => number} */
  roomFor() {
    return RANKS.length;
  }

  /** The lowest of so many top cards. @param {string} pile @param {number} count */
  head(pile, count) {
    return this.cards[pile][this.cards[pile].length - count];
  }

  transfers() {
    const moves = [];
    const targets = Object.entries(this.builds).map(([to, { fits }]) => ({ to, fits, top: this.top(to) }));
    for (const from of this.sources) {
      for (let count = 1, run = this.runLength(from); count <= run; count += 1) {
        const card = this.head(from, count);
        for (const { to, fits, top } of targets) {
          if (!fits(card, top)) continue;
          if (count === 1 || (this.kinds[to] === "column" && count <= this.roomFor(to))) moves.push({ from, to, count });
        }
      }
    }
    return moves;
  }

  /** @param {Move} move */
  checkTransfer({ from, to, count }) {
    const [building, faceUp, run] = [this.builds[to], this.cards[from].length, this.runLength(from)];
    if (!faceUp) throw this.refusal("empty_pile", { pile: from });
    if (!this.sources.includes(from)) throw this.refusal("wrong_source", { pile: from });
    if (count > 1 && !this.areColumns(from, to)) throw this.refusal("one_card_only");
    if (count > faceUp) throw this.refusal("not_enough_cards", { pile: from, number: faceUp });
    if (count > run) throw this.refusal("not_a_run", { pile: from, number: run });
    const [card, top, room] = [this.head(from, count), this.top(to), this.roomFor(to)];
    if (!building.fits(card, top)) throw this.refusal(...building.misfit(card, top, to));
    if (count > room) throw this.refusal("no_room", { pile: to, number: room });
  }

  /** @param {string[]} piles */
  areColumns(...piles) {
    return piles.every((pile) => this.kinds[pile] === "column");
  }

  /** @param {MoveRequest} request */
  complete({ from, to, count }) {
    // With no card any other foundation will do, as the move is refused all the same.
    if (to === "foundation" && !(to in this.kinds)) to = home(this.top(from)) ?? FOUNDATIONS[+(from === "clubs")];
    return super.complete({ from, to, count });
  }

  /** The run that fits. Where several do, the longest that there is room for.
   * @param {string} from @param {string} to */
  naturalCount(from, to) {
    if (!this.areColumns(from, to)) return 1;
    const counts = range(this.runLength(from)).map((index) => index + 1);
    const fitting = counts.filter((count) => this.builds[to].fits(this.head(from, count), this.top(to)));
    return fitting.filter((count) => count <= this.roomFor(to)).at(-1) ?? fitting[0] ?? 1;
  }

  /** @param {string} from */
  reach(from) {
    return this.areColumns(from) ? this.runLength(from) + 1 : 1;
  }

  /** @param {Move} move @returns {import("./table.js").Appeal | null} */
  appeal({ from, to, count }) {
    if (this.kinds[to] === "foundation") return [1];
    // The next pile to the right, so that tapping again goes on to another.
    const piles = Object.keys(this.builds).filter((pile) => this.kinds[pile] !== "foundation");
    return [0, count, -((piles.indexOf(to) - piles.indexOf(from) - 1 + piles.length) % piles.length)];
  }

  /** Moves to the foundations for as long as a card `mayGo`, or until one turns up.
   * @param {string[]} sources @param {(card: string, table: Table) => boolean} mayGo */
  sentUp(sources, mayGo) {
    const [moves, table] = [/** @type {Move[]} */ ([]), this.copy()];
    /** @param {string} card */
    const goes = (card) => card && rank(card) === table.cards[home(card)]?.length + 1 && mayGo(card, table);
    for (let from; (from = sources.find((pile) => goes(table.top(pile)))); ) {
      const to = home(table.top(from));
      moves.push({ from, to, count: 1 });
      table.shift(from, to, 1);
      if (table.hidden[from].length && !table.top(from)) break;
    }
    return moves;
  }

  /** Whether few tables can be reached, and no move among them sends a card up or shows one. */
  isBoxedIn() {
    /** @param {Tableau} table */
    function neighbours(table) {
      const found = [];
      for (const move of table.transfers()) {
        const next = table.after(move);
        if (next.effects.some(({ type, to }) => type === "turn_up" || next.kinds[to] === "foundation")) return [null];
        found.push(next);
      }
      return found;
    }
    /** The order of like piles does not matter. @param {Tableau} table */
    const identity = ({ sources, kinds, hidden, cards }) =>
      sources.map((pile) => kinds[pile] + hidden[pile].length + " " + cards[pile].join("")).sort().join();
    return isShutIn(/** @type {Tableau} */ (this), neighbours, identity, BOXED_IN_POSITIONS);
  }
}

/** Whatever could lie on it has gone up, or could, and so could whatever could lie on those.
 * @param {string} card @param {Table} table */
export function isSafe(card, { cards }) {
  const others = SUITS.filter((suit) => suit !== card[1]).map((suit) => `A${suit}`);
  /** @param {boolean} red */
  const lowest = (red) => Math.min(...others.filter((ace) => isRed(ace) === red).map((ace) => cards[home(ace)].length));
  const [own, opposite, twin] = [rank(card), lowest(!isRed(card)), lowest(isRed(card))];
  return own <= 2 || opposite >= own - 1 || (opposite >= own - 2 && twin >= own - 3);
}

/** Whether at most `limit` states can be reached, with no progress, which `neighbours` gives as null.
 * @template State @param {State} start @param {(state: State) => Iterable<State | null>} neighbours
 * @param {(state: State) => string} identity @param {number} limit */
export function isShutIn(start, neighbours, identity, limit) {
  const seen = new Map([[identity(start), start]]);
  for (const state of seen.values()) {
    for (const next of neighbours(state)) {
      if (next === null || seen.set(identity(next), next).size > limit) return false;
    }
  }
  return true;
}
