// @ts-check
// A game: a deal, and the events played on it.

import { without } from "./cards.js";
import { Aimed, readGoal } from "./goals.js";
import { POSITIONS, checkedWin, findingsOf, hintFor } from "./hints/hint.js";
import { Refusal, invalid, oneOf, positive, say } from "./messages.js";

/** @import { Change, Deal, GameEvent, GameView, Hint, Move, MoveRequest, StoredEvent } from "./index.js" */
/** @import { Table } from "./table.js" */

const MAX_EVENTS = 10_000;

/** How many more events a game takes, a resignation aside.
 * @param {string | null} ending `won` or `resigned`, if it is over. @param {number} version */
export const roomLeft = (ending, version) => (ending ? 0 : Math.max(MAX_EVENTS - version, 0));

/** @param {string | null} ending @param {number} version @param {number} events */
export function requireRoom(ending, version, events) {
  if (ending) throw new Refusal("game_over", [say(`game.${ending}`), say("game.deal_again")]);
  if (version + events > MAX_EVENTS) throw historyFull();
}

const historyFull = () => new Refusal("history_full", [say("game.full")]);

/** @param {GameEvent} event @returns {GameEvent} */
const copyOf = (event) => (event.type === "move" ? { ...event, move: { ...event.move } } : { ...event });

/** The table after a setup, whose moves count for no point.
 * @param {Table} dealt @param {readonly MoveRequest[]} setup */
function setUp(dealt, setup) {
  let table = dealt;
  for (const request of setup) {
    table.checkRequest(request);
    const move = table.resolve(request);
    table.check(move);
    table = table.after(move);
  }
  table.score = dealt.score;
  table.forgetMoves();
  table.isStockSeen = false;
  return table;
}

export class Game {
  #dealt;
  #goal;
  #allowsUndo;
  #allowedHints;
  /** All that decides which lines win, as text. */
  #deal;
  #solution;
  /** Whether a hint was given since the last event. */
  #isHinted = false;
  /** The moves in effect and then those that can be redone. @type {{ move: Move, table: Table }[]} */
  #line = [];
  #inEffect = 0;
  #undos = 0;
  /** @type {GameEvent[]} */
  #events = [];

  /** @param {Table} table An empty one. @param {Deal} deal @param {readonly StoredEvent[]} events */
  constructor(table, { variant, options, definition, deck, allow, goal, setup, solution }, events) {
    if (!Array.isArray(deck) || deck.length !== table.pack.length || without(table.pack, deck).length) {
      throw invalid("deck", `Give the game's ${table.pack.length} cards, as the API writes them.`);
    }
    table.deal(deck);
    this.#dealt = setUp(table, setup ?? []);
    this.#goal = readGoal(goal);
    this.#allowsUndo = allow?.undo ?? true;
    this.#allowedHints = allow?.hints ?? "all";
    this.#deal = JSON.stringify([variant, options, definition, deck, setup, this.#goal]);
    this.#solution = (solution ?? []).map(({ from, to, count }) => ({ from, to, count }));
    for (const event of events) this.#apply(event);
  }

  get events() {
    return this.#events.map(copyOf);
  }

  get #table() {
    return this.#line[this.#inEffect - 1]?.table ?? this.#dealt;
  }

  /** The table, as its goal judges it if it has one. */
  get #judged() {
    return this.#goal ? new Aimed(this.#goal, this.#table, this.#inEffect) : this.#table;
  }

  /** @returns {"won" | "resigned" | null} */
  get #ending() {
    if (this.#events.at(-1)?.type === "resign") return "resigned";
    return this.#judged.isWon() ? "won" : null;
  }

  /** @returns {GameView} */
  view() {
    const [table, ending, version] = [this.#table, this.#ending, this.#events.length];
    const [room, judged] = [roomLeft(ending, version), this.#judged];
    return {
      status: ending ?? (judged.isLost() ? "lost" : "playing"),
      version,
      move_count: this.#inEffect,
      score: table.score,
      redeals_left: table.redealsLeft,
      progress: judged instanceof Aimed ? judged.progress : null,
      undos_used: this.#undos,
      can_undo: room > 0 && this.#allowsUndo && this.#inEffect > 0,
      can_redo: room > 0 && this.#inEffect < this.#line.length,
      can_finish: room > 0 && judged.canFinish(room),
      piles: table.piles(),
      legal_moves: room ? judged.legalMoves() : [],
      safe_moves: judged.safeMoves().slice(0, room),
    };
  }

  /** @param {MoveRequest} move */
  move(move) {
    return this.#change({ type: "move", move });
  }

  undo(steps = 1) {
    return this.#change({ type: "undo", steps });
  }

  redo(steps = 1) {
    return this.#change({ type: "redo", steps });
  }

  restart() {
    return this.#change({ type: "restart" });
  }

  resign() {
    return this.#change({ type: "resign" });
  }

  finish() {
    this.#requireRoom(0);
    if (!this.#judged.canFinish(MAX_EVENTS)) throw new Refusal("cannot_finish", [say("game.cannot_finish")]);
    if (!this.#judged.canFinish(roomLeft(null, this.#events.length))) throw historyFull();
    return this.#change(...this.#judged.finishingMoves().map((move) => ({ type: "move", move })));
  }

  /** @param {{ positions?: number }} [limits] @returns {Promise<Hint>} */
  async hint({ positions = POSITIONS } = {}) {
    positive("positions", positions);
    // The search sees every card, so it is fair only in a game that hides none.
    const isFair = this.#allowedHints === "fair";
    if (isFair ? this.#dealt.hasFaceDownCards || this.#dealt.stockSize : this.#allowedHints !== "all") {
      throw new Refusal("hints_disabled", [say(isFair ? "game.fair_hints_only" : "game.no_hints")]);
    }
    const [ending, version] = [this.#ending, this.#events.length];
    const room = roomLeft(ending, version);
    if (!room) {
      const [verdict, moves_to_win] = ending === "won" ? /** @type {const} */ (["winnable", 0]) : /** @type {const} */ (["unknown", null]);
      return { move: null, verdict, messages: [say(`game.${ending ?? "full"}`)], moves_to_win, undos_to_winnable: null, version };
    }
    const [known, line] = [findingsOf(this.#deal), this.#line.slice(0, this.#inEffect)];
    if (!known.win.length) known.win = checkedWin(this.#dealt, this.#goal, this.#solution);
    const [tables, moves] = [[this.#dealt, ...line.map(({ table }) => table)], line.map(({ move }) => move)];
    const hint = await hintFor(known, { tables, moves, goal: this.#goal, room, allowsUndo: this.#allowsUndo }, positions);
    this.#isHinted = true;
    return { ...hint, version };
  }

  /** @param {StoredEvent[]} events @returns {Change} */
  #change(...events) {
    const [version, before] = [this.#events.length, this.#inEffect];
    for (const event of events) this.#apply(event);
    /** @param {number} start @param {number} end */
    const between = (start, end) => this.#line.slice(start, end).map(({ move, table }) => table.played(move));
    return {
      events: this.#events.slice(version).map(copyOf),
      played: between(before, this.#inEffect),
      undone: between(this.#inEffect, before).reverse(),
    };
  }

  /** The checks come in the server's order, since the first to fail is the refusal. @param {StoredEvent} event */
  #apply({ type, move, steps, hinted }) {
    if (type === "move") {
      if (!move) throw invalid("move", "A move needs one.");
      this.#play(move);
    } else if (type === "undo" || type === "redo") {
      this.#step(type, positive("steps", steps ?? 1));
    } else if (type === "restart") {
      this.#step(type, this.#inEffect);
    } else {
      oneOf("type", type, ["move", "undo", "redo", "restart", "resign"]);
      this.#requireRoom(0);
      this.#events.push({ type: "resign" });
    }
    if (hinted || this.#isHinted) this.#events[this.#events.length - 1].hinted = true;
    this.#isHinted = false;
  }

  /** @param {MoveRequest} request */
  #play(request) {
    const table = this.#table;
    table.checkRequest(request);
    const move = table.resolve(request);
    this.#requireRoom(1);
    this.#judged.check(move);
    this.#line.splice(this.#inEffect++, Infinity, { move, table: table.after(move) });
    this.#events.push({ type: "move", move });
  }

  /** @param {"undo" | "redo" | "restart"} type @param {number} steps */
  #step(type, steps) {
    const isBack = type !== "redo";
    if (isBack && !this.#allowsUndo) throw new Refusal("undo_disabled", [say("game.undo_disabled")]);
    this.#requireRoom(1);
    const number = isBack ? this.#inEffect : this.#line.length - this.#inEffect;
    if (steps > number) {
      const code = `nothing_to_${type}`;
      throw new Refusal(code, [number ? say(`game.too_few_to_${type}`, { number }) : say(`game.${code}`)]);
    }
    this.#inEffect += isBack ? -steps : steps;
    if (isBack && steps) this.#undos += 1;
    this.#events.push({ type, steps });
  }

  /** @param {number} events */
  #requireRoom(events) {
    requireRoom(this.#ending, this.#events.length, events);
  }
}
