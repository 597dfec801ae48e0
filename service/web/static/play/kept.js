// @ts-check
// The games that this device holds: each as the server last gave it, and the changes made since.
// Every change is stored under a name of its own, so two tabs never write over each other's.

import { atTable, deal, Refusal, UNKNOWN, VARIANTS } from "../rules/index.js";
import { newKey } from "./api.js";
import { memory } from "./memory.js";

/** @import { Change, Deal, GameView, PlayedMove, Reply, StoredEvent } from "../rules/index.js" */
/**
 * @typedef {Reply & GameView & Deal & {id: string, offline: boolean, created_at: string, updated_at: string,
 *   play_seconds: number, difficulty: string | null, played?: PlayedMove[], undone?: PlayedMove[], isUnsent?: boolean}} Game
 * @typedef {object} Kept
 * @property {Game} game
 * @property {StoredEvent[]} events All that the server has of an offline game.
 * @property {string[]} stock The stock's top cards, bottom first, as far as they have been seen.
 * @typedef {StoredEvent & {version: number, at: string, key: string}} Unsent Made at `version`. The type may be `finish` too.
 */

const MOST_KEPT = 20;
const LONGEST_THOUGHT_SECONDS = 120;

/** @param {string} id @returns {Kept | undefined} */
export const kept = (id) => memory.get(`kept.${id}`);
export const keptIds = () => memory.namesFrom("kept.").map((name) => name.slice("kept.".length));
export const waitingIds = () => keptIds().filter((id) => unsent(id).length);

/** Oldest first. @param {string} id */
export function unsent(id) {
  /** @type {Unsent[]} */
  const changes = [];
  const first = kept(id)?.game.version ?? NaN;
  for (let change; (change = memory.get(`unsent.${id}.${first + changes.length}`)); ) changes.push(change);
  return changes;
}

/**
 * Hold a reply, in place of the changes that led to it.
 * @param {Game} reply
 * @param {StoredEvent[]} events
 */
export function keep({ played, undone, ...game }, events = []) {
  const before = kept(game.id);
  const known = played || before?.game.version === game.version ? (before?.stock ?? []) : [];
  memory.set(`kept.${game.id}`, { game, events, stock: stockAfter(known, played, undone) });
  for (let version = before?.game.version ?? game.version; version < game.version; version++) {
    memory.set(`unsent.${game.id}.${version}`, null);
  }
  if (before) return;
  const spare = heldGames().filter(({ id }) => id !== game.id && !unsent(id).length);
  for (const { id } of spare.slice(MOST_KEPT - 1)) forget(id);
}

/** With whatever is unsent. @param {string} id */
export function forget(id) {
  for (const name of [`kept.${id}`, ...memory.namesFrom(`unsent.${id}.`)]) memory.set(name, null);
}

/** As they stand, the last played first. */
export function heldGames() {
  return keptIds().map((id) => standing(id).game).sort((a, b) => b.updated_at.localeCompare(a.updated_at));
}

/** @param {string[]} known @param {PlayedMove[]} played @param {PlayedMove[]} undone */
function stockAfter(known, played = [], undone = []) {
  const stock = [...known];
  const back = undone.flatMap(({ effects }) => effects.toReversed().map((each) => ({ ...each, from: each.to, to: each.from })));
  for (const { from, to, cards } of [...back, ...played.flatMap(({ effects }) => effects)]) {
    if (to === "stock") stock.push(...cards.toReversed());
    if (from === "stock") stock.splice(-cards.length);
  }
  return stock;
}

/**
 * @typedef {object} Standing
 * @property {Game} game With its unsent changes, as far as the rules can tell what they do.
 * @property {boolean} isBehind Whether some change is left that only the server can work out.
 * @property {(event: StoredEvent) => Change | null} apply Null if only the server can tell. Throws a Refusal.
 */

/** @param {string} id @returns {Standing} */
export function standing(id) {
  const held = /** @type {Kept} */ (kept(id));
  return (held.game.offline ? fromDeck : fromTable)(held, unsent(id));
}

/** @param {Kept} held @param {Unsent[]} changes @returns {Standing} */
function fromDeck({ game, events }, changes) {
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

/** The deck is secret, so the rules play on from the last reply. @param {Kept} held @param {Unsent[]} changes @returns {Standing} */
function fromTable({ game, stock }, changes) {
  if (!VARIANTS.includes(game.variant)) return { game, isBehind: changes.length > 0, apply: () => null };
  const isStockSeen = stock.length === game.piles.find(({ id }) => id === "stock")?.face_down;
  const start = () => atTable(game, { stock: isStockSeen ? stock : null });
  let rules = start();
  /** The unsent moves that are in effect. @type {PlayedMove[]} */
  const ahead = [];

  /** @param {StoredEvent} event @returns {Change | null} */
  function apply({ type, move, steps }) {
    if (type === "undo" && steps && steps <= ahead.length) {
      const undone = ahead.splice(-steps).reverse();
      rules = start();
      for (const each of ahead) rules.move(each);
      return { events: [{ type, steps }], played: [], undone };
    }
    try {
      const change = move ? rules.move(move) : null;
      ahead.push(...(change?.played ?? []));
      return change;
    } catch (error) {
      if (error instanceof Refusal && error.reason === "unseen_card") return null;
      throw error;
    }
  }

  const firstHidden = changes.findIndex((change) => !apply(change));
  const isBehind = firstHidden >= 0;
  const shown = isBehind ? changes.slice(0, firstHidden) : changes;
  if (!shown.length) return { game, isBehind, apply: isBehind ? () => null : apply };
  const view = rules.view();
  // The score and the status stay the server's.
  const rest = {
    version: game.version + shown.length,
    undos_used: game.undos_used + shown.filter(({ type }) => type === "undo").length,
    can_undo: Boolean(game.allow?.undo) && view.move_count > 0,
    can_redo: shown.at(-1)?.type === "undo",
    can_finish: false,
    safe_moves: [],
  };
  return { game: { ...game, ...view, ...rest }, isBehind, apply: isBehind ? () => null : apply };
}

/**
 * Store a change until it is sent. Gives what it does, or null if only the server can tell.
 * Throws a Refusal, and stores nothing, if the rules forbid it.
 * @param {string} id
 * @param {StoredEvent} event
 */
export function record(id, event) {
  const change = standing(id).apply(event);
  let version = /** @type {Kept} */ (kept(id)).game.version + unsent(id).length;
  const at = new Date(Date.now() + (memory.get("serverAhead") ?? 0)).toISOString();
  for (const each of change?.events ?? [event]) {
    memory.set(`unsent.${id}.${version}`, { ...each, version: version++, at, key: newKey() });
  }
  return change && { ...change, version };
}

/** Whether a card has been turned whose face the server has yet to tell. @param {Game} game */
export const awaitsCards = (game) => game.piles.some(({ cards }) => cards.includes(UNKNOWN));
