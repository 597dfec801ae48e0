// Cards and piles in words, for labels and screen readers.

import { capitalised, language, t, termOf } from "./words.js";

export { capitalised };

const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** For the admin pages, which are in English. */
export const countOf = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const moveCount = (count) => t("{count, plural, one {# move} other {# moves}}", { count });
export const hintCount = (count) => t("{count, plural, one {# hint} other {# hints}}", { count });
export const undoCount = (count) => t("{count, plural, one {# undo} other {# undos}}", { count });

/** The server's English term is the card as it is printed, which is not how it is spoken. */
export function cardName(card) {
  if (!/^en\b/.test(language)) return termOf("card", card).text;
  const [rank, suit] = [RANKS[card[0]] ?? card[0], card[1]];
  return suit === "P" ? `pillow of ${rank}s` : `${rank} of ${SUITS[suit]}`;
}

/** These are values for `t`, with their cases and gender. */
export const cardTerm = (card) => ({ ...termOf("card", card), text: cardName(card) });
export const pileTerm = ({ id, label }) => ({ ...termOf("pile", id), text: label });

export function describePile({ label, kind, fan }, pile, isCovered, base = "") {
  const showing = fan === "down" ? pile.cards : pile.cards.slice(-1);
  const parts = [
    ...(pile.face_down ? [kind === "place" ? t("face down") : t("{count, number} face down", { count: pile.face_down })] : []),
    ...showing.map((card) => (card ? cardName(card) : t("a card that is turning up"))),
    ...(base ? [t("empty, starts with the {rank}", { rank: { text: RANKS[base] ?? base, ...(language !== "en" && termOf("rank", base)) } })] : []),
    ...(isCovered ? [t("covered")] : []),
  ];
  return `${capitalised(label)}: ${parts.join(", ") || t("empty")}`;
}
