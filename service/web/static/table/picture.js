// @ts-check
// A small picture of a game's table, drawn from where its piles stand. It shows no real deal.

import { suitMark } from "./faces.js";

/** @typedef {{kind: string, x: number, y: number, fan: string}} Pile */
/** @typedef {{id: string, hides_cards: boolean, piles: Pile[]}} Variant */

const [WIDTH, HEIGHT, PITCH, ROW] = [20, 28, 23, 33];
const MARGIN = 14;
const [COLUMN_CARDS, COLUMN_STEP] = [5, 8];

/** @param {Variant} variant */
export function picture({ id, hides_cards: hidesCards, piles }) {
  let faces = 0;
  /** @type {(look: string, x: number, y: number) => string} */
  function card(look, x, y) {
    const suit = "SHCDHSD"[faces++ % 7];
    const pip = look === "face" ? `<g class="${suit}">${suitMark(suit, x + WIDTH / 2, y + HEIGHT / 2, 0.55)}</g>` : "";
    return `<rect class="${look}" x="${x}" y="${y}" width="${WIDTH}" height="${HEIGHT}" rx="2.5"/>${pip}`;
  }

  /** @param {Pile} pile */
  function draw({ kind, x, y, fan }) {
    const [left, top] = [x * PITCH, y * ROW];
    if (fan === "down") {
      const under = Array.from({ length: COLUMN_CARDS - 1 }, (_, index) => card(hidesCards ? "back" : "edge", left, top + index * COLUMN_STEP));
      return under.join("") + card("face", left, top + under.length * COLUMN_STEP);
    }
    if (fan === "centre") return [-1.5, -0.5, 0.5, 1.5].map((step) => card("face", left + step * 0.8 * WIDTH, top)).join("");
    return card(kind === "stock" ? "back" : ["foundation", "cell"].includes(kind) ? "space" : "face", left, top);
  }

  const right = Math.max(...piles.map(({ x }) => x * PITCH)) + WIDTH;
  const bottom = Math.max(...piles.map(({ y, fan }) => y * ROW + (fan === "down" ? (COLUMN_CARDS - 1) * COLUMN_STEP : 0))) + HEIGHT;
  const frame = Object.assign(document.createElement("span"), { className: "felt miniature", ariaHidden: "true" });
  frame.dataset.variant = id;
  const box = [-MARGIN, -MARGIN, right + 2 * MARGIN, bottom + 2 * MARGIN];
  frame.innerHTML = `<svg viewBox="${box.join(" ")}">${piles.map(draw).join("")}</svg>`;
  return frame;
}
