// Draws any game's `piles`. It knows no rules and makes no requests.

import { face, suitMark } from "./faces.js";
import { arrange } from "./layout.js";
import { describePile, SUITS } from "./names.js";

const RUN = 13;
// A step of less than this, in card widths, shows only the white rim of a card's back.
const RIM = 0.09;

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
   * A pile's `hidden_cards`, if it has them, are drawn through their backs. A null among its `cards` is a back.
   */
  show(variant, piles) {
    const slots = piles.map(({ id }) => slotOf(variant, id));
    const plan = JSON.stringify([variant.id, slots]);
    if (this.plan !== plan) this.#lay(slots);
    this.plan = plan;
    this.dealsRows = dealsRows(variant);
    const base = baseRank(variant, piles);
    for (const pile of piles) {
      const { cards } = this.piles.get(pile.id);
      const hidden = pile.hidden_cards ?? Array(pile.face_down).fill(null);
      const wanted = [...hidden, ...pile.cards];
      cards.splice(wanted.length).forEach((card) => card.remove());
      wanted.forEach((card, index) => {
        // An element stays one card, so that a gesture can tell whether its card is still there.
        if (cards[index]?.dataset.card && cards[index].dataset.card !== card) cards[index].remove();
        if (!cards[index]?.isConnected) cards[index] = this.newCard();
        paint(cards[index], card, index < pile.face_down || card === null);
      });
    }
    const focused = [...this.piles.values()].find((pile) => pile.element === document.activeElement);
    for (const pile of piles) {
      const slot = this.piles.get(pile.id);
      const start = slot.kind === "foundation" && !slot.cards.length ? base : "";
      slot.element.setAttribute("aria-label", describePile(slot, pile, this.isCovered(pile.id), start));
      slot.element.dataset.size = slot.cards.length;
      slot.element.dataset.base = start.replace("T", "10");
      // Nothing comes back to a place or a reserve, so it leaves no mark.
      slot.element.hidden = ["place", "reserve"].includes(slot.kind) && !slot.cards.length;
      if (slot.kind === "stock") slot.element.dataset.left = slot.cards.length || "";
      if (slot.kind === "reserve") slot.element.dataset.left = pile.face_down ? slot.cards.length : "";
      if (slot.kind === "foundation" && takesRuns(variant)) {
        const total = piles.reduce((count, { id }) => count + this.piles.get(id).cards.length, 0);
        slot.element.dataset.runs = `${slot.cards.length / RUN}/${total / RUN}`;
        slot.element.setAttribute("aria-description", slot.element.dataset.runs);
      }
    }
    if (focused?.element.hidden) {
      const distance = ({ x, y }) => Math.hypot(x - focused.x, y - focused.y);
      this.openPiles.sort((a, b) => distance(a) - distance(b))[0].element.focus();
    }
    this.position();
  }

  has(kind) {
    return [...this.piles.values()].some((pile) => pile.kind === kind);
  }

  isCovered(pileId) {
    return this.piles.get(pileId).covered_by.some((id) => this.piles.get(id).cards.length);
  }

  /** Those that a move could start from or end on. */
  get openPiles() {
    return [...this.piles.values()].filter(({ id, element }) => !element.hidden && !this.isCovered(id));
  }

  /** The ids of the piles that a move's `to` names. One that is no pile's id is a deal to the first `count` columns. */
  targets(to, count) {
    return this.piles.has(to) ? [to] : [...this.piles.values()].filter(({ kind }) => kind === "column").slice(0, count).map(({ id }) => id);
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
      const faceDown = [...cards, null].findIndex((card) => !card?.classList.contains("face-down"));
      const isBed = /^.P,J.,.P$/.test(cards.map((card) => card.dataset.card).join());
      const inRun = cards.map((card, index) => follows(card, cards[index - 1]) && follows(cards[index + 1], card));
      return { ...slot, faceDown, isBed, inRun, size: cards.length };
    });
    const { clientWidth, clientHeight } = this.element;
    const layout = arrange(shapes, clientWidth, clientHeight, this.layoutOptions);
    this.element.style.setProperty("--card", `${layout.cardWidth}px`);
    this.element.classList.toggle("wide", layout.isWide);
    for (const { id, element, cards, layer, fan } of this.piles.values()) {
      const { box, placeOf, isFolded = false, isThin = false } = layout.piles.get(id);
      const { inRun } = shapes.find((shape) => shape.id === id);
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
        card.classList.toggle("edge", fan === "down" && index + 1 < cards.length && placeOf(index + 1).y - place.y < RIM * layout.cardWidth);
        card.classList.toggle("covered", this.isCovered(id));
        card.classList.toggle("folded", (isFolded && Boolean(inRun[index] || inRun[index + 1])) || (isThin && index < cards.length - 1));
        Object.assign(card.dataset, { pile: id, count: cards.length - index });
        if (!card.isConnected) this.element.append(card);
      });
    }
  }

  /** The card at a point of the window, or else the pile. A card in flight counts where it will land. */
  at({ x, y }) {
    const origin = this.element.getBoundingClientRect();
    function isThere({ style, offsetLeft, offsetTop, offsetWidth, offsetHeight }) {
      const [across, down] = style.translate.split(" ").map(parseFloat);
      const [left, top] = [origin.x + offsetLeft + (across || 0), origin.y + offsetTop + (down || 0)];
      return x >= left && x < left + offsetWidth && y >= top && y < top + offsetHeight;
    }
    const piles = [...this.piles.values()].sort((a, b) => a.layer - b.layer);
    return [...piles.map((pile) => pile.element), ...piles.flatMap((pile) => pile.cards)].findLast(isThere);
  }

  topCards(pileId, count) {
    return this.piles.get(pileId).cards.slice(-count);
  }

  /** Give a class to exactly these cards and piles. */
  mark(name, elements) {
    for (const marked of this.element.querySelectorAll(`.${name}`)) marked.classList.remove(name);
    for (const element of elements) element.classList.add(name);
  }

  /** Outline the places that these messages name, since "row 3, place 9" is hard to count out. */
  pointOut(messages) {
    const piles = messages.map(({ params }) => this.piles.get(params.pile));
    this.mark("named", piles.flatMap((pile) => (pile?.kind === "place" ? pile.cards : [])));
  }

  /** What a move to this pile lands on: its top card, or the empty place. */
  landing(pileId) {
    const { cards, element } = this.piles.get(pileId);
    return cards.at(-1) ?? element;
  }

  #lay(slots) {
    this.piles = new Map(slots.map((slot) => [slot.id, { ...slot, cards: [], layer: layerOf(slot, slots) }]));
    for (const pile of this.piles.values()) {
      pile.element = document.createElement("button");
      Object.assign(pile.element, { type: "button", className: `pile ${pile.kind}` });
      Object.assign(pile.element.dataset, { pile: pile.id, label: pile.label, fan: pile.fan });
      pile.element.innerHTML = `<svg viewBox="0 0 100 140" aria-hidden="true">${emblem(pile, this.has("waste"))}</svg>`;
    }
    this.element.replaceChildren(...[...this.piles.values()].map((pile) => pile.element));
  }
}

/** An option may add piles to the usual ones. */
export const slotOf = (variant, pileId) => [...variant.piles, ...(variant.optional_piles ?? [])].find(({ id }) => id === pileId);

/** Whether the stock deals onto the columns. */
export function dealsRows({ definition, piles }) {
  return definition ? definition.stock?.to === "columns" : !piles.some(({ kind }) => kind === "waste");
}

/** Whether whole runs leave the columns, for one foundation. */
function takesRuns({ definition, piles }) {
  const count = (kind) => piles.filter((pile) => pile.kind === kind).length;
  return definition ? definition.foundations?.build === "runs" : count("foundation") === 1 && count("column") > 0;
}

/** The rank that the foundations start with, where the deal decides it. */
function baseRank({ definition }, piles) {
  if (definition?.foundations?.start !== "dealt") return "";
  return piles.find(({ kind, cards }) => kind === "foundation" && cards.length)?.cards[0]?.[0] ?? "";
}

/** Set what a card element shows. `card` is null for one that is not known. */
export function paint(element, card, isFaceDown = card === null) {
  element.classList.toggle("face-down", isFaceDown);
  if (element.dataset.card === (card ?? "")) return;
  Object.assign(element.dataset, { card: card ?? "", suit: card?.[1] ?? "" });
  element.innerHTML = face(card);
}

/** Whether one card element shows the next card down in the suit of another. */
function follows(lower, upper) {
  const [low, high] = [lower, upper].map((card) => card?.matches(":not(.face-down)") && card.dataset.card);
  return Boolean(low && high) && low[1] === high[1] && "A23456789TJQK".includes(low[0] + high[0]);
}

/** Places are listed from the back and from the left, and each lies above those before it. */
const layerOf = (slot, slots) => slots.filter(({ kind }) => kind === "place").indexOf(slot) + 1;

function emblem({ id, kind }, hasWaste) {
  const suit = Object.keys(SUITS).find((letter) => id.startsWith(SUITS[letter]));
  if (suit) return suitMark(suit, 50, 70, 2.2);
  if (kind === "cell") return `<rect class="inset" x="27" y="38" width="46" height="64" rx="6"/>`;
  if (kind !== "stock" || !hasWaste) return "";
  return `<path class="redeal" d="M69 60a22 22 0 1 0 2 15M71 44v17H54"/><path class="cross" d="M34 54l32 32m0-32L34 86"/>`;
}
