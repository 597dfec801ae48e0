// Draws any game's `piles`. It knows no rules and makes no requests.

import { face, suitMark } from "./faces.js";
import { arrange } from "./layout.js";
import { describePile, SUITS } from "./names.js";

export class Table {
  /** By id: the variant's pile with its `element`, its `layer`, and `cards`, which are elements, bottom first. */
  piles = new Map();

  constructor(element, layoutOptions = {}) {
    this.element = element;
    this.layoutOptions = layoutOptions;
    new ResizeObserver(() => this.position()).observe(element);
  }

  /**
   * Show a game's piles, where `variant`, from GET /v2/variants, places them.
   * A pile's `hidden_cards`, if it has them, are drawn through their backs.
   */
  show(variant, piles) {
    if (this.variantId !== variant.id) this.#lay(variant);
    for (const pile of piles) {
      const { cards } = this.piles.get(pile.id);
      const hidden = pile.hidden_cards ?? Array(pile.face_down).fill(null);
      const wanted = [...hidden, ...pile.cards];
      cards.splice(wanted.length).forEach((card) => card.remove());
      wanted.forEach((card, index) => {
        // An element stays one card, so that a gesture can tell whether its card is still there.
        if (cards[index]?.dataset.card && cards[index].dataset.card !== card) cards[index].remove();
        if (!cards[index]?.isConnected) cards[index] = this.newCard();
        paint(cards[index], card, index < pile.face_down);
      });
    }
    for (const pile of piles) {
      const slot = this.piles.get(pile.id);
      const isCovered = slot.covered_by.some((id) => this.piles.get(id).cards.length);
      slot.element.setAttribute("aria-label", describePile(slot, pile, isCovered));
    }
    this.position();
  }

  newCard() {
    const card = document.createElement("div");
    card.className = "card";
    card.setAttribute("aria-hidden", "true");
    return card;
  }

  /** Send every card to its place. Those that were elsewhere glide there. */
  position() {
    if (!this.piles.size) return;
    const shapes = [...this.piles.values()].map(({ cards, ...slot }) => {
      const faceDown = cards.filter((card) => card.classList.contains("face-down")).length;
      const isBed = /^.P,J.,.P$/.test(cards.map((card) => card.dataset.card).join());
      return { ...slot, faceDown, isBed, size: cards.length };
    });
    const { clientWidth, clientHeight } = this.element;
    const layout = arrange(shapes, clientWidth, clientHeight, this.layoutOptions);
    this.element.style.setProperty("--card", `${layout.cardWidth}px`);
    this.element.classList.toggle("wide", layout.isWide);
    for (const { id, element, cards, layer } of this.piles.values()) {
      const { box, placeOf } = layout.piles.get(id);
      const { x: left, y: top, width, height } = box;
      for (const [name, pixels] of Object.entries({ left, top, width, height })) {
        element.style[name] = `${pixels}px`;
      }
      cards.forEach((card, index) => {
        const [place, next] = [placeOf(index), placeOf(index + 2)];
        const isBuried = index + 2 < cards.length && place.x === next.x && place.y === next.y;
        card.style.translate = `${place.x}px ${place.y}px`;
        card.style.setProperty("--height", layer + index + 1);
        card.classList.toggle("buried", isBuried);
        Object.assign(card.dataset, { pile: id, count: cards.length - index });
        if (!card.isConnected) this.element.append(card);
      });
    }
  }

  topCards(pileId, count) {
    return this.piles.get(pileId).cards.slice(-count);
  }

  /** Give a class to exactly these cards and piles. */
  mark(name, elements) {
    for (const marked of this.element.querySelectorAll(`.${name}`)) marked.classList.remove(name);
    for (const element of elements) element.classList.add(name);
  }

  /** What a move to this pile lands on: its top card, or the empty place. */
  landing(pileId) {
    const { cards, element } = this.piles.get(pileId);
    return cards.at(-1) ?? element;
  }

  #lay(variant) {
    this.variantId = variant.id;
    this.piles = new Map(variant.piles.map((slot) => [slot.id, { ...slot, cards: [], layer: layerOf(slot, variant.piles) }]));
    for (const pile of this.piles.values()) {
      pile.element = document.createElement("button");
      Object.assign(pile.element, { type: "button", className: `pile ${pile.kind}` });
      Object.assign(pile.element.dataset, { pile: pile.id, label: pile.label, fan: pile.fan });
      pile.element.innerHTML = `<svg viewBox="0 0 100 140" aria-hidden="true">${emblem(pile)}</svg>`;
    }
    this.element.replaceChildren(...[...this.piles.values()].map((pile) => pile.element));
  }
}

/** Set what a card element shows. `card` is null for one that is not known. */
export function paint(element, card, isFaceDown = card === null) {
  element.classList.toggle("face-down", isFaceDown);
  if (element.dataset.card === (card ?? "")) return;
  Object.assign(element.dataset, { card: card ?? "", suit: card?.[1] ?? "" });
  element.innerHTML = face(card);
}

/** A pile lies above every pile that it covers. */
function layerOf({ id }, piles) {
  const covered = piles.filter((pile) => pile.covered_by.includes(id));
  return Math.max(0, ...covered.map((pile) => layerOf(pile, piles) + 1));
}

function emblem({ id, kind }) {
  const suit = Object.keys(SUITS).find((letter) => SUITS[letter] === id);
  if (suit) return suitMark(suit, 50, 70, 2.2);
  if (kind === "cell") return `<rect class="inset" x="27" y="38" width="46" height="64" rx="6"/>`;
  if (kind !== "stock") return "";
  return `<path class="redeal" d="M69 60a22 22 0 1 0 2 15M71 44v17H54"/><path class="cross" d="M34 54l32 32m0-32L34 86"/>`;
}
