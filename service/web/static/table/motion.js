// Moves the cards by the `effects` of a change's `played` and `undone`.
// An effect takes cards from the top of a pile, so twins are never confused.

import { paint } from "./table.js";

const GLIDE_MS = 220;
const LONGEST_SEQUENCE_MS = 2600;
const MOST_MOVES = 200;
const FLYING_HEIGHT = 200;
export const CARDS_IN_PILLOW = 4;

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
const unknown = (count) => Array(count).fill(null);

const EFFECTS = {
  move: {
    make: (table, { from, to, cards }) => carry(table, from, to, cards),
    takeBack: (table, { from, to, cards }) => carry(table, to, from, cards),
  },
  turn_up: {
    make: (table, { from, cards }) => turn(table.landing(from), cards[0]),
    takeBack: (table, { from }) => turn(table.landing(from), null),
  },
  pillow: {
    make(table, { from, cards }) {
      replaceTop(table, from, CARDS_IN_PILLOW, cards);
      table.landing(from).animate({ scale: [0.7, 1.2, 1] }, 360);
    },
    // The effect does not name the four. Each gets its face when it moves, or from the reply's piles.
    takeBack: (table, { from }) => replaceTop(table, from, 1, unknown(CARDS_IN_PILLOW)),
  },
};

/** Show the reply's piles afterwards: this may leave out any of the way there. */
export async function animate(table, { played = [], undone = [] }) {
  const moves = [...undone.map((move) => [takeBack, move]), ...played.map((move) => [play, move])];
  if (prefersStillness() || moves.length > MOST_MOVES) return;
  const beat = Math.min(LONGEST_SEQUENCE_MS / moves.length, GLIDE_MS / 2);
  for (const [index, [act, { effects }]] of moves.entries()) {
    if (index) await pause(beat);
    await act(table, effects, moves.length > 1 ? beat : GLIDE_MS);
  }
}

/** Cards whose faces `draw` makes known turn over. */
export function reveal(table, draw) {
  const backs = [...table.element.querySelectorAll(".card.face-down")];
  draw();
  for (const card of backs) if (!card.matches(".face-down")) flip(card);
}

/** Spread a new deal out from the top of the table. */
export function dealOut(table) {
  if (prefersStillness()) return;
  const dealt = [...table.piles.values()].filter(({ fan, kind }) => fan === "down" || kind === "place");
  const translate = `${table.element.clientWidth / 2}px 0`;
  dealt.forEach(({ cards }, order) => {
    cards.forEach((card, row) => {
      const timing = { duration: 300, delay: 60 * row + 20 * order, easing: "ease-out", fill: "backwards" };
      card.animate([{ translate, opacity: 0, offset: 0 }], timing);
    });
  });
}

/** Effects run together, except that cards land before they go on or become a pillow. */
async function play(table, effects, landingTime) {
  const awaited = new Set();
  for (const effect of effects) {
    if (awaited.has(effect.from) || effect.type === "pillow") {
      table.position();
      awaited.clear();
      await pause(landingTime);
    }
    EFFECTS[effect.type]?.make(table, effect);
    if (effect.type === "move") awaited.add(effect.to);
  }
  table.position();
}

function takeBack(table, effects) {
  for (const effect of effects.toReversed()) EFFECTS[effect.type]?.takeBack(table, effect);
  table.position();
}

function carry(table, fromId, toId, faces) {
  const [from, to] = [table.piles.get(fromId), table.piles.get(toId)];
  const cards = from.cards.splice(-faces.length);
  const turnsOver = from.kind === "stock" || to.kind === "stock";
  if (turnsOver) cards.reverse();
  cards.forEach((card, index) => {
    (turnsOver ? turn : paint)(card, to.kind === "stock" ? null : faces[index]);
    const zIndex = FLYING_HEIGHT + to.cards.length + index;
    card.animate({ zIndex: [zIndex, zIndex] }, GLIDE_MS);
  });
  to.cards.push(...cards);
}

function turn(element, card) {
  if (element.dataset.card === (card ?? "")) return;
  paint(element, card);
  flip(element);
}

function flip(element) {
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
