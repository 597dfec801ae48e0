// Cards and piles in words, for labels and screen readers.

const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

export const countOf = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

export function cardName([rank, suit]) {
  const rankName = RANKS[rank] ?? rank;
  return suit === "P" ? `pillow of ${rankName}s` : `${rankName} of ${SUITS[suit]}`;
}

export function describePile({ label, kind, fan }, pile, isCovered, base = "") {
  const showing = fan === "down" ? pile.cards : pile.cards.slice(-1);
  const parts = [
    ...(pile.face_down ? [kind === "place" ? "face down" : `${pile.face_down} face down`] : []),
    ...showing.map((card) => (card ? cardName(card) : "a card that is turning up")),
    ...(base ? [`empty, starts with the ${RANKS[base] ?? base}`] : []),
    ...(isCovered ? ["covered"] : []),
  ];
  return `${capitalised(label)}: ${parts.join(", ") || "empty"}`;
}
