// Steps through a game's moves. One that is over also gets its review: the graph, the mistakes and
// the better moves. Step n is the table after n moves, with the next move drawn on it.

import { drawGraph, gradeName } from "../table/graph.js";
import { animate, CARDS_IN_PILLOW, pause } from "../table/motion.js";
import { cardTerm, hintCount, moveCount, pileTerm, undoCount } from "../table/names.js";
import { slotOf, Table } from "../table/table.js";
import { said, sentences, t } from "../table/words.js";
import { allOf, get, SEARCH } from "./api.js";
import { Arrows } from "./arrows.js";
import { describeDeal, isOver, joined, variantOf } from "./catalog.js";
import { byId, element, fill, note, once, paragraph } from "./elements.js";
import { readdress, showScreen } from "./frame.js";
import { dealGame, exportOf, openOnceMade } from "./new-game.js";
import { lineOf } from "./past.js";

const PLAYBACK_MS = 700;
// As much as an inaccuracy costs.
const NOTABLE_FALL = 0.05;

/** `number` is the move to open at, from 1. */
export async function showReview(id, number) {
  const [game, dealt, events] = await Promise.all([get(`games/${id}`), get(`games/${id}?version=0`), allOf(`games/${id}/history`)]);
  const { line, inEffect } = lineOf(events);
  const content = byId("review-template").content.firstElementChild.cloneNode(true);
  const title = isOver(game) ? t("Review") : t("Replay");
  showScreen("review", { title, subtitle: joined(variantOf(game).name, describeDeal(game)), variant: game.variant }, content);
  const viewer = new Viewer(game, dealt, line.slice(0, inEffect), content);
  viewer.hasBeenSteered = Boolean(number);
  await viewer.show(Number(number ?? 1) - 1);
  if (isOver(game)) await viewer.loadReview();
}

function withEffect(piles, { type, from, to, cards }) {
  const leaving = type === "pillow" ? CARDS_IN_PILLOW : cards.length;
  return piles.map((pile) => {
    if (type === "turn_up") return pile.id === from ? { ...pile, face_down: pile.face_down - 1, cards: [...pile.cards, ...cards] } : pile;
    const change = cards.length * ((pile.id === to) - (pile.id === from));
    if (pile.kind === "stock") return { ...pile, face_down: pile.face_down + change };
    const kept = pile.id === from ? pile.cards.slice(0, -leaving) : pile.cards;
    return { ...pile, cards: pile.id === to ? [...kept, ...cards] : kept };
  });
}

class Viewer {
  review = { complete: false, moves: [], lost_at_version: null };
  step = 0;
  #drawnStep = null;
  #drawnPiles = null;
  #line = null; // Set while the better line is on the table.
  #drawing = null;
  #playback = null;

  constructor(game, dealt, moves, root) {
    Object.assign(this, { game, dealt, moves, root });
    this.table = new Table(byId("review-table"));
    this.table.element.inert = true;
    this.arrows = new Arrows(this.table);

    byId("step-back").onclick = () => this.#steer(this.step - 1);
    byId("step-forward").onclick = () => this.#steer(this.step + 1);
    byId("next-mistake").onclick = () => this.#steer(this.#faults.find((step) => step > this.step) ?? this.#faults[0]);
    byId("playback").onclick = () => (this.#playback ? this.#setPlayback(null) : this.#playBack());
    byId("try-again").onclick = ({ target }) => once(target, () => openOnceMade(this.#tryAgain()));
    Object.assign(byId("steps"), { hidden: isOver(game), max: moves.length, oninput: ({ target }) => this.#steer(target.valueAsNumber) });
    byId("graph").hidden = !isOver(game);
    root.onkeydown = (event) => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (direction && !event.altKey && !event.metaKey && !event.target.matches("input")) this.#steer(this.step + direction);
    };
    root.focus();
  }

  get #isOpen() {
    return this.root.isConnected && !this.root.closest("[inert]");
  }

  get #faults() {
    return this.review.moves.flatMap((move, step) => (move.better ? [step] : []));
  }

  /** The index of the move that lost the real deal, or -1. */
  get #losingStep() {
    return this.moves.findIndex((move) => move.version === this.review.lost_at_version);
  }

  #canBeWon(step) {
    return (this.moves[step - 1]?.version ?? 0) <= (this.review.last_winnable_version ?? -1);
  }

  /** Whether the move showed a card for the first time, which a second pass through the stock does not. */
  #showsNewCard(step) {
    const isStock = (id) => slotOf(variantOf(this.game), id)?.kind === "stock";
    const { from, effects } = this.moves[step];
    return effects.some(({ type }) => type === "turn_up") || (isStock(from) && !this.moves.slice(0, step).some(({ to }) => isStock(to)));
  }

  /** The graph can fall at a good move. */
  #onLuck(step) {
    const { moves, first_win_chance: first } = this.review;
    const [before, after] = [step ? moves[step - 1]?.win_chance : first, moves[step]?.win_chance];
    const hasFallen = typeof after === "number" && before - after >= NOTABLE_FALL;
    if (!hasFallen || moves[step].better || !this.#showsNewCard(step)) return null;
    return note(t("The chance fell from {before, number, percent} to {after, number, percent} with what turned up. The review counts that as bad luck, not a mistake.", { before, after }));
  }

  /** Each request gets a little further. It ends on the costliest moment, unless the player has chosen one. */
  async loadReview() {
    while (!this.review.complete && this.#isOpen) {
      this.review = await get(`games/${this.game.id}/review`, { pace: SEARCH });
      await this.show(this.step);
    }
    const cost = (step) => this.review.moves[step].best_chance - this.review.moves[step].win_chance;
    const moment = this.moves.findIndex((move) => move.version === this.review.key_moments?.[0]);
    const opening = [moment, this.#losingStep, ...this.#faults.sort((a, b) => cost(b) - cost(a))].find((step) => step >= 0);
    if (opening !== undefined && !this.hasBeenSteered) await this.show(opening);
  }

  show(step) {
    if (!this.#isOpen) return;
    if (this.#line) [this.#line, this.#drawnStep] = [null, null];
    this.step = Math.max(0, Math.min(step, this.moves.length));
    this.#describe();
    return (this.#drawing ??= this.#drawTable().finally(() => (this.#drawing = null)));
  }

  #steer(step) {
    this.hasBeenSteered = true;
    this.#setPlayback(null);
    return this.show(step);
  }

  /** One at a time, so that a quick run of steps skips tables and ends on the right one. It needs no connection. */
  async #drawTable() {
    this.table.element.ariaBusy = true;
    while (this.#drawnStep !== this.step) {
      const [from, to] = [this.#drawnStep, this.step];
      const made = this.moves.slice(0, to);
      const piles = made.flatMap(({ effects }) => effects).reduce(withEffect, this.dealt.piles);
      this.arrows.show({});
      if (from !== null && to === from + 1) await animate(this.table, { played: [this.moves[from]] });
      if (to === from - 1) await animate(this.table, { undone: [this.moves[to]] });
      this.table.show(variantOf(this.game), piles);
      this.table.element.classList.toggle("no-redeal", made.filter((move) => move.to === "stock").length === this.dealt.redeals_left);
      [this.#drawnStep, this.#drawnPiles] = [to, piles];
    }
    const better = this.review.moves[this.step]?.better ?? (this.step === this.#losingStep && this.review.winning_move);
    this.arrows.show({ [better ? "worse" : "played"]: !this.#playback && this.moves[this.step], better: !this.#playback && better });
    this.table.pointOut(this.review.moves[this.step]?.messages ?? []);
    this.table.element.ariaBusy = false;
    if (this.#isOpen) readdress(`games/${this.game.id}/review/${this.step + 1}`);
  }

  #describe() {
    const { step, moves, review, game } = this;
    const judged = review.moves[step];
    byId("steps").value = step;
    byId("step-back").disabled = step === 0;
    byId("step-forward").disabled = step === moves.length;
    const isWon = step === moves.length && game.status === "won";
    byId("try-again").hidden = game.deal_is_secret || isWon || (isOver(game) && !this.#canBeWon(step));
    byId("next-mistake").hidden = !this.#faults.length;
    byId("review-title").textContent = this.#headline();
    byId("review-help").textContent = joined(game.hints_used && hintCount(game.hints_used), game.undos_used && undoCount(game.undos_used));
    if (isOver(game)) {
      drawGraph(byId("graph"), review, { selected: judged?.version, onSelect: (move) => this.#steer(this.review.moves.indexOf(move)) });
    }
    const grade = judged?.better && element("span", { className: `badge ${judged.grade}` }, gradeName(judged.grade));
    fill(
      byId("remark"),
      step < moves.length
        ? paragraph(element("b", {}, t("Move {number}:", { number: step + 1 }), " "), this.#inWords(moves[step]), " ", grade, grade && " ", grade && this.#lineButton(judged))
        : paragraph(element("b", {}, t("After {count, plural, one {# move} other {# moves}}.", { count: step }), " "), { won: t("You won."), resigned: t("You resigned here.") }[game.status]),
      judged?.better && paragraph(said(judged.messages)),
      this.#onLuck(step),
      game.status === "resigned" && this.#canBeWon(moves.length) && note(t("When you resigned, the game could still be won.")),
      judged?.hinted && note(t("A hint gave this move.")),
      step === this.#losingStep &&
        note(sentences(t("After this move the deal could not be won."), !judged?.better && t("That was no fault, but the green arrow would have kept it alive."))),
      step > this.#losingStep && this.#losingStep >= 0 && note(t("The deal could no longer be won after move {number}.", { number: this.#losingStep + 1 })),
      review.complete && !this.#faults.length && note(t("The review found no mistake in this game.")),
      review.explanation && !judged?.better && note(sentences(review.accuracy !== null && t("In the whole game:"), said(review.messages))),
      review.deal_verdict === "unwinnable" && note(t("No play could have won this deal.")),
      isOver(game) && game.deal_is_secret && note(t("Until the challenge closes, this deal can be practised only from its start.")),
    );
  }

  #headline() {
    const { complete, accuracy } = this.review;
    if (isOver(this.game) && !complete) return t("Reviewing…");
    return (accuracy ?? null) === null ? moveCount(this.moves.length) : t("Accuracy {share, number, percent}", { share: accuracy / 100 });
  }

  #lineButton({ better_effects: effects, better_line: moves }) {
    if (!effects.length) return element("span", { className: "better" }, t("See the green arrow."));
    const button = element("button", { className: "better" }, t("Show the better line"));
    button.onclick = async () => {
      const isShown = this.#line;
      await this.#steer(this.step);
      byId("remark").querySelector("button").focus();
      if (!isShown) await this.#playLine(effects, moves);
    };
    return button;
  }

  async #playLine(effects, moves) {
    const line = (this.#line = Symbol());
    byId("remark").querySelector("button").textContent = t("Back to your move");
    this.arrows.show({});
    let piles = this.#drawnPiles;
    for (const [index, effect] of effects.entries()) {
      await animate(this.table, { played: [{ effects: [effect] }] });
      if (this.#line !== line) return;
      this.table.show(variantOf(this.game), (piles = withEffect(piles, effect)));
      // A pair's two cards leave together, the target's first.
      const isHalfDone = this.table.has("place") && moves.some(({ from, to }) => to === effect.from && from === effects[index + 1]?.from);
      if (!isHalfDone) await pause(PLAYBACK_MS);
      if (this.#line !== line) return;
    }
  }

  #inWords({ from, to, cards, effects }) {
    const [source, target] = [from, to].map((id) => slotOf(variantOf(this.game), id));
    if (source.kind === "stock") return target ? t("draw.") : t("deal a row.");
    // Of a pair, the target's card leaves first.
    const [partner] = effects;
    if (partner.from === to) return t("{card} with {other}.", { card: cardTerm(cards[0]), other: cardTerm(partner.cards[0]) });
    return target.kind === "stock" ? t("turn the waste over.") : t("{card} to {pile}.", { card: cardTerm(cards[0]), pile: pileTerm(target) });
  }

  #setPlayback(playback) {
    this.#playback = playback;
    this.root.querySelector("#playback").ariaPressed = Boolean(playback);
  }

  async #playBack() {
    const playback = Symbol();
    this.hasBeenSteered = true;
    this.#setPlayback(playback);
    let step = this.step < this.moves.length ? this.step + 1 : 0;
    while (this.#playback === playback && this.#isOpen && step <= this.moves.length) {
      await Promise.all([this.show(step++), pause(PLAYBACK_MS)]);
    }
    if (this.#playback === playback) this.#setPlayback(null);
    await this.show(this.step);
  }

  async #tryAgain() {
    const step = this.step;
    const { moves, ...deal } = await exportOf(this.game);
    return `games/${(await dealGame({ ...deal, moves: moves.slice(0, step) })).id}`;
  }
}
