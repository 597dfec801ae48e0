// @ts-check
// FreeCell's rules.

import { FOUNDATIONS, each, numbered } from "../cards.js";
import { Tableau, UP_IN_SUIT, downInOtherColour, isSafe } from "../tableau.js";

const CELLS = numbered("cell", 4);
const COLUMNS = numbered("column", 8);

/** @type {import("../tableau.js").Building} */
const ANY_ONE_CARD = { fits: (_, top) => !top, misfit: (_, top, pile) => ["cell_taken", { pile, top }] };

export class FreeCell extends Tableau {
  aliases = ["foundation"];
  ownKeys = ["cell_taken", "no_room"];
  sources = [...CELLS, ...COLUMNS];
  builds = { ...UP_IN_SUIT, ...each(COLUMNS, downInOtherColour(() => true)), ...each(CELLS, ANY_ONE_CARD) };

  constructor() {
    super("freecell", { ...each(CELLS, "cell"), ...each(FOUNDATIONS, "foundation"), ...each(COLUMNS, "column") });
  }

  /** @param {readonly string[]} deck */
  deal(deck) {
    COLUMNS.forEach((column, n) => this.lay(column, deck.filter((_, index) => index % COLUMNS.length === n)));
  }

  /** @param {string} column */
  roomFor(column) {
    /** @param {string[]} piles */
    const spaces = (piles) => piles.filter((pile) => pile !== column && !this.top(pile)).length;
    return (spaces(CELLS) + 1) * 2 ** spaces(COLUMNS);
  }

  isWon() {
    return !this.sources.some((pile) => this.top(pile));
  }

  isLost() {
    return this.isBoxedIn();
  }

  safeMoves() {
    return this.sentUp(this.sources, isSafe);
  }

  finishingMoves() {
    const moves = this.sentUp(this.sources, () => true);
    return moves.length === this.sources.flatMap((pile) => this.cards[pile]).length ? moves : [];
  }

  /** Its foundation, then a card to lie on, then a cell, unless a run can take a space.
   * @param {import("../index.js").Move} move */
  appeal(move) {
    const { from, to, count } = move;
    const [kind, order] = [this.kinds[to], super.appeal(move) ?? []];
    if (kind === "foundation" || this.top(to)) return [2, ...order];
    const changesNothing = kind === this.kinds[from] && count === this.cards[from].length;
    return changesNothing ? null : [count > 1, kind === "cell", ...order];
  }
}
