// Turns gestures into moves. All that it knows of the rules is `legal_moves`.
//
//   idle ──press──▶ pressed ──drag──▶ dragging ──release──▶ a move
//                      └──release──▶ a move, or holding if the cards have several places to go
//   idle ──choose──▶ holding ──choose or tap another pile──▶ a move
//
// On a table of places, a pair always takes both its cards, and any other move one tap or one Enter.
//
// A gesture that ends while the last move is being saved is `waiting`, in plain sight, for the new
// legal moves. Only one may wait.
//
// `cards` are {from, count, element}: the top `count` of a pile, and the card that was pointed
// at, if one was. With no count, it is as many as the target takes. In a folded run a finger cannot
// pick one card, so the count `isRough`, and gives way to what the target takes.

import { cardName } from "../table/names.js";

const DRAG_PIXELS = 8;
const IDLE = { name: "idle" };

export class Input {
  #state = IDLE;
  #legalMoves = [];
  #isSaving = false;
  #isLocked = false;

  /** `say()` with no text takes the last message back. */
  constructor(table, { play, turnStock, say }) {
    Object.assign(this, { table, play, turnStock, say });
  }

  /** A change is on its way, so the legal moves are out of date. */
  pause() {
    this.#isSaving = true;
    this.#legalMoves = [];
  }

  resume(legalMoves) {
    this.#isSaving = false;
    this.#legalMoves = legalMoves;
    const { name, cards, run } = this.#state;
    if (cards?.element && this.#elements(cards)[0] !== cards.element) this.cancel();
    else if (name === "waiting") run();
    else if (name === "holding") this.cancel();
    else this.#enter(this.#state);
  }

  /** While locked, gestures are ignored: they would only play later and by surprise. */
  lock(isLocked) {
    this.#isLocked = isLocked;
    if (isLocked) this.cancel();
  }

  cancel() {
    this.#enter(IDLE);
  }

  /** `cards` is null on the felt. */
  press(cards, point) {
    if (this.#isDeaf) return;
    this.#enter({ name: "pressed", cards, origin: point, held: this.#state.held });
  }

  drag(point) {
    const { name, cards, origin } = this.#state;
    if (!cards?.element || !origin) return;
    if (name === "pressed") {
      if (Math.hypot(point.x - origin.x, point.y - origin.y) < DRAG_PIXELS) return;
      this.#enter({ name: "dragging", cards, origin: within(this.#elements(cards)[0], origin) });
    }
    const { x, y } = this.#state.origin;
    for (const card of this.#elements(cards)) card.style.transform = `translate(${point.x - x}px, ${point.y - y}px)`;
  }

  /** `isRepeat` marks the second half of a double tap. */
  release(point, isRepeat) {
    const { name, cards, held } = this.#state;
    if (name === "dragging") this.#whenReady(cards, () => this.#drop(cards, point));
    else if (name !== "pressed") return;
    else if (!cards || (isRepeat && !held)) this.cancel();
    else if (isRepeat && held.from === cards.from) this.#send(held);
    else this.#whenReady(cards, () => this.#tap(cards, held));
  }

  /** Enter on a pile. Among columns it picks up or puts down, and never does both. */
  choose(pileId) {
    const cards = { from: pileId };
    const { held } = this.#state;
    if (!this.#isDeaf) this.#whenReady(cards, () => this.#tap(cards, held));
  }

  /** Send the cards held, or else a pile's, where the server thinks best. */
  sendAway(pileId) {
    const cards = this.#state.held ?? { from: pileId };
    if (!this.#isDeaf && cards.from) this.#whenReady(cards, () => this.#send(cards));
  }

  /** Hold the next larger (1) or smaller (-1) number of cards that can move. */
  resize(direction) {
    const { name, held } = this.#state;
    if (name !== "holding") return;
    const sizes = this.#legalMoves.filter((move) => move.from === held.from).map((move) => move.count);
    const counts = [...new Set(sizes)].sort((a, b) => a - b);
    const count = counts[counts.indexOf(this.#size(held)) + direction];
    if (count) this.#hold({ from: held.from, count });
  }

  /** A button or a key that changes the game waits its turn as a gesture does. */
  command(run) {
    if (this.#isDeaf) return;
    this.#whenReady(null, () => {
      this.cancel();
      run();
    });
  }

  get #isDeaf() {
    return this.#isLocked || this.#state.name === "waiting";
  }

  #whenReady(cards, run) {
    if (this.#isSaving) this.#enter({ name: "waiting", cards, run, isDropped: this.#state.name === "dragging" });
    else run();
  }

  #tap(tapped, held) {
    if (held && held.from !== tapped.from && !this.#startsAfresh(tapped, held)) return this.#put(held, tapped.from);
    if (held?.from === tapped.from && (!tapped.element || tapped.element === held.element)) return this.cancel();
    if (this.#isStock(tapped.from)) {
      this.cancel();
      return this.turnStock();
    }
    if (this.table.has("place")) return this.#tapAmongPlaces(tapped);
    const cards = tapped.count === 1 ? { ...tapped, count: this.#stackSize(tapped.from) } : tapped;
    const choices = this.#choices(cards);
    if (!cards.element || choices.length !== 1 || choices[0].count !== cards.count) return this.#hold(cards);
    this.cancel();
    this.play(choices[0]);
  }

  #tapAmongPlaces(cards) {
    const [move] = this.#movesOf(cards);
    if (move && this.#isPair(move)) return this.#hold(cards);
    if (this.table.isCovered(cards.from) || !this.#elements(cards).length) return this.#refuse(cards, "is still covered");
    this.cancel();
    // With no legal move, the server's refusal says what the card needs.
    this.play(move ?? { from: cards.from, to: "auto" });
  }

  #isPair({ from, to }) {
    return this.table.has("place") && this.#movesOf({ from: to }).some((move) => move.to === from);
  }

  /** Whether a second tap, on no partner of the first, has a use of its own. */
  #startsAfresh({ from }, held) {
    if (!this.table.has("place") || this.#isPair({ from: held.from, to: from })) return false;
    return this.#isStock(from) || this.table.isCovered(from) || this.#movesOf({ from }).length > 0;
  }

  /** A tap on a top card takes along the cards under it that can go wherever it can. */
  #stackSize(from) {
    const places = (count) => this.#movesOf({ from, count }).map((move) => move.to);
    const own = places(1);
    const counts = this.#movesOf({ from }).map((move) => move.count);
    return Math.max(1, ...counts.filter((count) => own.length && own.every((to) => places(count).includes(to))));
  }

  /** The moves that are worth asking about. Empty piles of one kind are one place. */
  #choices(cards) {
    const source = this.table.piles.get(cards.from);
    const moves = this.#movesOf(cards);
    const goesUp = moves.some(({ to }) => this.table.piles.get(to).kind === "foundation");
    const useful = moves.filter(({ to, count }) => {
      const { kind, cards: lying } = this.table.piles.get(to);
      const changesNothing = kind === source.kind && count === source.cards.length;
      return lying.length || kind === "foundation" || !(goesUp || changesNothing);
    });
    const names = useful.map(({ to }) => this.#placeName(to));
    return useful.filter((_, index) => names.indexOf(names[index]) === index);
  }

  #placeName(pileId) {
    const { kind, label, cards } = this.table.piles.get(pileId);
    return cards.length || kind === "foundation" ? label : `an empty ${kind}`;
  }

  #hold(cards) {
    const moves = this.#movesOf(cards);
    if (!moves.length) return this.#refuse(cards, "cannot move now");
    this.#enter({ name: "holding", held: cards });
    const partner = ({ to }) => `the ${cardName(this.table.landing(to).dataset.card)}`;
    const places = new Set(moves.map((move) => (this.#isPair(move) ? partner(move) : this.#placeName(move.to))));
    const choice = new Intl.ListFormat("en", { type: "disjunction" }).format(places);
    const size = this.#size(cards);
    const upTo = moves.some((move) => move.count < size) ? `up to ${size} cards, from ` : "";
    this.say(`Holding ${upTo}the ${cardName(this.#elements(cards)[0].dataset.card)}. Choose ${choice}.`);
  }

  #send(cards) {
    const moves = this.#movesOf(cards);
    if (!moves.length) return this.#refuse(cards, "cannot move now");
    this.cancel();
    this.play(moves.length === 1 ? moves[0] : { from: cards.from, to: "auto", count: cards.isRough ? null : cards.count });
  }

  /** An illegal move is sent too: the server's refusal says which rule it breaks. */
  #put(cards, to) {
    if (this.#isStock(to)) return this.#refuse(cards, "cannot go on the stock");
    const move = this.#movesOf(cards).find((each) => each.to === to);
    this.cancel();
    this.play(move ?? { from: cards.from, to, count: this.#size(cards) });
  }

  /** On the pile under the finger, unless that is no use and the card lies well over one that is. */
  #drop(cards, { x, y }) {
    const card = this.#elements(cards)[0].getBoundingClientRect();
    const places = this.table.openPiles.map(({ id, element }) => {
      const box = element.getBoundingClientRect();
      const isPointedAt = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
      const isLegal = this.#movesOf(cards).some((move) => move.to === id);
      const covered = shareCovered(card, box);
      return { id, fit: (isLegal && (isPointedAt || covered > 0.3) ? 4 : 0) + (isPointedAt ? 2 : 0) + covered };
    });
    const [best] = places.sort((a, b) => b.fit - a.fit);
    if (best.fit && best.id !== cards.from) this.#put(cards, best.id);
    else this.cancel();
  }

  #refuse(cards, reason) {
    this.cancel();
    const [card] = this.#elements(cards);
    if (!card) return;
    card.animate({ rotate: ["0deg", "-3deg", "3deg", "0deg"] }, 220);
    this.say(card.dataset.card ? `The ${cardName(card.dataset.card)} ${reason}.` : "That card is face down.");
  }

  /** One legal move for each place that these cards can go to. */
  #movesOf({ from, count, isRough }) {
    const moves = this.#legalMoves.filter((move) => move.from === from && this.table.piles.has(move.to) && !this.#isStock(move.to));
    const exact = moves.filter((move) => move.count === count);
    if (count && !isRough) return exact;
    const inOrder = [...exact, ...moves.toSorted((a, b) => b.count - a.count)];
    return [...new Set(moves.map((move) => move.to))].map((to) => inOrder.find((move) => move.to === to));
  }

  #size(cards) {
    return Math.max(cards.count ?? 1, ...this.#movesOf(cards).map((move) => move.count));
  }

  #elements(cards) {
    return cards ? this.table.topCards(cards.from, this.#size(cards)) : [];
  }

  #isStock(pileId) {
    return this.table.piles.get(pileId).kind === "stock";
  }

  /** Every mark on the table follows from the state, so none can be left behind. */
  #enter(state) {
    if (this.#state.held && !state.held) this.say();
    this.#state = state;
    const inHand = state.held ?? (state.name === "pressed" ? null : state.cards);
    const lifted = state.name === "dragging" || state.isDropped ? this.#elements(inHand) : [];
    for (const card of this.table.element.querySelectorAll(".dragged")) {
      if (!lifted.includes(card)) card.style.transform = "";
    }
    this.table.mark("dragged", lifted);
    this.table.mark("chosen", this.#elements(inHand));
    this.table.mark("target", inHand ? this.#movesOf(inHand).map((move) => this.table.landing(move.to)) : []);
  }
}

/** Where to hold a card. A press on the cards fanned under it takes it by its middle. */
function within(card, { x, y }) {
  const { left, right, top, bottom } = card.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom ? { x, y } : { x: (left + right) / 2, y: (top + bottom) / 2 };
}

function shareCovered(card, box) {
  const width = Math.min(card.right, box.right) - Math.max(card.left, box.left);
  const height = Math.min(card.bottom, box.bottom) - Math.max(card.top, box.top);
  return (Math.max(width, 0) * Math.max(height, 0)) / (card.width * card.height);
}
