// @ts-check
// FreeCell's rules: its definition, and which cards are safe to send up.

import { Tableau, isSafeInAlternatingColours } from "../tableau.js";

export class FreeCell extends Tableau {
  ownKeys = ["cell_taken", "no_room"];

  constructor() {
    super({
      id: "freecell",
      columns: { sizes: [7, 7, 7, 7, 6, 6, 6, 6], build: "other_colour", moves: "supermove" },
      cells: { count: 4 },
    });
  }

  /** @param {string} card @returns {boolean} */
  isSafe(card) {
    return isSafeInAlternatingColours(card, this);
  }
}
