// @ts-check
// A game whose deck is secret, played on from a reply for as long as the cards seen decide it.

import { UNKNOWN, without } from "./cards.js";
import { requireRoom, roomLeft } from "./game.js";
import { Aimed, readGoal } from "./goals.js";
import { Refusal, invalid, say } from "./messages.js";

/** @import { Change, Move, MoveRequest, Outlook, Reply, Seen, TableView } from "./index.js" */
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

  /** @param {Table} table An empty one. @param {Reply} reply @param {Seen} seen */
  constructor(table, reply, { stock, tops }) {
    for (const { id, face_down, cards } of reply.piles) {
      const known = tops?.[id] ?? [];
      const hidden = (id === "stock" && stock) || Array.from({ length: face_down }, (_, depth) => known[depth] ?? UNKNOWN).reverse();
      if (hidden.length !== face_down) throw invalid("stock", `It has ${face_down} cards, not ${hidden.length}.`);
      table.lay(id, [...hidden, ...cards], cards.length);
    }
    table.readPiles();
    table.forgetMoves();
    table.redealsLeft = reply.redeals_left;
    table.score = reply.score ?? table.score;
    this.#table = table;
    this.#version = reply.version;
    this.#moveCount = reply.move_count;
    this.#isResigned = reply.status === "resigned";
    this.#goal = readGoal(reply.goal);
    if (!this.#aimed) return;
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

  /** @returns {Outlook} */
  outlook() {
    const [table, judged] = [this.#table, this.#judged];
    /** @param {(readonly string[])[]} piles */
    const areKnown = (piles) => !piles.flat().includes(UNKNOWN);
    const room = table.isInDoubt || this.#mayBeMet ? 0 : roomLeft(this.#ending, this.#version);
    const isSeen = room > 0 && areKnown([...Object.values(table.cards), table.redeals ? table.hidden.stock : []]);
    const isOpen = isSeen && areKnown(Object.values(table.hidden));
    return {
      status: this.#ending ?? ((isSeen ? judged.isLost() : room && this.#aimed?.isMissed()) ? "lost" : "playing"),
      score: table.score,
      can_finish: isOpen && judged.canFinish(room),
      safe_moves: isOpen ? judged.safeMoves().slice(0, room) : [],
    };
  }

  /** @returns {Change} */
  finish() {
    if (!this.outlook().can_finish) throw new Refusal("cannot_finish", [say("game.cannot_finish")]);
    return this.replay(this.#judged.finishingMoves());
  }

  /** @param {readonly Move[]} line @returns {Change} */
  replay(line) {
    const moves = line.map(({ from, to, count }) => ({ from, to, count }));
    const played = moves.map((move) => (this.#table = this.#table.after(move)).played(move));
    this.#version += moves.length;
    this.#moveCount += moves.length;
    return { events: moves.map((move) => ({ type: "move", move })), played, undone: [] };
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
    const change = this.replay([move]);
    const hasScored = this.#goal?.score != null && Number(this.#table.score) > Number(table.score);
    this.#mayBeMet = hasScored || Boolean(this.#aimed?.countsUnknown);
    return change;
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
