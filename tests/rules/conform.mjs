// Holds the module to the vectors on standard input. It prints what it compared, or fails at the first difference.
//   --module FILE    another copy's index.js
//   --positions N    stop once so many are compared. A table counts once in each case
//   --online         each `view` is a whole reply of the API's, so only `atTable` is checked

import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import { parseArgs } from "node:util";

const { values: flags } = parseArgs({
  options: { module: { type: "string" }, positions: { type: "string" }, online: { type: "boolean" } },
});
const { deal, atTable, Refusal, UNKNOWN } = await import(flags.module ?? "../../service/web/static/rules/index.js");
const counts = { cases: 0, calls: 0, positions: 0, ahead: 0, besideUnknown: 0, unseen: 0, runsInDoubt: 0, ranksInDoubt: 0 };

/** Much quicker than `deepEqual`, which is left to show the difference. */
function isEqual(ours, theirs) {
  if (!ours || !theirs || typeof ours !== "object") return ours === theirs;
  if (Array.isArray(ours)) return ours.length === theirs.length && ours.every((item, n) => isEqual(item, theirs[n]));
  for (const key in ours) if (!(key in theirs && isEqual(ours[key], theirs[key]))) return false;
  for (const key in theirs) if (!(key in ours)) return false;
  return true;
}

function same(ours, theirs) {
  if (!isEqual(ours, theirs)) assert.deepEqual(ours, theirs);
}

function outcome(game, { call, body }) {
  try {
    return { change: game[call](call === "move" ? body : body.steps) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { code, reason, messages } = error;
    return { refusal: { code, ...(reason && { reason }), messages } };
  }
}

function* withDeck(vector) {
  const game = deal(vector.game, vector.events);
  const [events, tables] = [[...vector.events], new Set()];
  let { view } = vector;
  same(game.view(), view);
  for (const step of vector.steps) {
    yield step;
    same(outcome(game, step), step.refusal ? { refusal: step.refusal } : { change: step.change });
    view = step.view ?? view;
    same(game.view(), view);
    events.push(...(step.change?.events ?? []));
    tables.add(view.piles.map(({ face_down, cards }) => face_down + cards.join("")).join());
  }
  same(game.events, events);
  same(deal(vector.game, events).view(), view);
  counts.calls += vector.steps.length;
  counts.positions += tables.size;
}

/** The engine's value, with UNKNOWN wherever ours has it. */
function masked(theirs, ours) {
  if (ours === UNKNOWN && typeof theirs === "string") return UNKNOWN;
  if (Array.isArray(theirs)) return theirs.map((item, index) => masked(item, ours?.[index]));
  if (!theirs || typeof theirs !== "object") return theirs;
  return Object.fromEntries(Object.entries(theirs).map(([key, item]) => [key, masked(item, ours?.[key])]));
}

function stockAfter(stock, { played, undone }) {
  const back = undone.flatMap(({ effects }) => effects.map((each) => ({ ...each, from: each.to, to: each.from })).reverse());
  for (const { from, to, cards } of [...back, ...played.flatMap(({ effects }) => effects)]) {
    if (from === "stock") stock = stock.slice(0, -cards.length);
    if (to === "stock") stock = [...stock, ...[...cards].reverse()];
  }
  return stock;
}

/** Chains moves from a reply for as long as it can, and then takes a new reply. */
function* withoutDeck(vector, showsStock) {
  const { variant, options, definition, goal, deck } = vector.game;
  let { view } = vector;
  // Any cards that start on the foundations as Aces were taken out of the deck.
  const rest = [...deck];
  const aces = definition?.foundations?.start === "aces" ? view.piles.filter(({ kind }) => kind === "foundation") : [];
  for (const { cards } of aces) rest.splice(rest.indexOf(cards[0]), 1);
  let stock = rest.slice(rest.length - (view.piles.find(({ id }) => id === "stock")?.face_down ?? 0)).reverse();
  // The module waits for the server once points, or a card that it has not seen, may have met the goal.
  const mayWait = goal?.score !== undefined || Boolean(goal?.rank && definition?.stock?.to === "foundation");
  const hasRuns = variant === "spider" || definition?.foundations?.build === "runs";
  let seen = null;
  for (const step of vector.steps) {
    yield step;
    seen ??= atTable({ variant, options, definition, goal, ...view }, showsStock ? { stock } : {});
    const isBare = view.piles.every(({ kind, cards }) => kind !== "foundation" || !cards.length);
    if (isBare && definition?.foundations?.start === "dealt" && !seen.view().legal_moves.length) {
      // No card shows the rank that the foundations start with.
      same(outcome(seen, { call: "move", body: { from: "column1", to: "auto" } }).refusal?.reason, "unseen_card");
      counts.ranksInDoubt += 1;
      seen = null;
    }
    view = step.view ?? view;
    if (step.change) stock = stockAfter(stock, step.change);
    if (!seen || step.call !== "move" || !goesAhead(seen, step, view, hasRuns, mayWait)) seen = null;
  }
}

function goesAhead(seen, step, view, hasRuns, mayWait) {
  const before = seen.view();
  const unknownIn = ({ piles }) => piles.filter(({ cards }) => cards.includes(UNKNOWN)).map(({ id }) => id);
  const { change, refusal } = outcome(seen, step);
  if (refusal) same(seen.view(), before);
  if (refusal?.reason === "unseen_card") {
    assert.ok(unknownIn(before).length || (mayWait && !before.legal_moves.length), "every card was seen");
    assert.ok(!before.legal_moves.some((move) => JSON.stringify(move) === JSON.stringify(step.body)));
    counts.unseen += unknownIn(before).length > 0;
    return false;
  }
  same(refusal, step.refusal);
  if (refusal) return true;
  counts.ahead += 1;
  counts.besideUnknown += unknownIn(before).length > 0;

  const after = seen.view();
  const [ours, theirs] = [change.played[0].effects, step.change.played[0].effects];
  const isInDoubt = hasRuns && unknownIn(after).length > 0 && !after.legal_moves.length;
  if (isInDoubt && theirs.length > ours.length) {
    // An unseen card completed a run. The effects that follow are the only ones missing.
    same(ours, masked(theirs.slice(0, ours.length), ours));
    same(outcome(seen, { call: "move", body: { from: "stock", to: "auto" } }).refusal?.reason, "unseen_card");
    counts.runsInDoubt += 1;
    return false;
  }
  same(change, masked(step.change, change));
  const { version, move_count, redeals_left, piles, legal_moves } = view;
  const isWaiting = mayWait && !after.legal_moves.length;
  const progress = isWaiting ? after.progress : view.progress;
  same({ ...after, legal_moves }, { version, move_count, redeals_left, progress, piles: masked(piles, after.piles), legal_moves });
  if (!isWaiting) same(seen.isWon, view.status === "won");
  const shown = (pile) => after.piles.find(({ id }) => id === pile)?.cards ?? [];
  const isSeen = ({ from, to, count }) =>
    [from, to].includes("stock") || ![...shown(from).slice(-count), shown(to).at(-1)].includes(UNKNOWN);
  if (!isInDoubt && !isWaiting) same(after.legal_moves, legal_moves.filter(isSeen));
  return true;
}

for await (const line of createInterface({ input: process.stdin })) {
  const vector = JSON.parse(line);
  assert.equal(vector.format, 1);
  const checks = flags.online ? [] : [withDeck(vector)];
  // Of the random games, which are many, one in ten goes through each use of `atTable`, and of orderly deals, half.
  const inEvery = vector.name.includes("random game") ? 10 : vector.name.endsWith("an orderly deal") ? 2 : 1;
  if (counts.cases % inEvery === 0) checks.push(withoutDeck(vector, false));
  if (!vector.events.length && !vector.game.setup && (counts.cases + 1) % inEvery === 0) checks.push(withoutDeck(vector, true));
  let at;
  try {
    for (const check of checks) {
      at = undefined;
      for (at of check);
    }
  } catch (error) {
    console.error(`${vector.name}, step ${vector.steps.indexOf(at)}:`, at?.call, at?.body);
    throw error;
  }
  counts.cases += 1;
  if (counts.positions >= flags.positions) break;
}
process.stdin.destroy();
console.log(JSON.stringify(counts));
