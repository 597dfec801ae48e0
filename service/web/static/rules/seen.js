// @ts-check
// A game whose deck is secret, played on from a reply for as long as the cards seen decide it.

import { UNKNOWN, without } from "./cards.js";
import { requireRoom, roomLeft } from "./game.js";
import { Refusal, invalid } from "./messages.js";

/** @import { Change, MoveRequest, Reply, TableView } from "./index.js" */
/** @import { Table } from "./table.js" */

export class SeenGame {
  #table;
  #version;
  #moveCount;
  #isResigned;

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
  }

  get isWon() {
    return this.#table.isWon();
  }

  get #ending() {
    if (this.#isResigned) return "resigned";
    return this.isWon ? "won" : null;
  }

  /** @returns {TableView} */
  view() {
    const table = this.#table;
    const canMove = roomLeft(this.#ending, this.#version) && !table.isInDoubt;
    return {
      version: this.#version,
      move_count: this.#moveCount,
      redeals_left: table.redealsLeft,
      piles: table.piles(),
      legal_moves: canMove ? table.legalMoves().filter((move) => !takesUnknown(table, move)) : [],
    };
  }

  /** @param {MoveRequest} request @returns {Change} */
  move(request) {
    const table = this.#table;
    table.checkRequest(request);
    if (table.isInDoubt || takesUnknown(table, request) || dependsOnUnknown(table, request)) {
      throw table.refusal("unseen_card");
    }
    const move = table.resolve(request);
    requireRoom(this.#ending, this.#version, 1);
    table.check(move);
    this.#table = table.after(move);
    this.#version += 1;
    this.#moveCount += 1;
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
