// @ts-check
// Cards and the piles that many games have. A card is rank then suit, such as `TH`.

export const UNKNOWN = "??";
export const RANKS = [..."A23456789TJQK"];
export const SUITS = [..."CDHS"];
export const FOUNDATIONS = ["clubs", "diamonds", "hearts", "spades"];

/** @param {string[]} suits */
export const packOf = (suits) => suits.flatMap((suit) => RANKS.map((letter) => letter + suit));
export const FULL_PACK = packOf(SUITS);

/** From 1 to 13. UNKNOWN has NaN, so that it fits nowhere. @param {string} card */
export const rank = (card) => RANKS.indexOf(card[0]) + 1 || NaN;
/** @param {string} card */
export const isRed = (card) => card[1] === "D" || card[1] === "H";
/** The card's foundation. @param {string} card */
export const home = (card) => FOUNDATIONS[SUITS.indexOf(card[1])];

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);
/** Such as `column1` to `column7`. @param {string} name @param {number} count */
export const numbered = (name, count) => range(count).map((index) => name + (index + 1));
/** @template T @param {string[]} piles @param {T} value @returns {Record<string, T>} */
export const each = (piles, value) => Object.fromEntries(piles.map((pile) => [pile, value]));

/** The cards that are left once one copy of each `taken` is gone.
 * @param {readonly string[]} cards @param {readonly string[]} taken */
export function without(cards, taken) {
  const left = [...cards];
  for (const card of taken) if (left.includes(card)) left.splice(left.indexOf(card), 1);
  return left;
}
