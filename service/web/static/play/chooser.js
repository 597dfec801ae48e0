// Turns "this card, then that pile" into a move. All that it knows of the rules is `legal_moves`.

import { cardName } from "../table/names.js";

export class Chooser {
  legalMoves = [];
  /** {from, count}, or null. A null count stands for whichever fits the target. */
  held = null;

  constructor(table, { onMove, onStock, say }) {
    Object.assign(this, { table, onMove, onStock, say });
  }

  reset(legalMoves = this.legalMoves) {
    this.legalMoves = legalMoves;
    this.hold(null);
  }

  /** The legal moves of these cards, the largest first. */
  movesOf({ from, count }) {
    return this.legalMoves
      .filter((move) => move.from === from && move.to !== "stock" && (count ?? move.count) === move.count)
      .sort((a, b) => b.count - a.count);
  }

  hold(cards) {
    this.held = cards;
    const moves = cards ? this.movesOf(cards) : [];
    this.table.mark("hinted", []);
    this.table.mark("chosen", cards ? this.table.topCards(cards.from, cards.count ?? moves[0].count) : []);
    this.table.mark("target", moves.map((move) => this.table.landing(move.to)));
  }

  /** A tap on the `count`th card from the top of a pile, or on the whole pile. */
  tap(pileId, count = null) {
    const { held } = this;
    const tapped = { from: pileId, count };
    const moves = this.movesOf(tapped);
    const isTarget = held && this.movesOf(held).some((move) => move.to === pileId);
    if (pileId === "stock") this.onStock();
    else if (held?.from === pileId && (count ?? held.count) === held.count) this.hold(null);
    else if (isTarget || (held && !moves.length && held.from !== pileId)) this.drop(pileId);
    else if (moves.length === 1) this.onMove(moves[0]);
    else if (moves.length) this.#offer(tapped);
    else this.#refuse(tapped);
  }

  /** An illegal move is sent too: the server's refusal says which rule it breaks. */
  drop(to) {
    const { from, count } = this.held;
    this.onMove(this.movesOf(this.held).find((move) => move.to === to) ?? { from, to, count });
  }

  /** Hold the next larger (1) or smaller (-1) number of cards that can move. */
  resize(direction) {
    if (!this.held) return;
    const { from } = this.held;
    const counts = [...new Set(this.movesOf({ from }).map((move) => move.count))];
    const count = counts[counts.indexOf(this.held.count ?? counts[0]) - direction];
    if (count) this.#offer({ from, count });
  }

  #offer(cards) {
    this.hold(cards);
    const moves = this.movesOf(cards);
    const [first] = this.table.topCards(cards.from, moves[0].count);
    const targets = new Set(moves.map((move) => this.table.piles.get(move.to).label));
    this.say(`Holding the ${cardName(first.dataset.card)}. Choose ${[...targets].join(" or ")}.`);
  }

  #refuse({ from, count }) {
    this.hold(null);
    const [card] = this.table.topCards(from, count ?? 1);
    if (!card?.dataset.card) return;
    card.animate({ rotate: ["0deg", "-3deg", "3deg", "0deg"] }, 220);
    this.say(`The ${cardName(card.dataset.card)} cannot move now.`);
  }
}
