// @ts-check
// Searches any game's model: ever wider beams for a short win, and best-first searches for a proof.

/**
 * @typedef {object} State A position, and the step that led to it.
 * @property {State | null} parent
 * @property {number[]} made The step's moves, each TURN or as `packed` gives it.
 * @property {number | string} key Equal for positions that differ in nothing that matters.
 * @property {number} left What there is still to do. 0 is a win.
 * @property {number} cost How far the win looks.
 * @property {number} [kind] Positions of one kind get only a part of a beam.
 * @property {number} [stage] Changes with each use of a stock that cannot be taken back.
 */
/**
 * @template {State} [S=any]
 * @typedef {object} Model
 * @property {S} start
 * @property {(state: S, isForProof: boolean) => S[]} steps For a proof, it leaves out only what no win needs.
 * @property {number} [shareOfKind] The part of a beam that positions of one kind may fill.
 * @property {number} effort How long one of its positions takes, where a plain one takes 1.
 */
/** @import { Move } from "../index.js" */
/** @import { Table } from "../table.js" */

/** The draw or the redeal, whichever is legal. */
export const TURN = -1;
/** Piles go by their place among the table's. @param {number} from @param {number} to */
export const packed = (from, to, count = 1) => (from << 16) | (to << 8) | count;

/** @param {Table} table @param {number} move @returns {Move} */
export function unpacked(table, move) {
  if (move === TURN) return /** @type {Move} */ (table.stockMove());
  const piles = Object.keys(table.kinds);
  return { from: piles[move >> 16], to: piles[(move >> 8) & 255], count: move & 255 };
}

/** A position's key is a sum of these, which stays exact. */
export const newKey = () => Math.floor(Math.random() * 2 ** 45);

// The width of a beam, and the positions for the best-first search that follows it.
const ROUNDS = [[8, 2000], [24, 0], [80, 30_000], [250, 60_000], [800, 0], [2500, Infinity]];
// How many layers a beam goes on for with nothing better: before it uses the stock, and before it gives up.
const [PATIENCE, LAST_PATIENCE] = [4, 30];

export class Search {
  /** @type {"winnable" | "unwinnable" | "unknown"} */
  verdict = "unknown";

  /** @param {Model} model @param {number} positions The most to look at. */
  constructor(model, positions) {
    this.model = model;
    this.positions = positions;
    /** The win, or else the nearest to one. @type {State} */
    this.best = model.start;
  }

  /** The moves that lead to the best position. */
  get line() {
    const steps = [];
    for (let state = this.best; state.parent; state = state.parent) steps.push(state.made);
    return steps.reverse().flat();
  }

  /** It yields wherever it may be paused. */
  *run() {
    for (const [width, positions] of ROUNDS) {
      // A best-first win wanders, so the next beam still gets its turn.
      yield* this.#beam(width);
      if (this.verdict === "unknown") yield* this.#bestFirst(positions);
      else return;
    }
  }

  /** @param {State} state @param {boolean} isForProof @returns {State[]} */
  #steps(state, isForProof) {
    const steps = this.model.steps(state, isForProof);
    this.positions -= (steps.length + 1) * this.model.effort;
    for (const step of steps) {
      if (!step.left) this.verdict = "winnable";
      if (!step.left || (this.best.left && (step.left - this.best.left || step.cost - this.best.cost) < 0)) this.best = step;
    }
    return steps;
  }

  /** It compares only positions of one stage. @param {number} width */
  *#beam(width) {
    if (this.verdict === "unwinnable") return;
    const [seen, share] = [new Set([this.model.start.key]), this.model.shareOfKind ?? 1];
    let [layer, nextStage, record, idle] = [[this.model.start], /** @type {State[]} */ ([]), Infinity, 0];
    while (layer.length) {
      const next = [];
      for (const state of layer) {
        if (this.positions <= 0) return;
        for (const step of this.#steps(state, false)) {
          if (!step.left) return;
          if (step.stage !== state.stage) nextStage.push(step);
          else if (!seen.has(step.key)) next.push(step);
        }
        yield;
      }
      layer = cheapest(next, width, share, seen);
      if (layer[0]?.cost < record) [record, idle] = [layer[0].cost, 0];
      if (!layer.length || idle++ > (nextStage.length ? PATIENCE : LAST_PATIENCE)) {
        [layer, nextStage, record] = [cheapest(nextStage, width, share, seen), [], Infinity];
      }
    }
  }

  /** @param {number} positions */
  *#bestFirst(positions) {
    const [seen, heap] = [new Set([this.model.start.key]), [this.model.start]];
    const end = Math.max(this.positions - positions, 0);
    while (heap.length) {
      if (this.positions <= end) return;
      for (const step of this.#steps(pop(heap), true)) {
        if (!step.left) return;
        if (seen.size < seen.add(step.key).size) push(heap, step);
      }
      yield;
    }
    this.verdict = "unwinnable";
  }
}

/** The next layer of a beam, which is added to `seen`.
 * @param {State[]} states @param {number} width @param {number} share @param {Set<State["key"]>} seen */
function cheapest(states, width, share, seen) {
  const kept = [];
  const counts = new Map();
  for (const state of states.sort((one, other) => one.cost - other.cost)) {
    const count = counts.get(state.kind) ?? 0;
    if (seen.has(state.key) || count > width * share) continue;
    if (state.kind !== undefined) counts.set(state.kind, count + 1);
    seen.add(state.key);
    if (kept.push(state) === width) break;
  }
  return kept;
}

/** @param {State[]} heap @param {State} state */
function push(heap, state, place = heap.length) {
  for (let above; place && heap[(above = (place - 1) >> 1)].cost >= state.cost; place = above) heap[place] = heap[above];
  heap[place] = state;
}

/** The cheapest. @param {State[]} heap */
function pop(heap) {
  const [first, last] = [heap[0], /** @type {State} */ (heap.pop())];
  let place = 0;
  for (let below; (below = 2 * place + 1) < heap.length; place = below) {
    if (below + 1 < heap.length && heap[below + 1].cost < heap[below].cost) below += 1;
    heap[place] = heap[below];
  }
  if (heap.length) push(heap, last, place);
  return first;
}
