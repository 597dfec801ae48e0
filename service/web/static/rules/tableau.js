// @ts-check
// The table of any game of columns. It plays by a definition.

import { isBoxedIn } from "./boxed-in.js";
import { RANKS, SUITS, UNKNOWN, home, isRed, range, rank, without } from "./cards.js";
import { Ruleset, SUITS_FIT, settingsOf } from "./ruleset.js";
import { Table } from "./table.js";

/** @import { Definition, Move, MoveRequest, Options } from "./index.js" */

/** @type {Record<string, string>} */
const TAKES_NO_CARD = { waste: "waste_takes_draws_only", foundation: "leaves_by_itself", columns: "only_the_stock_deals" };

export class Tableau extends Table {
  /** @param {Definition} definition @param {Options} options */
  constructor(definition, options = {}) {
    const game = settingsOf(definition, options);
    const rules = new Ruleset(game);
    super(definition.id, rules.kinds);
    this.game = game;
    this.rules = rules;
    this.pack = rules.pack;
    this.drawsTo = game.stockTo;
    this.drawSize = game.stockTo === "columns" ? rules.columns.length : game.draw;
    this.redealsLeft = game.passes === null ? null : game.passes - 1;
    if (game.foundations === "up") this.aliases.push("foundation");
    if (game.stockTo === "columns") this.aliases.push("columns");
  }

  /** @param {readonly string[]} deck */
  deal(deck) {
    const { start, kingsUnder, foundations, stockTo } = this.game;
    const { dealtTo, faceDown, homes } = this.rules;
    if (start === "aces") {
      const aces = foundations === "up" ? this.rules.foundations.map((_, n) => `A${SUITS[n % 4]}`) : ["AS"];
      aces.forEach((ace, n) => this.lay(this.rules.foundations[n], [ace]));
      deck = without(deck, aces);
    }
    for (const pile of new Set(dealtTo)) {
      const cards = deck.filter((_, index) => dealtTo[index] === pile);
      if (kingsUnder && this.areColumns(pile)) cards.sort((one, other) => +(rank(other) === 13) - +(rank(one) === 13));
      this.lay(pile, cards, cards.length - (faceDown[pile] ?? 0));
    }
    const rest = deck.slice(dealtTo.length);
    if (start === "dealt") this.lay(foundations === "up" ? homes[rest[0][1]][0] : "foundation", rest.splice(0, 1));
    if (stockTo) this.lay("stock", rest.reverse(), 0);
    this.readPiles();
  }

  /** A dealt card sets the first rank. If every card has come back down, the piles do not tell it. */
  readPiles() {
    if (this.game.start !== "dealt" || this.game.foundations !== "up") return;
    const [first] = this.rules.foundations.flatMap((pile) => this.cards[pile]);
    if (first) this.rules = new Ruleset(this.game, rank(first));
    else this.isInDoubt = true;
  }

  /** How many cards are on the foundations. */
  get founded() {
    return this.rules.foundations.reduce((sum, pile) => sum + this.cards[pile].length, 0);
  }

  /** @param {string[]} piles */
  areColumns(...piles) {
    return piles.every((pile) => this.kinds[pile] === "column");
  }

  /** @param {string} pile @param {string} card */
  takes(pile, card) {
    return this.rules.builds[pile].fits(card, this.top(pile));
  }

  /** The lowest of so many top cards. @param {string} pile @param {number} count */
  head(pile, count) {
    return this.cards[pile][this.cards[pile].length - count];
  }

  /** How many of its cards may move together. @param {string} pile */
  runLength(pile) {
    const cards = this.cards[pile];
    if (this.kinds[pile] !== "column") return Math.min(cards.length, 1);
    if (this.game.moves === "group") return cards.length;
    let start = cards.length - 1;
    while (start > 0 && this.rules.runs(cards[start], cards[start - 1])) start -= 1;
    return cards.length && cards.length - start;
  }

  /** The most cards that may come to it in one move. @param {string} column */
  roomFor(column) {
    if (this.game.moves !== "supermove") return Infinity;
    /** @param {string[]} piles */
    const spaces = (piles) => piles.filter((pile) => pile !== column && !this.top(pile)).length;
    return (spaces(this.rules.cells) + 1) * (this.game.empty === "any" ? 2 ** spaces(this.rules.columns) : 1);
  }

  /** One that stops the stock's deal. With too few cards to fill them all, none does. */
  columnToFill() {
    const { columns } = this.rules;
    const empty = this.game.needsFullColumns && columns.find((column) => !this.top(column));
    return empty && columns.flatMap((pile) => [...this.hidden[pile], ...this.cards[pile]]).length >= columns.length && empty;
  }

  stockMove() {
    return this.columnToFill() ? null : super.stockMove();
  }

  transfers() {
    const moves = [];
    const targets = Object.entries(this.rules.builds).map(([to, { fits }]) => ({ to, fits, top: this.top(to) }));
    for (const from of this.rules.sources) {
      for (let count = 1, run = this.runLength(from); count <= run; count += 1) {
        const card = this.head(from, count);
        const goesAnywhere = count === 1 && this.kinds[from] !== "foundation";
        for (const { to, fits, top } of targets) {
          if (to === from || !fits(card, top)) continue;
          if (goesAnywhere || (this.kinds[to] === "column" && count <= this.roomFor(to))) moves.push({ from, to, count });
        }
      }
    }
    return moves;
  }

  /** @param {Move} move */
  checkDraw(move) {
    super.checkDraw(move);
    const pile = this.columnToFill();
    if (pile) throw this.refusal("empty_column", { pile });
  }

  /** @param {Move} move */
  checkRedeal(move) {
    if (this.drawsTo !== "waste") throw this.refusal("wrong_target", { pile: "stock" });
    super.checkRedeal(move);
  }

  /** @param {Move} move */
  checkTransfer({ from, to, count }) {
    const [building, faceUp, run] = [this.rules.builds[to], this.cards[from].length, this.runLength(from)];
    if (!building) throw this.refusal("wrong_target", to in TAKES_NO_CARD ? {} : { pile: to }, TAKES_NO_CARD[to]);
    if (!faceUp && from !== "foundation") throw this.refusal("empty_pile", { pile: from });
    if (!this.rules.sources.includes(from)) throw this.refusal("wrong_source", { pile: from });
    if (count > 1 && this.game.moves === "card") throw this.refusal("one_card_only", {}, "one_at_a_time");
    if (count > 1 && !this.areColumns(from, to)) throw this.refusal("one_card_only");
    if (count > faceUp) throw this.refusal("not_enough_cards", { pile: from, number: faceUp });
    if (count > run) throw this.refusal("not_a_run", { pile: from, number: run });
    const [card, top, room] = [this.head(from, count), this.top(to), this.roomFor(to)];
    if (!building.fits(card, top)) throw this.refusal(...building.misfit(card, top, to));
    if (this.kinds[from] === "foundation" && !this.areColumns(to)) {
      throw this.refusal("wrong_target", {}, "comes_down_to_a_column");
    }
    if (count > room) throw this.refusal("no_room", { pile: to, number: room });
  }

  /** @param {Move} move */
  make({ from, to, count }) {
    if (to === "columns") for (const column of this.rules.columns.slice(0, count)) this.draw(column, 1);
    else if (from === "stock") this.draw(to, count);
    else if (to === "stock") this.redeal();
    else this.shift(from, to, count);
    this.settle();
  }

  /** What happens by itself after a move. */
  settle() {
    this.uncover("reserve");
    for (const column of this.rules.columns) {
      while (this.game.foundations === "runs" && mayEndInAWholeRun(this.cards[column])) {
        if (this.cards[column].slice(-RANKS.length).includes(UNKNOWN)) {
          this.isInDoubt = true;
          break;
        }
        this.shift(column, "foundation", RANKS.length);
      }
      this.uncover(column);
      if (this.refills && !this.top(column)) {
        this.shift("reserve", column, 1);
        this.uncover("reserve");
      }
    }
  }

  /** Turns up a face-down top. @param {string} pile */
  uncover(pile) {
    if (this.hidden[pile]?.length && !this.top(pile)) this.turnUp(pile);
  }

  /** Whether the reserve would fill an empty column. */
  get refills() {
    return this.game.refill && this.cards.reserve.length > 0;
  }

  isWon() {
    return !this.rules.inPlay.some((pile) => this.top(pile)) && (this.drawsTo === "foundation" || !this.stockSize);
  }

  /** @returns {boolean} */
  isLost() {
    return isBoxedIn(this);
  }

  /** @param {MoveRequest} request */
  complete({ from, to, count }) {
    if (to === "foundation" && !(to in this.kinds)) {
      const card = this.top(from);
      // With no card any other foundation will do, as the move is refused all the same.
      const homes = this.rules.homes[card[1]] ?? this.rules.foundations.filter((pile) => pile !== from);
      to = homes.find((pile) => this.takes(pile, card)) ?? homes[0];
    }
    return super.complete({ from, to, count });
  }

  /** The run that fits. Where several do, the longest that there is room for.
   * @param {string} from @param {string} to */
  naturalCount(from, to) {
    if (!this.areColumns(from, to)) return 1;
    const counts = range(this.runLength(from)).map((index) => index + 1);
    const fitting = counts.filter((count) => this.takes(to, this.head(from, count)));
    return fitting.filter((count) => count <= this.roomFor(to)).at(-1) ?? fitting[0] ?? 1;
  }

  /** @param {string} from */
  reach(from) {
    return this.areColumns(from) && this.game.moves !== "card" ? this.runLength(from) + 1 : 1;
  }

  /** A foundation, then a card to lie on, then a cell, unless a run can take a space.
   * @param {Move} move @returns {import("./table.js").Appeal | null} */
  appeal({ from, to, count }) {
    const [kind, top] = [this.kinds[to], this.top(to)];
    if (kind === "foundation") return [1];
    const isAll = count === this.cards[from].length && !this.hidden[from].length;
    if (isAll && !top && kind === this.kinds[from]) return null; // It would change nothing.
    // Where not every build is a run, a run is worth joining, and keeping whole.
    const runsMatter = this.game.run !== this.game.build;
    const joins = runsMatter && top !== "" && this.rules.runs(this.head(from, count), top);
    const isWhole = runsMatter && count === this.runLength(from);
    return [0, joins, isWhole, top !== "", count > 1, kind === "cell", count, -this.distance(from, to)];
  }

  /** To the right and round again, so that tapping again goes on to another pile.
   * @param {string} from @param {string} to */
  distance(from, to) {
    const piles = [...this.rules.columns, ...this.rules.cells];
    return (piles.indexOf(to) - piles.indexOf(from) - 1 + piles.length) % piles.length;
  }

  safeMoves() {
    // A row that is dealt, or a card from the reserve, would land elsewhere with a card gone.
    if ((this.drawsTo === "columns" && this.stockSize) || this.refills) return [];
    // Taking a card off the waste changes which ones the draws of a later pass offer.
    const shiftsDraws = this.game.draw > 1 && this.stockSize > 0 && this.redealsLeft !== 0;
    const sources = without(this.rules.inPlay, shiftsDraws ? ["waste"] : []);
    return this.sentUp(sources, (card, table) => table.isSafe(card));
  }

  /** Whether no card is left that could need to lie on it, and its twin can follow it. @param {string} card */
  isSafe(card) {
    const { moves, build, reversible } = this.game;
    const height = this.rules.height(card);
    /** @param {string[]} suits @param {number} least */
    const reach = (suits, least) => suits.every((suit) => this.rules.homes[suit].every((pile) => this.cards[pile].length >= least));
    /** The suits that could lie on any of these. @param {string[]} suits */
    const onto = (suits) => SUITS.filter((suit) => suits.some((other) => SUITS_FIT[build](`A${suit}`, `A${other}`)));
    const own = [card[1]];
    if (!reach(own, height - 1)) return false;
    // What could lie on it can go straight up, as it carries no other card.
    if (height === 2 && moves !== "group") return true;
    // A card that comes back down could take a lower one in its turn.
    return reach(onto(own), height - 1) && (!reversible || reach(onto(onto(own)), height - 2));
  }

  /** Where runs are built, those that join a card to its own suit. */
  plainMoves() {
    return this.transfers().filter(({ from, to, count }) => {
      if (this.game.foundations !== "runs") return this.kinds[to] === "foundation";
      const [card, under] = [this.cards[from].at(-count) ?? "", this.cards[from].at(-count - 1)];
      return this.top(to)[1] === card[1] && !(this.areColumns(from) && under === this.top(to));
    });
  }

  /** @returns {Move[]} */
  finishingMoves() {
    if (this.game.foundations !== "up") return this.unseenInStock && this.drawsTo !== "foundation" ? [] : super.finishingMoves();
    if (this.refills || this.hasFaceDownCards) return [];
    const [moves, table, mayDraw] = [/** @type {Move[]} */ ([]), this.copy(), this.isInOrder];
    if (this.stockSize && !mayDraw) return [];
    for (let redeals = 0; !table.isWon(); ) {
      const [sent, turn] = [table.sentUp(this.rules.inPlay, () => true), mayDraw && table.stockMove()];
      redeals = sent.length ? 0 : redeals + +(!table.stockSize);
      if (!sent.length && (!turn || redeals > 1)) return [];
      for (const move of turn && !sent.length ? [turn] : sent) {
        table.make(move);
        moves.push(move);
      }
    }
    return moves;
  }

  /** The answer never depends on how the unseen cards lie. @param {number} room */
  canFinish(room) {
    if (this.game.foundations !== "up") return super.canFinish(room);
    // In draw 1 each pass brings at least one card home, however the stock lies.
    const waiting = this.stockSize + (this.cards.waste?.length ?? 0);
    const hasPasses = this.drawSize === 1 && (this.redealsLeft ?? Infinity) >= waiting;
    if (hasPasses && room >= this.pack.length + waiting * (waiting + 1) && this.isInOrder) return true;
    // A single unseen card is as good as seen.
    return this.unseenInStock < 2 && super.canFinish(room);
  }

  /** Whether the lowest card left is always free, or else in the stock or the waste. */
  get isInOrder() {
    if (this.drawsTo !== "waste" || this.refills || this.hasFaceDownCards) return false;
    const height = (/** @type {string} */ card) => this.rules.height(card);
    const piles = this.rules.inPlay.slice(1).map((pile) => this.cards[pile]);
    return piles.every((cards) => cards.every((card, n) => !n || height(card) <= height(cards[n - 1])));
  }

  /** Moves to the foundations for as long as a card `mayGo`, or until one turns up.
   * @param {string[]} sources @param {(card: string, table: Tableau) => boolean} mayGo @returns {Move[]} */
  sentUp(sources, mayGo) {
    if (this.game.foundations !== "up") return [];
    const [moves, table] = [/** @type {Move[]} */ ([]), this.copy()];
    const next = () => {
      for (const from of sources) {
        const card = table.top(from);
        const to = card && this.rules.homes[card[1]].find((pile) => table.takes(pile, card));
        if (to && mayGo(card, table)) return { from, to, count: 1 };
      }
      return null;
    };
    for (let move; (move = next()); ) {
      moves.push(move);
      table.shift(move.from, move.to, 1);
      if (table.hidden[move.from].length && !table.top(move.from)) break;
    }
    return moves;
  }
}

/** Whether the last thirteen go from King to Ace in one suit, or UNKNOWN cards could make them.
 * @param {readonly string[]} cards */
function mayEndInAWholeRun(cards) {
  if (cards.length < RANKS.length) return false;
  const last = cards.slice(-RANKS.length);
  const suit = last.find((card) => card !== UNKNOWN)?.[1];
  return last.every((card, n) => card === UNKNOWN || card === RANKS[12 - n] + suit);
}

/** Whatever could lie on it has gone up, or could, and so could whatever could lie on those.
 * @param {string} card @param {Table} table */
export function isSafeInAlternatingColours(card, { cards }) {
  const others = SUITS.filter((suit) => suit !== card[1]).map((suit) => `A${suit}`);
  /** @param {boolean} red */
  const lowest = (red) => Math.min(...others.filter((ace) => isRed(ace) === red).map((ace) => cards[home(ace)].length));
  const [own, opposite, twin] = [rank(card), lowest(!isRed(card)), lowest(isRed(card))];
  return own <= 2 || opposite >= own - 1 || (opposite >= own - 2 && twin >= own - 3);
}
