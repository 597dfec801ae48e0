// @ts-check
// A small picture of a game's table, drawn from where its piles stand and what its definition deals them. It shows no real deal.

import { suitMark } from "./faces.js";
import { isColumn, reflowed } from "./plans.js";

/** @import { Pile } from "./plans.js" */
/**
 * @typedef {object} Definition The parts that show in a picture.
 * @property {{sizes: number[], face_down?: number[]}} columns
 * @property {{filled?: number}} [cells]
 * @property {{start?: string}} [foundations]
 * @typedef {{id: string, family?: string, hides_cards: boolean, piles: Pile[], definition?: Definition}} Variant
 */

const [WIDTH, HEIGHT, PITCH, ROW] = [20, 28, 23, 33];
const MARGIN = 10;
const [COLUMN_CARDS, COLUMN_STEP, LONGEST_COLUMN] = [5, 7, 12];
const MOST_ABREAST = 13;

/** @param {Variant} variant */
export function picture({ id, family, hides_cards: hidesCards, piles: given, definition }) {
  const columns = given.filter(isColumn).map((pile) => pile.id);
  const piles = columns.length > MOST_ABREAST ? reflowed(given, 2, Math.ceil(columns.length / 2)) : given;
  const sizes = columns.map((_, index) => Math.min(definition?.columns.sizes[index] ?? COLUMN_CARDS, LONGEST_COLUMN));
  const bankHeight = ROW + (Math.max(...sizes) - 1) * COLUMN_STEP;
  const start = definition?.foundations?.start;
  const dealtTo = [
    ...given.filter(({ kind }) => kind === "cell").slice(0, definition?.cells?.filled ?? 0),
    ...given.filter(({ kind }) => kind === "foundation").slice(0, start === "aces" ? Infinity : Number(start === "dealt")),
  ].map((pile) => pile.id);
  let [faces, bottom] = [0, 0];
  /** @type {(look: string, x: number, y: number) => string} */
  function card(look, x, y) {
    bottom = Math.max(bottom, y + HEIGHT);
    const suit = "SHCDHSD"[faces++ % 7];
    const pip = look === "face" ? `<g class="${suit}">${suitMark(suit, x + WIDTH / 2, y + HEIGHT / 2, 0.55)}</g>` : "";
    return `<rect class="${look}" x="${x}" y="${y}" width="${WIDTH}" height="${HEIGHT}" rx="2.5"/>${pip}`;
  }

  /** @param {Pile} pile */
  function draw({ id: pile, kind, x, y, fan, bank = 0 }) {
    const [left, top] = [x * PITCH, y * ROW + (bank && bank * bankHeight)];
    if (fan === "down") {
      const column = columns.indexOf(pile);
      const backs = definition ? (definition.columns.face_down?.[column] ?? 0) : Number(hidesCards) * COLUMN_CARDS;
      const under = Array.from({ length: sizes[column] - 1 }, (_, index) => card(index < backs ? "back" : "edge", left, top + index * COLUMN_STEP));
      return under.join("") + card("face", left, top + under.length * COLUMN_STEP);
    }
    if (fan === "centre") return [-1.5, -0.5, 0.5, 1.5].map((step) => card("face", left + step * 0.8 * WIDTH, top)).join("");
    return card(kind === "stock" ? "back" : ["foundation", "cell"].includes(kind) && !dealtTo.includes(pile) ? "space" : "face", left, top);
  }

  const right = Math.max(...piles.map(({ x }) => x * PITCH)) + WIDTH;
  const cards = piles.map(draw).join("");
  const frame = Object.assign(document.createElement("span"), { className: "felt miniature", ariaHidden: "true" });
  Object.assign(frame.dataset, { variant: id, family });
  const box = [-MARGIN, -MARGIN, right + 2 * MARGIN, bottom + 2 * MARGIN];
  frame.innerHTML = `<svg viewBox="${box.join(" ")}">${cards}</svg>`;
  return frame;
}
