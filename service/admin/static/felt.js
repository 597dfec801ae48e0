// @ts-check
// Draws a deal that is only to be looked at, on the page's `#felt`.

import { Table } from "../../assets/table/table.js";

const felt = /** @type {HTMLElement} */ (document.getElementById("felt"));

/** @param {{variant: object, piles: object[]}} game */
export function drawDeal({ variant, piles }) {
  // A table lays its piles out once, so other rules need a new one.
  const element = Object.assign(document.createElement("div"), { className: "table", inert: true });
  felt.replaceChildren(element);
  new Table(element).show(variant, piles);
}

if (felt.dataset.drawn) drawDeal(JSON.parse(felt.dataset.drawn));
