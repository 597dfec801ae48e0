// @ts-check
// What every game shares: piles, the stock, taps and effects. A game extends Table with its rules.

import { FULL_PACK, each } from "./cards.js";
import { Refusal, oneOf, positive, say } from "./messages.js";

/** @import { Effect, Move, MoveRequest, Pile, PlayedMove } from "./index.js" */
/** @typedef {Record<string, readonly string[]>} Cards By pile, bottom first. */
/** @typedef {(number | boolean)[]} Appeal Compared item by item. */

const ENDINGS = 64; // The most positions that a finish may have.

/** Once it is dealt, a table never changes: `after` gives a new one. */
export class Table {
  pack = FULL_PACK;
  /** Further names for a move's `to`. @type {string[]} */
  aliases = [];
  /** The message keys that this game has under its own name, not under `game`. @type {string[]} */
  ownKeys = [];
  /** @type {number | null} */
  score = null;

  // For a game with a stock: where its cards go, how many at a time, and how often it is turned.
  drawsTo = "waste";
  drawSize = 1;
  /** @type {number | null} */
  redealsLeft = null;
  redeals = 0;
  isStockSeen = false;

  /** Whether an UNKNOWN card may have moved cards, or the piles do not tell a rule, so that no move can be trusted. */
  isInDoubt = false;
  /** What the move that led here did. @type {(Effect & { replaced?: string[] })[]} */
  effects = [];

  /** @param {string} variant @param {Record<string, string>} kinds By pile, in the API's order. */
  constructor(variant, kinds) {
    this.variant = variant;
    this.kinds = kinds;
    /** @type {Cards} */
    this.cards = each(Object.keys(kinds), []);
    /** The face-down cards. @type {Cards} */
    this.hidden = each(Object.keys(kinds), []);
  }

  // Each game gives these four.

  /** Lays the deck out. @type {(deck: readonly string[]) => void} */
  deal() {}
  /** The legal moves that do not use the stock. @returns {Move[]} */
  transfers() {
    return [];
  }
  /** Throws unless the move is one of `transfers`. @type {(move: Move) => void} */
  checkTransfer() {}
  isWon() {
    return false;
  }

  /** Works out what the piles imply, once they are laid. */
  readPiles() {}

  /** Those that a goal counts. @returns {readonly string[]} */
  doneCards() {
    return Object.entries(this.cards).flatMap(([pile, cards]) => (this.kinds[pile] === "foundation" ? cards : []));
  }

  /** Lets the moves so far count for nothing later, as those of a setup. */
  forgetMoves() {}

  /** Makes a legal move on this table, which is a new copy. @param {Move} move */
  make({ from, to, count }) {
    this.shift(from, to, count);
  }

  /** Whether a game that is not won is at a dead end. */
  isLost() {
    return !this.legalMoves().length;
  }

  /** Moves that can never cost the win, in order. @returns {Move[]} */
  safeMoves() {
    return [];
  }

  /** The legal moves that visibly bring the win nearer, and that a player makes unasked. */
  plainMoves() {
    return this.transfers();
  }

  /** The moves that win a game in which no decision is left, or none.
   * None is left if plain moves win in any order, with no look at a new card. @returns {Move[]} */
  finishingMoves() {
    if (this.hasFaceDownCards) return [];
    /** @type {Map<string, Move[] | null>} */
    const paths = new Map();
    /** @param {Table} table @returns {Move[] | null} */
    const pathFrom = (table) => {
      if (table.isWon()) return [];
      if (table.unseenInStock !== this.unseenInStock) return null;
      const tops = Object.entries(table.cards).map(([pile, cards]) => (this.kinds[pile] === "foundation" ? cards.slice(-1) : cards));
      const key = JSON.stringify([table.redealsLeft, table.hidden.stock, tops]);
      if (!paths.has(key) && paths.size < ENDINGS) {
        paths.set(key, null); // So a way that comes back here fails.
        const [moves, turn] = [table.plainMoves(), this.unseenInStock ? null : table.stockMove()];
        let first = null;
        for (const move of turn && !moves.length ? [turn] : moves) {
          const rest = pathFrom(table.after(move));
          if (!rest) return null;
          first ??= [move, ...rest];
        }
        paths.set(key, first);
      }
      return paths.get(key) ?? null;
    };
    return pathFrom(this) ?? [];
  }

  /** Outside the stock. */
  get hasFaceDownCards() {
    return Object.entries(this.hidden).some(([pile, cards]) => pile !== "stock" && cards.length);
  }

  /** Whether those are certain to win, within so many moves. @param {number} room */
  canFinish(room) {
    const { length } = this.finishingMoves();
    return length > 0 && length <= room;
  }

  /** @returns {Pile[]} */
  piles() {
    return Object.entries(this.kinds).map(([id, kind]) => ({
      id,
      kind,
      face_down: this.hidden[id].length,
      cards: [...this.cards[id]],
    }));
  }

  /** The top face-up card, or "". @param {string} pile */
  top(pile) {
    return this.cards[pile].at(-1) ?? "";
  }

  get stockSize() {
    return this.hidden.stock?.length ?? 0;
  }

  /** How many of the stock's cards the player has never seen. */
  get unseenInStock() {
    return this.isStockSeen ? 0 : this.stockSize;
  }

  /** The draw or the redeal, whichever is legal. @returns {Move | null} */
  stockMove() {
    if (this.stockSize) return this.complete({ from: "stock", to: this.drawsTo });
    const mayRedeal = this.cards.waste?.length && this.redealsLeft !== 0;
    return mayRedeal ? this.complete({ from: "waste", to: "stock" }) : null;
  }

  legalMoves() {
    const turn = this.stockMove();
    return turn ? [turn, ...this.transfers()] : this.transfers();
  }

  /** @param {string} reason @param {import("./messages.js").Values} [values] */
  refusal(reason, values, name = reason) {
    const owner = this.ownKeys.includes(name) ? this.variant : "game";
    return new Refusal("illegal_move", [say(`${owner}.${name}`, values)], reason);
  }

  /** Throws unless the move is legal. @param {Move} move */
  check(move) {
    if (move.from === "stock") this.checkDraw(move);
    else if (move.to === "stock") this.checkRedeal(move);
    else if (move.from === move.to) throw this.refusal("same_pile");
    else this.checkTransfer(move);
  }

  /** @param {Move} move */
  checkDraw({ to, count }) {
    const number = Math.min(this.drawSize, this.stockSize);
    if (to !== this.drawsTo) throw this.refusal(`stock_to_${this.drawsTo}_only`);
    if (!number) throw this.refusal("empty_pile", {}, "empty_stock");
    if (count !== number) throw this.refusal("wrong_count", { number }, "draw_count");
  }

  /** @param {Move} move */
  checkRedeal({ from, count }) {
    const number = this.cards.waste.length;
    if (from !== "waste") throw this.refusal("wrong_target", {}, "stock_takes_waste_only");
    if (this.stockSize) throw this.refusal("stock_not_empty");
    if (!number) throw this.refusal("empty_pile", {}, "empty_waste");
    if (this.redealsLeft === 0) throw this.refusal("no_passes_left");
    if (count !== number) throw this.refusal("wrong_count", { number }, "redeal_count");
  }

  /** Throws unless the request is well formed. @param {MoveRequest} request */
  checkRequest({ from, to, count }) {
    const piles = Object.keys(this.kinds);
    positive("count", count ?? 1);
    oneOf("from", from, piles);
    oneOf("to", to, [...piles, ...this.aliases, "auto"]);
  }

  /** The move that a request means. It may still be illegal. @param {MoveRequest} request */
  resolve(request) {
    if (request.to !== "auto") return this.complete(request);
    if (request.from !== "stock") return this.tapped(request);
    const isTurned = !this.stockSize && "waste" in this.kinds;
    return this.complete(isTurned ? { from: "waste", to: "stock" } : { from: "stock", to: this.drawsTo });
  }

  /** @param {MoveRequest} request @returns {Move} */
  complete({ from, to, count }) {
    if (from === "stock") count ??= Math.min(this.drawSize, this.stockSize);
    if (to === "stock") count ??= this.cards[from].length;
    return { from, to, count: count ?? this.naturalCount(from, to) };
  }

  /** How many cards a player means who names only the piles. @type {(from: string, to: string) => number} */
  naturalCount() {
    return 1;
  }

  /** How many of the pile's top cards decide that. @type {(from: string) => number} */
  reach() {
    return 1;
  }

  /** Where a player expects a tap to send these cards. @param {MoveRequest} request @returns {Move} */
  tapped({ from, count }) {
    let best = null;
    for (const move of this.transfers()) {
      const appeal = move.from === from && move.count === (count ?? move.count) && this.appeal(move);
      if (appeal && (!best || isGreater(appeal, best.appeal))) best = { move, appeal };
    }
    if (!best) throw this.refusal("no_place");
    return best.move;
  }

  /** A tap makes the first transfer with the greatest, and none with null.
   * @param {Move} move @returns {Appeal | null} */
  appeal(move) {
    return [move.count];
  }

  /** @returns {this} */
  copy() {
    const fresh = { cards: { ...this.cards }, hidden: { ...this.hidden }, effects: [] };
    return Object.assign(Object.create(Object.getPrototypeOf(this)), this, fresh);
  }

  /** The table after a legal move. @param {Move} move */
  after(move) {
    const table = this.copy();
    table.make(move);
    return table;
  }

  /** The move that led here, with all that it did. @param {Move} move @returns {PlayedMove} */
  played(move) {
    /** @param {string} type */
    const inSource = (type) =>
      this.effects.flatMap((effect) => (effect.type === type && effect.from === move.from ? effect.cards : []));
    return {
      ...move,
      cards: inSource("move").slice(0, move.count),
      turned_up: inSource("turn_up").at(-1) ?? null,
      pillows: this.effects.flatMap(({ from, cards, replaced }) =>
        replaced ? [{ pile: from, card: cards[0], replaced: [...replaced] }] : [],
      ),
      effects: this.effects.map(({ type, from, to, cards }) => ({ type, from, to, cards: [...cards] })),
    };
  }

  // The rest is for `deal` and `make`. Copies share their arrays, so none is changed in place.

  /** @param {string} pile @param {readonly string[]} cards @param {number} faceUp */
  lay(pile, cards, faceUp = cards.length) {
    this.hidden[pile] = cards.slice(0, cards.length - faceUp);
    this.cards[pile] = cards.slice(cards.length - faceUp);
  }

  /** @param {string} from @param {string} to @param {number} count */
  shift(from, to, count) {
    this.put("move", from, to, take(this.cards, from, count));
  }

  /** @param {string} pile */
  turnUp(pile) {
    this.put("turn_up", pile, pile, take(this.hidden, pile, 1));
  }

  /** @param {string} to @param {number} count */
  draw(to, count) {
    this.put("move", "stock", to, take(this.hidden, "stock", count).reverse());
  }

  redeal() {
    this.shift("waste", "stock", this.cards.waste.length);
    this.lay("stock", [...this.cards.stock].reverse(), 0);
    this.redeals += 1;
    this.isStockSeen = true;
    if (this.redealsLeft !== null) this.redealsLeft -= 1;
  }

  /** Replaces the pile's top cards by one pillow. @param {string} pile @param {number} count @param {string} card */
  merge(pile, count, card) {
    this.put("pillow", pile, pile, [card], take(this.cards, pile, count));
  }

  /** @param {Effect["type"]} type @param {string} from @param {string} to
   * @param {string[]} cards @param {string[]} [replaced] */
  put(type, from, to, cards, replaced) {
    this.cards[to] = [...this.cards[to], ...cards];
    this.effects.push({ type, from, to, cards, replaced });
  }
}

/** @param {Cards} piles @param {string} pile @param {number} count */
function take(piles, pile, count) {
  const cards = piles[pile];
  piles[pile] = cards.slice(0, -count);
  return cards.slice(-count);
}

/** @param {Appeal} one @param {Appeal} other */
function isGreater(one, other) {
  const first = one.findIndex((item, index) => +item !== +other[index]);
  return one[first] > other[first];
}
