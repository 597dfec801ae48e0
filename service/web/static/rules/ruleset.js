// @ts-check
// What a definition implies: its settings, its piles, and which card each pile takes.

import { FOUNDATIONS, RANKS, SUITS, each, isRed, numbered, packOf, range, rank } from "./cards.js";
import { invalid, oneOf, positive } from "./messages.js";

/** @import { Definition, Options } from "./index.js" */
/** @import { Table } from "./table.js" */
/** @typedef {ReturnType<typeof settingsOf>} Settings */
/**
 * @typedef {object} Building Which card goes on which. `top` is "" for an empty pile.
 * @property {(card: string, top: string) => boolean} fits
 * @property {(card: string, top: string, pile: string) => Parameters<Table["refusal"]>} misfit
 */

/** For each `build`: whether the suits let a card lie on another. @type {Record<string, Building["fits"]>} */
export const SUITS_FIT = {
  any: () => true,
  same_suit: (card, top) => card[1] === top[1],
  other_suit: (card, top) => card[1] !== top[1],
  same_colour: (card, top) => isRed(card) === isRed(top),
  other_colour: (card, top) => isRed(card) !== isRed(top),
  none: () => false,
};

/** The first value is the default.
 * @template T @param {string} path @param {T | null | undefined} value @param {T[]} values */
const setting = (path, value, values) => oneOf(`definition.${path}`, value ?? values[0], values);

/** With the defaults and the player's options filled in. Whether they make sense together is for the server to say.
 * @param {Definition} definition @param {Options} chosen */
export function settingsOf({ packs, suits, columns, cells, reserve, stock, foundations, options }, chosen) {
  if (!Array.isArray(columns?.sizes)) throw invalid("definition.columns.sizes", "Give a number for each column.");
  const build = oneOf("definition.columns.build", columns.build, Object.keys(SUITS_FIT));
  const settings = {
    packs: setting("packs", packs, [1, 2]),
    suits: setting("suits", suits, [4, 2, 1]),
    sizes: columns.sizes.map((size) => oneOf("definition.columns.sizes", size, range(105).slice(1))),
    faceDown: [...(columns.face_down ?? [])],
    build,
    run: setting("columns.run", columns.run ?? build, Object.keys(SUITS_FIT)),
    moves: setting("columns.moves", columns.moves, ["card", "supermove", "run", "group"]),
    empty: setting("columns.empty", columns.empty, ["any", "king", "none"]),
    refill: Boolean(columns.refill),
    kingsUnder: Boolean(columns.kings_under),
    cells: setting("cells.count", cells?.count, range(11)),
    filled: setting("cells.filled", cells?.filled, range(11)),
    reserve: setting("reserve.size", reserve?.size, range(21)),
    stacked: Boolean(reserve?.stacked),
    stockTo: stock?.to ? setting("stock.to", stock.to, ["waste", "columns", "foundation"]) : "",
    draw: setting("stock.draw", stock?.draw, [1, 2, 3]),
    passes: stock?.passes == null ? null : positive("definition.stock.passes", stock.passes),
    needsFullColumns: Boolean(stock?.needs_full_columns),
    foundations: setting("foundations.build", foundations?.build, ["up", "runs", "neighbours"]),
    start: setting("foundations.start", foundations?.start, ["empty", "aces", "dealt"]),
    reversible: Boolean(foundations?.reversible),
    wraps: Boolean(foundations?.wraps),
  };
  for (const name of /** @type {const} */ (["suits", "draw", "passes", "cells", "wraps"])) {
    const [value, offered] = [chosen[name], /** @type {unknown[]} */ (options?.[name] ?? [])];
    // Null is the same as left out, unless it is a choice: no limit on passes.
    const isChosen = offered.length > 0 && (value != null || offered.includes(value));
    if (isChosen) Object.assign(settings, { [name]: oneOf(`options.${name}`, value, offered) });
  }
  return settings;
}

export class Ruleset {
  /** @param {Settings} game @param {number} firstRank The rank that the foundations start with. */
  constructor(game, firstRank = 1) {
    this.firstRank = firstRank;
    const suits = game.suits === 4 ? SUITS : [..."HS".slice(-game.suits)];
    this.pack = packOf(range(4 * game.packs).map((index) => suits[index % suits.length]));

    const [stock, waste] = [game.stockTo ? ["stock"] : [], game.stockTo === "waste" ? ["waste"] : []];
    const reserves = game.stacked && game.reserve ? ["reserve"] : numbered("reserve", game.reserve);
    const [cells, columns] = [numbered("cell", game.cells), numbered("column", game.sizes.length)];
    const bySuit = ["", "2"].slice(0, game.packs).flatMap((pack) => FOUNDATIONS.map((name) => name + pack));
    const foundations = game.foundations === "up" ? bySuit : ["foundation"];
    this.cells = cells;
    this.columns = columns;
    this.foundations = foundations;
    /** @type {Record<string, string>} */
    this.kinds = {
      ...each(stock, "stock"),
      ...each(waste, "waste"),
      ...each(reserves, "reserve"),
      ...each(cells, "cell"),
      ...each(foundations, "foundation"),
      ...each(columns, "column"),
    };
    /** By suit, where cards build up. */
    this.homes = Object.fromEntries(SUITS.map((suit, n) => [suit, bySuit.filter((_, index) => index % 4 === n)]));

    // These are in the order of the legal moves: the piles that cards leave, and those that take them.
    this.inPlay = [...waste, ...reserves, ...cells, ...columns];
    this.sources = game.reversible ? [...this.inPlay, ...foundations] : this.inPlay;
    /** @type {Record<string, Building>} */
    this.builds = {};
    if (game.foundations === "up") bySuit.forEach((pile, n) => (this.builds[pile] = this.upInSuit(SUITS[n % 4])));
    if (game.foundations === "neighbours") this.builds.foundation = neighbours(game.wraps);
    Object.assign(this.builds, each(columns, this.down(game.build, game.empty)), each(cells, ANY_ONE_CARD));
    /** Whether a card leaves a column together with the one under it. */
    this.runs = this.down(game.moves === "card" ? "none" : game.run, "any").fits;

    /** The pile of each card that is dealt before the foundation's and the stock's. */
    this.dealtTo = [
      ...range(Math.max(...game.sizes)).flatMap((row) => columns.filter((_, n) => row < game.sizes[n])),
      ...cells.slice(0, game.filled),
      ...range(game.reserve).map((index) => reserves[index % reserves.length]),
    ];
    /** @type {Record<string, number>} */
    this.faceDown = Object.fromEntries(columns.map((column, n) => [column, game.faceDown[n]]));
    this.faceDown.reserve = game.reserve - 1;
  }

  /** The card's place on a foundation, from 1 to 13. @param {string} card */
  height(card) {
    return ((rank(card) - this.firstRank + 13) % 13) + 1;
  }

  /** @param {string} suit @returns {Building} */
  upInSuit(suit) {
    return {
      fits: (card, top) => card[1] === suit && this.height(card) === (top ? this.height(top) + 1 : 1),
      misfit: (card, top, pile) => {
        if (card[1] !== suit) return ["wrong_suit", { card, pile }];
        if (top) return ["wrong_rank", { card, pile, top }, "foundation_not_ready"];
        if (this.firstRank === 1) return ["wrong_rank", { card, pile }, "foundation_needs_ace"];
        return ["wrong_rank", { card, pile, rank: RANKS[this.firstRank - 1] }, "foundation_needs_rank"];
      },
    };
  }

  /** A column's rule. @param {string} build @param {string} empty @returns {Building} */
  down(build, empty) {
    const suitsFit = SUITS_FIT[build];
    /** @type {Building["fits"]} */
    const ranksFit = (card, top) => this.height(card) + 1 === this.height(top);
    /** @param {string} card */
    const opens = (card) => empty === "any" || (empty === "king" && this.height(card) === 13);
    return {
      fits: (card, top) => (top ? ranksFit(card, top) && suitsFit(card, top) : opens(card)),
      misfit: (card, top, pile) => {
        if (!top && empty === "none") return ["wrong_target", {}, "stays_empty"];
        if (!top && this.firstRank === 1) return ["king_required", { card }];
        if (!top) return ["king_required", { card, rank: RANKS[this.firstRank - 2] }, "rank_required"];
        if (build === "none") return ["wrong_target", {}, "no_building"];
        if (this.height(card) === 13 && empty === "none") return ["wrong_rank", { card }, "goes_on_no_card"];
        if (this.height(card) === 13) return ["wrong_rank", { card, pile, top }, "needs_empty_column"];
        let [reason, needed] = ["wrong_suit", build === "any" ? "rank" : build];
        if (build.endsWith("colour")) [reason, needed] = ["wrong_colour", suitsFit(card, "AH") ? "red" : "black"];
        const values = { card, rank: RANKS[rank(card) % 13], pile, top };
        return [ranksFit(card, top) ? reason : "wrong_rank", values, `needs_${needed}`];
      },
    };
  }
}

/** @type {Building} */
const ANY_ONE_CARD = { fits: (_, top) => !top, misfit: (_, top, pile) => ["cell_taken", { pile, top }] };

/** @param {boolean} wraps @returns {Building} */
function neighbours(wraps) {
  const gaps = wraps ? [1, 12] : [1];
  return {
    fits: (card, top) => gaps.includes(Math.abs(rank(card) - rank(top))),
    misfit: (card, top) => ["wrong_rank", { card, top }, "not_a_neighbour"],
  };
}
