// Turns gestures into moves. All that it knows of the rules is `legal_moves`.
//
// A press becomes a drag and a drop, or a tap. A tap or Enter makes a move, or holds the cards if
// there is a choice to make. On a table of places, a pair always takes both its cards.
//
// Gestures take effect in order. One waits, in plain sight, while the table is changing, or if it
// may need a card whose face has yet to come.
//
// `cards` are {from, count, element}: the top `count` of a pile, and the card that was pointed
// at, if one was. With no count, it is as many as the target takes. In a folded run a finger cannot
// pick one card, so the count `isRough`, and gives way to what the target takes. A pointer that is
// on a pile but on no face-up card is `beside` that element, and one on a lower card of a waste has
// that card as `buried`.

import { cardTerm } from "../table/names.js";
import { listOf, sentences, t } from "../table/words.js";

const DRAG_PIXELS = 8;

export class Input {
  #legalMoves = [];
  #isPaused = true;
  #awaitsCards = false;
  #isLocked = false;
  #pressed = null; // {cards, origin, isDragging}
  #held = null; // Cards, with the `top` element of their pile.
  #waiting = [];

  /** `actions` are play(move), turnStock(), whyStuck(cards), onWait() and say(text, offer). */
  constructor(table, actions) {
    Object.assign(this, { table, actions });
  }

  /** The table is changing, so the legal moves are out of date. */
  pause() {
    this.#isPaused = true;
  }

  resume(legalMoves, awaitsCards) {
    [this.#isPaused, this.#legalMoves, this.#awaitsCards] = [false, legalMoves, awaitsCards];
    if (this.#hasMoved(this.#pressed?.cards)) this.#pressed = null;
    if (this.#held && this.#held.top !== this.table.landing(this.#held.from)) this.#letGo();
    this.#proceed();
  }

  get isWaiting() {
    return this.#waiting.length > 0;
  }

  /** While locked, gestures are ignored. */
  lock(isLocked) {
    this.#isLocked = isLocked;
    if (isLocked) this.cancel();
  }

  cancel() {
    [this.#pressed, this.#waiting] = [null, []];
    this.#letGo();
  }

  /** `cards` is null on the felt. */
  press(cards, point) {
    if (!this.#isLocked) this.#pressed = { cards, origin: point };
  }

  drag(point) {
    const { cards, origin, isDragging } = this.#pressed ?? {};
    if (!cards?.element) return;
    if (!isDragging) {
      if (Math.hypot(point.x - origin.x, point.y - origin.y) < DRAG_PIXELS) return;
      this.#pressed = { cards, origin: within(this.#elements(cards)[0], origin), isDragging: true };
      this.#letGo();
    }
    const { x, y } = this.#pressed.origin;
    for (const card of this.#elements(cards)) card.style.transform = `translate(${point.x - x}px, ${point.y - y}px)`;
  }

  /** `isRepeat` marks the second half of a double tap. */
  release(point, isRepeat) {
    if (!this.#pressed) return;
    const { cards, isDragging } = this.#pressed;
    this.#pressed = null;
    if (isDragging) {
      const card = this.#elements(cards)[0].getBoundingClientRect();
      const target = () => this.#target(cards, card, point);
      this.#queue({ cards, isDropped: true, isClear: () => this.#canGo(cards, target()), run: () => this.#put(cards, target()) });
    } else if (!cards) {
      this.#queue({ run: () => this.#letGo() });
    } else if (isRepeat) {
      this.#queue({ run: () => this.#tapAgain(cards) });
    } else {
      this.#queueTap(cards);
    }
  }

  /** Enter on a pile. Among columns it picks up or puts down, and never does both. */
  choose(pileId) {
    this.#queueTap({ from: pileId });
  }

  /** Send the cards held, or else a pile's, to the likeliest place. */
  sendAway(pileId) {
    const cards = () => this.#held ?? { from: pileId };
    this.#queue({ isClear: () => this.#canGo(cards()), run: () => cards().from && this.#send(cards()) });
  }

  /** Hold the next larger (1) or smaller (-1) number of cards that can move. */
  resize(direction) {
    this.#queue({ run: () => this.#held && this.#hold(this.#resized(this.#held, direction) ?? this.#held) });
  }

  /** A button or a key that changes the game waits its turn as a gesture does. */
  command(run) {
    this.#queue({
      run: () => {
        this.#letGo();
        run();
      },
    });
  }

  #queueTap(cards) {
    const isClear = () => (this.#held ? this.#canGo(this.#held, cards.from) : this.#isStock(cards.from) || this.#canGo(cards));
    this.#queue({ cards, isClear, run: () => this.#tap(cards) });
  }

  /** A gesture `isClear` if no card that is still to turn up could change what it does. */
  #queue(gesture) {
    if (this.#isLocked) return;
    this.#waiting.push(gesture);
    this.#proceed();
  }

  #proceed() {
    while (this.isWaiting && !this.#isPaused) {
      const [{ cards, isClear, run }] = this.#waiting;
      if (this.#awaitsCards && isClear && !isClear()) break;
      this.#waiting.shift();
      if (!this.#hasMoved(cards)) run();
      else this.actions.say(t("Those cards had moved by then, so nothing was played."));
    }
    this.#showMarks();
    if (this.isWaiting) this.actions.onWait();
  }

  #hasMoved(cards) {
    return Boolean(cards?.element) && this.table.topCards(cards.from, cards.count)[0] !== cards.element;
  }

  #canGo(cards, to = null) {
    return this.#movesOf(cards).some((move) => !to || move.to === to);
  }

  #tap(tapped) {
    const held = this.#held;
    if (tapped.buried) return this.#refuse({ from: tapped.from, count: Number(tapped.buried.dataset.count) }, (card) => t("The {card} is still covered.", { card }));
    if (held && held.from !== tapped.from && !this.#startsAfresh(tapped, held)) return this.#put(held, tapped.from);
    if (held?.from === tapped.from && (!tapped.element || tapped.element === held.element)) return this.#letGo();
    if (this.#isStock(tapped.from)) {
      this.#letGo();
      return this.actions.turnStock();
    }
    if (tapped.beside?.dataset.card) return this.actions.say(t("That card had not turned up yet, so nothing was played."));
    if (tapped.beside) return tapped.beside.matches(".card") && this.actions.say(t("That card is face down."));
    if (this.table.has("place")) return this.#tapAmongPlaces(tapped);
    const cards = tapped.count === 1 ? { ...tapped, count: this.#stackSize(tapped.from) } : tapped;
    const choices = this.#choices(cards);
    // How many cards to take is a choice too.
    const isPlain = cards.element && choices.length === 1 && choices[0].count === tapped.count && cards.count === tapped.count;
    if (isPlain) this.#play(choices[0]);
    else this.#hold(cards);
  }

  #tapAgain(cards) {
    if (this.#held?.from === cards.from) this.#send(this.#held);
    else if (this.#held) this.#tap(cards);
    // A stock that cannot deal has just said why, or is used up.
    else if (this.#isStock(cards.from) && this.#legalMoves.some(({ from }) => from === cards.from)) this.actions.say(t("A double tap deals one row. Tap again for another."));
  }

  #play(move) {
    this.#letGo();
    this.actions.play(move);
  }

  #tapAmongPlaces(cards) {
    const [move] = this.#movesOf(cards);
    if (move && this.#isPair(move)) return this.#hold(cards);
    if (this.table.isCovered(cards.from) || !this.#elements(cards).length) return this.#refuse(cards, (card) => t("The {card} is still covered.", { card }));
    // With no legal move, the refusal says what the card needs.
    this.#play(move ?? { from: cards.from, to: "auto" });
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

  /** The moves that are worth asking about. Empty piles of one kind are one place, and so are two foundations. */
  #choices(cards) {
    const source = this.table.piles.get(cards.from);
    const moves = this.#movesOf(cards);
    const goesUp = moves.some(({ to }) => this.table.piles.get(to).kind === "foundation");
    const useful = moves.filter(({ to, count }) => {
      const { kind, cards: lying } = this.table.piles.get(to);
      const changesNothing = kind === source.kind && count === source.cards.length;
      return lying.length || kind === "foundation" || !(goesUp || changesNothing);
    });
    const names = useful.map(({ to }) => (this.table.piles.get(to).kind === "foundation" ? "a foundation" : this.#placeName(to)));
    return useful.filter((_, index) => names.indexOf(names[index]) === index);
  }

  #placeName(pileId) {
    const { kind, label, cards } = this.table.piles.get(pileId);
    return (!cards.length && { column: t("an empty column"), cell: t("an empty cell") }[kind]) || label;
  }

  #hold(cards) {
    const moves = this.#movesOf(cards);
    if (!moves.length) return this.#refuse(cards);
    this.#held = { ...cards, top: this.table.landing(cards.from) };
    const partner = ({ to }) => t("in a list of places to choose from|the {card}", { card: cardTerm(this.table.landing(to).dataset.card) });
    const places = new Set(moves.map((move) => (this.#isPair(move) ? partner(move) : this.#placeName(move.to))));
    const held = { count: this.#size(cards), card: cardTerm(this.#elements(cards)[0].dataset.card) };
    const several = moves.some((move) => move.count < held.count)
      ? t("Holding up to {count, number} cards, from the {card}.", held)
      : t("Holding {count, number} cards, from the {card}.", held);
    const fewer = this.#resized(cards, -1) && { label: t("Hold fewer"), run: () => this.resize(-1) };
    this.actions.say(sentences(held.count > 1 ? several : t("Holding the {card}.", held), t("Choose {places}.", { places: listOf([...places], "disjunction") })), fewer);
  }

  #resized(cards, direction) {
    const sizes = this.#legalMoves.filter(({ from, to }) => from === cards.from && !this.#isStock(to)).map((move) => move.count);
    const counts = [...new Set(sizes)].sort((a, b) => a - b);
    const size = this.#size(cards);
    const count = direction > 0 ? counts.find((each) => each > size) : counts.findLast((each) => each < size);
    return count && { from: cards.from, count };
  }

  #letGo() {
    if (this.#held) this.actions.say();
    this.#held = null;
    this.#showMarks();
  }

  #send(cards) {
    const moves = this.#movesOf(cards);
    if (!moves.length) return this.#refuse(cards);
    this.#play(moves.length === 1 ? moves[0] : { from: cards.from, to: "auto", count: cards.isRough ? null : cards.count });
  }

  /** An illegal move is tried too: the refusal says which rule it breaks. */
  #put(cards, to) {
    if (!to) return;
    if (this.#isStock(to)) return this.#refuse(cards, (card) => t("The {card} cannot go on the stock.", { card }));
    this.#play(this.#movesOf(cards).find((move) => move.to === to) ?? { from: cards.from, to, count: this.#size(cards) });
  }

  /** The pile under the finger, unless that is no use and the dragged `card` lies well over one that is. */
  #target(cards, card, { x, y }) {
    const places = this.table.openPiles.map(({ id, element }) => {
      const box = element.getBoundingClientRect();
      const isPointedAt = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
      const covered = shareCovered(card, box);
      return { id, fit: (this.#canGo(cards, id) && (isPointedAt || covered > 0.3) ? 4 : 0) + (isPointedAt ? 2 : 0) + covered };
    });
    const [best] = places.sort((a, b) => b.fit - a.fit);
    return best.fit && best.id !== cards.from ? best.id : null;
  }

  /** With no `reason(card)`, the rules are asked for one. */
  #refuse(cards, reason) {
    this.#letGo();
    const [card] = this.#elements(cards);
    if (!card) return;
    card.animate({ rotate: ["0deg", "-3deg", "3deg", "0deg"] }, 220);
    if (!card.dataset.card) this.actions.say(t("That card is face down."));
    else this.actions.say(reason ? reason(cardTerm(card.dataset.card)) : this.actions.whyStuck(cards));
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
  #showMarks() {
    const dragged = this.#pressed?.isDragging ? this.#pressed.cards : null;
    const waiting = this.#waiting.filter(({ cards }) => cards && !cards.beside);
    const elementsOf = (gestures) => gestures.flatMap(({ cards }) => this.#elements(cards));
    const lifted = [...this.#elements(dragged), ...elementsOf(waiting.filter(({ isDropped }) => isDropped))];
    for (const card of this.table.element.querySelectorAll(".dragged")) {
      if (!lifted.includes(card)) card.style.transform = "";
    }
    const inHand = dragged ?? this.#held;
    this.table.mark("dragged", lifted);
    this.table.mark("chosen", [...this.#elements(inHand), ...elementsOf(waiting)]);
    this.table.mark("target", inHand && !this.#isPaused ? this.#movesOf(inHand).map((move) => this.table.landing(move.to)) : []);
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
