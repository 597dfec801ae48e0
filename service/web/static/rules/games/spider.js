// @ts-check
// Spider's rules: its definition, and its score.

import { Tableau } from "../tableau.js";

/** @import { Definition, Move, Options } from "../index.js" */

const SIZES = [6, 6, 6, 6, 5, 5, 5, 5, 5, 5];
/** @type {Definition} */
const DEFINITION = {
  id: "spider",
  packs: 2,
  suits: 1,
  columns: { sizes: SIZES, face_down: SIZES.map((size) => size - 1), build: "any", moves: "run", run: "same_suit" },
  stock: { to: "columns", needs_full_columns: true },
  foundations: { build: "runs" },
  options: { suits: [1, 2, 4] },
};

export class Spider extends Tableau {
  ownKeys = `empty_column stock_to_columns_only only_the_stock_deals empty_stock draw_count leaves_by_itself
    needs_rank not_a_run`.split(/\s+/);
  score = 500;

  /** @param {Options} options */
  constructor(options) {
    super(DEFINITION, options);
  }

  /** @param {Move} move */
  make(move) {
    const before = this.founded;
    super.make(move);
    this.score += ((this.founded - before) / 13) * 100 - 1;
  }
}
