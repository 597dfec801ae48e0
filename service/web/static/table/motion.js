// Moves the cards: a move ahead of its reply, and the `played` and `undone` of a reply.

import { paint } from "./table.js";

const GLIDE_MS = 220;
const LONGEST_SEQUENCE_MS = 2600;
const MOST_MOVES = 200;

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export async function animate(table, { played = [], undone = [] }) {
  const moves = [...undone.map((move) => [takeBack, move]), ...played.map((move) => [play, move])];
  if (prefersStillness() || moves.length > MOST_MOVES) return;
  const beat = Math.min(LONGEST_SEQUENCE_MS / moves.length, GLIDE_MS / 2);
  for (const [index, [act, move]] of moves.entries()) {
    if (index) await pause(beat);
    await act(table, move, moves.length > 1 ? beat : GLIDE_MS);
  }
}

/** Show a legal move before the server has answered. Cards from the stock stay face down. */
export function preview(table, { from, to, count }) {
  carry(table, from, to, Array(count).fill(null));
  table.position();
}

/** Finish a move that `preview` began, now that the reply says what it `played`. */
export async function conclude(table, move) {
  if (prefersStillness()) return;
  table.topCards(move.to, move.count).forEach((card, index) => {
    if (table.piles.get(move.from).kind === "stock") turn(card, move.cards[index]);
  });
  await land(table, move, GLIDE_MS);
}

/** Spread a new deal out from the top of the table. */
export function dealOut(table) {
  if (prefersStillness()) return;
  const columns = [...table.piles.values()].filter((pile) => pile.fan === "down");
  const translate = `${table.element.clientWidth / 2}px 0`;
  columns.forEach(({ cards }, column) => {
    cards.forEach((card, row) => {
      const timing = { duration: 300, delay: 60 * row + 20 * column, easing: "ease-out", fill: "backwards" };
      card.animate([{ translate, opacity: 0, offset: 0 }], timing);
    });
  });
}

async function play(table, move, landingTime) {
  carry(table, move.from, move.to, move.cards);
  await land(table, move, landingTime);
}

async function land(table, move, landingTime) {
  if (move.turned_up) turn(table.landing(move.from), move.turned_up);
  table.position();
  if (move.pillows.length) await pause(landingTime);
  for (const { pile, card, replaced } of move.pillows) {
    replaceTop(table, pile, replaced.length, [card]);
    table.landing(pile).animate({ scale: [0.7, 1.2, 1] }, 360);
  }
}

function takeBack(table, move) {
  for (const { pile, replaced } of move.pillows) replaceTop(table, pile, 1, replaced);
  if (move.turned_up) turn(table.landing(move.from), null);
  carry(table, move.to, move.from, move.cards);
  table.position();
}

function carry(table, fromId, toId, faces) {
  const [from, to] = [table.piles.get(fromId), table.piles.get(toId)];
  const cards = from.cards.splice(-faces.length);
  const turnsOver = from.kind === "stock" || to.kind === "stock";
  if (turnsOver) cards.reverse();
  cards.forEach((card, index) => {
    if (turnsOver) turn(card, to.kind === "stock" ? null : faces[index]);
    // Above every other card until it has landed.
    const zIndex = 100 + to.cards.length + index;
    card.animate({ zIndex: [zIndex, zIndex] }, GLIDE_MS);
  });
  to.cards.push(...cards);
}

function turn(element, card) {
  if (element.dataset.card === (card ?? "")) return;
  paint(element, card);
  if (!prefersStillness()) element.animate({ scale: ["0 1", "1 1"] }, GLIDE_MS);
}

function replaceTop(table, pileId, count, faces) {
  const { cards } = table.piles.get(pileId);
  cards.splice(-count).forEach((card) => card.remove());
  for (const card of faces) {
    cards.push(table.newCard());
    paint(cards.at(-1), card);
  }
  table.position();
  table.element.getBoundingClientRect(); // Lays them out, so that they have a place to glide from.
}
