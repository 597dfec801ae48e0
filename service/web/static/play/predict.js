// @ts-check
// What a game's unsent changes do, as far as the rules can tell without the server.

import { atTable, deal, Refusal, VARIANTS } from "../rules/index.js";

/** @import { Change, Pile, PlayedMove, Progress, StoredEvent } from "../rules/index.js" */
/** @import { Game, Kept, Unsent } from "./kept.js" */
/**
 * @typedef {object} Standing
 * @property {Game} game With its unsent changes.
 * @property {boolean} isBehind Whether some change is left that only the server can work out.
 * @property {boolean} [awaitsWin] Whether it is won, and the server has yet to say so.
 * @property {boolean} [awaitsGoal] Whether the last move may have met the goal, by points or a card that only the server knows.
 * @property {(event: StoredEvent) => Change | null} apply Null if only the server can tell. Throws a Refusal.
 */
/**
 * @typedef {object} Seen A table that the server has shown.
 * @property {number} move_count
 * @property {Pile[]} piles
 * @property {number | null} redeals_left
 * @property {number | null} [score]
 * @property {Progress | null} [progress]
 * @property {boolean} can_redo
 * @property {string[]} stock The stock's top cards, bottom first, as far as they have been seen.
 * @property {PlayedMove} [move] The one that led to it.
 */

const LONGEST_THOUGHT_SECONDS = 120;
const STEPS_REMEMBERED = 10;

/** @param {Kept} held @param {Unsent[]} changes @returns {Standing} */
export function fromDeck({ game, events }, changes) {
  const rules = deal(game, [...events, ...changes]);
  let { play_seconds: seconds, updated_at: last } = game;
  for (const { at, version } of changes) {
    if (version) seconds += Math.min(Math.max(Date.parse(at) - Date.parse(last), 0) / 1000, LONGEST_THOUGHT_SECONDS);
    last = at;
  }
  return {
    game: { ...game, ...rules.view(), play_seconds: Math.floor(seconds), updated_at: last, isUnsent: changes.length > 0 },
    isBehind: false,
    apply: ({ type, move, steps }) => (move ? rules.move(move) : rules[/** @type {"undo"} */ (type)](steps ?? 1)),
  };
}

/** The deck is secret, so the rules play on from tables that were seen. @param {Kept} held @param {Unsent[]} changes @returns {Standing} */
export function fromTable({ game, seen }, changes) {
  const unknown = () => null;
  if (!VARIANTS.includes(game.variant)) return { game, isBehind: changes.length > 0, apply: unknown };
  /** By move count. @type {{start: Seen, since: PlayedMove[], move?: PlayedMove}[]} */
  const line = [];
  for (const start of seen) line[start.move_count] = { start, since: [], move: start.move };
  let count = game.move_count;
  let rules = rulesHere();

  function rulesHere() {
    const { start, since } = line[count];
    const isStockSeen = start.stock.length === start.piles.find(({ id }) => id === "stock")?.face_down;
    const here = atTable({ ...game, ...start }, { stock: isStockSeen ? start.stock : null });
    for (const move of since) here.move(move);
    return here;
  }

  /** @param {"undo" | "redo"} type @param {number} steps @returns {Change | null} */
  function step(type, steps) {
    const target = type === "undo" ? count - steps : count + steps;
    const moves = line.slice(Math.min(count, target) + 1, Math.max(count, target) + 1).flatMap(({ move }) => move ?? []);
    // Only the server knows whether a dead end is left.
    if (!line[target] || moves.length < steps || game.status !== "playing") return null;
    count = target;
    rules = rulesHere();
    return { events: [{ type, steps }], played: type === "redo" ? moves : [], undone: type === "undo" ? moves.reverse() : [] };
  }

  /** @param {StoredEvent} event @returns {Change | null} */
  function apply({ type, move, steps }) {
    if (type === "undo" || type === "redo") return step(type, steps ?? 1);
    if (!move) return null;
    try {
      const change = rules.move(move);
      const { start, since } = line[count];
      line.splice(++count, Infinity, { start, since: [...since, ...change.played], move: change.played[0] });
      return change;
    } catch (error) {
      if (error instanceof Refusal && error.reason === "unseen_card") return null;
      throw error;
    }
  }

  const firstHidden = changes.findIndex((change) => !apply(change));
  const isBehind = firstHidden >= 0;
  const shown = isBehind ? changes.slice(0, firstHidden) : changes;
  if (!shown.length) return { game, isBehind, apply: isBehind ? unknown : apply };
  // The score and the status stay the server's.
  const rest = {
    version: game.version + shown.length,
    undos_used: game.undos_used + shown.filter(({ type }) => type === "undo").length,
    can_undo: Boolean(game.allow?.undo) && count > 0 && !rules.isWon,
    can_redo: count + 1 < line.length || (!line[count].since.length && line[count].start.can_redo),
    can_finish: false,
    safe_moves: [],
  };
  const view = rules.view();
  const awaitsGoal = Boolean(game.goal) && !view.legal_moves.length && view.progress?.moves_left !== 0;
  return { game: { ...game, ...view, ...rest }, isBehind, awaitsWin: rules.isWon, awaitsGoal, apply: isBehind ? unknown : apply };
}

/**
 * The tables to remember, once `game` has come as the reply to a change or a read.
 * @param {Kept | undefined} before @param {Game} game @param {PlayedMove[]} played @param {PlayedMove[]} undone @returns {Seen[]}
 */
export function seenAfter(before, game, played = [], undone = []) {
  const { move_count: count, piles, redeals_left, score, progress, can_redo } = game;
  if (before?.game.version === game.version) return before.seen;
  // A read of a later version follows changes that were made elsewhere.
  const seen = (played.length + undone.length > 0 && before?.seen) || [];
  const at = (/** @type {number | undefined} */ moves) => seen.find((each) => each.move_count === moves);
  const stock = stockAfter(at(before?.game.move_count)?.stock ?? [], played, undone);
  const others = seen.filter(({ move_count: other }) => (other < count || (other > count && can_redo)) && Math.abs(other - count) <= STEPS_REMEMBERED);
  return [...others, { move_count: count, piles, redeals_left, score, progress, can_redo, stock, move: played.at(-1) ?? at(count)?.move }];
}

/** @param {string[]} known @param {PlayedMove[]} played @param {PlayedMove[]} undone */
function stockAfter(known, played, undone) {
  const stock = [...known];
  const back = undone.flatMap(({ effects }) => effects.toReversed().map((each) => ({ ...each, from: each.to, to: each.from })));
  for (const { from, to, cards } of [...back, ...played.flatMap(({ effects }) => effects)]) {
    if (to === "stock") stock.push(...cards.toReversed());
    if (from === "stock") stock.splice(-cards.length);
  }
  return stock;
}
