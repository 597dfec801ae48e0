// @ts-check
// Klondike's two searches: for a dead end, and for the finish of a game that is as good as won.

import { isShutIn } from "../boxed-in.js";
import { FOUNDATIONS, RANKS, SUITS, rank } from "../cards.js";

/** @import { Table } from "../table.js" */

const DEAD_END_POSITIONS = 5000;
const FINISH_POSITIONS = 60;

// A set of cards is a mask with four bits for each rank, in the order ♣ ♠ ♦ ♥. So the next card in
// a suit is 4 bits up, and twins, the two cards of one rank and colour, are neighbours.
const [ACES, KINGS, BLACK, PAIRS] = [0xfn, 0xf000000000000n, 0x3333333333333n, 0x5555555555555n];

/** @param {readonly string[]} cards */
const mask = (cards) => cards.reduce((set, card) => set | (1n << BigInt(4 * rank(card) - 4 + "CSDH".indexOf(card[1]))), 0n);
/** @param {bigint} set */
const eitherTwin = (set) => ((set | (set >> 1n)) & PAIRS) * 3n;
/** @param {bigint} set */
const bothTwins = (set) => (set & (set >> 1n) & PAIRS) * 3n;
/** @param {bigint} set */
const otherColour = (set) => ((set & BLACK) << 2n) | ((set >> 2n) & BLACK);

/** @param {bigint} set */
function members(set) {
  const cards = [];
  for (; set; set &= set - 1n) cards.push(set & -set);
  return cards;
}

/** The waste and then the stock, in the order of drawing. @param {Table} table */
const undealt = ({ cards, hidden }) => [...cards.waste, ...[...hidden.stock].reverse()];

/** Each size that drawing alone can give the waste, nearest first, with the redeals then left.
 * @param {number} total @param {number} drawn @param {number} draw @param {number} redeals */
function stops(total, drawn, draw, redeals) {
  const found = [];
  for (let size = drawn; size < total; size += draw) found.push([size, redeals]);
  found.push([total, redeals]);
  for (let size = draw; redeals && size < total; size += draw) found.push([size, redeals - 1]);
  return found.filter(([size]) => size);
}

/**
 * Whether no rearranging turns a card up, plays one off the waste, or beats `mostFounded`.
 * Which of its two parents a card lies on does not matter, since its run can hop between them.
 * @param {Table} table @param {string[]} columns @param {number} mostFounded
 */
export function isDeadEnd(table, columns, mostFounded) {
  const { cards, hidden } = table;
  const rest = undealt(table);
  const sizes = stops(rest.length, cards.waste.length, table.drawSize, table.redealsLeft ?? 1);
  const inReach = mask(sizes.map(([size]) => rest[size - 1]));
  const faceUp = mask([...FOUNDATIONS, ...columns].flatMap((pile) => cards[pile]));
  /** @param {boolean} hides */
  const bottoms = (hides) => mask(columns.flatMap((pile) => (hidden[pile].length > 0 === hides ? cards[pile].slice(0, 1) : [])));
  const overHidden = bottoms(true);

  /** @param {bigint[]} state */
  function* neighbours([founded, overNothing]) {
    const [showing, locked] = [faceUp & ~founded, overHidden | overNothing];
    // A card ends a column, or would after a hop, if its pair outnumbers the cards that lie on it.
    const covered = otherColour(showing & ~locked) << 4n;
    const exposed = showing & ((eitherTwin(showing) & ~eitherTwin(covered)) | (bothTwins(showing) & ~bothTwins(covered)));
    const hasSpace = members(locked | (showing & KINGS)).length < columns.length;
    const withAPlace = eitherTwin(otherColour(exposed) >> 4n) | (hasSpace ? KINGS : 0n);
    const nextUp = ((founded << 4n) | ACES) & ~founded;
    const goingUp = exposed & nextUp;
    if (inReach & (nextUp | withAPlace) || overHidden & (goingUp | withAPlace)) yield null;
    if (goingUp && members(founded).length === mostFounded) yield null;
    for (const card of members(goingUp | (founded & ~(founded >> 4n) & withAPlace))) yield [founded ^ card, overNothing & ~card];
    for (const card of members(overNothing & withAPlace)) yield [founded, overNothing ^ card];
  }

  const start = [mask(FOUNDATIONS.flatMap((pile) => cards[pile])), bottoms(false) & ~KINGS];
  return isShutIn(start, neighbours, String, DEAD_END_POSITIONS);
}

/** The card that follows so many of a suit. After the King it is no card.
 * @param {number} height @param {string} suit */
const above = (height, suit) => (RANKS[height] ?? "") + suit;

/** With no column card face down: every card left, in an order in which it can go up with draws alone.
 * @param {Table} table @param {string[]} columns */
export function orderOfFinishing(table, columns) {
  const { cards } = table;
  const beneath = new Map(columns.flatMap((pile) => cards[pile].map((card, index) => [card, cards[pile][index - 1]])));
  const tried = new Set();
  /** @param {string[]} due @param {string} card */
  const after = (due, card) => due.map((each) => (each === card ? above(rank(card), card[1]) : each));

  /** @param {(string | undefined)[]} tops @param {string[]} due The next card of each suit.
   * @param {string[]} rest @param {number} drawn @param {number} redeals @returns {string[] | null} */
  function finish(tops, due, rest, drawn, redeals) {
    const sent = [];
    for (;;) {
      const [card] = due.filter((each) => tops.includes(each)).sort((a, b) => rank(a) - rank(b));
      if (!card) break;
      [tops, due] = [tops.map((top) => (top === card ? beneath.get(card) : top)), after(due, card)];
      sent.push(card);
    }
    if (!rest.length) return sent;
    const key = [rest, drawn, redeals].join();
    if (tried.has(key) || tried.size > FINISH_POSITIONS) return null;
    tried.add(key);
    for (const [size, left] of stops(rest.length, drawn, table.drawSize, redeals)) {
      const card = rest[size - 1];
      const later = due.includes(card) && finish(tops, after(due, card), rest.filter((each) => each !== card), size - 1, left);
      if (later) return [...sent, card, ...later];
    }
    return null;
  }

  const due = FOUNDATIONS.map((pile, suit) => above(cards[pile].length, SUITS[suit]));
  return finish(columns.map((pile) => table.top(pile)), due, undealt(table), cards.waste.length, table.redealsLeft ?? 52);
}
