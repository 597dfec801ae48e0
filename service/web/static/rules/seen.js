// @ts-check
// A game whose deck is secret, played on from a reply for as long as the cards seen decide it.

import { UNKNOWN, without } from "./cards.js";
import { requireRoom, roomLeft } from "./game.js";
import { Aimed, readGoal } from "./goals.js";
import { Refusal, invalid } from "./messages.js";

/** @import { Change, MoveRequest, Reply, TableView } from "./index.js" */
/** @import { Table } from "./table.js" */

export class SeenGame {
  #table;
  #version;
  #moveCount;
  #isResigned;
  #goal;
  /** Cards that the goal counts, and that the reply's piles do not tell. */
  #unshown = 0;
  /** Whether the goal may have been met by an UNKNOWN card, or by points that piles do not tell. */
  #mayBeMet = false;

  /** @param {Table} table An empty one. @param {Reply} reply @param {readonly string[] | null} [stock] */
  constructor(table, reply, stock) {
    for (const { id, face_down, cards } of reply.piles) {
      const hidden = (id === "stock" && stock) || Array(face_down).fill(UNKNOWN);
      if (hidden.length !== face_down) throw invalid("stock", `It has ${face_down} cards, not ${hidden.length}.`);
      table.lay(id, [...hidden, ...cards], cards.length);
    }
    table.readPiles();
    table.redealsLeft = reply.redeals_left;
    this.#table = table;
    this.#version = reply.version;
    this.#moveCount = reply.move_count;
    this.#isResigned = reply.status === "resigned";
    this.#goal = readGoal(reply.goal);
    if (!this.#aimed) return;
    table.score = reply.score ?? null;
    const shown = this.#aimed.progress.cards;
    this.#unshown = (reply.progress?.cards ?? shown) - shown;
  }

  get #aimed() {
    return this.#goal && new Aimed(this.#goal, this.#table, this.#moveCount, this.#unshown);
  }

  get #judged() {
    return this.#aimed ?? this.#table;
  }

  get isWon() {
    return !this.#mayBeMet && this.#judged.isWon();
  }

  get #ending() {
    if (this.#isResigned) return "resigned";
    return this.isWon ? "won" : null;
  }

  /** @returns {TableView} */
  view() {
    const table = this.#table;
    const canMove = roomLeft(this.#ending, this.#version) && !table.isInDoubt && !this.#mayBeMet;
    return {
      version: this.#version,
      move_count: this.#moveCount,
      redeals_left: table.redealsLeft,
      progress: this.#aimed?.progress ?? null,
      piles: table.piles(),
      legal_moves: canMove ? this.#judged.legalMoves().filter((move) => !takesUnknown(table, move)) : [],
    };
  }

  /** @param {MoveRequest} request @returns {Change} */
  move(request) {
    const table = this.#table;
    table.checkRequest(request);
    if (table.isInDoubt || this.#mayBeMet || takesUnknown(table, request) || dependsOnUnknown(table, request)) {
      throw table.refusal("unseen_card");
    }
    const move = table.resolve(request);
    requireRoom(this.#ending, this.#version, 1);
    this.#judged.check(move);
    this.#table = table.after(move);
    this.#version += 1;
    this.#moveCount += 1;
    const hasScored = this.#goal?.score != null && Number(this.#table.score) > Number(table.score);
    this.#mayBeMet = hasScored || Boolean(this.#aimed?.countsUnknown);
    return { events: [{ type: "move", move }], played: [this.#table.played(move)], undone: [] };
  }
}

/** @param {Table} table @param {MoveRequest} request */
function takesUnknown(table, { from, to, count }) {
  return to !== "stock" && table.cards[from].slice(-(count ?? table.reach(from))).includes(UNKNOWN);
}

/** Whether the answer would change with some card that an UNKNOWN one on top of a pile could be.
 * @param {Table} table @param {MoveRequest} request */
function dependsOnUnknown(table, request) {
  const isTap = request.to === "auto";
  const piles = Object.keys(table.kinds).filter((pile) => table.top(pile) === UNKNOWN && (isTap || pile === request.to));
  if (!piles.length) return false;
  const known = [table.cards, table.hidden].flatMap((cards) => Object.values(cards).flat());
  const [possible, usual] = [[...new Set(without(table.pack, known))], answer(table, request)];
  return piles.some((pile) =>
    possible.some((card) => {
      const guess = table.copy();
      guess.cards[pile] = [...table.cards[pile].slice(0, -1), card];
      return answer(guess, request) !== usual;
    }),
  );
}

/** The move that is made or the refusal, as text. @param {Table} table @param {MoveRequest} request */
function answer(table, request) {
  try {
    const move = table.resolve(request);
    table.check(move);
    return JSON.stringify(move);
  } catch (error) {
    if (error instanceof Refusal) return JSON.stringify([error.reason, error.messages]);
    throw error;
  }
}
