// @ts-check
// The model of any game of columns. A step is a move, with the draws before it and the safe cards after it.

import { FULL_PACK, SUITS, range } from "../cards.js";
import { Tableau } from "../tableau.js";
import { NO_CARD, Pile, weightsOf } from "./piles.js";
import { TURN, newKey, packed } from "./search.js";

/** @typedef {{ to: number[], isSafe: boolean[] }} Homes By card: the foundation that takes it, or -1. */
/**
 * @typedef {object} Layout
 * @property {Pile[]} piles As the table's, but the stock and the waste are empty.
 * @property {{ card: number, key: number }[]} talon The waste and then the stock, in the order of drawing.
 * @property {number} drawn The size of the waste.
 * @property {number} redeals
 * @property {number} moves
 * @property {Homes} homes
 * @typedef {import("./search.js").State & Layout} State
 */

// What each adds to a key.
const [DRAWN, REDEAL] = [2 ** 33 + 1, 2 ** 40 + 3];

export class ColumnsModel {
  /** @type {Map<number, Homes>} */
  #homes = new Map();
  /** For each card, the last estimate in which a column's top would take it. */
  #wantedIn = new Int32Array(NO_CARD);
  #estimates = 0;

  /** @param {Tableau} table @param {boolean} mustClear False if a goal asks for less.
   * @param {boolean} holdsBack Whether no card goes up by itself. */
  constructor(table, mustClear, holdsBack) {
    const { game, rules, cards, hidden } = table;
    /** @param {string} card */
    const number = (card) => 4 * (rules.height(card) - 1) + SUITS.indexOf(card[1]);
    this.table = table;
    this.game = game;
    this.holdsBack = holdsBack;
    this.countsNeighbours = mustClear && game.stockTo === "foundation" && !game.wraps;
    this.names = Object.keys(table.kinds);
    this.cards = [...FULL_PACK].sort((one, other) => number(one) - number(other));
    /** @param {(card: string, top: string) => boolean} rule */
    const byTop = (rule) => [...this.cards, ""].map((top) => this.cards.map((card) => rule(card, top)));
    this.fits = byTop(rules.builds.column1.fits);
    this.takes = this.fits.map((row) => range(NO_CARD).filter((card) => row[card]));
    this.weights = weightsOf(game);
    this.shareOfKind = this.weights.kindPercent / 100;
    /** @param {string} kind */
    const ofKind = (kind) => range(this.names.length).filter((pile) => table.kinds[this.names[pile]] === kind);
    this.columns = ofKind("column");
    this.cells = ofKind("cell");
    this.reserves = ofKind("reserve");
    this.foundations = game.foundations === "runs" ? [] : ofKind("foundation");
    this.inPlay = [...this.columns, ...this.cells, ...this.reserves];
    this.waste = this.names.indexOf("waste");
    /** If not, a step includes the draws that it needs. */
    this.drawsSingly = game.stockTo === "columns" || (table.redealsLeft ?? Infinity) < 3 || game.foundations === "runs";
    if (game.stockTo === "foundation") this.drawsSingly = false;
    this.effort = game.stockTo === "waste" ? 1.5 : 1;

    const building = { weights: this.weights, fits: this.fits, carries: byTop(game.moves === "group" ? () => true : rules.runs) };
    /** Piles of a kind are alike, unless rows are dealt to them. @type {Record<string, Pile>} */
    const empty = {};
    const piles = this.names.map((name) => {
      const kind = table.kinds[name];
      const isColumn = kind === "column";
      let pile = (empty[isColumn && game.stockTo === "columns" ? name : kind] ??= new Pile(isColumn ? building : null));
      if (kind === "stock" || kind === "waste") return pile;
      for (const card of hidden[name]) pile = pile.laid(number(card), isColumn);
      for (const card of cards[name]) pile = this.#laid(pile, number(card), kind === "foundation");
      return pile;
    });
    const talon = [...(cards.waste ?? []), ...[...(hidden.stock ?? [])].reverse()].map((card) => ({ card: number(card), key: newKey() }));
    const [drawn, redeals] = [cards.waste?.length ?? 0, table.redealsLeft ?? Infinity];
    this.start = this.#weighed(copyOf({ piles, talon, drawn, redeals, moves: 0, stage: 0, homes: this.#homesOf(piles) }, null));
  }

  /** @param {State} state @param {boolean} isForProof */
  steps(state, isForProof) {
    if (this.countsNeighbours && this.#lacksNeighbours(state)) return [];
    const { game, fits, columns } = this;
    const { piles, homes } = state;
    const spaces = columns.filter((column) => !piles[column].size);
    const cells = this.cells.filter((cell) => !piles[cell].size);
    const hasRows = game.stockTo === "columns" && state.talon.length > 0;
    const room = game.moves === "supermove" ? (cells.length + 1) << (game.empty === "any" ? spaces.length : 0) : Infinity;
    const roomInSpace = game.empty === "any" ? room / 2 : room;
    /** @type {State[]} */
    const steps = [];
    let before = state;
    /** @param {number} from @param {number} to */
    const add = (from, to, count = 1) => {
      const step = copyOf(before, state);
      this.#move(step, from, to, count);
      steps.push(this.#finished(step));
    };
    /** @param {number} from @param {number} card */
    const build = (from, card, count = 1, mayOpen = true) => {
      for (const to of columns) if (to !== from && piles[to].size && fits[piles[to].card][card]) add(from, to, count);
      if (!mayOpen || !fits[NO_CARD][card] || count > roomInSpace) return;
      for (const to of hasRows ? spaces : spaces.slice(0, 1)) add(from, to, count);
    };
    /** @param {number} from @param {number} card @param {boolean} mayPark */
    const place = (from, card, mayPark) => {
      if (homes.to[card] >= 0) add(from, homes.to[card]);
      if (mayPark && cells.length) add(from, cells[0]);
    };

    for (const from of this.inPlay) {
      const { size, run, card, building } = piles[from];
      if (!size) continue;
      place(from, card, Boolean(building) || (game.stacked && from === this.reserves[0]));
      for (let count = 1, pile = piles[from]; count <= Math.min(run, room); count += 1, pile = pile.under) {
        // A whole column would only change places.
        const mayOpen = !building || count < size || hasRows;
        if (isForProof || count === run || this.#isWorthMoving(pile, homes)) build(from, pile.card, count, mayOpen);
      }
    }
    for (const from of game.reversible && isForProof ? this.foundations : []) if (piles[from].size) build(from, piles[from].card);

    // A draw changes no other pile, so it can wait until its card is used. Each card is tried at its first chance.
    let waiting = game.stockTo === "foundation" ? this.inPlay.filter((from) => piles[from].size && homes.to[piles[from].card] < 0) : [];
    while (waiting.length && before.talon.length) {
      if (before === state) before = copyOf(state, state);
      this.#turn(before);
      const { to } = before.homes;
      for (const from of waiting) if (to[piles[from].card] >= 0) add(from, to[piles[from].card]);
      waiting = waiting.filter((from) => to[piles[from].card] < 0);
    }
    for (let passes = 0, tried = [true]; game.stockTo === "waste" && passes < 2; passes += +!before.drawn) {
      if (!tried[before.drawn]) {
        const { card } = before.talon[before.drawn - 1];
        place(this.waste, card, true);
        build(this.waste, card);
      }
      tried[before.drawn] = true;
      if (this.drawsSingly || !this.#mayTurn(before, 0)) break;
      if (before === state) before = copyOf(state, state);
      this.#turn(before);
    }
    if (this.drawsSingly && this.#mayTurn(state, spaces.length)) {
      const step = copyOf(state, state);
      this.#turn(step);
      this.#settle(step);
      step.stage = Number(state.stage) + 1;
      steps.push(this.#finished(step));
    }
    return steps;
  }

  /** Whether the cards in play cannot each be given a neighbour of their own to go up on. @param {State} state */
  #lacksNeighbours({ piles, talon }) {
    const needed = new Int8Array(13);
    for (const index of this.inPlay) for (let pile = piles[index]; pile.size; pile = pile.under) needed[pile.card >> 2] += 1;
    const offered = needed.slice();
    for (const { card } of [...talon, piles[this.foundations[0]]]) offered[card >> 2] += 1;
    return needed.some((count, rank) => {
      const fromAbove = Math.max(count - (offered[rank - 1] ?? 0), 0);
      return rank === 12 ? fromAbove > 0 : (offered[rank + 1] -= fromAbove) < 0;
    });
  }

  /** Short of a proof, a card leaves one that it fits only to let that one go up, or to join its suit.
   * @param {Pile} pile @param {Homes} homes */
  #isWorthMoving({ isLoose, suited, under }, homes) {
    const isOneByOne = this.game.moves === "supermove" && !this.cells.length;
    return isLoose || isOneByOne || homes.to[under.card] >= 0 || (this.game.foundations === "runs" && suited === 1);
  }

  /** @param {State} state @param {number} spaces */
  #mayTurn({ talon, drawn, redeals, piles }, spaces) {
    if (this.game.needsFullColumns && spaces) {
      if (this.columns.reduce((sum, column) => sum + piles[column].size, 0) >= this.columns.length) return false;
    }
    return drawn < talon.length || (drawn > 0 && redeals > 0);
  }

  /** @param {State} state */
  #turn(state) {
    const [{ stockTo, draw }, { talon, piles }] = [this.game, state];
    state.made.push(TURN);
    if (stockTo !== "waste") {
      const targets = (stockTo === "columns" ? this.columns : this.foundations).slice(0, talon.length);
      targets.forEach((to, n) => (piles[to] = this.#laid(piles[to], talon[n].card, stockTo === "foundation")));
      state.talon = talon.slice(targets.length);
      state.homes = this.#homesOf(piles);
    } else if (state.drawn < talon.length) {
      state.drawn = Math.min(state.drawn + draw, talon.length);
    } else {
      state.drawn = 0;
      state.redeals -= 1;
    }
  }

  /** Of a foundation of neighbours only the top rank matters. @param {Pile} pile @param {number} card @param {boolean} isHome */
  #laid(pile, card, isHome) {
    return isHome && this.game.foundations === "neighbours" ? pile.without(pile.size).laid(card & ~3) : pile.laid(card);
  }

  /** @param {State} state @param {number} from @param {number} to @param {number} count */
  #move(state, from, to, count) {
    const { piles } = state;
    const goesUp = this.foundations.includes(to);
    state.made.push(packed(from, to, count));
    if (from === this.waste) {
      state.talon = [...state.talon];
      piles[to] = this.#laid(piles[to], state.talon.splice(--state.drawn, 1)[0].card, goesUp);
    } else {
      piles[to] = count > 1 ? piles[to].withCards(piles[from], count) : this.#laid(piles[to], piles[from].card, goesUp);
      piles[from] = piles[from].without(count);
    }
    if (goesUp || this.foundations.includes(from)) state.homes = this.#homesOf(piles);
    this.#settle(state);
  }

  /** As the table's `settle`. @param {State} state */
  #settle({ piles }) {
    const reserve = this.reserves[0];
    for (const column of this.columns) {
      let pile = piles[column];
      while (pile.suited === 13 && this.game.foundations === "runs") pile = pile.without(13);
      if (pile.isFaceDown) pile = pile.under.laid(pile.card);
      if (!pile.size && this.game.refill && piles[reserve].size) {
        pile = pile.laid(piles[reserve].card);
        piles[reserve] = piles[reserve].under;
      }
      piles[column] = pile;
    }
  }

  /** The table's own rules say which cards go up, and which are safe there. @param {Pile[]} piles */
  #homesOf(piles) {
    let key = 0;
    for (const pile of this.foundations) key += piles[pile].key + pile * piles[pile].size * DRAWN;
    let homes = this.#homes.get(key);
    if (homes) return homes;
    const table = this.table.copy();
    homes = { to: Array(NO_CARD + 1).fill(-1), isSafe: Array(NO_CARD + 1).fill(false) };
    for (const pile of this.foundations) table.cards[this.names[pile]] = Array(piles[pile].size).fill(this.cards[piles[pile].card]);
    const isUp = this.game.foundations === "up";
    for (const pile of this.foundations) {
      const first = 4 * piles[pile].size;
      for (let card = isUp ? first : 0; card < Math.min(isUp ? first + 4 : NO_CARD, NO_CARD); card += 1) {
        if (!table.takes(this.names[pile], this.cards[card])) continue;
        homes.to[card] = pile;
        // A game's own rule may be bolder, and count on the card's coming back down.
        homes.isSafe[card] = isUp && !this.holdsBack && Tableau.prototype.isSafe.call(table, this.cards[card]);
      }
    }
    this.#homes.set(key, homes);
    return homes;
  }

  /** The pile of one of the table's `safeMoves`, or -1. @param {State} state */
  #safePile({ piles, talon, drawn, redeals, homes: { isSafe } }) {
    const { stockTo, refill, draw } = this.game;
    if ((stockTo === "columns" && talon.length) || (refill && piles[this.reserves[0]].size)) return -1;
    for (const pile of this.inPlay) if (isSafe[piles[pile].card]) return pile;
    const shiftsDraws = draw > 1 && drawn < talon.length && redeals > 0;
    return drawn && isSafe[talon[drawn - 1].card] && !shiftsDraws ? this.waste : -1;
  }

  /** @param {State} state */
  #finished(state) {
    state.moves += state.made.length;
    for (let from; (from = this.#safePile(state)) >= 0; ) {
      const { card } = from === this.waste ? state.talon[state.drawn - 1] : state.piles[from];
      this.#move(state, from, state.homes.to[card], 1);
    }
    return this.#weighed(state);
  }

  /** Fills in what the search asks of a state. @param {State} state */
  #weighed(state) {
    const { piles, talon, drawn, redeals, homes } = state;
    const { weights, game } = this;
    const wantedIn = this.#wantedIn;
    const now = ++this.#estimates;
    let inTalon = 0;
    for (const { key } of talon) inTalon += key;
    let kind = inTalon;
    for (const pile of this.foundations) kind += piles[pile].key;
    let key = kind + (redeals < Infinity ? (Number(this.table.redealsLeft) - redeals) * REDEAL : 0);
    // With passes to spare, a waste that whole draws make offers the same cards as none.
    if (this.drawsSingly || redeals < Infinity || (drawn % game.draw && drawn < talon.length)) key += drawn * DRAWN;

    let cost = weights.inStock * (talon.length - drawn) + weights.inWaste * drawn + weights.move * state.moves;
    let left = game.stockTo === "foundation" ? 0 : talon.length;
    let faceDown = 0;
    let faceDownKey = 0;
    let spaces = 0;
    let used = 0;
    for (const column of this.columns) {
      if (!piles[column].size) spaces += 1;
      else for (const card of this.takes[piles[column].card]) wantedIn[card] = now;
    }
    for (const index of this.inPlay) {
      const top = piles[index];
      key += top.key;
      left += top.size;
      faceDown += top.faceDown;
      faceDownKey += top.faceDownKey;
      cost += top.cost;
      for (let pile = top, depth = 0; pile.size && (top.building || !depth); pile = pile.under, depth += 1) {
        if (homes.to[pile.card] >= 0) cost += weights.overNext * depth;
        if (depth < top.run && (pile.isLoose || !top.building) && wantedIn[pile.card] === now) cost -= weights.withPlace;
      }
    }
    for (const cell of this.cells) used += piles[cell].size;
    for (const reserve of this.reserves) cost += weights.inReserve * piles[reserve].size;
    cost += weights.cellUsed * used + weights.cellsSquared * used * used - weights.space * spaces;
    if (spaces) cost -= weights.firstSpace;
    else if (used && used === this.cells.length) cost += weights.noRoom;
    state.key = key;
    // Where the stock deals to the foundation, a table with less of it is only worse.
    if (game.stockTo === "foundation") state.kind = key - inTalon;
    // With passes to spare, the many ways through the stock would crowd out other ways into the columns.
    else state.kind = faceDown && talon.length && !this.drawsSingly ? faceDownKey : faceDownKey + kind + left;
    state.left = left + faceDown;
    state.cost = cost + weights.cardLeft * left;
    return state;
  }
}

/** The beginning of a step from `parent`, with the draws that have been made since.
 * @param {Layout & Partial<State>} state @param {State | null} parent @returns {State} */
function copyOf(state, parent) {
  const { piles, talon, drawn, redeals, moves, stage, homes } = state;
  const made = state === parent ? [] : (state.made?.slice() ?? []);
  return { parent, made, key: 0, left: 0, cost: 0, kind: 0, stage, piles: piles.slice(), talon, drawn, redeals, moves, homes };
}
