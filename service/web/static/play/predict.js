// @ts-check
// What a game's unsent changes do, as far as the rules can tell without the server.

import { atTable, deal, Refusal } from "../rules/index.js";
import { startingAt } from "./past.js";

/** @import { Change, PlayedMove, SeenGame, StoredEvent } from "../rules/index.js" */
/** @import { Game, Kept, Unsent } from "./kept.js" */
/**
 * @typedef {object} Standing
 * @property {Game} game With its unsent changes.
 * @property {boolean} isBehind Whether some change is left that only the server can work out.
 * @property {boolean} [awaitsWin] Whether it is won, and the server has yet to say so.
 * @property {boolean} [awaitsGoal] Whether the last move may have met the goal, by points or a card that only the server knows.
 * @property {(event: StoredEvent) => Change | null} apply Null if only the server can tell. Throws a Refusal.
 */

const LONGEST_THOUGHT_SECONDS = 120;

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

/** The deck is secret, so the rules play the game again with the cards that were seen. @param {Kept} held @param {Unsent[]} changes @returns {Standing} */
export function fromTable(held, changes) {
  const { game } = held;
  if (!changes.length) return { game, isBehind: false, apply: (event) => new Replay(held).apply(event) };
  const replay = new Replay(held);
  const firstHidden = changes.findIndex((change) => !replay.apply(change));
  const isBehind = firstHidden >= 0;
  /** @type {Standing["apply"]} */
  const apply = (event) => (isBehind ? null : replay.apply(event));
  if (firstHidden === 0) return { game, isBehind, apply };
  const { rules, version, undos, canRedo } = replay;
  const [view, { status, ...outlook }] = [rules.view(), rules.outlook()];
  const rest = {
    version,
    undos_used: undos,
    can_undo: Boolean(game.allow?.undo) && view.move_count > 0 && !rules.isWon,
    can_redo: canRedo,
    // A win is the server's to time and rank.
    status: status === "won" ? "playing" : status,
  };
  const awaitsGoal = Boolean(game.goal) && status === "playing" && !view.legal_moves.length;
  return { game: { ...game, ...view, ...outlook, ...rest }, isBehind, awaitsWin: rules.isWon, awaitsGoal, apply };
}

class Replay {
  /** Null after a step back or on, until they are needed. @type {SeenGame | null} */
  #rules = null;

  /** @param {Kept} held */
  constructor({ game, past = startingAt(game) }) {
    this.game = game;
    this.past = past;
    this.version = game.version;
    this.undos = game.undos_used;
    /** The moves in effect and then those that can be redone. @type {PlayedMove[]} */
    this.line = this.#atStart().replay(past.line).played;
    this.inEffect = game.move_count - past.start.move_count;
    /** How many of them the server has. */
    this.accepted = this.line.length;
  }

  #atStart() {
    const { game, past } = this;
    return atTable({ ...game, ...past.start, version: game.version - (game.move_count - past.start.move_count) }, { tops: past.tops });
  }

  get rules() {
    if (this.#rules) return this.#rules;
    const [rules, moves] = [this.#atStart(), this.line.slice(0, this.inEffect)];
    rules.replay(moves.slice(0, this.accepted));
    for (const move of moves.slice(this.accepted)) rules.move(move);
    return (this.#rules = rules);
  }

  get canRedo() {
    return this.inEffect < this.line.length;
  }

  /** @type {Standing["apply"]} */
  apply({ type, move, steps }) {
    if (type === "undo" || type === "redo") return this.#step({ type, steps }, (type === "undo" ? -1 : 1) * (steps ?? 1));
    if (type === "restart") return this.#step({ type }, -this.inEffect - this.past.start.move_count);
    // It is sent as one request, not as its moves.
    if (type === "finish") return this.rules.outlook().can_finish ? { ...this.#note(this.rules.finish()), events: /** @type {any} */ ([{ type }]) } : null;
    if (!move) return null;
    try {
      return this.#note(this.rules.move(move));
    } catch (error) {
      if (error instanceof Refusal && error.reason === "unseen_card") return null;
      throw error;
    }
  }

  /** @param {Change} change */
  #note(change) {
    this.accepted = Math.min(this.accepted, this.inEffect);
    this.line.splice(this.inEffect, Infinity, ...change.played);
    this.inEffect = this.line.length;
    this.version += change.played.length;
    return change;
  }

  /** @param {any} event @param {number} moves Negative to go back. @returns {Change | null} */
  #step(event, moves) {
    const [from, to] = [this.inEffect, this.inEffect + moves];
    if (to < 0 || to > this.line.length || this.#rules?.isWon || ["won", "resigned"].includes(this.game.status)) return null;
    [this.inEffect, this.#rules] = [to, null];
    this.version += 1;
    if (moves < 0) this.undos += 1;
    return { events: [event], played: this.line.slice(from, to), undone: this.line.slice(to, from).reverse() };
  }
}
